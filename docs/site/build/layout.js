// The frame round every page.
import { createHash } from "node:crypto";

import { changeLinks, escape, markdown } from "./markdown.js";
import { edition, getAddress, getTitle, getWay, isLesson, isPage, listPages, read, resolveLink } from "./project.js";

/** It runs before the first paint, so that a page never flashes in the wrong colours. */
const themeScript = `try{document.documentElement.dataset.theme=localStorage.getItem("rostrum/theme")??""}catch{}`;

/** The browser itself refuses whatever would come from another host, or go to one. */
const policy = [
    "default-src 'self'",
    `script-src 'self' 'wasm-unsafe-eval' 'sha256-${createHash("sha256").update(themeScript).digest("base64")}'`,
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data:",
].join("; ");

/** The manual's pages, in the order of the README's table, and then any that it leaves out. */
function listManual() {
    /** @type {string[]} */
    const tabled = [];
    const rows = read("README.md").match(/^\|.*/gm) ?? [];
    changeLinks(markdown.parse(rows.join("\n\n"), {}), (link) => {
        tabled.push(resolveLink("README.md", link) ?? "");
        return link;
    });
    const pages = new Set(["README.md", ...tabled, ...listPages().slice(2), "CHANGELOG.md"]);
    return [...pages].filter((file) => isPage(file) && !isLesson(file) && file !== "docs/README.md");
}
const manual = listManual();

/**
 * @param {string} from
 * @param {string} to
 * @param {string} words
 */
const link = (from, to, words) =>
    `<a href="${getWay(from, getAddress(to))}"${from === to ? ' aria-current="page"' : ""}>${escape(words)}</a>`;

/**
 * @param {string} file
 * @param {string} content
 */
function showMenu(file, content) {
    const sections = [...content.matchAll(/<h2 id="(.*?)".*?>(.*)<\/h2>/g)].map(
        ([, id, words]) => `<li><a href="#${id}">${words.replaceAll(/<.*?>/g, "")}</a></li>`,
    );
    const items = manual.map((page) => {
        const title = page === "README.md" ? "Overview" : getTitle(page);
        return `<li>${link(file, page, title)}${page === file && sections.length > 0 ? `<ul>${sections.join("")}</ul>` : ""}</li>`;
    });
    return `<nav class="menu" aria-label="The manual"><ul>${items.join("\n")}</ul></nav>`;
}

/** @param {{ file: string, content: string, program?: string }} page */
export function layOut({ file, content, program }) {
    const kind = file === "docs/README.md" ? "home" : isLesson(file) ? "lesson" : program ? "sample" : "manual";
    const title = kind === "home" ? "Rostrum" : `${isPage(file) ? getTitle(file) : file} · Rostrum`;
    const asset = (/** @type {string} */ name) => getWay(file, `assets/${name}`).replace(/^\w/, "./$&");
    return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<title>${escape(title)}</title>
<script>${themeScript}</script>
<link rel="icon" href="${asset("icon.svg")}">
<link rel="stylesheet" href="${asset("site.css") + edition}">
<script type="module" src="${asset("site.js") + edition}"></script>
</head>
<body class="${kind}">
<a class="skip" href="#content">Skip to the text</a>
<header class="top">
<a class="name" href="${getWay(file, "index.html")}" aria-label="Rostrum"><img src="${asset("icon.svg")}" alt="" width="24" height="24"><span>Rostrum</span></a>
<nav aria-label="The site">
${link(file, "docs/lessons/README.md", "Lessons")}
${link(file, "docs/samples.md", "Samples")}
${link(file, "README.md", "Manual")}
</nav>
<button class="open-search" title="Search (/)">Search</button>
<button class="theme" aria-label="Switch between light and dark" title="Light or dark"></button>
</header>
<dialog class="search" aria-label="Search">
<form method="dialog"><input type="search" aria-label="Search" placeholder="Search the lessons and the manual"><button>Close</button></form>
<p role="status"></p><ol></ol>
</dialog>
<main id="content"${isPage(file) ? " data-pagefind-body" : ""}>
${content}
</main>
${kind === "manual" ? showMenu(file, content) : ""}
</body>
</html>
`;
}
