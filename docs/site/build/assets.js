// All of the site that is not a page: its scripts and styles, and the index for searching.
import fs from "node:fs";
import path from "node:path";

import { build } from "esbuild";
import * as pagefind from "pagefind";

import { packCompiler } from "./compiler.js";
import { edition, read, root } from "./project.js";

/**
 * @param {string} site
 * @param {string} cache
 */
export async function bundle(site, cache) {
    const { metafile } = await build({
        absWorkingDir: path.join(root, "docs/site"),
        entryPoints: ["page/site.ts", "worker/worker.ts", "style/site.css", "style/icon.svg"],
        outdir: path.join(site, "assets"),
        entryNames: "[name]",
        bundle: true,
        splitting: true,
        minify: true,
        metafile: true,
        format: "esm",
        target: "es2022",
        loader: { ".woff2": "file", ".svg": "copy" },
        external: ["*.woff", "*.ttf"], // KaTeX names these for browsers that are older than the rest allows
        define: { EDITION: JSON.stringify(edition), COMPILER: JSON.stringify(await packCompiler(site, cache)) },
        logLevel: "warning",
    });

    // Those who publish the site pass these packages on, so their licences go with it.
    const folders = Object.keys(metafile.inputs).flatMap(
        (file) => /node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? [],
    );
    const licences = [...new Set(folders)].flatMap((folder) =>
        fs
            .readdirSync(path.join(root, folder))
            .filter((name) => /^licen[cs]e/i.test(name))
            .map((name) => `${folder.replace("node_modules/", "")}\n\n${read(`${folder}/${name}`)}`),
    );
    fs.writeFileSync(path.join(site, "assets/licences.txt"), licences.join("\n\n"));
}

/** @param {string} site */
export async function indexForSearch(site) {
    const { index, errors } = await pagefind.createIndex({ excludeSelectors: [".katex", ".diagram"] });
    if (index) {
        errors.push(...(await index.addDirectory({ path: site })).errors);
        errors.push(...(await index.writeFiles({ outputPath: path.join(site, "search") })).errors);
    }
    await pagefind.close();
    if (errors.length > 0) throw new Error(`could not index the site: ${errors.join("; ")}`);
}
