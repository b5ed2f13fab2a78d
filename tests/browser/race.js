// The benchmark in the browser: Rostrum beside Chromium's software canvas at 1080p, and then the frame rates of the
// viewer and the platformer. It fails only if the two draw different pictures.
import assert from "node:assert/strict";
import { openTheatre } from "./stage.js";

const framesInARun = 30; // as in race.cpp

/**
 * Runs in the page. Draws a scene of race.cpp on a canvas, and then hands its art to Rostrum.
 * @param {{scene: string, cached: boolean, frames: number}} run
 */
async function race({ scene, cached, frames }) {
    const make = (/** @type {number} */ width, /** @type {number} */ height, alpha = true) => {
        const canvas = Object.assign(document.createElement("canvas"), { width, height });
        return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha, willReadFrequently: true }));
    };
    const art = make(128, 128);
    if (scene === "sprites") art.arc(64, 64, 62, 0, 2 * Math.PI);
    else art.rect(0, 0, 128, 128);
    art.clip();
    for (let cell = 0; cell < 256; ++cell) {
        art.fillStyle = `hsl(${3 * cell} 60% ${40 + ((cell * cell) % 17)}%)`;
        art.fillRect(8 * (cell % 16), 8 * (cell >> 4), 8, 8);
    }
    const picture = await createImageBitmap(art.canvas);

    const drawTiles = (/** @type {CanvasRenderingContext2D} */ target) => {
        for (const tenths of [10, 3, 1]) {
            for (let cell = 0; cell < 96 * 96; ++cell) {
                const [x, y] = [cell % 96, Math.floor(cell / 96)];
                const isInReach = Math.hypot(x - 47.5, y - 47.5) < 28; // of the view, at some angle
                if (!isInReach || (7 * x + 3 * y) % 10 >= tenths) continue;
                const tile = (x * x + 3 * y + tenths) % 16;
                target.drawImage(picture, 32 * (tile % 4), 32 * (tile >> 2), 32, 32, 32 * x, 32 * y, 32, 32);
            }
        }
    };
    const composed = make(96 * 32, 96 * 32, false);
    if (cached) drawTiles(composed);
    const wholeMap = await createImageBitmap(composed.canvas);

    const context = make(1920, 1080, false);
    /** @type {(x: number, y: number, degrees: number) => void} */
    const place = (x, y, degrees) => {
        const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
        context.setTransform(cos, sin, -sin, cos, x, y);
    };
    /** @type {(index: number, frame: number) => [number, number]} */
    const scatter = (index, frame) => [((index * 733 + frame) % 1920) + 0.3, ((index * 419) % 1080) + 0.6];
    const colours = Array.from(
        { length: 256 },
        (_, i) => `rgb(${[37, 91, 53].map((step) => (i * step) % 256).join(" ")} / 0.6)`,
    );
    /** @type {Record<string, (frame: number) => void>} */
    const scenes = {
        sprites(frame) {
            for (let i = 0; i < 500; ++i) {
                place(...scatter(i, frame), 7 * i + frame);
                context.drawImage(picture, -64, -64);
            }
        },
        shapes(frame) {
            for (let i = 0; i < 2000; ++i) {
                const [x, y] = scatter(i, frame);
                const reach = 8 + (i % 25);
                context.fillStyle = colours[i % 256];
                if (i % 3 === 1) {
                    context.fillRect(x - reach, y - reach, 2 * reach, 2 * reach);
                    continue;
                }
                context.beginPath();
                if (i % 3 === 0) context.arc(x, y, reach, 0, 2 * Math.PI);
                else for (const side of [0, 1, -1]) context.lineTo(x + side * reach, side ? y + reach : y - reach);
                context.fill();
            }
        },
        circles(frame) {
            for (let i = 0; i < 20_000; ++i) {
                context.fillStyle = colours[i % 256];
                context.beginPath();
                context.arc(...scatter(i, frame), 2 + (i % 15), 0, 2 * Math.PI);
                context.fill();
            }
        },
        stars(frame) {
            for (let i = 0; i < 5000; ++i) {
                const [x, y] = scatter(i, frame);
                context.fillStyle = colours[i % 256];
                context.beginPath();
                for (let k = 0; k < 10; ++k) {
                    const [reach, angle] = [(10 + (i % 51)) * (k % 2 ? 0.4 : 1), ((i + 36 * k) * Math.PI) / 180];
                    context.lineTo(x + reach * Math.cos(angle), y + reach * Math.sin(angle));
                }
                context.fill();
            }
        },
        "smooth-map": (frame) => scenes.map(frame),
        map(frame) {
            context.imageSmoothingEnabled = scene === "smooth-map";
            place(960, 540, 20 + 0.25 * frame);
            context.scale(1.3, 1.3);
            context.translate(-48 * 32, -48 * 32);
            if (cached) context.drawImage(wholeMap, 0, 0);
            else drawTiles(context);
        },
    };

    const times = [];
    for (let frame = 0; frame < frames; ++frame) {
        await new Promise(requestAnimationFrame);
        const start = performance.now();
        context.resetTransform();
        context.fillStyle = "#000";
        context.fillRect(0, 0, 1920, 1080);
        scenes[scene](frame);
        context.getImageData(0, 0, 1, 1); // until now the calls have only been recorded
        times.push(performance.now() - start);
    }

    const file = await (await fetch(art.canvas.toDataURL())).blob();
    await rig.program.open([new File([file], `${scene}.png`)]);
    return { times, png: context.canvas.toDataURL().split(",")[1] };
}

