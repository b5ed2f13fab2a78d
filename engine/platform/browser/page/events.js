// The page never calls into the program. It queues what the user does, and the program takes that between frames.

/** The kinds of event, in the order of Page.h, with what each one carries. Points are in the window's own units. */
export const Kind = Object.freeze({
    Redraw: 0,
    Focus: 1, // whether it has it
    KeyDown: 2, // USB code, label
    KeyUp: 3, // the same
    Text: 4, // text
    Composition: 5, // text
    PointerTo: 6, // x, y
    PointerBy: 7, // x, y
    MouseDown: 8, // button, click count
    MouseUp: 9, // button
    Wheel: 10, // notches away, notches to the right
    Magnify: 11, // factor
    Capture: 12, // whether the pointer is captured
    FingerDown: 13, // id, x, y, seconds
    FingerMove: 14, // id, x, y
    FingerUp: 15, // id
    FingerCancel: 16, // id
    PadConnection: 17, // pad, whether it is there
    PadButton: 18, // pad, button, whether it is down
    Stick: 19, // pad, side, x, y
    Trigger: 20, // pad, side, amount
    Drop: 21, // text: the path
});

export class EventQueue {
    /** @type {{kind: number, numbers: number[], text: string}[]} */
    #events = [];
    #onEvent = () => {};

    /**
     * @param {number} kind
     * @param {...number} numbers
     */
    add(kind, ...numbers) {
        this.#events.push({ kind, numbers, text: "" });
        this.#onEvent();
    }

    /**
     * @param {number} kind
     * @param {string} text
     */
    addText(kind, text) {
        this.#events.push({ kind, numbers: [], text });
        this.#onEvent();
    }

    take() {
        return this.#events.shift();
    }

    /**
     * Waits until there is an event, or the time is up.
     * @param {number} seconds
     * @returns {Promise<void>}
     */
    async wait(seconds) {
        if (this.#events.length > 0) return;
        const longest = 2 ** 31 - 1; // a timer would take anything longer for 0
        await new Promise((resolve) => {
            const timer = setTimeout(resolve, Math.min(Math.ceil(1000 * seconds), longest));
            this.#onEvent = () => {
                clearTimeout(timer);
                resolve(undefined);
            };
        });
    }
}
