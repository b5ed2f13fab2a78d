// Tells the learner where their work stands: saved or not, and whether there is more of it than the editor shows.
import { download, find, make } from "./dom.ts";
import type { Stored, Work } from "./work.ts";

function showOther(record: Stored, use?: (record: Stored) => void) {
    if (!record.draft) {
        const button = make("button", { onclick: () => download(`${record.stem}.txt`, record.text) }, "Download it");
        const words =
            "This browser holds work on this exercise that is damaged, or is from a newer version of the site.";
        return make("p", {}, `${words} It is left as it is. `, button);
    }
    return make(
        "details",
        {},
        make("summary", {}, `Another version, saved on ${new Date(record.draft.savedAt).toLocaleString()}`),
        make("pre", { tabIndex: 0 }, record.draft.code),
        make("button", { disabled: !use, onclick: () => use?.(record) }, "Use this version"),
    );
}

export function showSaving(section: HTMLElement, work: Work, use: (record: Stored) => void) {
    const state = work.isSaved ? "Saved in this browser" : "Not saved";
    find(".saved", section).textContent = work.isBegun ? `${work.passed ? "Passed · " : ""}${state}` : "";

    const warning = work.isSaved
        ? ""
        : "Your code is not saved, because this browser's storage is full or blocked. Download it before you leave.";
    const warnings = find(".warnings", section);
    if (warnings.textContent !== warning) warnings.textContent = warning; // a screen reader says it only once

    const others = work.listOthers().map((record) => showOther(record, work.isSaved ? use : undefined));
    find(".versions", section).replaceChildren(...others);
}
