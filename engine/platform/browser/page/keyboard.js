// Keys, typed text, input methods and the clipboard. They reach the program only while it has the focus.
import { Kind } from "./events.js";
import { getLabel, getUsbCode, isBrowsersKey } from "./keys.js";

/** These are the browser's alone: a user must always be able to leave, reload and inspect. */
const reservedKeys = ["Tab", "F5", "F12"];
/** The keyCode of a key that an input method has taken. */
const takenByInputMethod = 229;

export class Keyboard {
    /** What was last copied or pasted here. A page may not read the clipboard whenever it likes. */
    clipboard = "";
    /** @type {Map<string, [number, number]>} What each held key meant when it went down. */
    #held = new Map();
    #surface;
    #events;

    /**
     * @param {import("./surface.js").Surface} surface
     * @param {import("./events.js").EventQueue} events
     * @param {AbortSignal} signal
     */
    constructor(surface, events, signal) {
        this.#surface = surface;
        this.#events = events;
        const { frame, field } = surface;
        frame.addEventListener("keydown", (event) => this.#press(event), { signal });
        frame.addEventListener("keyup", (event) => this.#release(event), { signal });
        field.addEventListener("beforeinput", (event) => this.#type(event), { signal });
        field.addEventListener("compositionupdate", ({ data }) => events.addText(Kind.Composition, data), { signal });
        field.addEventListener("compositionend", (event) => this.#endComposition(event), { signal });
        document.addEventListener("paste", (event) => this.#paste(event), { signal });
    }

    releaseAll() {
        for (const key of this.#held.values()) this.#events.add(Kind.KeyUp, ...key);
        this.#held.clear();
    }

    /** @param {boolean} on */
    setTextInput(on) {
        const { canvas, field } = this.#surface;
        if (field.hidden !== on) return;
        const hadFocus = this.#surface.hasFocus();
        if (on) field.hidden = false; // a hidden element can neither take the focus nor hand it on
        if (hadFocus) (on ? field : canvas).focus({ preventScroll: true });
        field.hidden = !on;
        field.value = "";
    }

    /** @param {string} text */
    setClipboard(text) {
        this.clipboard = text;
        // Where the browser refuses, the text can still be pasted within the program.
        if (isSecureContext) navigator.clipboard.writeText(text).catch(console.warn);
    }

    /** @param {KeyboardEvent} event */
    #press(event) {
        if (event.isComposing || event.keyCode === takenByInputMethod || reservedKeys.includes(event.key)) return;
        const code = getUsbCode(event);
        const held = this.#held.get(event.code);
        if (code === undefined || (event.repeat && !held)) return;
        const key = held ?? [code, getLabel(event)];
        this.#held.set(event.code, key);
        this.#events.add(Kind.KeyDown, ...key);

        const isShortcut = (event.ctrlKey || event.metaKey) && !event.altKey;
        const isText = event.target === this.#surface.field && !isShortcut && /^(.|Dead)$/u.test(event.key);
        if (!isText && !isBrowsersKey(event)) event.preventDefault();
    }

    /** @param {KeyboardEvent} event */
    #release(event) {
        const key = this.#held.get(event.code);
        if (key) this.#events.add(Kind.KeyUp, ...key);
        this.#held.delete(event.code);
        // A Mac does not report the keys that rose while Command was down.
        if (event.key === "Meta") this.releaseAll();
    }

    /** @param {InputEvent} event */
    #type(event) {
        if (event.isComposing) return;
        event.preventDefault();
        if (event.inputType === "insertText") this.#events.addText(Kind.Text, event.data ?? "");
        // A phone's keyboard may report these two only as edits.
        if (event.inputType === "insertLineBreak") this.#tap("Enter");
        if (event.inputType === "deleteContentBackward") this.#tap("Backspace");
    }

    /** @param {string} key */
    #tap(key) {
        const event = new KeyboardEvent("keydown", { key, code: key });
        this.#press(event);
        this.#release(event);
    }

    /** @param {CompositionEvent} event */
    #endComposition(event) {
        this.#events.addText(Kind.Composition, "");
        this.#events.addText(Kind.Text, event.data);
    }

    /**
     * It follows the key press at once, so the text is here by the frame in which the program sees Ctrl+V.
     * @param {ClipboardEvent} event
     */
    #paste(event) {
        if (!this.#surface.hasFocus()) return;
        event.preventDefault();
        if (event.clipboardData?.types.includes("text/plain"))
            this.clipboard = event.clipboardData.getData("text/plain");
    }
}
