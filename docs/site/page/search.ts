import { find, getUrl, make } from "./dom.ts";

interface Passage {
    url: string;
    title: string;
    excerpt: string;
    locations: number[];
}
interface Found {
    meta: { title: string };
    sub_results: Passage[];
}
interface Pagefind {
    options(options: { baseUrl: string }): Promise<void>;
    search(words: string): Promise<{ results: { data(): Promise<Found> }[] }>;
}

async function search(words: string) {
    const pagefind = (await import(getUrl("search/pagefind.js"))) as Pagefind;
    await pagefind.options({ baseUrl: new URL(getUrl("")).pathname });
    const { results } = await pagefind.search(words);
    return Promise.all(results.slice(0, 12).map((result) => result.data()));
}

/** A link to the section of a page that has the most matches. */
function showFound({ meta, sub_results }: Found) {
    const best = sub_results.reduce((a, b) => (b.locations.length > a.locations.length ? b : a));
    const excerpt = [...new DOMParser().parseFromString(best.excerpt, "text/html").body.childNodes].map((node) =>
        make(node.nodeName === "MARK" ? "mark" : "span", {}, node.textContent ?? ""),
    );
    const title = best.title === meta.title ? meta.title : `${meta.title} › ${best.title}`;
    return make("li", {}, make("a", { href: best.url }, title), make("p", {}, ...excerpt));
}

export function setUpSearch() {
    const dialog = find<HTMLDialogElement>("dialog.search");
    const [input, status, list] = [find<HTMLInputElement>("input", dialog), find("p", dialog), find("ol", dialog)];

    find(".open-search").onclick = () => dialog.showModal();
    addEventListener("keydown", (event) => {
        if (event.key !== "/" || event.target !== document.body) return;
        event.preventDefault();
        dialog.showModal();
    });
    dialog.onclick = ({ target }) => {
        if (target === dialog || target instanceof HTMLAnchorElement) dialog.close();
    };
    input.onkeydown = (event) => {
        if (event.key === "Escape") dialog.close();
        if (event.key !== "Enter") return;
        event.preventDefault();
        list.querySelector("a")?.click();
    };
    input.oninput = async () => {
        const words = input.value;
        const found = await search(words).catch(() => undefined);
        if (words !== input.value) return; // a later search has overtaken it
        list.replaceChildren(...(found ?? []).map(showFound));
        status.textContent = found?.length === 0 && words.trim() ? `Nothing was found for “${words}”.` : "";
        if (!found) status.textContent = "The index could not be fetched. Reload the page to try again.";
    };
}
