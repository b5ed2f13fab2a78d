// A program's files are in memory: its assets, the fonts that it has needed, and what the user has dropped.

/**
 * @param {URL} url
 * @returns {Promise<Uint8Array<ArrayBuffer>>} It is rejected with a message for the user.
 */
export async function download(url) {
    try {
        const response = await fetch(url);
        if (!response.ok) throw new Error(`status ${response.status}`);
        return new Uint8Array(await response.arrayBuffer());
    } catch (error) {
        const cause = error instanceof Error ? error.message : String(error);
        throw new Error(`Could not download ${url.href} (${cause}). Reload to try again.`, { cause: error });
    }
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
