import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

import { getAddress, listPages, root } from "../../docs/site/build/project.js";
import { findSamples } from "../../docs/site/build/source.js";
import { desktop, look, phone, site, until, url, visit, waitForProgram } from "./visitor.js";

/** @import { Page } from "playwright-core" */

const readPage = (/** @type {string} */ file) => fs.readFileSync(path.join(site, file), "utf8");

test("every link is relative, and leads to a file of the site and a place in it", () => {
    const files = /** @type {string[]} */ (fs.readdirSync(site, { recursive: true }));
    const pages = files.filter((file) => file.endsWith(".html") && !file.startsWith("programs"));
    assert(pages.length > listPages().length);
    for (const page of pages)
        for (const [, link] of readPage(page).matchAll(/<\w[^<>]* (?:href|src)="(?!https:)([^"]*)"/g)) {
            const [address, place] = decodeURI(link).replace(/\?.*/, "").split("#");
            const file = address ? path.join(path.dirname(page), address) : page;
            assert(!link.startsWith("/") && files.includes(file), `${page} links to ${link}`);
            assert(!place || readPage(file).includes(` id="${place}"`), `${page} links to ${link}`);
        }
});

test("an indented block is shown as code", () => {
    assert.match(readPage("sprites.html"), /<pre[^>]*><code>hero\.json:14/);
});

test("every page fits a phone, with its math typeset", async (t) => {
    const page = await visit(t, "index.html", phone, (page) => page.route("**/programs/**", (route) => route.abort()));
    for (const file of listPages()) {
        await page.goto(url + getAddress(file));
        const seen = await page.evaluate(() => {
            for (const code of document.querySelectorAll("code, pre, .katex, .editor")) code.textContent = "";
            return document.body.innerText;
        });
        assert.doesNotMatch(seen, /\$|\\[a-z]+\{|\*\*|```/, file);
        await page.reload();
        assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), phone.viewport.width, file);
    }
});

test("search finds a section, from the keyboard", async (t) => {
    const page = await visit(t, "camera.html");
    await page.keyboard.press("/");
    await page.keyboard.type("<b>zzqqzz");
    await page.waitForSelector("text=Nothing was found for “<b>zzqqzz”");
    await page.getByRole("searchbox").fill("socks shoes");
    await page.waitForSelector("dialog mark");
    await page.keyboard.press("Enter");
    await page.waitForURL(`${url}lessons/07-camera.html#step-2-undo-it-last-step-first`);
});

test("the colours follow the system, until the visitor chooses", async (t) => {
    const page = await visit(t, "camera.html", { ...desktop, colorScheme: "dark" });
    const isLight = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor === "rgb(255, 255, 255)");
    assert(!(await isLight()));
    await page.locator(".theme").click();
    await page.goto(`${url}maps.html`);
    assert(await isLight());
});

test("the last lesson ends in the engine's own code", () => {
    assert.match(readPage("lessons/14-occlusion.html").replaceAll(/<.*?>/g, ""), /constexpr RowMask GetColumns/);
});

test("every sample runs beside its source", async (t) => {
    const page = await visit(t, "samples.html");
    const samples = [...findSamples(path.join(site, "programs")).keys()];
    assert(samples.includes("samples/hello.cpp") && samples.includes("samples/game"));
    for (const file of samples) {
        await page.goto(url + getAddress(file));
        assert.equal(await page.locator(".program[data-state]").getAttribute("data-state"), "running", file);
        assert.match(await page.locator("main").innerText(), /int main\(/, file);
    }
});

test("the first page's world opens a folder of maps", async (t) => {
    const page = await visit(t, "index.html");
    await waitForProgram(page);
    const chooser = page.waitForEvent("filechooser");
    await page.getByRole("button", { name: "choose a folder" }).click();
    await (await chooser).setFiles(path.join(root, "samples/game/assets"));
    await page.waitForFunction(() => document.title.includes("garden.tmx"));
});

test("a lesson is under 1.5 MB, gzipped", async (t) => {
    /** @type {Set<string>} */
    const files = new Set();
    const page = await visit(t, "lessons/07-camera.html", desktop, (page) =>
        page.on("response", (response) => files.add(response.url().replace(url, "").replace(/\?.*/, ""))),
    );
    await waitForProgram(page);
    await page.waitForLoadState("networkidle");
    const sizes = [...files].map((file) => gzipSync(fs.readFileSync(path.join(site, file))).length);
    const bytes = sizes.reduce((sum, size) => sum + size);
    t.diagnostic(`${bytes} bytes`);
    assert(bytes < 1.5e6);
});

/**
 * Where lesson 1's yellow handle is on the screen.
 * @param {Page} page
 */
const findHandle = (page) =>
    page.locator(".program canvas").evaluate((/** @type {HTMLCanvasElement} */ canvas) => {
        const { left, top, width } = canvas.getBoundingClientRect();
        const { data } = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d")).getImageData(
            0,
            0,
            canvas.width,
            canvas.height,
        );
        let first = 0;
        while (!(data[4 * first] > 220 && data[4 * first + 1] > 170 && data[4 * first + 2] < 120)) first++;
        const scale = width / canvas.width;
        return { x: left + scale * (first % canvas.width), y: top + scale * Math.floor(first / canvas.width) + 10 };
    });

test("a lesson is dragged by the first touch, and the page still scrolls from anywhere else", async (t) => {
    const page = await visit(t, "lessons/01-pixels.html", phone);
    await waitForProgram(page);
    const session = await page.context().newCDPSession(page);
    const swipe = async (/** @type {{x: number, y: number}} */ { x, y }, /** @type {number} */ down) => {
        await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }] });
        for (const share of [0.25, 0.5, 0.75, 1])
            await session.send("Input.dispatchTouchEvent", {
                type: "touchMove",
                touchPoints: [{ x, y: y + share * down }],
            });
        await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    };
    await look(page);
    const before = await findHandle(page);
    await swipe(before, 42);
    await until(async () => (await findHandle(page)).y > before.y + 15, "the handle has moved");
    await swipe({ x: 200, y: before.y + 180 }, -200);
    await page.waitForFunction(() => scrollY > 100);

    await page.locator("#your-turn").scrollIntoViewIfNeeded();
    await page.waitForSelector(".berth:has(+ #your-turn) .program");
});

