// Every sample runs in a page, draws the pixels of its native build, and is no larger than promised.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { openTheatre, openTheatreForTests, root, webBuild } from "./stage.js";

const theatre = await openTheatreForTests("programs");
const nativeBuild = process.env.ROSTRUM_BUILD ?? path.join(root, "build");

const samples = readdirSync(path.join(root, "samples"), { recursive: true, encoding: "utf8" })
    .map((file) => /^([^/]+?)(?:\/main)?\.cpp$/.exec(file)?.[1] ?? "")
    .filter((name) => name !== "" && name !== "own-window") // which has a window of SDL's
    .map((name) => (name === "viewer" ? "rostrum" : name));

/**
 * @param {string} name
 * @param {string[]} args
 */
function photographNatively(name, args) {
    return execFileSync(path.join(nativeBuild, "bin", name), [...args, "--screenshot", "-"], { maxBuffer: 2 ** 26 });
}

for (const name of samples) {
    test(`${name} runs, and has the native pixels`, async () => {
        const live = await theatre.show(name);
        assert.ok(await live.isReady());
        await live.passFrames(3);
        assert.equal(await live.page.getByRole("alert").count(), 0);

        const args = ["--frames", "20", "--input", "0 move 400 300; 1 wheel 1"];
        const stage = await theatre.show(name, { args: [...args, "--screenshot", "out.png"] });
        assert.equal(await stage.page.evaluate(() => rig.program.ended), 0);
        const file = await stage.page.evaluate(() => rig.program.readFile("out.png"));
        assert.equal(await stage.countDifferences(file, photographNatively(name, args)), 0);
    });
}

test("hello's own page shows the native pixels on the screen", async () => {
    const stage = await theatre.show("hello", { device: { viewport: { width: 960, height: 600 } } });
    await stage.page.goto(`${theatre.url}hello.html`);
    await stage.page.getByText("Loading").waitFor({ state: "hidden" });
    await stage.page.locator("canvas:focus").waitFor();
    assert.equal(await stage.countDifferences(await stage.page.screenshot(), photographNatively("hello", [])), 0);
});

for (const [name, limit] of Object.entries({ hello: 300_000, rostrum: 1_200_000 })) {
    test(`${name} is under ${limit} bytes gzipped, fonts aside`, (t) => {
        const folder = path.join(webBuild, "programs");
        const modules = readdirSync(path.join(folder, "rostrum")).filter((file) => file.endsWith(".js"));
        const files = [`${name}.html`, `${name}.js`, `${name}.wasm`, ...modules.map((file) => `rostrum/${file}`)];
        const bytes = files.reduce((sum, file) => sum + gzipSync(readFileSync(path.join(folder, file))).length, 0);
        t.diagnostic(`${name} is ${bytes} bytes`);
        assert.ok(bytes < limit);
    });
}

const shipped = process.env.ROSTRUM_SHIPPED;
test("a user's own hello runs from its folder, with its assets", { skip: !shipped }, async (t) => {
    const host = await openTheatre(shipped ?? "");
    t.after(host.close);
    const stage = await host.show("hello", { size: [960, 600] });
    assert.ok(await stage.isReady());
    assert.equal(await stage.countDifferences(await stage.photograph(), photographNatively("hello", [])), 0);
    const bytes = await stage.page.evaluate(() => rig.program.readFile("/assets/hello/a word.txt"));
    assert.equal(Buffer.from(bytes).toString(), "hello\n");
});
