// A plain static host on loopback, which serves a site from a folder of its own.

import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join, relative } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
export const DIST = join(ROOT, "dist");
export const FOLDER = "/games/boston/";

/** @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".css": "text/css",
  ".js": "text/javascript",
  ".json": "application/json",
  ".wasm": "application/wasm",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".webmanifest": "application/manifest+json",
};

/**
 * Every file of a site, by its path.
 * @returns {Map<string, Buffer | string>}
 */
export function readSite(folder = DIST) {
  const entries = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const paths = entries.map((entry) => relative(folder, join(entry.parentPath, entry.name)).replaceAll("\\", "/"));
  return new Map(paths.filter((path) => !path.startsWith(".")).map((path) => [path, readFileSync(join(folder, path))]));
}

/** Its `files` and `headers` can be changed while it runs. */
export async function startHost(files = readSite()) {
  const server = createServer((request, response) => {
    const path = new URL(request.url ?? "", "http://localhost").pathname;
    const name = path.slice(FOLDER.length) || "index.html";
    const isOurs = path.startsWith(FOLDER) || (host.dropsIndex && `${path}/` === FOLDER);
    const body = isOurs ? (host.files.get(name) ?? host.fallback) : undefined;
    host.requests.push(path);
    if (host.status) return void response.writeHead(host.status).end();
    if (host.dropsIndex && path === `${FOLDER}index.html`)
      return void response.writeHead(301, { location: FOLDER.slice(0, -1) }).end();
    if (body === undefined) return void response.writeHead(404).end();
    const type = TYPES[host.files.has(name) ? extname(name) : ".html"] ?? "application/octet-stream";
    response.writeHead(200, { "content-type": type, "content-length": Buffer.byteLength(body), ...host.headers });
    response.end(body);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", () => resolve(null)));
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  const host = {
    files,
    /** @type {Record<string, string>} */
    headers: {},
    /** What a single-page host sends for any file that it lacks. @type {Buffer | string | undefined} */
    fallback: undefined,
    /** Unless it is 0, the answer to every request. */
    status: 0,
    /** As `npx serve` does: "boston/index.html" is sent on to "boston". */
    dropsIndex: false,
    /** @type {string[]} */
    requests: [],
    url: `http://127.0.0.1:${port}${FOLDER}`,
    /** The same server, as a different site. */
    otherSite: `http://localhost:${port}${FOLDER}`,
    /** @param {RegExp} pattern */
    find(pattern) {
      const found = [...host.files.keys()].find((name) => pattern.test(name));
      if (!found) throw new Error(`the site has no file like ${pattern}`);
      return found;
    },
    stop() {
      server.closeAllConnections();
      return new Promise((resolve) => server.close(resolve));
    },
  };
  return host;
}
