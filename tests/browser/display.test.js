// The program's life in a page: its size, its sleep, its fonts and its failures.
import assert from "node:assert/strict";
import { test } from "node:test";
import { openTheatreForTests } from "./stage.js";

const theatre = await openTheatreForTests("test-programs");

/**
 * @param {import("./stage.js").Stage} stage
 * @returns {Promise<number[]>} The times of the frames that it draws while the browser paints 30.
 */
async function watchFrames(stage) {
    await stage.passFrames(5);
    await stage.takeLines();
    await stage.passFrames(30);
    return (await stage.takeLines()).map((line) => Number(line.split(" at ")[1]));
}

test("it fills its element, with every pixel of a HiDPI screen, and follows a resize", async () => {
    const stage = await theatre.show("probe", { device: { deviceScaleFactor: 2 } });
    await stage.sees("frame 400x300 in 800x600");
    await stage.isReady();
    const read = (/** @type {HTMLCanvasElement} */ canvas) => [
        ...(canvas.getContext("2d")?.getImageData(39, 39, 2, 1).data ?? []),
    ];
    const colours = await stage.canvas.evaluate(read);
    assert.deepEqual(colours.slice(0, 4), [255, 128, 0, 255]);
    assert.notEqual(colours[4], 255);
    await stage.page.locator("#stage").evaluate((element) => (element.style.cssText = "width:333px"));
    await stage.sees("frame 333x167 in 666x334"); // with no height, it takes the shape of the window
});

test("a window that cannot be resized is scaled to fit, and so is the pointer", async () => {
    const stage = await theatre.show("probe", { deeds: ["keep its size"], size: [800, 600] });
    await stage.sees("frame 400x200 in 800x400");
    await stage.page.mouse.click(200, 140);
    await stage.sees("click 100 20");
});

test("it draws nothing when idle, out of sight or stopped", async () => {
    const stage = await theatre.show("probe");
    await stage.isReady();
    assert.deepEqual(await watchFrames(stage), []);
    await stage.ask("animate");
    assert.ok((await watchFrames(stage)).length >= 29);
    await stage.page.evaluate(() => scrollTo(0, 2000));
    assert.deepEqual(await watchFrames(stage), []);
    await stage.page.evaluate(() => scrollTo(0, 0));
    await stage.sees("frame");
    await stage.page.evaluate(() => rig.program.stop());
    assert.deepEqual(await watchFrames(stage), []);
    assert.equal(await stage.page.evaluate(() => rig.program.ended), 0);
    assert.equal(await stage.canvas.count(), 0);
});

test("it keeps to a lower frame rate", async () => {
    const stage = await theatre.show("probe", { deeds: ["go slowly", "animate"] });
    await stage.isReady();
    const times = await watchFrames(stage);
    assert.ok(times.length > 1);
    assert.ok(times.length - 2 <= 10 * (Math.max(...times) - times[0]), times.join());
});

test("a font is downloaded only for a character that needs it", async () => {
    const stage = await theatre.show("probe");
    const getFonts = () => stage.requests.filter((name) => name.endsWith(".ttf"));
    await stage.sees("frame");
    assert.deepEqual(getFonts(), []);
    await stage.passFrames(5);
    for (const deed of ["write English", "write Korean", "write English"]) {
        await stage.takeLines();
        await stage.ask(deed);
        await stage.sees("frame");
    }
    assert.deepEqual(getFonts(), ["DejaVuSans-common.ttf", "NanumGothic.ttf"]);
});

test("an Error, a crash and a bad option are each shown, as text", async () => {
    const thrown = await theatre.show("probe", { deeds: ["throw"] });
    assert.equal(await thrown.readAlert(), "level.tmx: <b>no</b> such layer");
    assert.equal(await thrown.isReady(), false);
    assert.equal(await thrown.page.evaluate(() => rig.program.ended), 1);
    assert.match(await (await theatre.show("probe", { deeds: ["crash"] })).readAlert(), /^The program crashed/);
    assert.match(await (await theatre.show("probe", { args: ["--size", "big"] })).readAlert(), /^Probe: .*--size/);
});

test("the command line takes the same numbers as on a desktop", async () => {
    const moveTo = (/** @type {string} */ x) => theatre.show("probe", { args: ["--input", `0 move ${x} 1`] });
    for (const x of ["-1.5e1", ".5", "1e-310"]) assert.ok(await (await moveTo(x)).isReady(), x);
    for (const x of ["0x10", "+1", "1e999", "1e-999", "1,5"])
        assert.match(await (await moveTo(x)).readAlert(), /expected a number/, x);
});

test("a program that closes its window says so", async () => {
    const stage = await theatre.show("probe", { deeds: ["close"] });
    assert.equal(await stage.page.evaluate(() => rig.program.ended), 0);
    assert.equal(await stage.page.getByRole("status").innerText(), "The program has ended.");
});

test("files that come after the program has failed leave its message in place", async () => {
    const stage = await theatre.show("probe");
    await stage.isReady();
    await stage.ask("throw");
    const message = await stage.readAlert();
    await stage.page.evaluate(() => rig.program.open([new File(["late"], "late.txt")]));
    assert.equal(await stage.readAlert(), message);
});

for (const file of ["probe.js", "probe.wasm", "probe.files.txt", "DejaVuSans-common.ttf"]) {
    test(`a failed download of ${file} is shown`, async () => {
        const stage = await theatre.show("probe", {
            deeds: ["write English"],
            prepare: (page) => page.route(`**/${file}`, (route) => route.fulfill({ status: 404 })),
        });
        assert.match(await stage.readAlert(), new RegExp(`^Could not download .*/${file}`));
    });
}

test("a browser that cannot run it is told so", async () => {
    const stage = await theatre.show("probe", {
        prepare: (page) => page.addInitScript("delete WebAssembly.Suspending"),
    });
    assert.match(await stage.readAlert(), /This browser cannot run the program/);
});
