// A lesson's page: the program, and the function that it draws with.
import { Learner } from "../worker/learner.ts";
import { find } from "./dom.ts";
import { Exercise } from "./exercise.ts";
import { startProgram } from "./program.ts";

/** On a narrow screen the program cannot stand beside the text, so it moves to whichever of its berths comes near. */
function followReader(element: HTMLElement) {
    const observer = new IntersectionObserver(
        (entries) => {
            const berth = entries.find((entry) => entry.isIntersecting && entry.boundingClientRect.height > 0)?.target;
            if (berth && berth !== element.parentElement) berth.append(element);
        },
        { rootMargin: "200px" },
    );
    for (const berth of document.querySelectorAll(".berth")) observer.observe(berth);
}

/** Space scrolls the page, and presses its buttons. It is the program's only while the text in view asks for it. */
function isSpaceAskedFor(event: KeyboardEvent) {
    if (event.key !== " " || event.shiftKey || (event.target as Element).closest("button, summary")) return false;
    return [...document.querySelectorAll("main strong")].some((word) => {
        const { top, bottom } = word.getBoundingClientRect();
        return word.textContent === "Space" && top > 0 && bottom < innerHeight;
    });
}

/** The text says "press M", and that should work without a click on the program first. */
function passKeysTo(element: HTMLElement) {
    addEventListener("keydown", (event) => {
        const isPlain = !event.ctrlKey && !event.metaKey && !event.altKey;
        const isFree = event.target instanceof Element && !event.target.closest(".program, .editor, dialog");
        const target = element.querySelector<HTMLElement>("[tabindex]");
        if (!isPlain || !isFree || !target || !(/^[hmnry]$/i.test(event.key) || isSpaceAskedFor(event))) return;
        event.preventDefault();
        target.focus({ preventScroll: true });
        target.dispatchEvent(new KeyboardEvent("keydown", event));
    });
}

/** A finger on a knob drags it, and anywhere else scrolls the page. Returns what the program tells its knobs to. */
function shareTouch(element: HTMLElement) {
    let isOnKnob: (x: number, y: number) => boolean = () => false;
    const onTouch = (event: TouchEvent) => {
        const { left, top } = element.getBoundingClientRect();
        const { clientX, clientY } = event.changedTouches[0];
        if (event.cancelable && isOnKnob(clientX - left, clientY - top)) event.preventDefault();
    };
    element.addEventListener("touchstart", onTouch, { passive: false });
    return (pairs: Float64Array, reach: number) => {
        isOnKnob = (x, y) =>
            pairs.some((knobX, i) => i % 2 === 0 && Math.max(Math.abs(knobX - x), Math.abs(pairs[i + 1] - y)) <= reach);
    };
}

export async function showLesson() {
    const element = find(".program");
    let learner: Learner | undefined;
    let edits = 0;

    const drawWith = (next?: Learner) => {
        learner = next;
        edits += 1;
        void starting.then((program) => program?.wake());
    };
    const exercise = new Exercise(find(".exercise"), (module) => {
        // The check has passed 200 inputs to it, but a drag may yet find one on which it hangs or crashes.
        const onCrash: ConstructorParameters<typeof Learner>[1] = (crash, printed) => {
            drawWith(undefined);
            exercise.show({ kind: "stopped", crash, printed, input: "", problems: [], log: "" });
        };
        drawWith(module && new Learner(module, onCrash));
    });
    const starting = startProgram(element, "course", {
        args: [String(exercise.number)],
        imports: {
            call: (parcel: Uint8Array) => learner?.call(parcel) ?? false,
            countEdits: () => edits,
            placeKnobs: shareTouch(element),
        },
    });
    followReader(element);
    passKeysTo(element);
    await exercise.openEditor();
}
