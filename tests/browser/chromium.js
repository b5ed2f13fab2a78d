// Chromium, and a server for it to read from. Both stay on this computer.
import { existsSync } from "node:fs";
import { createServer } from "node:http";
import path from "node:path";
import { chromium } from "playwright-core";
import sirv from "sirv";

/**
 * Starts the browser that CHROMIUM names, or else the one on the path.
 * @param {string[]} [flags]
 */
export function launch(flags = []) {
    const onPath = (process.env.PATH ?? "").split(path.delimiter).map((folder) => path.join(folder, "chromium"));
    const executablePath = process.env.CHROMIUM ?? onPath.find((file) => existsSync(file));
    if (!executablePath) throw new Error("there is no chromium on the path; install it, or set CHROMIUM");
    const args = [
        "--disable-gpu",
        "--disable-quic",
        "--no-first-run",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    ];
    return chromium.launch({ executablePath, args: [...args, ...flags] });
}

/**
 * Serves a folder under a sub-path and with no special headers, as the plainest host would.
 * @param {string} folder
 * @returns {Promise<{url: string, close: () => void}>} The URL ends in a slash.
 */
export async function serve(folder) {
    const prefix = "/some/path";
    const send = sirv(folder, { dev: true });
    const server = createServer((request, response) => {
        if (!request.url?.startsWith(`${prefix}/`)) return void response.writeHead(404).end();
        request.url = request.url.slice(prefix.length);
        send(request, response);
    });
    await new Promise((resolve) => server.listen(0, "127.0.0.1", () => resolve(undefined)));
    const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
    const close = () => {
        server.close();
        server.closeAllConnections();
    };
    return { url: `http://127.0.0.1:${port}${prefix}/`, close };
}
