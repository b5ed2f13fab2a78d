// Clang, itself compiled to WebAssembly, with the project's own headers.
import type * as Clang from "@yowasp/clang";

import { FLAGS } from "./flags.js";
import { GUARDS } from "./learner.ts";
import type { Compiled, Problem, Question } from "./messages.ts";

/** docs/site/build/compiler.js fills these in. */
declare const COMPILER: { folder: string; headers: string; bytes: number };

export type Report = (words: string, share?: number) => void;

/** With the stack first in memory, its overflow is a trap and not a wrong result. */
const LINKER_FLAGS = [
    "-mexec-model=reactor",
    `-Wl,--stack-first,-z,stack-size=${2 ** 20},--max-memory=${2 ** 26},--allow-undefined-file=guards.txt,--strip-all`,
];

/** The compiler asks for its files by their plain names, and gets them unpacked from the site's gzipped ones. */
function unpackDownloads(folder: string, report: Report) {
    const fetchPlain = fetch;
    let received = 0;
    globalThis.fetch = async (url, options) => {
        if (!(url instanceof URL) || !url.href.startsWith(folder)) return fetchPlain(url, options);
        const response = await fetchPlain(`${url.href}.bin`, { cache: "force-cache" });
        if (!response.ok || !response.body) throw new Error(`the server answered ${response.status}`);
        const meter = new TransformStream<Uint8Array<ArrayBuffer>, BufferSource>({
            transform(chunk, output) {
                const getPercent = () => Math.floor((100 * received) / COMPILER.bytes);
                const before = getPercent();
                received += chunk.length;
                if (getPercent() > before)
                    report(`Fetching the compiler, ${Math.round(COMPILER.bytes / 1e6)} MB…`, getPercent() / 100);
                output.enqueue(chunk);
            },
        });
        const body = response.body.pipeThrough(meter).pipeThrough(new DecompressionStream("gzip"));
        return new Response(body, { headers: { "Content-Type": "application/wasm" } });
    };
}

/** An error inside a header is put on the learner's line that led to it, which a later note names. */
function findProblems(log: string, file: string) {
    const problems: Problem[] = [];
    for (const text of log.split("\n")) {
        const [, path, line, column, severity, message] =
            /^(\S+?):(?:(\d+):(\d+):)? (?:fatal )?(error|warning|note): (.*)/.exec(text) ?? [];
        if (severity === "error" || severity === "warning")
            problems.push({ severity, message: message.replace(/^\/tmp\/\S+: /, ""), line: 0, column: 1 });
        const last = problems.at(-1);
        // Of std::max(x, 0), the error says only that no function matches.
        const types = /deduced conflicting types for parameter '\w+' (\(.*\))/.exec(text)?.[1];
        if (types && last && /^no matching function for call to '\w+'$/.test(last.message))
            last.message += `: its arguments must be of one type ${types}`;
        if (path === file && last?.line === 0) Object.assign(last, { line: Number(line), column: Number(column) });
    }
    return problems.filter(({ message }) => !message.startsWith("too many errors"));
}

export async function loadCompiler(report: Report) {
    const folder = new URL(`../${COMPILER.folder}/`, import.meta.url).href;
    unpackDownloads(folder, report);
    const { commands, Exit } = (await import(`${folder}bundle.js`)) as typeof Clang;
    const getHeaders = (type: string) => fetch(new URL(`${COMPILER.headers}.${type}`, folder));
    const [headers, precompiled] = await Promise.all([
        getHeaders("json").then((response) => response.json() as Promise<Clang.Tree>),
        getHeaders("pch").then((response) => response.arrayBuffer()),
        commands["clang++"](undefined, {}, { fetchProgress() {} }),
    ]);
    const files = {
        ...headers,
        "Common.pch": new Uint8Array(precompiled),
        "guards.txt": Object.keys(GUARDS).join("\n"),
    };

    return async ({ file, name, code }: Question): Promise<Compiled & { module?: WebAssembly.Module }> => {
        const decoder = new TextDecoder();
        let log = "";
        const stderr = (bytes: Uint8Array | null) => (log += bytes ? decoder.decode(bytes, { stream: true }) : "");
        const entry = ["-include-pch", "Common.pch", `-DEXERCISE=${name}`, "-include", "browser/Entry.h"];
        let module;
        try {
            const flags = [...FLAGS, ...entry, ...LINKER_FLAGS, file, "-o", "out.wasm"];
            const output = await commands["clang++"](flags, { ...files, [file]: code }, { stderr, decodeASCII: false });
            module = await WebAssembly.compile(output!["out.wasm"] as Uint8Array<ArrayBuffer>);
        } catch (error) {
            if (!(error instanceof Exit)) throw error;
        }
        return { module, log, problems: findProblems(log, file) };
    };
}
