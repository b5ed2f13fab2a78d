// A lesson's Markdown is written for the terminal. On the site its picture becomes the program, and its commands the
// editor.
import path from "node:path";

import { escape } from "./markdown.js";
import { read } from "./project.js";

const howToPlay = `Drag the ringed handles and the sliders as you read. <span class="with-keys">From the keyboard, \
**H** picks a handle and the arrows move it.</span>`;

/**
 * The exercise's file, less its first line, which is for the terminal. The editor wraps lines to its own width, so a
 * sentence that runs over two is joined.
 * @param {string} stem
 */
const readStarter = (stem) =>
    read(`samples/lessons/exercises/${stem}.cpp`)
        .replace(/^\/\/ Read .*\n/, "")
        .replaceAll(/(?<=^\/\/\/ .*[^.|\n])\n\/\/\/ /gm, " ");

/** @param {string} page */
function showExercise(page) {
    const stem = path.basename(page, ".md");
    const starter = escape(readStarter(stem)).replaceAll("\n", "&#10;"); // an empty line would end the HTML
    return `<section class="exercise" id="exercise" data-stem="${stem}" aria-label="The exercise" data-pagefind-ignore>
<header><span>${stem}.cpp</span><span class="saved"></span></header>
<div class="editor"><pre>${starter}</pre></div>
<div class="buttons">
<button class="check main" title="Ctrl+Enter" disabled>Check</button>
<button class="download" disabled>Download</button>
<button class="reset" disabled>Reset</button>
<a href="README.md#what-you-may-use">What you may use</a>
</div>
<div class="warnings" role="alert"></div>
<div class="result" role="status"></div>
<div class="versions"></div>
</section>`;
}

/**
 * @param {string} page
 * @param {string} text
 */
export function adaptLesson(page, text) {
    /** @type {[RegExp, (match: string, ...groups: string[]) => string][]} */
    const changes = [
        [
            /^!\[(.*)\]\((.*)\)$/m,
            (
                _,
                words,
                picture,
            ) => `<div class="berth"><div class="program" id="program" role="group" aria-label="${escape(words)}"></div></div>
<noscript><img src="${picture}" alt="${escape(words)}"></noscript>`,
        ],
        [/^Open this picture with.*$/m, () => howToPlay],
        [/^## Your turn$/m, (heading) => `<div class="berth"></div>\n\n${heading}`],
        [/in\s+\[samples\/lessons\/exercises\/.*?\)/, () => "in the editor below"],
        [
            /^```sh\n\.\/run check[^`]*```$/m,
            (commands) =>
                `${showExercise(page)}\n\n<details><summary>In a terminal</summary>\n\n${commands}\n\n</details>`,
        ],
    ];
    for (const [pattern, change] of changes) {
        if (!pattern.test(text)) throw new Error(`${page} lacks ${pattern}; give it the same parts as lesson 1`);
        text = text.replace(pattern, change);
    }
    return text;
}
