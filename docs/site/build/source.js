// A page for each source file and folder that the manual links to. A sample's page runs the sample beside its source.
import fs from "node:fs";
import path from "node:path";

import { changeLinks, escape, markdown, showCode } from "./markdown.js";
import { getAddress, getWay, isFolder, isPage, isPicture, listFiles, listPages, read, resolveLink } from "./project.js";

/**
 * The samples that the web build has made a program of, each with that program's name.
 * @param {string} programs The build's folder.
 */
export function findSamples(programs) {
    /** @type {Map<string, string>} */
    const samples = new Map();
    for (const file of listFiles("samples")) {
        const [, source, name] = /^(samples\/([\w-]+))(\/main)?\.cpp$/.exec(file) ?? [];
        const program = name === "viewer" ? "rostrum" : name;
        if (fs.existsSync(path.join(programs, `${program}.wasm`)))
            samples.set(file.endsWith("/main.cpp") ? source : file, program);
    }
    return samples;
}

/**
 * All that the site has to show besides the manual: the samples, whatever a page links to, and the files of a folder.
 * @param {string[]} samples
 */
export function findSources(samples) {
    const linked = new Set(samples);
    for (const page of listPages())
        changeLinks(markdown.parse(read(page), {}), (link) => {
            linked.add(resolveLink(page, link) ?? page);
            return link;
        });
    const all = [...linked].flatMap((file) => (isFolder(file) ? [file, ...listFiles(file)] : [file]));
    return [...new Set(all)].filter((file) => !isPage(file));
}

/**
 * In the list of samples, a picture leads where its row's link does, and is fetched only as it comes into view.
 * @param {string} text
 */
export const adaptSamples = (text) =>
    text.replaceAll(/^(\| \[.*?\]\((.*?)\).*)<img (.*?>)/gm, '$1<a href="$2"><img loading="lazy" $3</a>');

/** @param {string} file */
function showFile(file) {
    const text = read(file);
    if (text.includes("\0")) return "<p>This file is not text.</p>";
    if (text.length > 200_000) return "<p>This file is too long to show.</p>";
    if (file.endsWith("CMakeLists.txt")) return showCode(text, "cmake");
    return showCode(text, text.startsWith("#!/usr/bin/env bash") ? "sh" : path.extname(file).slice(1));
}

/** @param {string} folder */
function showFolder(folder) {
    const items = listFiles(folder).map((file) => {
        const name = escape(path.posix.relative(folder, file));
        const link = `<a href="${getWay(folder, getAddress(file))}">${name}</a>`;
        return `<li>${link}</li>`;
    });
    return `<ul class="files">${items.join("")}</ul>`;
}

/**
 * The files of a sample open in place, so that the program keeps running.
 * @param {string} folder
 */
function showSampleFolder(folder) {
    const main = `${folder}/main.cpp`;
    const files = [main, ...listFiles(folder).filter((file) => file !== main)];
    const show = (/** @type {string} */ file) =>
        isPicture(file) ? `<img loading="lazy" alt="" src="${getWay(folder, getAddress(file))}">` : showFile(file);
    return files
        .map((file) => {
            const name = escape(path.posix.relative(folder, file));
            return `<details${file === main ? " open" : ""}><summary>${name}</summary>${show(file)}</details>`;
        })
        .join("\n");
}

/**
 * @param {string} file
 * @param {string} [program] If it is a sample.
 */
export function showSource(file, program) {
    const heading = `<h1>${escape(file).replaceAll("/", "/<wbr>")}</h1>`;
    if (!program) return heading + (isFolder(file) ? showFolder(file) : showFile(file));
    return `${heading}
<div class="berth"><div class="program" data-program="${program}" role="group" aria-label="The sample"></div></div>
<p>Click or tap the program to give it your keys and your touch. <button class="restart">Start again</button></p>
${isFolder(file) ? showSampleFolder(file) : showFile(file)}`;
}
