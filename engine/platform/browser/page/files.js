// A program's files are in memory: its assets, the fonts that it has needed, and what the user has dropped.

/**
 * @param {URL} url
 * @returns {Promise<Uint8Array<ArrayBuffer>>} It is rejected with a message for the user.
 */
export async function download(url) {
    try {
        const response = await fetch(url, { cache: "no-cache" }); // which asks the host if a kept copy is still good
        if (!response.ok) throw new Error(`status ${response.status}`);
        return new Uint8Array(await response.arrayBuffer());
    } catch (error) {
        const cause = error instanceof Error ? error.message : String(error);
        throw new Error(`Could not download ${url.href} (${cause}). Reload to try again.`, { cause: error });
    }
}

/**
 * @param {URL} neighbour
 * @param {string} path Of a file, and so it may hold any character.
 */
export function findBeside(neighbour, path) {
    return new URL(path.split("/").map(encodeURIComponent).join("/"), neighbour);
}

/**
 * Downloads the files that `list` names, one to a line. A browser refuses thousands at once, so a few lanes share them.
 * @param {URL} list
 */
export async function downloadListed(list) {
    const paths = new TextDecoder()
        .decode(await download(list))
        .split("\n")
        .filter(Boolean);
    /** @type {Map<string, Uint8Array>} */
    const files = new Map();
    const runLane = async () => {
        for (let path = paths.pop(); path; path = paths.pop()) files.set(path, await download(findBeside(list, path)));
    };
    await Promise.all(Array.from({ length: 16 }, runLane));
    return files;
}

/**
 * Makes the folders on the way too.
 * @param {typeof FS} fileSystem
 * @param {string} path From the root.
 * @param {Uint8Array} bytes
 */
export function writeFile(fileSystem, path, bytes) {
    fileSystem.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    fileSystem.writeFile(path, bytes);
}
