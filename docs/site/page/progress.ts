// The list of lessons shows how far the learner is, and offers all of their work as files.
import { download, find, make } from "./dom.ts";
import { listStored, watchStorage } from "./work.ts";

/** The latest draft of each exercise lies where the checkout has that file. All other records go with them. */
async function downloadAll() {
    const { strToU8, zipSync } = await import("./zip.ts");
    const files: Record<string, Uint8Array> = {};
    for (const { stem, id, text, draft } of listStored()) {
        const exercise = `samples/lessons/exercises/${stem}.cpp`;
        const other = `other-versions/${stem}-${id}.${draft ? "cpp" : "txt"}`;
        files[draft && !(exercise in files) ? exercise : other] = strToU8(draft?.code ?? text);
    }
    download("rostrum-exercises.zip", zipSync(files));
}

export function showProgress() {
    const button = make("button", { className: "main", onclick: downloadAll }, "Download all my work");
    find("#your-work").after(make("p", {}, button));

    const marks = [...document.querySelectorAll<HTMLAnchorElement>("main td a")].flatMap((link) => {
        const stem = /\/(\d\d-[\w-]+)\.html$/.exec(link.href)?.[1];
        return stem ? [{ stem, mark: link.parentElement!.appendChild(make("span", {})) }] : [];
    });
    const update = () => {
        const records = listStored();
        button.disabled = records.length === 0;
        for (const { stem, mark } of marks) {
            const own = records.filter((record) => record.stem === stem);
            const state = own.some(({ draft }) => draft?.passed) ? "passed" : own.length > 0 ? "begun" : "";
            Object.assign(mark, { className: `mark ${state}`, textContent: state });
        }
    };
    update();
    watchStorage(update);
}
