// The mouse, the wheel and fingers. Until the program has the focus, the wheel and fingers scroll the page.
import { Kind } from "./events.js";

/** How far one notch of a wheel scrolls, in each of WheelEvent's units: pixels, lines and pages. */
const notchSizes = [100, 3, 1];

export class Pointer {
    /** @type {Set<number>} */
    #buttons = new Set();
    /** @type {Set<number>} */
    #fingers = new Set();
    #isControlHeld = false;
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
        const { canvas } = surface;
        canvas.addEventListener("pointerdown", (event) => this.#land(event), { signal });
        canvas.addEventListener("pointermove", (event) => this.#move(event), { signal });
        canvas.addEventListener("pointerup", (event) => this.#lift(event, Kind.FingerUp), { signal });
        canvas.addEventListener("pointercancel", (event) => this.#lift(event, Kind.FingerCancel), { signal });
        // Pointer events tell of neither a second button nor a double click.
        canvas.addEventListener("mousedown", (event) => this.#press(event), { signal });
        addEventListener("mouseup", (event) => this.#release(event), { signal, capture: true });
        canvas.addEventListener("contextmenu", (event) => event.preventDefault(), { signal });
        canvas.addEventListener("wheel", (event) => this.#turn(event), { signal, passive: false });
        // Ctrl may go down or up while another window has the keys, so the mouse is asked about it too.
        for (const type of /** @type {const} */ (["keydown", "keyup", "mousedown", "mousemove"])) {
            addEventListener(type, (event) => (this.#isControlHeld = event.ctrlKey), { signal, capture: true });
        }
        for (const type of ["pointerlockchange", "pointerlockerror"]) {
            document.addEventListener(type, () => events.add(Kind.Capture, Number(this.#isCaptured())), { signal });
        }
    }

    releaseAll() {
        for (const button of this.#buttons) this.#events.add(Kind.MouseUp, button);
        for (const finger of this.#fingers) this.#events.add(Kind.FingerCancel, finger);
        this.#buttons.clear();
        this.#fingers.clear();
        this.setCaptured(false);
    }

    /**
     * A browser lets a page take the pointer only just after a click or a key.
     * @param {boolean} captured
     */
    setCaptured(captured) {
        if (!captured) {
            if (this.#isCaptured()) document.exitPointerLock();
            return true;
        }
        const { canvas } = this.#surface;
        if (!canvas.requestPointerLock || !navigator.userActivation.isActive || !this.#surface.hasFocus()) return false;
        Promise.resolve(canvas.requestPointerLock()).catch(console.warn);
        return true;
    }

    #isCaptured() {
        return document.pointerLockElement === this.#surface.canvas;
    }

    /** @param {PointerEvent} event */
    #land(event) {
        if (event.pointerType !== "touch") {
            if (!this.#isCaptured()) this.#surface.canvas.setPointerCapture(event.pointerId); // a drag may leave it
        } else if (getComputedStyle(this.#surface.canvas).touchAction !== "auto") {
            // It has the focus, or the page's own style gives it fingers from the start.
            event.preventDefault(); // or a tap would come again as a click of the mouse
            this.#fingers.add(event.pointerId);
            this.#events.add(Kind.FingerDown, event.pointerId, ...this.#surface.locate(event), event.timeStamp / 1000);
            return;
        }
        // Without the focus, a finger is the page's. If it only taps, the browser then sends a click.
        this.#moveMouse(event);
    }

    /** @param {PointerEvent} event */
    #move(event) {
        if (event.pointerType !== "touch") this.#moveMouse(event);
        else if (this.#fingers.has(event.pointerId)) {
            this.#events.add(Kind.FingerMove, event.pointerId, ...this.#surface.locate(event));
        }
    }

    /** @param {PointerEvent} event */
    #moveMouse(event) {
        if (this.#isCaptured()) this.#events.add(Kind.PointerBy, event.movementX, event.movementY);
        else this.#events.add(Kind.PointerTo, ...this.#surface.locate(event));
    }

    /**
     * @param {PointerEvent} event
     * @param {number} kind
     */
    #lift(event, kind) {
        if (!this.#fingers.delete(event.pointerId)) return;
        this.#events.add(kind, event.pointerId);
        if (kind === Kind.FingerUp) this.#surface.focus(); // which also brings up a phone's keyboard, for text
    }

    /** @param {MouseEvent} event */
    #press(event) {
        event.preventDefault(); // or it would select text, or start the middle button's scrolling
        this.#surface.focus();
        if (event.button > 4) return;
        this.#buttons.add(event.button);
        this.#events.add(Kind.MouseDown, event.button, event.detail);
    }

    /** @param {MouseEvent} event */
    #release(event) {
        if (!this.#buttons.delete(event.button)) return;
        event.preventDefault(); // or Back and Forward would leave the page
        this.#events.add(Kind.MouseUp, event.button);
    }

    /** @param {WheelEvent} event */
    #turn(event) {
        if (!this.#surface.hasFocus()) return;
        event.preventDefault();
        // Browsers report a trackpad's pinch as the wheel under Ctrl, turned by -100 ln(factor).
        if (event.ctrlKey && !this.#isControlHeld) {
            this.#events.add(Kind.Magnify, Math.exp(-event.deltaY / 100));
            return;
        }
        const notch = notchSizes[event.deltaMode];
        this.#events.add(Kind.Wheel, -event.deltaY / notch, event.deltaX / notch);
    }
}