test("a lesson is played and left from the keyboard", async (t) => {
    const page = await visit(t, "lessons/01-pixels.html");
    await waitForProgram(page);
    const solved = await look(page);
    await page.keyboard.press("m");
    await until(async () => (await look(page)) !== solved, "the mistake shows");
    await page.keyboard.press("m");
    await until(async () => (await look(page)) === solved, "the mistake is gone");

    const before = await findHandle(page);
    for (const key of ["h", "h", "h", "ArrowLeft"]) await page.keyboard.press(key);
    await until(async () => (await findHandle(page)).x < before.x - 20, "the handle has moved");

    await page.waitForSelector(".cm-content");
    for (let presses = 0; !(await page.locator(".check:focus").count()); presses++) {
        assert(presses < 40, "Tab never reaches Check");
        await page.keyboard.press("Tab");
    }
});

test("Space scrolls a lesson, but goes to the program where the text asks for it", async (t) => {
    const page = await visit(t, "lessons/07-camera.html");
    await waitForProgram(page);
    await page.keyboard.press("Space");
    await page.waitForFunction(() => scrollY > innerHeight / 2);

    await page.goto(`${url}lessons/07-camera.html#try-it`);
    await page.reload();
    await waitForProgram(page);
    await page.getByText("Space", { exact: true }).scrollIntoViewIfNeeded();
    const still = await look(page);
    await page.keyboard.press("Space");
    await until(async () => (await look(page)) !== still, "the three steps play");
});
