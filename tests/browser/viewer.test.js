// The viewer, driven as a visitor would. It shows a picture with a red square, and the tests watch where that goes.
import assert from "node:assert/strict";
import path from "node:path";
import { test } from "node:test";
import { openTheatreForTests, root } from "./stage.js";

const theatre = await openTheatreForTests("programs");

/**
 * The centre and the side of the red square, once it has come to rest.
 * @param {import("./stage.js").Stage} stage
 */
async function findSquare(stage) {
    const measure = (/** @type {HTMLCanvasElement} */ canvas) => {
        const data = canvas.getContext("2d")?.getImageData(0, 0, canvas.width, canvas.height).data ?? [];
        let [area, x, y] = [0, 0, 0];
        for (let pixel = 0; pixel < data.length / 4; ++pixel) {
            if (data[4 * pixel] < 128 || data[4 * pixel + 1] !== 0) continue;
            area += 1;
            x += (pixel % canvas.width) + 0.5;
            y += Math.floor(pixel / canvas.width) + 0.5;
        }
        return { x: x / area, y: y / area, side: Math.sqrt(area) };
    };
    let before;
    for (let tries = 0; tries < 100; ++tries) {
        await stage.passFrames(10);
        const now = await stage.canvas.evaluate(measure);
        if (now.side > 0 && JSON.stringify(now) === JSON.stringify(before)) return now;
        before = now;
    }
    throw new Error("there is no red square at rest");
}

/** @param {boolean} hasTouch */
async function showSquare(hasTouch) {
    const stage = await theatre.show("rostrum", { size: [1280, 720], device: { hasTouch } });
    await stage.page.evaluate(async () => {
        const canvas = new OffscreenCanvas(200, 200);
        const context = /** @type {OffscreenCanvasRenderingContext2D} */ (canvas.getContext("2d"));
        context.fillStyle = "#00f";
        context.fillRect(0, 0, 200, 200);
        context.fillStyle = "#f00";
        context.fillRect(130, 90, 20, 20);
        await rig.program.open([new File([await canvas.convertToBlob()], "square.png")]);
    });
    return stage;
}

/**
 * @param {Record<string, number>} actual
 * @param {Record<string, number>} expected
 */
function assertNear(actual, expected) {
    for (const [name, value] of Object.entries(expected)) {
        assert.ok(Math.abs(actual[name] - value) < 2, `${name} is ${actual[name]}, not ${value}`);
    }
}

test("the mouse drags the picture, and the wheel zooms about the pointer", async () => {
    const stage = await showSquare(false);
    const { mouse } = stage.page;
    const { x, y, side } = await findSquare(stage);
    await mouse.move(x, y);
    await mouse.down();
    await mouse.move(x - 60, y + 45, { steps: 4 });
    await stage.passFrames(15); // or it would be flung
    await mouse.up();
    assertNear(await findSquare(stage), { x: x - 60, y: y + 45, side });

    await mouse.wheel(0, -100);
    const zoomed = await findSquare(stage);
    assertNear(zoomed, { x: x - 60, y: y + 45 });
    assert.ok(zoomed.side > 1.1 * side);
});

test("one finger pans, and two pinch and twist about the point between them", async () => {
    const stage = await showSquare(true);
    await stage.page.touchscreen.tap(640, 360);
    const { x, y, side } = await findSquare(stage);
    await stage.touch([0, 30, 60, 90].map((way) => [{ x: x - way, y }]));
    assertNear(await findSquare(stage), { x: x - 90, y, side });

    // The fingers hold a point 50 to the left of the square, spread to twice as far, and turn a quarter clockwise.
    const poses = Array.from({ length: 7 }, (_, step) => {
        const [reach, angle] = [60 + 10 * step, (step * Math.PI) / 12];
        return [-reach, reach].map((way) => ({ x: x - 140 + way * Math.cos(angle), y: y + way * Math.sin(angle) }));
    });
    await stage.touch(poses);
    assertNear(await findSquare(stage), { x: x - 140, y: y + 100, side: 2 * side });
});

test("a dropped folder opens the map that is in it", async () => {
    const stage = await theatre.show("rostrum");
    await stage.isReady();
    await stage.drop([path.join(root, "samples/game/assets")]);
    await stage.page
        .getByLabel(/garden/)
        .first()
        .waitFor();
});
