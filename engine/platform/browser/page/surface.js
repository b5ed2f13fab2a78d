// The elements that a program lives in: a frame that holds the canvas, a hidden text field, and a place for messages.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} style
 */
function make(tag, style) {
    const element = document.createElement(tag);
    element.style.cssText = style;
    return element;
}

export class Surface {
    // In an element with no height of its own, the frame takes the shape of the window.
    frame = make("div", "position:relative;width:100%;height:100%;aspect-ratio:8/5;overflow:hidden;background:#1b1f27");
    canvas = make("canvas", "position:absolute;inset:0;margin:auto;width:100%;height:100%;outline-offset:-2px");
    /** Only a text field gets typed text and input methods. Under 16px, a phone would zoom in on it. */
    field = make(
        "textarea",
        "position:absolute;width:1px;padding:0;border:0;opacity:0;font-size:16px;pointer-events:none",
    );
    message = make(
        "div",
        "position:absolute;inset:auto 0 0;max-height:100%;box-sizing:border-box;overflow:auto;margin:0;padding:1em;" +
            "font:16px/1.4 system-ui,sans-serif;color:#fff;white-space:pre-wrap;overflow-wrap:anywhere",
    );

    /** The window's width and height in its own units, and then in the screen's pixels. */
    size = [1, 1, 1, 1];
    /** @type {{width: number, height: number} | undefined} The size of a window that cannot be resized. */
    #fixed;
    #context = /** @type {CanvasRenderingContext2D} */ (this.canvas.getContext("2d", { alpha: false }));
    #inSight = true;
    #onSight = () => {};
    #onResize;

    /**
     * @param {HTMLElement} parent
     * @param {AbortSignal} signal Ends its watch.
     * @param {() => void} onResize
     */
    constructor(parent, signal, onResize) {
        this.#onResize = onResize;
        this.canvas.tabIndex = 0;
        this.canvas.role = "application";
        this.canvas.style.visibility = "hidden"; // until there is a window
        this.field.hidden = true;
        this.field.tabIndex = -1;
        this.field.autocapitalize = "off";
        this.field.spellcheck = false;
        this.frame.append(this.canvas, this.field, this.message);
        parent.append(this.frame);

        const resizes = new ResizeObserver(() => this.#measure());
        resizes.observe(this.frame);
        const crossings = new IntersectionObserver((entries) => {
            this.#inSight = entries.at(-1)?.isIntersecting ?? true;
            this.#onSight();
        });
        crossings.observe(this.frame);
        document.addEventListener("visibilitychange", () => this.#onSight(), { signal });
        this.#watchPixelRatio(signal);
        signal.addEventListener("abort", () => {
            resizes.disconnect();
            crossings.disconnect();
        });
    }

    /**
     * @param {number} width
     * @param {number} height
     * @param {boolean} resizable
     */
    open(width, height, resizable) {
        this.frame.style.aspectRatio = `${width}/${height}`;
        this.canvas.style.visibility = "";
        this.#fixed = resizable ? undefined : { width, height };
        this.size = [width, height, width, height];
        this.#measure();
    }

    /** @param {ImageData} picture */
    show(picture) {
        if (this.canvas.width !== picture.width) this.canvas.width = picture.width;
        if (this.canvas.height !== picture.height) this.canvas.height = picture.height;
        this.#context.putImageData(picture, 0, 0);
    }

    /**
     * @param {string} text Nothing hides it.
     * @param {"status" | "alert"} role
     */
    say(text, role = "status") {
        this.message.role = role;
        this.message.style.background = role === "alert" ? "#8c1d18" : "#000a";
        this.message.style.display = text ? "" : "none";
        this.message.textContent = text;
    }

    async waitUntilInSight() {
        while (document.hidden || !this.#inSight) {
            await new Promise((resolve) => (this.#onSight = () => resolve(undefined)));
        }
    }

    hasFocus() {
        return this.frame.matches(":focus-within");
    }

    focus() {
        (this.field.hidden ? this.canvas : this.field).focus({ preventScroll: true });
    }

    /**
     * Where an event happened, in the window's units.
     * @param {MouseEvent} event
     * @returns {[number, number]}
     */
    locate(event) {
        const box = this.canvas.getBoundingClientRect();
        const [width, height] = this.size;
        return [((event.clientX - box.left) * width) / box.width, ((event.clientY - box.top) * height) / box.height];
    }

    #measure() {
        let { clientWidth: width, clientHeight: height } = this.frame;
        if (width === 0 || height === 0) return; // it is not displayed, and keeps its size until it is
        if (this.#fixed) {
            const scale = Math.min(width / this.#fixed.width, height / this.#fixed.height);
            width = Math.max(Math.round(scale * this.#fixed.width), 1);
            height = Math.max(Math.round(scale * this.#fixed.height), 1);
        }
        // The canvas covers a whole number of the screen's pixels, or the browser would blur it to fit.
        const [pixelWidth, pixelHeight] = [width, height].map((side) => Math.ceil(side * devicePixelRatio - 0.01));
        this.canvas.style.width = `${pixelWidth / devicePixelRatio}px`;
        this.canvas.style.height = `${pixelHeight / devicePixelRatio}px`;
        this.size = [this.#fixed?.width ?? width, this.#fixed?.height ?? height, pixelWidth, pixelHeight];
        this.#onResize();
    }

    /**
     * The ratio changes with the browser's zoom, and on the way to another screen.
     * @param {AbortSignal} signal
     */
    #watchPixelRatio(signal) {
        const onChange = () => {
            this.#measure();
            this.#watchPixelRatio(signal);
        };
        matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", onChange, {
            once: true,
            signal,
        });
    }
}
