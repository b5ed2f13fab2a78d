// Runs a Rostrum program in an element of a page. This is the only module that a page imports.
import { readChosenFiles } from "./drop.js";
import { download, downloadListed, findBeside, writeFile } from "./files.js";
import { Page } from "./page.js";

/**
 * @typedef {object} Options
 * @property {string[]} [args] The command line, without the program's name.
 * @property {object} [imports] Functions for the program's own EM_JS code, which finds them as `Module.imports`.
 * @property {boolean} [focus] Takes the keys and the wheel at once, and not only after a click, a tap or Tab.
 * @property {(title: string) => void} [onTitle]
 * @property {(line: string) => void} [onOutput] Gets standard output, which otherwise goes to the console.
 * @property {(message: string) => void} [onError] Gets each message that is shown in the element.
 */

/**
 * @typedef {object} Program
 * @property {Promise<boolean>} ready True once a frame is shown; false if the program ends first.
 * @property {Promise<number>} ended Its exit status: 1 if it could not run, and 0 if it was stopped.
 * @property {() => void} wake Ends a WaitForInput, so that a frame is drawn.
 * @property {(files: Iterable<File>) => Promise<void>} open Hands it files, or a chosen folder, as if they were dropped.
 * @property {(path: string) => Uint8Array} readFile Reads a file that it has written.
 * @property {() => void} stop Ends it where it stands, and takes it out of the element.
 */

/**
 * What Emscripten makes of a program.
 * @typedef {object} Runtime
 * @property {typeof FS} FS
 * @property {Uint32Array} HEAPU32
 * @property {(text: string) => number} stringToNewUTF8
 * @property {(bytes: number) => number} _malloc
 * @property {(argc: number, argv: number) => Promise<number>} _main
 * @property {() => void} [_PrintUncaught] Prints the message of `uncaught`.
 * @property {unknown} uncaught
 */

/**
 * Starts a program, which fills `element`. Whatever goes wrong is shown there, and is never thrown.
 * @param {HTMLElement} element
 * @param {string | URL} script The program's NAME.js, relative to the page.
 * @param {Options} [options]
 * @returns {Program}
 */
export function start(element, script, options = {}) {
    const page = new Page(element, options);
    const finished = run(page, new URL(script, document.baseURI), options).catch((/** @type {unknown} */ error) => {
        page.fail(error instanceof Error ? error.message : String(error));
        return 1;
    });
    const ended = Promise.race([finished, page.stopped.then(() => 0)]);
    const ready = Promise.race([page.shown.then(() => true), ended.then(() => false)]);
    return {
        ready,
        ended,
        wake: () => page.wake(),
        open: async (files) => {
            const chosen = readChosenFiles(files);
            if (await ready) await page.drop(chosen);
        },
        readFile: (path) => page.getFileSystem().readFile(path),
        stop: () => page.stop(),
    };
}

/**
 * @param {Page} page
 * @param {URL} script
 * @param {Options} options
 */
async function run(page, script, options) {
    if (!("WebAssembly" in globalThis && "Suspending" in WebAssembly)) {
        throw new Error(
            "This browser cannot run the program: it lacks WebAssembly's promise integration (JSPI). " +
                "Chrome and Edge have had that since version 137.",
        );
    }
    const name = decodeURIComponent(script.pathname.replace(/^.*\/|\.js$/g, ""));
    /** @type {string[]} */
    const complaints = [];
    const runtime = await load(script, name, {
        page,
        imports: options.imports,
        print: options.onOutput ?? console.log,
        printErr: (/** @type {string} */ line) => {
            console.error(line);
            complaints.push(line);
            if (complaints.length > 5) complaints.shift();
        },
    });
    if (!page.attach(runtime.FS)) return 0;

    const status = await callMain(runtime, [name, ...(options.args ?? [])], () => (complaints.length = 0));
    if (status === 0) page.finish();
    else page.fail(complaints.join("\n") || `The program ended with status ${status}.`);
    return status;
}

/**
 * Downloads the program and its assets, all at once, and gets it ready for main().
 * @param {URL} script
 * @param {string} name
 * @param {object} members Put on Emscripten's Module.
 * @returns {Promise<Runtime>}
 */
async function load(script, name, members) {
    const importGlue = async () => {
        await download(script); // an import alone might take last week's from the cache, and it must fit the code
        const glue = /** @type {Promise<{default: (members: object) => Promise<Runtime>}>} */ (import(script.href));
        return glue;
    };
    const [glue, code, assets] = await Promise.all([
        importGlue(),
        download(findBeside(script, `${name}.wasm`)).then((bytes) => WebAssembly.compile(bytes)),
        downloadListed(findBeside(script, `${name}.files.txt`)),
    ]);

    return new Promise((resolve, reject) => {
        glue.default({
            ...members,
            instantiateWasm: (/** @type {WebAssembly.Imports} */ imports, /** @type {() => void} */ receive) => {
                WebAssembly.instantiate(code, imports).then(receive).catch(reject);
            },
            // The constructors of global objects come next, and may read assets.
            preRun: (/** @type {Runtime} */ runtime) => {
                for (const [path, bytes] of assets) writeFile(runtime.FS, `/${path}`, bytes);
            },
        }).then(resolve, reject);
    });
}

/**
 * @param {Runtime} runtime
 * @param {string[]} words
 * @param {() => void} forgetComplaints
 * @returns {Promise<number>} The exit status.
 */
async function callMain(runtime, words, forgetComplaints) {
    const pointers = [...words.map((word) => runtime.stringToNewUTF8(word)), 0];
    const argv = runtime._malloc(4 * pointers.length);
    runtime.HEAPU32.set(pointers, argv / 4);
    try {
        return await runtime._main(words.length, argv);
    } catch (error) {
        if (error instanceof Object && "status" in error) return Number(error.status); // from exit()
        if (error instanceof Error) throw new Error(`The program crashed: ${error.message}`, { cause: error });
        forgetComplaints();
        runtime.uncaught = error;
        runtime._PrintUncaught?.();
        return 1;
    }
}
