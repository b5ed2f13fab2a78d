// The learner's work is never lost. work-version-1.json is what the first release stored: never change it.
import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";

import { strFromU8, unzipSync } from "fflate";

import version1 from "./work-version-1.json" with { type: "json" };
import { desktop, readCode, until, url, visit, write } from "./visitor.js";

/** @import { Page } from "playwright-core" */

const lesson = "lessons/07-camera.html";

/** @param {Record<string, string>} records */
function storing(records) {
    const localStorage = Object.entries(records).map(([name, value]) => ({ name, value }));
    return { ...desktop, storageState: { cookies: [], origins: [{ origin: new URL(url).origin, localStorage }] } };
}

/**
 * @param {Page} page
 * @param {string} name The button's.
 */
async function download(page, name) {
    const [file] = await Promise.all([
        page.waitForEvent("download"),
        page.getByRole("button", { name, exact: true }).click(),
    ]);
    return { name: file.suggestedFilename(), bytes: fs.readFileSync(await file.path()) };
}

/** @param {Page} page */
async function downloadAll(page) {
    await page.goto(`${url}lessons/index.html`);
    const files = unzipSync((await download(page, "Download all my work")).bytes);
    return Object.fromEntries(Object.entries(files).map(([name, bytes]) => [name, strFromU8(bytes)]));
}

test("code survives a reload, and downloads as the exercise's file", async (t) => {
    const page = await visit(t, lesson);
    const code = '// é 한 😀 </pre><img src="x">\nint a;';
    await write(page, code);
    await page.reload();
    assert.equal(await readCode(page), code);
    assert.deepEqual(await download(page, "Download"), { name: "07-camera.cpp", bytes: Buffer.from(code) });
});

test("version 1 of the format is read", async (t) => {
    const page = await visit(t, lesson, storing(version1));
    assert.equal(await readCode(page), "// lesson 7, the latest\n");
    await page.getByText("Another version").click();
    await page.getByRole("button", { name: "Use this version" }).click();
    assert.equal(await readCode(page), "// lesson 7, the older\n");

    assert.deepEqual(await downloadAll(page), {
        "samples/lessons/exercises/01-pixels.cpp": "// lesson 1, passed: 한글 </pre><b>\n",
        "samples/lessons/exercises/07-camera.cpp": "// lesson 7, the older\n",
        "other-versions/07-camera-3-3.cpp": "// lesson 7, the latest\n",
    });
    assert.deepEqual(await page.locator(".mark:not(:empty)").allInnerTexts(), ["passed", "begun"]);
});

test("a damaged record, or one from a newer site, is left as it is", async (t) => {
    const records = {
        "rostrum/work/07-camera/cut": '{"version":1,"code":"// cut sh',
        "rostrum/work/07-camera/newer": '{"version":2,"code":"// newer","passed":true,"savedAt":1}',
        "rostrum/work/07-camera/null": "null",
    };
    const page = await visit(t, lesson, storing(records));
    await write(page, "// mine");
    assert.equal(await page.getByText("It is left as it is.").count(), 3);
    const files = Object.values(await downloadAll(page));
    assert.deepEqual(files.sort(), ["// mine", ...Object.values(records)].sort());
});

test("two tabs follow each other", async (t) => {
    const first = await visit(t, lesson);
    const second = await first.context().newPage();
    await second.goto(url + lesson);
    await write(first, "// one");
    await until(async () => (await readCode(second)) === "// one", "the second tab has it");
    await write(second, "// two");
    await until(async () => (await readCode(first)) === "// two", "the first tab has it");
    assert.deepEqual(Object.values(await downloadAll(first)), ["// two"]);
});

test("a tab that has missed the other's edit does not write over it", async (t) => {
    const page = await visit(t, lesson, storing(version1));
    await readCode(page);
    // A page is not told of its own writes, so this is one that it has missed.
    await page.evaluate(() => {
        const key = "rostrum/work/07-camera/3-3";
        localStorage.setItem(key, localStorage.getItem(key)?.replace("the latest", "<b>missed</b>") ?? "");
    });
    await write(page, "// mine");
    assert.match((await page.locator(".versions").textContent()) ?? "", /<b>missed<\/b>/);
    await page.reload();
    assert.equal(await readCode(page), "// mine");
});

test("an open lesson is saved again when another page clears the storage", async (t) => {
    const page = await visit(t, lesson);
    await write(page, "// mine");
    const other = await page.context().newPage();
    await other.goto(`${url}limits.html`);
    await other.evaluate(() => localStorage.clear());
    await other.waitForFunction(() => localStorage.length > 0);
    await page.reload();
    assert.equal(await readCode(page), "// mine");
});

test("with full storage the page warns, asks before it is left, and saves once there is room", async (t) => {
    const page = await visit(t, lesson);
    await page.evaluate(() => {
        for (let size = 2 ** 22, count = 0; size >= 1;)
            try {
                localStorage.setItem(`filler${count++}`, "x".repeat(size));
            } catch {
                size /= 2;
            }
    });
    await write(page, "// no room");
    await page.waitForSelector("text=Your code is not saved");

    const asked = page.waitForEvent("dialog");
    await page.close({ runBeforeUnload: true });
    await (await asked).dismiss();
    assert.equal(await readCode(page), "// no room");

    await page.evaluate(() => localStorage.removeItem("filler0"));
    await page.keyboard.type("!");
    await page.reload();
    assert.equal(await readCode(page), "// no room!");
});

test("with blocked storage the editor works, and the code can be downloaded", async (t) => {
    const block = () =>
        Object.defineProperty(window, "localStorage", {
            get() {
                throw new DOMException("denied", "SecurityError");
            },
        });
    const page = await visit(t, lesson, desktop, (page) => page.addInitScript(block));
    await write(page, "// blocked");
    await page.waitForSelector("text=Your code is not saved");
    assert.equal(String((await download(page, "Download")).bytes), "// blocked");
});

test("Reset asks first, and can be undone", async (t) => {
    const page = await visit(t, lesson);
    const starter = await readCode(page);
    await write(page, "// mine");
    page.once("dialog", (dialog) => dialog.dismiss());
    await page.getByRole("button", { name: "Reset" }).click();
    assert.equal(await readCode(page), "// mine");
    page.once("dialog", (dialog) => dialog.accept());
    await page.getByRole("button", { name: "Reset" }).click();
    assert.equal(await readCode(page), starter);
    await page.locator(".cm-content").press("Control+z");
    assert.equal(await readCode(page), "// mine");
});
