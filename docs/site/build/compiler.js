// Puts the compiler and the exercises' headers on the site. They are gzipped here, since a static host may not do it, and
// end in .bin, since a server might unpack a .gz by itself. A name changes with its content, so a browser may keep them.
import assert from "node:assert";
import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";

import { commands } from "@yowasp/clang";

import { FLAGS } from "../worker/flags.js";
import { listFiles, read, root } from "./project.js";

/** @import { Tree } from "@yowasp/clang" */

const source = "node_modules/@yowasp/clang";

/** The headers that an exercise is compiled with, under the names that include them. */
function readHeaders() {
    /** @type {Tree} */
    const tree = {
        "Common.h": '#include <cstdio>\n#include <tuple>\n#include "Exercises.h"\n#include "browser/Parcel.h"\n',
    };
    const lessons = ["Exercises.h", "browser/Entry.h", "browser/Parcel.h"].map((name) => `samples/lessons/${name}`);
    for (const file of [...listFiles("math/include"), ...lessons]) {
        const folders = file.split("/").slice(2, -1);
        folders.reduce((parent, name) => /** @type {Tree} */ (parent[name] ??= {}), tree)[path.basename(file)] =
            read(file);
    }
    return tree;
}

/**
 * Reading the headers is most of a compilation, so no visitor should have to wait for that.
 * @param {Tree} headers
 */
async function precompile(headers) {
    await commands["clang++"](undefined, {}, { fetchProgress() {} });
    const flags = [...FLAGS, "-x", "c++-header", "-fpch-instantiate-templates", "Common.h", "-o", "Common.pch"];
    const precompiled = (await commands["clang++"](flags, headers))?.["Common.pch"];
    assert(precompiled instanceof Uint8Array);
    return precompiled;
}

/**
 * Returns what the worker has to know of the files.
 * @param {string} site
 * @param {string} cache Where the gzipped files wait for the next build.
 */
export async function packCompiler(site, cache) {
    const folder = `compiler/${/"version": "(.*?)"/.exec(read(`${source}/package.json`))?.[1]}`;
    let bytes = 0;
    const pack = async (
        /** @type {string} */ name,
        /** @type {() => Uint8Array | string | Promise<Uint8Array>} */ make,
    ) => {
        const packed = path.join(cache, folder, `${name}.bin`);
        if (!fs.existsSync(packed)) {
            fs.mkdirSync(path.dirname(packed), { recursive: true });
            fs.writeFileSync(`${packed}.part`, gzipSync(await make()));
            fs.renameSync(`${packed}.part`, packed);
        }
        fs.cpSync(packed, path.join(site, folder, `${name}.bin`));
        bytes += fs.statSync(packed).size;
    };

    for (const file of listFiles(`${source}/gen`)) {
        const name = path.basename(file);
        if (name === "bundle.js") fs.cpSync(path.join(root, file), path.join(site, folder, name));
        else await pack(name, () => fs.readFileSync(path.join(root, file)));
    }

    const tree = readHeaders();
    const headers = `headers-${createHash("sha256")
        .update(JSON.stringify([tree, FLAGS]))
        .digest("hex")
        .slice(0, 12)}`;
    await pack(`${headers}.json`, () => JSON.stringify(tree));
    await pack(`${headers}.pch`, () => precompile(tree));
    return { folder, headers, bytes };
}
