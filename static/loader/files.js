// Fetching what is beside the page or, in the single file, inside it.

import { FILES, PARTS } from "../built.js";
import { find, parsed } from "./page.js";

/** Some hosts send "boston/index.html" on to "boston", from where nothing beside the page can be found. */
async function enterFolder() {
  if (!FILES || /(\/|\.html)$/.test(location.pathname)) return;
  const inside = new URL(location.href);
  inside.pathname += "/";
  // Or it is this page under another name, with its ".html" dropped.
  const answer = await fetch(new URL(FILES["app.js"], inside));
  if (answer.ok && !answer.headers.get("content-type")?.includes("html"))
    history.replaceState(history.state, "", inside);
}
export const located = enterFolder().catch(() => {});

/** @type {Record<string, Promise<any>>} */
const fetched = {};

/**
 * One that fails is fetched again when it is next wanted.
 * @template T
 * @param {string} name
 * @param {(file: string) => Promise<T>} get
 * @returns {Promise<T>}
 */
function once(name, get) {
  fetched[name] ??= located
    .then(() => get(FILES?.[name] ?? ""))
    .catch((error) => {
      delete fetched[name];
      throw error;
    });
  return fetched[name];
}

/**
 * A script or a style sheet. The single file has them all in place.
 * @param {string} name
 */
export async function attach(name) {
  if (!FILES?.[name]) return parsed;
  return once(name, (file) => {
    const [tag, properties] = name.endsWith(".js")
      ? ["script", { src: file }]
      : ["link", { rel: "stylesheet", href: file }];
    return new Promise((onload, reject) => {
      const onerror = () => reject(new Error(file));
      document.head.append(Object.assign(document.createElement(tag), properties, { onload, onerror }));
    });
  });
}

/**
 * @param {string} name
 * @returns {Promise<WebAssembly.Module>}
 */
export const compile = (name) =>
  once(`${name}.wasm`, async (file) => {
    if (!FILES) {
      await parsed;
      const text = atob(find(`#${name}-wasm`).textContent ?? "");
      return WebAssembly.compile(new Uint8Array(text.length).map((_, place) => text.charCodeAt(place)));
    }
    const response = await fetch(file);
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    // Browsers compile a wasm as it comes only if the host gives it exactly this type.
    return response.headers.get("content-type") === "application/wasm"
      ? WebAssembly.compileStreaming(response)
      : WebAssembly.compile(await response.arrayBuffer());
  });

/** @type {Promise<unknown> | undefined} */
let ahead;

/** Fetched ahead, the pages open at once, and an update cannot take them from under an open tab. */
export function fetchAhead() {
  const all = Object.entries(FILES ? PARTS : {});
  ahead ??= Promise.allSettled(all.flatMap(([part, wasms]) => [attach(`${part}.css`), ...wasms.map(compile)]));
  return ahead;
}
