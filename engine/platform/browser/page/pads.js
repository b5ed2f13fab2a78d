// Game controllers. They send no events, so they are asked: in each frame, and on a timer while the program sleeps.
import { Kind } from "./events.js";

/** For each PadButton, its index in the standard layout of the Gamepad API. */
const buttonIndices = [0, 1, 2, 3, 8, 16, 9, 10, 11, 4, 5, 12, 13, 14, 15];
const firstTrigger = 6;
const mostPads = 8;
const pollMilliseconds = 25;

export class Pads {
    /** @type {Map<string, string>} What was last reported of each control. */
    #reported = new Map();
    /** @type {Set<number>} */
    #connected = new Set();
    /** @type {ReturnType<typeof setTimeout> | undefined} */
    #timer;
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
        addEventListener("gamepadconnected", () => this.poll(), { signal });
        signal.addEventListener("abort", () => clearTimeout(this.#timer));
    }

    poll() {
        const pads = getPads();
        const hasFocus = this.#surface.hasFocus();
        for (let index = 0; index < mostPads; ++index) {
            const pad = pads[index];
            if (!pad && !this.#connected.has(index)) continue;
            if (pad && !this.#connected.has(index)) this.#events.add(Kind.PadConnection, index, 1);
            this.#connected.add(index);
            this.#read(index, hasFocus ? pad : null);
            if (pad) continue;
            this.#connected.delete(index);
            this.#events.add(Kind.PadConnection, index, 0);
        }
        clearTimeout(this.#timer);
        if (hasFocus && this.#connected.size > 0) this.#timer = setTimeout(() => this.poll(), pollMilliseconds);
    }

    /**
     * @param {number} index
     * @param {Gamepad | null} pad Without one, everything is at rest.
     */
    #read(index, pad) {
        const { buttons, axes } = getKnownControls(pad);
        buttonIndices.forEach((place, button) => {
            this.#report(Kind.PadButton, index, button, Number(buttons[place]?.pressed ?? false));
        });
        for (const side of [0, 1]) {
            this.#report(Kind.Stick, index, side, axes[2 * side] ?? 0, -(axes[2 * side + 1] ?? 0));
            this.#report(Kind.Trigger, index, side, buttons[firstTrigger + side]?.value ?? 0);
        }
    }

    /**
     * Queues an event if a control has changed.
     * @param {number} kind
     * @param {number} pad
     * @param {number} part
     * @param {...number} values
     */
    #report(kind, pad, part, ...values) {
        const control = `${kind} ${pad} ${part}`;
        const state = values.some(Boolean) ? values.join() : "";
        if ((this.#reported.get(control) ?? "") === state) return;
        this.#reported.set(control, state);
        this.#events.add(kind, pad, part, ...values);
    }
}

/**
 * Devices that the browser has no layout for agree only on the first stick and the first four buttons. Their next axis
 * is often a trigger, which would read as a stick that is held over.
 * @param {Gamepad | null} pad
 * @returns {Pick<Gamepad, "buttons" | "axes">}
 */
function getKnownControls(pad) {
    if (!pad) return { buttons: [], axes: [] };
    return pad.mapping === "standard" ? pad : { buttons: pad.buttons.slice(0, 4), axes: pad.axes.slice(0, 2) };
}

/** A page that is embedded in another, or is not secure, may be refused them. */
function getPads() {
    try {
        return navigator.getGamepads();
    } catch {
        return [];
    }
}