/** Runs in the page. Rostrum's own time ends before its pixels are handed to the canvas, so this adds that. */
function timeHandOver() {
    const context = /** @type {CanvasRenderingContext2D} */ (document.querySelector("canvas")?.getContext("2d"));
    const put = context.putImageData.bind(context);
    context.putImageData = (/** @type {ImageData} */ picture) => {
        const start = performance.now();
        put(picture, 0, 0);
        rig.lines.push(`shown ${performance.now() - start} ${start}`);
    };
}

async function compareWithCanvas() {
    const theatre = await openTheatre("test-programs");
    console.log(`Chromium ${theatre.browser.version()}, the quickest of ${framesInARun} frames at 1920 x 1080\n`);
    console.log("| Scene | Rostrum, ms | Canvas, ms | Ratio |\n|---|--:|--:|--:|");
    const runs = [
        { title: "500 turned sprites of 128 × 128", scene: "sprites", cached: false },
        { title: "20,000 translucent circles", scene: "circles", cached: false },
        { title: "5,000 translucent stars", scene: "stars", cached: false },
        { title: "2,000 translucent circles, squares and triangles", scene: "shapes", cached: false },
        { title: "A turned map of three layers; the canvas draws each tile", scene: "map", cached: false },
        { title: "The same, filtered", scene: "smooth-map", cached: false },
        { title: "The same map; the canvas draws one picture of it, made in advance", scene: "map", cached: true },
        { title: "The same, filtered", scene: "smooth-map", cached: true },
    ];
    try {
        for (const { title, scene, cached } of runs) {
            const stage = await theatre.show("race", { size: [1920, 1080] });
            await stage.isReady();
            await stage.page.evaluate(timeHandOver);
            const peer = await stage.page.evaluate(race, { scene, cached, frames: framesInARun });
            await stage.page.waitForFunction(() => rig.lines.includes("done"), null, { polling: 200 });
            const lines = await stage.takeLines();
            const handOvers = lines
                .filter((line) => line.startsWith("shown"))
                .map((line) => Number(line.split(" ")[1]));
            const ours = Math.min(...lines.map(Number).filter(Number.isFinite)) + Math.min(...handOvers);
            const theirs = Math.min(...peer.times);
            console.log(`| ${title} | ${ours.toFixed(1)} | ${theirs.toFixed(1)} | ${(theirs / ours).toFixed(1)}× |`);

            const wrong = await stage.countDifferences(await stage.photograph(), Buffer.from(peer.png, "base64"), 48);
            assert.ok(wrong < 0.03 * 1920 * 1080, `${wrong} pixels differ, so the two did not draw the same scene`);
        }
    } finally {
        await theatre.close();
    }
}

async function measureFrameRates() {
    const theatre = await openTheatre("programs");
    console.log("\n| At 1280 × 720 | Frames a second |\n|---|--:|");
    const runs = [
        { title: "The viewer, panning and turning", name: "rostrum", keys: ["d", "q"] },
        { title: "The platformer, running", name: "platformer", keys: ["d"] },
    ];
    try {
        for (const { title, name, keys } of runs) {
            const stage = await theatre.show(name, { size: [1280, 720] });
            assert.ok(await stage.isReady());
            await stage.canvas.focus();
            await stage.page.keyboard.press("Enter");
            for (const key of keys) await stage.page.keyboard.down(key);
            await stage.page.waitForTimeout(1000); // the browser optimises code only once it has run for a while
            await stage.page.evaluate(timeHandOver);
            await stage.page.waitForTimeout(4000);
            const times = (await stage.takeLines()).map((line) => Number(line.split(" ")[2]));
            console.log(`| ${title} | ${((1000 * (times.length - 1)) / (Math.max(...times) - times[0])).toFixed(1)} |`);
        }
    } finally {
        await theatre.close();
    }
}

await compareWithCanvas();
await measureFrameRates();
