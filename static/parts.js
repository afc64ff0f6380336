// The wasm calls `__wasm_split_load_NAME` for a part that the build has cut from it. wasm_split writes a script for
// that too, but one that can find neither a file named by its contents nor a wasm inside the single file.

import { PARTS } from "./built.js";

/** @type {(exports: WebAssembly.Exports) => void} */
export let joinTo = () => {};
/** The first part's memory and table, which every other shares. @type {Promise<WebAssembly.Exports>} */
const first = new Promise((resolve) => {
  joinTo = resolve;
});

/** A download that fails is tried again, but no wasm may be joined twice. @type {Record<string, Promise<unknown>>} */
const joined = {};

/** @param {string} name */
async function join(name) {
  const [wasm, exports] = await Promise.all([goingToBoston.compile(name), first]);
  joined[name] ??= WebAssembly.instantiate(wasm, { __wasm_split: exports });
  return joined[name];
}

/**
 * @param {string} part
 * @param {number} callback Its place in the table.
 * @param {number} data
 */
async function load(part, callback, data) {
  const outcomes = await Promise.allSettled([goingToBoston.fetchStyles(part), ...PARTS[part].map(join)]);
  const table = /** @type {WebAssembly.Table} */ ((await first).__indirect_function_table);
  table.get(callback)(
    data,
    outcomes.every(({ status }) => status === "fulfilled"),
  );
}

export const __wasm_split_load_pages = load.bind(null, "pages");
