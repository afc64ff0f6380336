// Saying why the game cannot start, or has stopped.

import { FILES } from "../built.js";
import { reportFailure, reportHeight } from "../frame-height.js";
import { texts, waitForWords } from "../language/speaking.js";
import { asksForFigure, find, isFramed, parsed, root } from "./page.js";

/** @typedef {keyof import("../built.js").Texts} Trouble */

/** The oldest browsers in .browserslistrc are the first with both dialogs and WebAssembly's reference types. */
export function isOutdated() {
  try {
    if (globalThis.WebAssembly) new WebAssembly.Table({ element: "externref", initial: 0 });
    return !HTMLDialogElement.prototype.showModal;
  } catch {
    return true;
  }
}

/** The article must not jump. A figure has too little room to say why, and gives way to its snippet's own link. */
function keepRoom() {
  if (asksForFigure) return reportFailure();
  Object.assign(document.body.style, { display: "flow-root", minHeight: "100vh" });
  reportHeight();
}

/**
 * Takes the game away. Only the first cause is told.
 * @param {Trouble} trouble
 * @param {string} [cause]
 * @param {Trouble} [outcome]
 */
export async function explain(trouble, cause = "", outcome = undefined) {
  await Promise.all([parsed, waitForWords()]);
  if (root.dataset.state === "failed") return;
  if (isFramed && root.dataset.state === "loading") keepRoom();
  root.dataset.state = "failed";
  const alert = find("#trouble .alert");
  alert.setAttribute("role", "alert");
  const message = outcome ? `${texts()[trouble]} ${texts()[outcome]}` : texts()[trouble];
  alert.textContent = message.replace("{cause}", () => cause);
  find("#reload").onclick = () => location.reload();
}

/** @param {Error} error */
export function explainStart(error) {
  if (FILES && origin === "null") return explain("sandboxed");
  const isRefused = error instanceof WebAssembly.CompileError && !/policy|CSP|embedder/i.test(error.message);
  return explain(isRefused ? "wasmRefused" : "notDownloaded", error.message);
}

/** @param {string} cause */
export function panicked(cause) {
  console.error(cause);
  explain("panicked", cause, "unsaved" in root.dataset ? "matchLost" : "matchKept");
}

/** An exception that passes through the wasm leaves it as broken as a panic does. */
export function watchForErrors() {
  const check = (/** @type {unknown} */ error) =>
    error instanceof Error && /wasm/i.test(`${error.stack}`) && panicked(error.message);
  addEventListener("error", (event) => check(event.error));
  addEventListener("unhandledrejection", (event) => check(event.reason));
}
