import type * as Display from "../../../engine/platform/browser/page/rostrum.js";
import { find, getUrl, make } from "./dom.ts";

type Options = Parameters<typeof Display.start>[2];
export type Program = ReturnType<typeof Display.start>;

/** Runs one of the web build's programs in `element`. If it cannot, the element says why. */
export async function startProgram(element: HTMLElement, name: string, options?: Options) {
    try {
        const { start } = (await import(getUrl("programs/rostrum/rostrum.js"))) as typeof Display;
        const program = start(element, getUrl(`programs/${name}.js`), options);
        void program.ready.then((isReady) => (element.dataset.state = isReady ? "running" : "failed"));
        return program;
    } catch {
        element.replaceChildren(make("p", {}, "The program could not be fetched. Reload the page to try again."));
        return undefined;
    }
}

export async function showSample() {
    const element = find(".program");
    const start = () => startProgram(element, element.dataset.program ?? "");
    let program = await start();
    find(".restart").onclick = async () => {
        program?.stop();
        program = await start();
    };
}
