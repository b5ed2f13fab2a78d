// Runs the learner's compiled function, and stops it if it hangs or crashes. The worker uses it for the check, and the
// page for drawing. samples/lessons/browser/Entry.h is the other side.
import type { Problem } from "./messages.ts";

/** The branches that the function may take in one check, or in one frame. */
const FUEL = 100_000_000;
const MOST_PRINTED = 4000;

/** The checks that the compiler adds call these when they fail. Each is given the place in the source. */
export const GUARDS = {
    __ubsan_handle_type_mismatch_v1_abort: "It used a null pointer.",
    __ubsan_handle_out_of_bounds_abort: "It went outside an array. An array of n things has the indices 0 to n − 1.",
    __ubsan_handle_divrem_overflow_abort: "It divided a whole number by zero.",
};

interface Exports {
    memory: WebAssembly.Memory;
    _initialize(): void;
    getParcel(): number;
    refuel(steps: number): void;
    burn(steps: number): void;
    call(): void;
}

class Stop extends Error {
    constructor(
        message: string,
        readonly line = 0,
        readonly column = 1,
    ) {
        super(message);
    }
}

function explain(error: unknown): Problem {
    const { message, line, column } = error instanceof Stop ? error : new Stop(describeTrap(error));
    return { severity: "error", message, line, column };
}

function describeTrap(error: unknown) {
    if (/stack|recursion|out of bounds/i.test(String(error)))
        return "It ran out of stack, or used memory that is not its own. Does a function call itself without end?";
    return "It crashed: an assertion failed, it ran out of memory, or it called abort.";
}

export class Learner {
    /** What it has written with printf and the like. */
    printed = "";
    #exports?: Exports;
    #parcel = 0;
    #hasFuel = false;
    #isStopped = false;

    constructor(
        private readonly module: WebAssembly.Module,
        private readonly onCrash: (crash: Problem, printed: string) => void,
    ) {}

    /** Replaces the inputs in `parcel` with the result. False from the moment that the function has been stopped. */
    call(parcel: Uint8Array) {
        if (this.#isStopped) return false;
        try {
            const exports = this.#exports ?? this.#start();
            this.#refuel(exports);
            new Uint8Array(exports.memory.buffer).set(parcel, this.#parcel);
            exports.call();
            parcel.set(new Uint8Array(exports.memory.buffer, this.#parcel, parcel.length));
            return true;
        } catch (error) {
            this.#isStopped = true;
            this.onCrash(explain(error), this.printed);
            return false;
        }
    }

    /** Once for each stretch in which the browser can do nothing else, however many calls that holds. */
    #refuel(exports: Exports) {
        if (this.#hasFuel) return;
        exports.refuel(FUEL);
        this.#hasFuel = true;
        queueMicrotask(() => (this.#hasFuel = false));
    }

    #start() {
        const env: WebAssembly.ModuleImports = {
            outOfFuel() {
                throw new Stop("It was still running after 100 million steps. Is there a loop that never ends?");
            },
        };
        for (const [name, message] of Object.entries(GUARDS))
            env[name] = (place: number) => {
                throw new Stop(message, ...this.#readPlace(place));
            };

        // It may print. It has no files, no clock and no input, so the system's other calls all fail.
        const badFile = 8;
        const system: WebAssembly.ModuleImports = {};
        for (const { name } of WebAssembly.Module.imports(this.module)) system[name] = () => badFile;
        system.fd_write = (_file: number, list: number, count: number, total: number) =>
            this.#print(list, count, total);
        system.environ_sizes_get = system.environ_get = () => 0;
        system.proc_exit = () => {
            throw new Stop("It called exit. Return a result instead.");
        };

        const instance = new WebAssembly.Instance(this.module, { env, wasi_snapshot_preview1: system });
        const exports = (this.#exports = instance.exports as unknown as Exports);
        this.#refuel(exports);
        exports._initialize();
        this.#parcel = exports.getParcel();
        return exports;
    }

    #readWords(address: number, count: number) {
        return new Uint32Array(this.#exports!.memory.buffer, address, count);
    }

    #readText(address: number, length: number) {
        return new TextDecoder().decode(
            new Uint8Array(this.#exports!.memory.buffer).subarray(address, address + length),
        );
    }

    /** The line and the column, unless the place is in a header. */
    #readPlace(address: number) {
        const [file, line, column] = this.#readWords(address, 3);
        return /^[\w-]+\.cpp\0/.test(this.#readText(file, 64)) ? [line, column] : [];
    }

    #print(list: number, count: number, total: number) {
        let written = 0;
        for (let i = 0; i < count; i++) {
            const [address, length] = this.#readWords(list + 8 * i, 2);
            if (this.printed.length < MOST_PRINTED)
                this.printed += this.#readText(address, Math.min(length, MOST_PRINTED));
            written += length;
        }
        this.#readWords(total, 1)[0] = written;
        // Printing is slow, and takes no branches that are counted. Without a price, a loop that prints would hang.
        this.#exports!.burn(200 + written);
        return 0;
    }
}
