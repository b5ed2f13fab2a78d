// Each kind of input, from the browser's own events to the program's Input.
import assert from "node:assert/strict";
import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { test } from "node:test";
import { openTheatreForTests } from "./stage.js";

const theatre = await openTheatreForTests("test-programs");

/** Starts the probe, and clicks it. @param {import("./stage.js").Setting} [setting] */
async function showFocused(setting) {
    const stage = await theatre.show("probe", setting);
    assert.ok(await stage.isReady());
    await stage.page.mouse.click(100, 50);
    await stage.sees("click 100 50");
    return stage;
}

test("the wheel and the keys are the page's until the program has the focus, and again after Esc", async () => {
    const stage = await theatre.show("probe");
    const { page } = stage;
    await stage.sees("focus false");
    await page.mouse.move(100, 200);
    await page.mouse.wheel(0, 50);
    await page.waitForFunction(() => scrollY === 50);
    await page.keyboard.press("ArrowDown");
    await page.waitForFunction(() => scrollY === 90);
    assert.doesNotMatch((await stage.takeLines()).join(), /wheel|key/);

    await page.mouse.click(100, 100);
    await stage.sees("click 100 190");
    await page.mouse.wheel(0, -200);
    await stage.sees("wheel 2");
    await page.keyboard.press("Space");
    await stage.sees("key 44 ' '");
    await stage.passFrames(10);
    assert.equal(await page.evaluate(() => scrollY), 90);

    await page.keyboard.press("Escape");
    await stage.sees("focus false");
    await page.mouse.wheel(0, -90);
    await page.waitForFunction(() => scrollY === 0);
});

test("Tab reaches it and leaves it, and a key that was held is let go", async () => {
    const stage = await theatre.show("probe");
    await stage.isReady();
    await stage.page.keyboard.press("Tab");
    await stage.sees("focus true");
    await stage.page.keyboard.down("w");
    await stage.sees("key 26 'w'");
    await stage.page.keyboard.press("Tab");
    await stage.sees("released W");
    assert.equal(await stage.page.evaluate(() => document.activeElement?.tagName), "INPUT");
});

test("a key has its place and the label of the user's layout", async () => {
    const stage = await showFocused();
    const keys = [
        ["KeyQ", "a", "key 20 'a'"], // French
        ["Digit1", "&", "key 30 '1'"],
        ["KeyH", "р", "key 11 'h'"], // Russian
        ["Minus", "+", "key 45 '+'"], // Swedish
        ["Escape", "CapsLock", "key 57"], // the two swapped
        ["ArrowUp", "ArrowUp", "key 82"],
        ["Numpad0", "0", "key 98"],
        ["F11", "F11", "key 68"],
    ];
    for (const [code, key, line] of keys) {
        await stage.canvas.dispatchEvent("keydown", { code, key });
        await stage.canvas.dispatchEvent("keyup", { code, key });
        await stage.sees(line);
    }
});

test("double clicks, a drag that leaves the element, and a trackpad's pinch", async () => {
    const stage = await showFocused();
    const { mouse } = stage.page;
    await mouse.dblclick(200, 100);
    await stage.sees("double click");
    await mouse.down({ button: "right" });
    await mouse.move(700, 500, { steps: 3 });
    await mouse.up({ button: "right" });
    await stage.sees("right up 700 500");
    await stage.canvas.dispatchEvent("wheel", { ctrlKey: true, deltaY: -100 * Math.log(1.5) });
    await stage.sees("pinch 1.50");
});

test("the wheel is no pinch under a Ctrl that went down before the program had the focus", async () => {
    const stage = await theatre.show("probe");
    assert.ok(await stage.isReady());
    await stage.page.keyboard.down("Control");
    await stage.page.mouse.click(100, 50);
    await stage.page.mouse.wheel(0, -100);
    await stage.sees("wheel 1");
});

test("a finger scrolls the page until a tap gives the program the focus", async () => {
    const stage = await theatre.show("probe", { device: { hasTouch: true } });
    await stage.isReady();
    const swipe = [250, 220, 190].map((y) => [{ x: 100, y }]);
    await stage.touch(swipe);
    await stage.page.waitForFunction(() => scrollY > 0);
    await stage.page.evaluate(() => scrollTo(0, 0));
    await stage.page.touchscreen.tap(30, 40);
    await stage.sees("click 30 40");
    await stage.touch(swipe);
    assert.equal(await stage.page.evaluate(() => scrollY), 0);
});

