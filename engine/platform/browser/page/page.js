// The page as a program sees it. Page.h declares the methods that C++ calls, and says what they do.
import { copyDropped, readDroppedItems } from "./drop.js";
import { EventQueue, Kind } from "./events.js";
import { download, findBeside, writeFile } from "./files.js";
import { Keyboard } from "./keyboard.js";
import { Pads } from "./pads.js";
import { Pointer } from "./pointer.js";
import { Surface } from "./surface.js";

export class Page {
    #life = new AbortController();
    #events = new EventQueue();
    #surface;
    #keyboard;
    #pointer;
    #pads;
    #options;
    /** @type {typeof FS | undefined} */
    #fileSystem;
    /** @type {Map<string, Promise<boolean>>} */
    #fonts = new Map();
    #dropCount = 0;
    #isOpen = false;
    #hasShown = false;
    #wantsFullScreen = false;
    #onShown = () => {};
    #onStopped = () => {};

    shown = new Promise((resolve) => (this.#onShown = () => resolve(undefined)));
    stopped = new Promise((resolve) => (this.#onStopped = () => resolve(undefined)));

    /**
     * @param {HTMLElement} element
     * @param {import("./rostrum.js").Options} options
     */
    constructor(element, options) {
        const { signal } = this.#life;
        this.#options = options;
        this.#surface = new Surface(element, signal, () => this.wake());
        this.#keyboard = new Keyboard(this.#surface, this.#events, signal);
        this.#pointer = new Pointer(this.#surface, this.#events, signal);
        this.#pads = new Pads(this.#surface, this.#events, signal);
        this.#surface.say("Loading…");

        const { frame, message } = this.#surface;
        frame.addEventListener("focusin", (event) => this.#changeFocus(event, true), { signal });
        frame.addEventListener("focusout", (event) => this.#changeFocus(event, false), { signal });
        frame.addEventListener("pointerup", () => this.#grantFullScreen(), { signal });
        frame.addEventListener("keyup", () => this.#grantFullScreen(), { signal });
        frame.addEventListener("dragover", (event) => event.preventDefault(), { signal });
        frame.addEventListener("drop", (event) => this.#takeDrop(event), { signal });
        message.addEventListener("click", () => this.#hasShown && this.#surface.say(""), { signal });
    }

    // The program's life.

    /**
     * @param {typeof FS} fileSystem
     * @returns {boolean} False if it was stopped while it loaded.
     */
    attach(fileSystem) {
        this.#fileSystem = fileSystem;
        return !this.#life.signal.aborted;
    }

    getFileSystem() {
        if (!this.#fileSystem) throw new Error("the program has not started");
        return this.#fileSystem;
    }

    wake() {
        this.#events.add(Kind.Redraw);
    }

    finish() {
        this.#surface.say("The program has ended.");
        this.#end();
    }

    /** @param {string} message */
    fail(message) {
        this.#warn(message);
        this.#end();
    }

    stop() {
        this.#end();
        this.#surface.frame.remove();
        this.#onStopped();
    }

    #end() {
        this.close();
        this.#life.abort();
        this.wake(); // a timer that is still running would keep all its memory alive
        this.#surface.canvas.style.touchAction = "";
    }

    /** @param {string} message */
    #warn(message) {
        if (this.#life.signal.aborted) return;
        this.#surface.say(message, "alert");
        this.#options.onError?.(message);
    }

    /**
     * A program that has been stopped is never resumed, and the browser collects its stack as garbage.
     * @template Value
     * @param {Value} value
     * @returns {Value | Promise<never>}
     */
    #resume(value) {
        return this.#life.signal.aborted ? new Promise(() => {}) : value;
    }

    // Files.

    /**
     * @param {string} name
     * @returns {Promise<boolean>} Whether it is now in /rostrum/fonts.
     */
    async downloadFont(name) {
        const copy = async () => {
            try {
                const bytes = await download(findBeside(new URL(import.meta.url), `fonts/${name}`));
                writeFile(this.getFileSystem(), `/rostrum/fonts/${name}`, bytes);
                return true;
            } catch (error) {
                this.#warn(/** @type {Error} */ (error).message);
                return false;
            }
        };
        const copying = this.#fonts.get(name) ?? copy();
        this.#fonts.set(name, copying);
        return this.#resume(await copying);
    }

    /** @param {import("./drop.js").Dropped[] | Promise<import("./drop.js").Dropped[]>} files */
    async drop(files) {
        try {
            const paths = await copyDropped(this.getFileSystem(), `/dropped/${++this.#dropCount}`, await files);
            if (this.#life.signal.aborted) return; // the message that says why it ended must stay
            this.#surface.say("");
            for (const path of paths) this.#events.addText(Kind.Drop, path);
        } catch (error) {
            this.#warn(`Could not read what you chose: ${/** @type {Error} */ (error).message}`);
        }
    }

    /** @param {DragEvent} event */
    #takeDrop(event) {
        event.preventDefault(); // or the browser would open the file itself
        if (event.dataTransfer?.types.includes("Files")) void this.drop(readDroppedItems(event.dataTransfer));
    }

    // The window.

    /**
     * @param {number} width
     * @param {number} height
     * @param {boolean} resizable
     */
    open(width, height, resizable) {
        if (this.#isOpen) return false;
        this.#isOpen = true;
        this.#surface.open(width, height, resizable);
        if (this.#options.focus) this.#surface.focus();
        this.#events.add(Kind.Focus, Number(this.#surface.hasFocus()));
        return true;
    }

    close() {
        this.#isOpen = false;
        this.#pointer.setCaptured(false);
        this.#keyboard.setTextInput(false);
        this.setFullScreen(false);
        this.setCursor("");
    }

    async waitForFrame() {
        if (this.#hasShown) await this.#surface.waitUntilInSight();
        /** @type {number} */
        const milliseconds = await new Promise(requestAnimationFrame);
        if (!this.#life.signal.aborted) this.#pads.poll();
        return this.#resume(milliseconds / 1000);
    }

    /** @param {number} seconds */
    async waitForEvent(seconds) {
        await this.#events.wait(seconds);
        await this.#surface.waitUntilInSight();
        return this.#resume(undefined);
    }

    takeEvent() {
        return this.#events.take();
    }

    getSize() {
        return this.#surface.size;
    }

    /** @param {ImageData} picture */
    show(picture) {
        this.#surface.show(picture);
        if (this.#hasShown) return;
        this.#hasShown = true;
        if (this.#surface.message.role === "status") this.#surface.say("");
        this.#onShown();
    }

    /** @param {string} title */
    setTitle(title) {
        this.#surface.canvas.ariaLabel = title;
        this.#surface.field.ariaLabel = title;
        this.#options.onTitle?.(title);
    }

    /** @param {boolean} on */
    setFullScreen(on) {
        this.#wantsFullScreen = on;
        this.#grantFullScreen();
        if (!on && this.isFullScreen()) document.exitFullscreen().catch(console.warn);
    }

    isFullScreen() {
        return document.fullscreenElement === this.#surface.frame;
    }

    /** A browser allows it only just after a click or a key, so the wish is kept until there is one. */
    #grantFullScreen() {
        if (!this.#wantsFullScreen || !navigator.userActivation.isActive || !document.fullscreenEnabled) return;
        this.#wantsFullScreen = false;
        this.#surface.frame.requestFullscreen().catch(console.warn);
    }

    /** @param {boolean} captured */
    setPointerCaptured(captured) {
        return this.#pointer.setCaptured(captured);
    }

    /** @param {string} name */
    setCursor(name) {
        this.#surface.canvas.style.cursor = name;
    }

    /** @param {boolean} on */
    setTextInput(on) {
        this.#keyboard.setTextInput(on);
    }

    /**
     * @param {number} x
     * @param {number} y
     * @param {number} height
     */
    setTextInputArea(x, y, height) {
        const { field, size } = this.#surface;
        // A field beyond the edge would make the browser scroll the frame to it.
        field.style.left = `clamp(0px, ${(100 * x) / size[0]}%, 100% - 1px)`;
        field.style.top = `clamp(0px, ${(100 * y) / size[1]}%, 100% - ${height}px)`;
        field.style.height = `${height}px`;
    }

    getClipboard() {
        return this.#keyboard.clipboard;
    }

    /** @param {string} text */
    setClipboard(text) {
        this.#keyboard.setClipboard(text);
    }

    giveUpFocus() {
        this.#surface.canvas.blur();
        this.#surface.field.blur();
    }

    /**
     * @param {FocusEvent} event
     * @param {boolean} hasFocus
     */
    #changeFocus({ relatedTarget }, hasFocus) {
        const { frame, canvas } = this.#surface;
        if (relatedTarget instanceof Node && frame.contains(relatedTarget)) return;
        canvas.style.touchAction = hasFocus ? "none" : "";
        if (!hasFocus) {
            this.#keyboard.releaseAll();
            this.#pointer.releaseAll();
        }
        this.#events.add(Kind.Focus, Number(hasFocus));
    }
}
