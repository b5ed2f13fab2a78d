// node docs/site/build/main.js BUILD: makes BUILD/site from the manual and BUILD/programs. ./run web calls it.
import fs from "node:fs";
import path from "node:path";

import Eleventy from "@11ty/eleventy";

import { bundle, indexForSearch } from "./assets.js";
import { layOut } from "./layout.js";
import { adaptLesson } from "./lesson.js";
import { markdown } from "./markdown.js";
import { getAddress, isLesson, isPage, isPicture, listPages, read, root } from "./project.js";
import { adaptSamples, findSamples, findSources, showSource } from "./source.js";

const build = path.resolve(process.argv[2]);
const site = path.join(build, "site");
const programs = path.join(build, "programs");
const samples = findSamples(programs);
const sources = findSources([...samples.keys()]);

/** @param {string} file */
function readPage(file) {
    if (isLesson(file)) return adaptLesson(file, read(file));
    return file === "docs/samples.md" ? adaptSamples(read(file)) : read(file);
}

/** @param {import("@11ty/eleventy").Config} config */
function configure(config) {
    config.setLibrary("md", markdown);
    config.amendLibrary("md", () => markdown.enable("code")); // Eleventy turns indented code off
    config.addTemplate("_includes/frame.11ty.js", { render: layOut });

    // Only Markdown is read as anything but text, since C++ has double braces of its own.
    const describe = (/** @type {string} */ file) => ({
        file,
        permalink: getAddress(file),
        layout: "frame.11ty.js",
        templateEngineOverride: isPage(file) && "md",
    });
    for (const file of listPages()) config.addTemplate(file, readPage(file), describe(file));
    for (const file of sources.filter((file) => !isPicture(file))) {
        const program = samples.get(file);
        config.addTemplate(getAddress(file), showSource(file, program), { ...describe(file), program });
    }
}

fs.rmSync(site, { recursive: true, force: true });
process.chdir(root);
await new Eleventy("docs/site/build", site, { configPath: false, quietMode: true, config: configure }).write();
for (const file of sources.filter(isPicture)) fs.cpSync(file, path.join(site, getAddress(file)));
await indexForSearch(site);
await bundle(site, path.join(build, "site-cache"));
fs.cpSync(programs, path.join(site, "programs"), { recursive: true, dereference: true });
fs.cpSync(path.join(build, "checker"), path.join(site, "programs"), { recursive: true });
fs.writeFileSync(path.join(site, ".nojekyll"), ""); // GitHub Pages then serves the files as they are
