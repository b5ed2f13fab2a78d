import { find, make } from "./dom.ts";
import { startProgram } from "./program.ts";

/** Puts the viewer in the place of the first page's picture. */
export async function showWorld() {
    const picture = find("main img");
    const element = make("div", { className: "program", role: "group", ariaLabel: "The built-in world" });
    const chooser = make("input", { type: "file", multiple: true, hidden: true });
    const offer = (words: string, webkitdirectory: boolean) =>
        make("button", { onclick: () => Object.assign(chooser, { webkitdirectory }).click() }, words);
    const hint = make(
        "p",
        { className: "hint" },
        "Click or tap the world, and then drag, zoom and turn it. Drop the folder of your own Tiled map on it, or ",
        offer("choose a folder", true),
        " or ",
        offer("some files", false),
        ". Nothing is uploaded.",
        chooser,
    );
    picture.parentElement?.replaceWith(element, hint);

    // A folder that just misses the world would make the browser leave the page.
    for (const type of ["dragover", "drop"]) addEventListener(type, (event) => event.preventDefault());

    const program = await startProgram(element, "rostrum", { onTitle: (title) => (document.title = title) });
    chooser.onchange = async () => {
        await program?.open([...(chooser.files ?? [])]);
        chooser.value = "";
    };
    if (!(await program?.ready)) hint.replaceChildren(picture);
}
