/** The top of the site, wherever that stands. Every script is in assets/. */
export const getUrl = (address: string) => new URL(`../${address}`, import.meta.url).href;

/** Makes an element. A string among its children is always text, never markup. */
export function make<Tag extends keyof HTMLElementTagNameMap>(
    tag: Tag,
    properties: NoInfer<Partial<HTMLElementTagNameMap[Tag]>>,
    ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
    const element = Object.assign(document.createElement(tag), properties);
    element.append(...children);
    return element;
}

/** An element that the page is known to have. */
export function find<Found extends HTMLElement = HTMLElement>(selector: string, parent: ParentNode = document) {
    const element = parent.querySelector<Found>(selector);
    if (!element) throw new Error(`the page has no ${selector}`);
    return element;
}

export function download(name: string, content: BlobPart) {
    const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
    make("a", { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Keeps a small note for later visits. Storage may be full or blocked, so it must be one that the site can do without. */
export function remember(name: string, value: string) {
    try {
        localStorage.setItem(`rostrum/${name}`, value);
    } catch {
        // It lasts as long as the page.
    }
}

export function recall(name: string) {
    try {
        return localStorage.getItem(`rostrum/${name}`);
    } catch {
        return null;
    }
}
