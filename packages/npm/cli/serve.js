// The site on loopback. It is answered from memory, so no address can lead to any other file.

import { once } from "node:events";
import { createServer } from "node:http";
import { extname } from "node:path";
import { Refusal, say } from "./messages.js";
import { readSite } from "./site.js";

/** The record belongs to an address, so the port stays the same whenever it is free. */
const USUAL_PORT = 8080;
const LOOPBACK = "127.0.0.1";

/** @type {Record<string, string>} */
const TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

/**
 * Answers the address, or nothing if the port is in use.
 * @param {number} port
 */
async function listen(port) {
  const site = readSite();
  const server = createServer(({ url = "/" }, response) => {
    const name = url.split("?")[0].slice(1) || "index.html";
    if (!site.has(name)) return void response.writeHead(404).end();
    response.writeHead(200, { "content-type": TYPES[extname(name)] ?? "text/plain; charset=utf-8" });
    response.end(site.get(name));
  });
  try {
    await once(server.listen(port, LOOPBACK), "listening");
  } catch (error) {
    const { code, message } = /** @type {NodeJS.ErrnoException} */ (error);
    if (code === "EADDRINUSE") return undefined;
    throw new Refusal(say.cannotListen(port, message));
  }
  return `http://${LOOPBACK}:${/** @type {import("node:net").AddressInfo} */ (server.address()).port}/`;
}

/** @param {number} [port] */
export async function serve(port) {
  const address = await listen(port ?? USUAL_PORT);
  if (address) return say.serving(address);
  if (port !== undefined) throw new Refusal(say.busyPort(port));
  return [say.usingAnother(USUAL_PORT), say.serving(`${await listen(0)}`)].join("\n");
}
