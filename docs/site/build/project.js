// The project's files, and where each of them is on the site. A file is named by its path from the top of the project.
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../../..", import.meta.url));

/** Ends the address of each script, so that a browser does not mix one that it has kept with a newer site. */
export const edition = `?${Date.now().toString(36)}`;

/** @param {string} file */
export const read = (file) => fs.readFileSync(path.join(root, file), "utf8");

/** @param {string} file */
export const isFolder = (file) => fs.statSync(path.join(root, file)).isDirectory();

/** @param {string} file */
export const isPicture = (file) => /\.(png|webp|jpg|svg)$/.test(file);

/**
 * The files in a folder and below it, in order.
 * @param {string} folder
 * @returns {string[]}
 */
export function listFiles(folder) {
    const names = fs.readdirSync(path.join(root, folder)).sort();
    return names.map((name) => `${folder}/${name}`).flatMap((file) => (isFolder(file) ? listFiles(file) : [file]));
}

export const listPages = () => ["README.md", "CHANGELOG.md", ...listFiles("docs").filter(isPage)];

/** @param {string} file */
export const isPage = (file) => /^(docs\/.*|README|CHANGELOG)\.md$/.test(file);

/** @param {string} file */
export const isLesson = (file) => /^docs\/lessons\/\d\d-.*\.md$/.test(file);

/**
 * From the top of the site. It always ends in a file's name, since not every host knows of index.html.
 * @param {string} file
 */
export function getAddress(file) {
    if (file === "README.md") return "manual.html";
    if (file === "CHANGELOG.md") return "changelog.html";
    if (isPage(file)) return file.replace("docs/", "").replace("README", "index").replace(/md$/, "html");
    const visible = file.replaceAll(/(^|\/)\./g, "$1dot-"); // hosts hide names such as .ci
    if (isPicture(file)) return file.startsWith("docs/") ? file.replace("docs/", "") : `source/${visible}`;
    return `source/${visible}.html`;
}

/**
 * The way from one file's page to an address. Every link is relative, so that the site can stand at any path.
 * @param {string} from
 * @param {string} address
 */
export const getWay = (from, address) => path.posix.relative(path.posix.dirname(getAddress(from)), address);

/**
 * The file that a link on a page names, or null if it leaves the project, stays on the page or leads nowhere.
 * @param {string} page
 * @param {string} link
 */
export function resolveLink(page, link) {
    if (/^(#|\w+:)/.test(link)) return null;
    const file = path.posix.join(path.posix.dirname(page), decodeURI(link.split("#")[0])).replace(/\/$/, "");
    if (!fs.existsSync(path.join(root, file))) {
        console.warn(`${page} links to ${link}, which does not exist`);
        return null;
    }
    return isFolder(file) && fs.existsSync(path.join(root, file, "README.md")) && isPage(`${file}/README.md`)
        ? `${file}/README.md`
        : file;
}

/** @param {string} page */
export const getTitle = (page) => /^# (.*)/m.exec(read(page))?.[1].replaceAll("`", "") ?? page;
