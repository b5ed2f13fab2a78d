// A long page with one program in it, as a test sees it.
import path from "node:path";
import { after } from "node:test";
import { launch, serve } from "./chromium.js";

export const root = path.resolve(import.meta.dirname, "../..");
export const webBuild = process.env.ROSTRUM_WEB_BUILD ?? path.join(root, "build/web");

/**
 * What a test can reach in the page, as `rig`.
 * @typedef {object} Rig
 * @property {import("../../engine/platform/browser/page/rostrum.js").Program} program
 * @property {string[]} lines Its standard output.
 * @property {Set<string>} deeds What the probe has yet to do.
 */

/**
 * @typedef {object} Setting
 * @property {string[]} [args]
 * @property {string[]} [deeds]
 * @property {[number, number]} [size] Of the program's element, which is at the top left.
 * @property {import("playwright-core").BrowserContextOptions} [device]
 * @property {(page: import("playwright-core").Page) => Promise<unknown>} [prepare]
 */

export class Stage {
    /** @type {string[]} The names of the files that were asked for. */
    requests = [];

    /** @param {import("playwright-core").Page} page */
    constructor(page) {
        this.page = page;
        this.canvas = page.locator("canvas");
        page.on("request", (request) => this.requests.push(path.basename(request.url())));
    }

    /** Waits for the first frame. False if there will be none. */
    isReady() {
        return this.page.evaluate(() => rig.program.ready);
    }

    /** @param {string} deed */
    ask(deed) {
        return this.page.evaluate((deed) => {
            rig.deeds.add(deed);
            rig.program.wake();
        }, deed);
    }

    /** Waits for a line that holds `text`, and forgets all up to it. @param {string} text */
    async sees(text) {
        const take = (/** @type {string} */ text) => {
            const count = rig.lines.findIndex((line) => line.includes(text)) + 1;
            return rig.lines.splice(0, count).length;
        };
        try {
            await this.page.waitForFunction(take, text, { polling: 10 });
        } catch (cause) {
            throw new Error(`no "${text}" in:\n${(await this.takeLines()).slice(-20).join("\n")}`, { cause });
        }
    }

    takeLines() {
        return this.page.evaluate(() => rig.lines.splice(0));
    }

    /** Lets the browser paint some times. @param {number} count */
    passFrames(count) {
        return this.page.evaluate(async (count) => {
            for (let frame = 0; frame < count; ++frame) await new Promise(requestAnimationFrame);
        }, count);
    }

    /** The message that is shown for a failure. */
    readAlert() {
        return this.page.getByRole("alert").innerText();
    }

    /** What the canvas shows, as a PNG file. */
    async photograph() {
        const url = await this.canvas.evaluate((/** @type {HTMLCanvasElement} */ canvas) => canvas.toDataURL());
        return Buffer.from(url.split(",")[1], "base64");
    }

    /**
     * The number of pixels in which two PNG files differ by more than `tolerance` in some channel.
     * @param {Uint8Array} first
     * @param {Uint8Array} second
     */
    countDifferences(first, second, tolerance = 0) {
        const files = [first, second].map((file) => Buffer.from(file).toString("base64"));
        return this.page.evaluate(
            async ({ files, tolerance }) => {
                const decode = async (/** @type {string} */ file) => {
                    const bitmap = await createImageBitmap(await (await fetch(`data:image/png;base64,${file}`)).blob());
                    const context = new OffscreenCanvas(bitmap.width, bitmap.height).getContext("2d");
                    context?.drawImage(bitmap, 0, 0);
                    return context?.getImageData(0, 0, bitmap.width, bitmap.height).data ?? [];
                };
                const [a, b] = await Promise.all(files.map(decode));
                if (a.length !== b.length || a.length === 0) return Infinity;
                const differs = (/** @type {number} */ at) => Math.abs(a[at] - b[at]) > tolerance;
                let count = 0;
                for (let at = 0; at < a.length; at += 4)
                    count += Number(differs(at) || differs(at + 1) || differs(at + 2));
                return count;
            },
            { files, tolerance },
        );
    }

    /** Drops files or folders on the program, as from a file manager. @param {string[]} files */
    async drop(files) {
        const session = await this.page.context().newCDPSession(this.page);
        for (const type of /** @type {const} */ (["dragEnter", "dragOver", "drop"])) {
            await session.send("Input.dispatchDragEvent", {
                type,
                x: 50,
                y: 50,
                data: { items: [], files, dragOperationsMask: 1 },
            });
        }
    }

    /**
     * Lands fingers on the first of `poses`, and takes them through the rest. They rest before they lift.
     * @param {{x: number, y: number}[][]} poses
     */
    async touch(poses) {
        const session = await this.page.context().newCDPSession(this.page);
        for (const pose of poses) {
            const type = pose === poses[0] ? "touchStart" : "touchMove";
            await session.send("Input.dispatchTouchEvent", {
                type,
                touchPoints: pose.map((at, id) => ({ ...at, id })),
            });
            await this.passFrames(2);
        }
        await this.passFrames(15);
        await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    }
}

/**
 * Starts a browser for the programs of one folder of the build.
 * @param {string} folder
 */
export async function openTheatre(folder) {
    const [browser, server] = await Promise.all([launch(), serve(path.resolve(webBuild, folder))]);
    const close = async () => {
        server.close();
        await browser.close();
    };

    /** @type {import("playwright-core").Page | undefined} */
    let page;
    /**
     * Starts a program in a new page, in place of the last.
     * @param {string} name
     * @param {Setting} [setting]
     */
    async function show(name, { args = [], deeds = [], size = [400, 300], device, prepare } = {}) {
        await page?.close();
        page = await browser.newPage({ viewport: { width: 1280, height: 720 }, ...device });
        const stage = new Stage(page);
        const body = `<!doctype html><body style="margin:0;height:4000px">
            <div id="stage" style="width:${size[0]}px;height:${size[1]}px"></div><input>`;
        await page.route(server.url, (route) => route.fulfill({ contentType: "text/html", body }));
        await prepare?.(page);
        await page.goto(server.url);
        await page.evaluate(startInPage, { module: `${server.url}rostrum/rostrum.js`, name, args, deeds });
        return stage;
    }
    return { browser, url: server.url, show, close };
}

/** The same, for as long as a file's tests last. @param {string} folder */
export async function openTheatreForTests(folder) {
    const theatre = await openTheatre(folder);
    after(theatre.close);
    return theatre;
}

/** @param {{module: string, name: string, args: string[], deeds: string[]}} what */
async function startInPage({ module, name, args, deeds: asked }) {
    const { start } = await /** @type {Promise<typeof import("../../engine/platform/browser/page/rostrum.js")>} */ (
        import(module)
    );
    /** @type {string[]} */
    const lines = [];
    const deeds = new Set(asked);
    const program = start(/** @type {HTMLElement} */ (document.getElementById("stage")), `${name}.js`, {
        args,
        imports: { isAskedTo: (/** @type {string} */ deed) => deeds.delete(deed) },
        onOutput: (line) => lines.push(line),
    });
    globalThis.rig = { program, lines, deeds };
}
