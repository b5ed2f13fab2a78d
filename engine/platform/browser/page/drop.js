// Dropped files and folders. They are copied into the program's memory, and go nowhere else.
import { writeFile } from "./files.js";

const mostFiles = 50_000;
const mostBytes = 2 ** 30;

/** @typedef {{path: string, file: File}} Dropped A file, with its path from the folder that all were dropped from. */

/**
 * Call it during the event, after which the browser takes the items back.
 * @param {DataTransfer} transfer
 * @returns {Promise<Dropped[]>}
 */
export async function readDroppedItems(transfer) {
    const items = [...transfer.items].map((item) => item.webkitGetAsEntry() ?? item.getAsFile());
    /** @type {Dropped[]} */
    const files = [];
    for (const item of items) {
        if (item instanceof File) files.push({ path: item.name, file: item });
        else if (item) await addEntry(item, files);
    }
    return files;
}

/**
 * @param {Iterable<File>} files From an input element.
 * @returns {Dropped[]}
 */
export function readChosenFiles(files) {
    return [...files].map((file) => ({ path: file.webkitRelativePath || file.name, file }));
}

/**
 * @param {FileSystemEntry} entry
 * @param {Dropped[]} files
 */
async function addEntry(entry, files) {
    if (entry.isFile) {
        /** @type {File} */
        const file = await new Promise((resolve, reject) => {
            /** @type {FileSystemFileEntry} */ (entry).file(resolve, reject);
        });
        files.push({ path: entry.fullPath.slice(1), file });
        return;
    }
    const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
    while (files.length <= mostFiles) {
        /** @type {FileSystemEntry[]} */
        const batch = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
        if (batch.length === 0) return;
        // A repository's history can be far larger than its files.
        await Promise.all(batch.filter(({ name }) => name !== ".git").map((child) => addEntry(child, files)));
    }
}

/**
 * @param {typeof FS} fileSystem
 * @param {string} folder
 * @param {Dropped[]} files
 * @returns {Promise<string[]>} The paths, in `folder`, of the files and folders that the user took hold of.
 */
export async function copyDropped(fileSystem, folder, files) {
    if (files.length === 0) throw new Error("it holds no file");
    if (files.length > mostFiles || files.reduce((sum, { file }) => sum + file.size, 0) > mostBytes) {
        throw new Error("it holds more than 50,000 files or 1 GB; choose a smaller folder");
    }
    for (const { path, file } of files) {
        writeFile(fileSystem, `${folder}/${path}`, new Uint8Array(await file.arrayBuffer()));
    }
    return [...new Set(files.map(({ path }) => `${folder}/${path.split("/")[0]}`))];
}