test("text, an input method and the clipboard", async () => {
    const stage = await showFocused({ device: { permissions: ["clipboard-read", "clipboard-write"] } });
    const { page } = stage;
    await page.keyboard.press("a");
    await stage.passFrames(3);
    assert.doesNotMatch((await stage.takeLines()).join(), /text/);

    await stage.ask("type");
    await stage.passFrames(3);
    await page.keyboard.press("Shift+B");
    await stage.sees("key 5 'b'");
    await stage.sees("text B");
    const session = await page.context().newCDPSession(page);
    await session.send("Input.imeSetComposition", { text: "하", selectionStart: 1, selectionEnd: 1 });
    await stage.sees("composing 하");
    await session.send("Input.insertText", { text: "한" });
    await page.keyboard.press("Backspace");
    await stage.passFrames(3);
    const lines = (await stage.takeLines()).filter((line) => /^(text|key)|focus false/.test(line));
    assert.deepEqual(lines, ["text 한", "key 42 '?'"]);

    await stage.ask("copy");
    await stage.passFrames(5);
    assert.equal(await page.evaluate(() => navigator.clipboard.readText()), "ours");
    await page.evaluate(() => navigator.clipboard.writeText("theirs é"));
    await page.keyboard.press("Control+v");
    await stage.ask("paste");
    await stage.sees("clipboard theirs é");
});

test("pointer capture, the cursor and full screen", async () => {
    const stage = await showFocused();
    await stage.ask("hide the cursor");
    await stage.ask("capture");
    await stage.page.waitForFunction(() => document.pointerLockElement !== null);
    await stage.sees("captured true");
    assert.equal(await stage.canvas.evaluate((canvas) => canvas.style.cursor), "none");
    await stage.page.evaluate(() => document.exitPointerLock());
    await stage.sees("focus true captured false");

    await stage.ask("fill the screen");
    await stage.page.keyboard.press("f");
    await stage.sees("frame 1280x720 in 1280x720 focus true captured false full true");
});

test("a second game controller wakes it, and is told from the first", async () => {
    const stage = await showFocused();
    await stage.page.evaluate(() => {
        const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
        const pad = { mapping: "standard", axes: [0, 0, 0, 0], buttons };
        Object.assign(navigator, { getGamepads: () => [null, pad] });
        dispatchEvent(new Event("gamepadconnected"));
        setTimeout(() => {
            buttons[9].pressed = true;
            buttons[7].value = 1;
            pad.axes[1] = -1;
        }, 200);
    });
    await stage.sees("pad 1 start");
    await stage.sees("pad 1 stick 1");
    await stage.sees("pad 1 trigger 1");
});

test("of a game controller with an unknown layout, only what all have in common is read", async () => {
    const stage = await showFocused();
    await stage.page.evaluate(() => {
        const buttons = Array.from({ length: 17 }, () => ({ pressed: true, value: 1 }));
        Object.assign(navigator, { getGamepads: () => [{ mapping: "", axes: [0, -1, -1, -1], buttons }] });
        dispatchEvent(new Event("gamepadconnected"));
    });
    await stage.page.waitForFunction(() => rig.lines.some((line) => line.includes("pad 0 stick 1")));
    assert.doesNotMatch((await stage.takeLines()).join(), /start|trigger/);
});

test("a dropped file and a dropped folder can be read", async (t) => {
    const scratch = await mkdtemp(path.join(tmpdir(), "rostrum-"));
    t.after(() => rm(scratch, { recursive: true }));
    const folder = path.join(scratch, "내 지도");
    await mkdir(path.join(folder, "deep"), { recursive: true });
    await mkdir(path.join(scratch, "empty"));
    await writeFile(path.join(folder, "deep/note.txt"), "inside");
    await writeFile(path.join(scratch, "one #1.txt"), "alone");

    const stage = await showFocused();
    await stage.drop([folder, path.join(scratch, "one #1.txt")]);
    await stage.sees("dropped 내 지도 inside");
    await stage.sees("dropped one #1.txt alone");
    await stage.page.evaluate(() => rig.program.open([new File(["picked"], "chosen.txt")]));
    await stage.sees("dropped chosen.txt picked");
    await stage.drop([path.join(scratch, "empty")]);
    assert.match(await stage.readAlert(), /holds no file/);
});
