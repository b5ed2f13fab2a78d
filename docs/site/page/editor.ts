import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, isolateHistory } from "@codemirror/commands";
import { cpp } from "@codemirror/lang-cpp";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { setDiagnostics } from "@codemirror/lint";
import { Transaction } from "@codemirror/state";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

import type { Problem } from "../worker/messages.ts";

/** Tab is left to the browser, so that the keyboard can always get out. New lines indent by themselves. */
export class Editor {
    readonly #view: EditorView;

    constructor(parent: HTMLElement, code: string, onEdit: (code: string) => void, onCheck: () => void) {
        const check = () => {
            onCheck();
            return true;
        };
        parent.replaceChildren();
        this.#view = new EditorView({
            parent,
            doc: code,
            extensions: [
                [cpp(), syntaxHighlighting(classHighlighter), lineNumbers(), EditorView.lineWrapping],
                [history(), bracketMatching(), closeBrackets(), indentOnInput(), indentUnit.of("    ")],
                keymap.of([
                    { key: "Mod-Enter", run: check },
                    ...closeBracketsKeymap,
                    ...defaultKeymap,
                    ...historyKeymap,
                ]),
                EditorView.contentAttributes.of({ "aria-label": "Your C++ code" }),
                EditorView.updateListener.of(({ transactions, state }) => {
                    if (transactions.some((step) => step.docChanged && !step.annotation(Transaction.remote)))
                        onEdit(state.doc.toString());
                }),
            ],
        });
    }

    /** Shows code that is saved already. Undo takes it back, as it would any edit. */
    show(code: string) {
        const { doc } = this.#view.state;
        if (code === doc.toString()) return;
        this.#view.dispatch({
            changes: { from: 0, to: doc.length, insert: code },
            annotations: [Transaction.remote.of(true), isolateHistory.of("full")],
        });
    }

    mark(problems: Problem[]) {
        const diagnostics = problems
            .filter(({ line }) => line > 0)
            .map((problem) => ({ ...this.#locate(problem), severity: problem.severity, message: problem.message }));
        this.#view.dispatch(setDiagnostics(this.#view.state, diagnostics));
    }

    goTo(problem: Problem) {
        this.#view.dispatch({ selection: { anchor: this.#locate(problem).from }, scrollIntoView: true });
        this.#view.focus();
    }

    /** The word or the sign that a problem points at. */
    #locate({ line, column }: Problem) {
        const { state } = this.#view;
        const { from, to, text } = state.doc.line(Math.min(line, state.doc.lines));
        const before = new TextDecoder().decode(new TextEncoder().encode(text).subarray(0, column - 1)); // clang counts bytes
        const start = Math.min(from + before.length, to);
        return { from: start, to: Math.max(state.wordAt(start)?.to ?? 0, Math.min(start + 1, to)) };
    }
}
