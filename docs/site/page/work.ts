// The learner's work, in the browser's local storage. docs/site.md describes the format.
//
// One rule keeps it safe: a tab writes over a record only if that is still just as this tab last saw it. Otherwise it
// starts a new record. So another tab's text, a damaged record and one from a newer site are all left as they are.

const VERSION = 1;
const KEY = /^rostrum\/work\/([\w-]+)\/([\w-]+)$/;

export interface Draft {
    code: string;
    /** Whether this exercise has ever passed. */
    passed: boolean;
    /** In milliseconds since 1970. The latest draft is the one that opens. */
    savedAt: number;
}

export interface Stored {
    key: string;
    stem: string;
    id: string;
    text: string;
    /** Missing if the text is damaged, or is of a version that this site does not know. */
    draft?: Draft;
}

function readDraft(text: string): Draft | undefined {
    try {
        const { version, code, passed, savedAt } = JSON.parse(text) as Record<string, unknown>;
        const isSound = typeof code === "string" && typeof passed === "boolean" && typeof savedAt === "number";
        return version === VERSION && isSound && Number.isFinite(savedAt) ? { code, passed, savedAt } : undefined;
    } catch {
        return undefined;
    }
}

/** The records of all lessons, the latest first and the unreadable last. */
export function listStored(): Stored[] {
    let entries: [string, string][];
    try {
        entries = Object.keys(localStorage).map((key) => [key, localStorage.getItem(key) ?? ""]);
    } catch {
        return []; // storage is blocked
    }
    const records = entries.flatMap(([key, text]) => {
        const match = KEY.exec(key);
        return match ? [{ key, stem: match[1], id: match[2], text, draft: readDraft(text) }] : [];
    });
    return records.sort((a, b) => (b.draft?.savedAt ?? -1) - (a.draft?.savedAt ?? -1));
}

/** Calls `listener` whenever another tab may have saved. A page that is brought back from the history missed that. */
export function watchStorage(listener: () => void) {
    for (const type of ["storage", "pageshow"]) addEventListener(type, listener);
}

/** One exercise, as one tab has it. */
export class Work {
    code: string;
    passed = false;
    /** False while the storage is full or blocked, and only this page has the code. */
    isSaved = true;
    #seen?: { key: string; text: string };

    constructor(
        readonly stem: string,
        starter: string,
    ) {
        this.code = starter;
        this.catchUp();
    }

    get isBegun() {
        return this.#seen !== undefined || !this.isSaved;
    }

    /** Takes up the latest draft, unless that would lose something. */
    catchUp() {
        // Any page of the same host can clear the storage, and then only this tab has the code.
        if (this.#seen && !this.#list().some(({ key }) => key === this.#seen?.key)) this.save();

        const records = this.#list();
        this.passed ||= records.some(({ draft }) => draft?.passed);
        const latest = records.at(0);
        if (!this.isSaved || !latest?.draft) return;
        this.code = latest.draft.code;
        this.#seen = latest;
    }

    save() {
        const latest = this.#list().at(0)?.draft?.savedAt ?? 0;
        const savedAt = Math.max(Date.now(), latest + 1); // even if the clock was put back
        const text = JSON.stringify({ version: VERSION, code: this.code, passed: this.passed, savedAt });
        try {
            const key =
                this.#seen && localStorage.getItem(this.#seen.key) === this.#seen.text
                    ? this.#seen.key
                    : this.#makeKey();
            localStorage.setItem(key, text);
            this.#seen = { key, text };
            this.isSaved = true;
        } catch {
            this.isSaved = false;
        }
    }

    /** Goes over to another draft. The present one stays in its own record. */
    switchTo(record: Stored) {
        if (!this.isSaved || !record.draft) return;
        this.code = record.draft.code;
        this.#seen = record;
        this.save();
    }

    /** The records of this exercise that hold something else than the present code. */
    listOthers() {
        return this.#list().filter(({ key, draft }) => key !== this.#seen?.key && draft?.code !== this.code);
    }

    #list() {
        return listStored().filter(({ stem }) => stem === this.stem);
    }

    #makeKey() {
        return `rostrum/work/${this.stem}/${crypto.getRandomValues(new Uint32Array(2)).join("-")}`;
    }
}
