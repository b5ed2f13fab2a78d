import type { Answer, Question, Result } from "../worker/messages.ts";
import { getUrl, recall, remember } from "./dom.ts";

/** The worker reports every piece of its download, so only a compiler or a network that hangs is this quiet. */
const PATIENCE_SECONDS = 60;

/** The page's end of the worker that compiles and checks. It takes one question at a time. */
export class Checker {
    #worker?: Worker;

    /** Gets the compiler ready ahead of a check, if this browser has fetched it before. */
    warmUp(question: Question) {
        if (!this.#worker && recall("compiler")) this.#start().postMessage({ ...question, isRehearsal: true });
    }

    #start() {
        return (this.#worker ??= new Worker(getUrl(`assets/worker.js${EDITION}`), { type: "module" }));
    }

    check(question: Question, onProgress: (words: string, share?: number) => void) {
        const worker = this.#start();
        return new Promise<Result>((resolve) => {
            let timer: number;
            const end = (result: Result) => {
                clearTimeout(timer);
                worker.onmessage = worker.onerror = null;
                if (result.kind === "unavailable") {
                    worker.terminate(); // the next check starts afresh
                    this.#worker = undefined;
                }
                if (result.kind !== "unavailable") remember("compiler", "fetched");
                resolve(result);
            };
            const wait = () => {
                clearTimeout(timer);
                const reason = `It gave no sign of life for ${PATIENCE_SECONDS} seconds, and was stopped.`;
                timer = window.setTimeout(() => end({ kind: "unavailable", reason }), PATIENCE_SECONDS * 1000);
            };
            worker.onerror = () => end({ kind: "unavailable", reason: "It could not be fetched or started." });
            worker.onmessage = ({ data }: MessageEvent<Answer>) => {
                if (data.kind !== "progress") return end(data);
                wait();
                onProgress(data.words, data.share);
            };
            wait();
            worker.postMessage(question);
        });
    }
}
