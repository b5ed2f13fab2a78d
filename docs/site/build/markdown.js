// Reads the manual's Markdown as GitHub does: the same anchors, math and diagrams, and links that lead to the same files.
import markdownKatex from "@vscode/markdown-it-katex";
import { renderMermaidSVG } from "beautiful-mermaid";
import { slug } from "github-slugger";
import highlighter from "highlight.js";
import markdownIt from "markdown-it";
import anchor from "markdown-it-anchor";

import { getAddress, getWay, read, resolveLink } from "./project.js";

/** @import { StateCore, Token } from "markdown-it" */

export const markdown = markdownIt({ html: true });
export const escape = markdown.utils.escapeHtml;

/**
 * @param {string} code
 * @param {string} language
 */
export function showCode(code, language) {
    const html = highlighter.getLanguage(language) ? highlighter.highlight(code, { language }).value : escape(code);
    return `<pre tabindex="0"><code>${html}</code></pre>\n`;
}

/** @param {string} code */
function showDiagram(code) {
    const svg = renderMermaidSVG(code, { bg: "var(--page)", fg: "var(--ink)", transparent: true });
    return `<div class="diagram">${svg.replaceAll(/@import url\(.*\);/g, "")}</div>\n`; // it asks another host for a font
}

/**
 * The lines round `words` in a source file, as far as the nearest empty ones.
 * @param {string} file
 * @param {string} words
 */
function quote(file, words) {
    const passage = read(file)
        .split("\n\n")
        .find((lines) => lines.includes(words));
    if (!passage) throw new Error(`a page quotes "${words}" from ${file}, which no longer has those words`);
    const indent = /^ */.exec(passage)?.[0] ?? "";
    return passage.replace("\n#pragma once", "").replaceAll(new RegExp(`^${indent}`, "gm"), "");
}

/**
 * Calls `change` with each link and picture of a page, and puts what it returns in its place.
 * @param {Token[]} tokens
 * @param {(link: string) => string} change
 */
export function changeLinks(tokens, change) {
    for (const token of tokens) {
        changeLinks(token.children ?? [], change);
        for (const attribute of token.attrs ?? [])
            if (attribute[0] === "href" || attribute[0] === "src") attribute[1] = change(String(attribute[1]));
        if (token.type.startsWith("html_"))
            token.content = token.content.replaceAll(/(?<= (href|src)=")[^"]+/g, change);
    }
}

/**
 * A link that stands alone, with the title "quote: WORDS", is followed by the code that has those words.
 * @param {StateCore} state
 * @param {string} page
 */
function addQuotes(state, page) {
    state.tokens.forEach((token, index) => {
        const link = token.children?.[0];
        const words = /^quote: (.*)/.exec(String(link?.attrGet("title")))?.[1];
        const file = words && resolveLink(page, String(link?.attrGet("href")));
        if (!link || !file) return;
        link.attrSet("title", file);
        const code = Object.assign(new state.Token("fence", "code", 0), { info: "cpp", content: quote(file, words) });
        state.tokens.splice(index + 2, 0, code); // after the paragraph's end
    });
}

markdown.core.ruler.push("project", (state) => {
    const page = state.env.file;
    if (typeof page !== "string") return;
    addQuotes(state, page);
    changeLinks(state.tokens, (link) => {
        const file = resolveLink(page, link);
        return file === null ? link : getWay(page, getAddress(file)) + (/#.*/.exec(link)?.[0] ?? "");
    });
});

markdown.renderer.rules.fence = (/** @type {Token[]} */ tokens, /** @type {number} */ index) => {
    const { info, content } = tokens[index];
    return info === "mermaid" ? showDiagram(content) : showCode(content, info);
};
markdown.renderer.rules.code_inline = (/** @type {Token[]} */ tokens, /** @type {number} */ index) => {
    const { content } = tokens[index];
    return `<code${content.startsWith("--") ? ' class="option"' : ""}>${escape(content)}</code>`;
};
markdown.renderer.rules.table_open = () => `<div class="table" tabindex="0"><table>\n`;
markdown.renderer.rules.table_close = () => "</table></div>\n";

markdown.use(anchor, { slugify: slug, permalink: anchor.permalink.headerLink() });
// The package is CommonJS, so node finds its function one level deeper than its types say.
const katex = /** @type {{default: typeof markdownKatex}} */ (/** @type {unknown} */ (markdownKatex)).default;
markdown.use(katex, { enableFencedBlocks: true, throwOnError: true });
