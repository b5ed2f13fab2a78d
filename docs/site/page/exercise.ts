import type { Question, Result } from "../worker/messages.ts";
import { Checker } from "./checker.ts";
import { download, find, make } from "./dom.ts";
import type { Editor } from "./editor.ts";
import { listProblems, showResult, showWaiting } from "./result.ts";
import { showSaving } from "./saving.ts";
import { watchStorage, Work } from "./work.ts";

/** The editor of a lesson, with its buttons and the result of the last check. */
export class Exercise {
    readonly number: number;
    readonly #starter: string;
    readonly #work: Work;
    readonly #checker = new Checker();
    #editor?: Editor;
    #isChecking = false;

    /** `onCompiled` is given the function to draw with, or nothing if the program should go back to the solution. */
    constructor(
        private readonly section: HTMLElement,
        private readonly onCompiled: (module?: WebAssembly.Module) => void,
    ) {
        const stem = section.dataset.stem ?? "";
        this.number = parseInt(stem, 10);
        this.#starter = find(".editor pre", section).textContent;
        this.#work = new Work(stem, this.#starter);
        find(".editor pre", section).textContent = this.#work.code;

        this.#offer(".download", () => download(`${stem}.cpp`, this.#work.code));
        watchStorage(() => {
            this.#work.catchUp();
            this.#update();
        });
        addEventListener("beforeunload", (event) => {
            if (!this.#work.isSaved) this.#work.save();
            if (!this.#work.isSaved) event.preventDefault();
        });
        this.#update();
    }

    async openEditor() {
        const element = find(".editor", this.section);
        const module = await import("./editor.ts").catch(() => undefined);
        if (!module)
            return element.append(make("p", {}, "The editor could not be fetched. Reload the page to try again."));

        const check = () => void this.#check();
        this.#editor = new module.Editor(element, this.#work.code, (code) => this.#edit(code), check);
        this.#offer(".check", check);
        this.#offer(".reset", () => this.#reset());
        element.addEventListener("focusin", () => this.#checker.warmUp(this.#ask()));
    }

    show(result: Result) {
        this.#editor?.mark(listProblems(result));
        this.#tell(showResult(result, (problem) => this.#editor?.goTo(problem)));
    }

    async #check() {
        if (this.#isChecking) return;
        const button = find(".check", this.section);
        this.#isChecking = true;
        button.ariaDisabled = "true"; // a button that is truly disabled would lose the keyboard's place
        this.#tell(showWaiting("Compiling…"));

        const question = this.#ask();
        const result = await this.#checker.check(question, (words, share) => this.#tell(showWaiting(words, share)));
        this.#isChecking = false;
        button.ariaDisabled = "false";
        if (question.code !== this.#work.code && result.kind !== "unavailable")
            return this.#tell(make("p", {}, "The code changed while it was being checked. Press Check again."));

        this.show(result);
        if (result.kind === "stopped") this.onCompiled();
        if (result.kind !== "judged") return;
        this.onCompiled(result.module);
        if (result.verdict.passed) {
            this.#work.passed = true;
            this.#edit(this.#work.code);
        }
    }

    #ask(): Question {
        const name = /learner::(\w+)/.exec(this.#starter)?.[1] ?? "";
        return { number: this.number, file: `${this.#work.stem}.cpp`, name, code: this.#work.code };
    }

    #edit(code: string) {
        this.#work.code = code;
        this.#work.save();
        this.#update();
    }

    #reset() {
        if (!confirm("Replace your code with the exercise as it began?")) return;
        this.#edit(this.#starter);
        this.#editor?.mark([]);
        this.#tell("");
        this.onCompiled();
    }

    #update() {
        this.#editor?.show(this.#work.code);
        showSaving(this.section, this.#work, (record) => {
            this.#work.switchTo(record);
            this.#update();
        });
    }

    #offer(selector: string, onclick: () => void) {
        Object.assign(find(selector, this.section), { onclick, disabled: false });
    }

    #tell(content: Node | string) {
        const result = find(".result", this.section);
        // On a small screen the answer may lie below the edge. Someone who has gone back to reading is left alone.
        const { top } = find(".buttons", this.section).getBoundingClientRect();
        result.replaceChildren(content);
        if (top > 0 && top < innerHeight) result.querySelector("p")?.scrollIntoView({ block: "nearest" });
    }
}
