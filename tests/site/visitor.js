// A visitor to the site that ./run web has built, which is served under a sub-path.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { after } from "node:test";

import { root } from "../../docs/site/build/project.js";
import { launch, serve } from "../browser/chromium.js";

/** @import { BrowserContextOptions, Page } from "playwright-core" */

export const site = path.join(process.env.ROSTRUM_BUILD ?? path.join(root, "build"), "web/site");
assert(fs.existsSync(site), `there is no ${site}; make it with ./run web --no-serve`);

export const desktop = { viewport: { width: 1440, height: 900 } };
export const phone = { viewport: { width: 390, height: 844 }, isMobile: true, hasTouch: true };

const [browser, server] = await Promise.all([launch(), serve(site)]);
export const { url } = server;
after(async () => {
    await browser.close();
    server.close();
});

/**
 * Opens a page in a browser that has stored nothing. The test fails on any uncaught error, on anything that the
 * site's policy has had to block, and on any request that is not a plain download from the site.
 * @param {import("node:test").TestContext} t
 * @param {string} address
 * @param {BrowserContextOptions} [options]
 * @param {(page: Page) => unknown} [prepare] Runs before the page is loaded.
 */
export async function visit(t, address, options = desktop, prepare) {
    const context = await browser.newContext(options);
    context.setDefaultTimeout(90_000);
    /** @type {string[]} */
    const faults = [];
    context.on("weberror", (error) => faults.push(error.error().message));
    context.on("console", (message) => message.text().includes("Content Security") && faults.push(message.text()));
    context.on("request", (request) => {
        const isOurs = request.url().startsWith(url) || request.url().startsWith("data:");
        if (!isOurs || request.method() !== "GET") faults.push(`${request.method()} ${request.url()}`);
    });
    t.after(async () => {
        await context.close();
        assert.deepEqual(faults, []);
    });
    const page = await context.newPage();
    await prepare?.(page);
    await page.goto(url + address);
    return page;
}

/** @param {Page} page */
export const waitForProgram = (page) => page.waitForSelector(".program[data-state=running]");

/** @param {Page} page */
export const readCode = async (page) => {
    await page.waitForSelector(".cm-line");
    return (await page.locator(".cm-line").allTextContents()).join("\n");
};

/**
 * @param {Page} page
 * @param {string} code
 */
export async function write(page, code) {
    await page.locator(".cm-content").focus();
    await page.keyboard.press("Control+a");
    await page.keyboard.insertText(code);
}

/**
 * An exercise's file with its function written.
 * @param {string} stem
 * @param {string} body
 */
export const fillIn = (stem, body) =>
    fs
        .readFileSync(path.join(root, `samples/lessons/exercises/${stem}.cpp`), "utf8")
        .replace(/return NotWrittenYet.*/, body);

/**
 * Writes the code, checks it, and returns what the page says.
 * @param {Page} page
 * @param {string} code
 */
export async function check(page, code) {
    await write(page, code);
    await page.keyboard.press("Control+Enter");
    await page.waitForSelector(".check[aria-disabled=false]");
    return page.locator(".result").innerText();
}

/**
 * A number that stands for a band of the program's picture, from `top` to `bottom` as shares of its height.
 * @param {Page} page
 */
export const look = (page, top = 0, bottom = 0.4) =>
    page.locator(".program canvas").evaluate(
        async (/** @type {HTMLCanvasElement} */ canvas, [top, bottom]) => {
            for (let frame = 0; frame < 4; frame++) await new Promise(requestAnimationFrame);
            const { width, height } = canvas;
            const copy = new OffscreenCanvas(width, height * (bottom - top)).getContext("2d");
            copy?.drawImage(canvas, 0, -Math.round(top * height));
            const pixels = copy?.getImageData(0, 0, width, copy.canvas.height).data.buffer ?? new ArrayBuffer(0);
            return new Uint32Array(pixels).reduce(
                (hash, pixel) => Math.imul(hash ^ pixel ^ (hash >>> 15), 16777619),
                1,
            );
        },
        [top, bottom],
    );

/**
 * Waits until `isSo` holds.
 * @param {() => Promise<boolean>} isSo
 * @param {string} what
 */
export async function until(isSo, what) {
    for (const end = Date.now() + 30_000; !(await isSo()); await new Promise((resolve) => setTimeout(resolve, 50)))
        assert(Date.now() < end, `waited in vain until ${what}`);
}
