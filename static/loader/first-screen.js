// The table that the page shows until the app has started, and the presses made on it.

import { BUTTON_KEYS, CLICKER_KEYS, FILES, FIRST_PAINT_KEY } from "../built.js";
import { linkedLanguage } from "../language/choice.js";
import {
  askForLanguage,
  fetchWordsAfter,
  isWaitingForWords,
  spoken,
  texts,
  waitForWords,
} from "../language/speaking.js";
import { located } from "./files.js";
import { afterFrame, find, isFramed, parsed, plainOptions, root } from "./page.js";
import { translatePage } from "./page-words.js";

/** By name, for the app to play. @type {string[]} */
const presses = [];
const listening = new AbortController();

/**
 * What the app stored for this moment: see engine/src/store/first_paint.rs.
 * @returns {{ theme?: string, lang?: string, unsure?: string }}
 */
function hint() {
  try {
    return (!isFramed && JSON.parse(localStorage[FIRST_PAINT_KEY])) || {};
  } catch {
    return {};
  }
}

/** The page is in English, so none of it is shown until it is known to stay so. */
export function chooseFirstLanguage() {
  const isEmbedded = plainOptions.get("embed") === "on";
  fetchWordsAfter(FILES ? located : parsed);
  askForLanguage(linkedLanguage() || (isEmbedded ? "" : `${hint().lang ?? ""}`), isEmbedded);
  root.toggleAttribute("data-wordless", isWaitingForWords());
  // Nothing else will be waited for.
  if (root.dataset.state === "outdated") waitForWords();
  addEventListener("boston-language", async () => {
    await parsed;
    translatePage();
    if (!root.hasAttribute("data-wordless")) return;
    const firstScreen = spoken().words?.firstScreen;
    if (firstScreen && root.dataset.state !== "ready") {
      find("#app").innerHTML = firstScreen;
      // The build cannot write a percentage as the reader's region does.
      root.dataset.unsure += " odds";
      allowForDoubt();
    }
    root.removeAttribute("data-wordless");
    if (firstScreen) afterFrame().then(warmUpIntl);
  });
}

/** The first of each is slow to make, and the wait for the wasm has time to spare. */
function warmUpIntl() {
  const { locale } = spoken();
  new Intl.PluralRules(locale).select(1);
  new Intl.NumberFormat(locale, { style: "percent" }).format(1);
}

function allowForDoubt() {
  if (root.dataset.unsure?.includes("match")) find(".roll").textContent = texts().rollUnknown;
  // A match in progress may open, and nobody should throw in one that they cannot see.
  if (hint().unsure?.includes("match")) find(".roll").setAttribute("aria-disabled", "true");
}

/** The first screen is of a new classic match. At any address but the plain one, it is a neutral table. */
export function showFirstScreen() {
  const { theme, unsure = "" } = hint();
  const isPlain = !location.search && !location.hash;
  Object.assign(root.dataset, {
    theme: plainOptions.get("theme") ?? theme ?? "auto",
    unsure: isPlain ? unsure : "match",
  });
  root.toggleAttribute("data-first-frame", !isFramed);
  parsed.then(async () => {
    allowForDoubt();
    // What is below the fold waits a moment, for an early press or a wasm that is already here.
    await afterFrame();
    setTimeout(() => delete root.dataset.firstFrame, 300);
  });
  addEventListener("click", onClick, { signal: listening.signal });
  addEventListener("keydown", onKey, { signal: listening.signal });
}

export function handOver() {
  listening.abort();
  delete root.dataset.unsure;
  delete root.dataset.firstFrame;
  return presses;
}

/** However many early presses there are, they are one throw. Its dice tumble until the app lands them. */
function rollEarly() {
  if (find(".roll").getAttribute("aria-disabled") === "true" || root.hasAttribute("data-wordless")) return;
  presses.push("roll");
  for (const control of [".roll", ".toggle"]) find(control).setAttribute("aria-disabled", "true");
  root.dataset.early = "on";
}

/** @param {MouseEvent} click */
function onClick(click) {
  const control = /** @type {Element} */ (click.target).closest?.(".roll,.tray,.toggle,[data-open]");
  if (!(control instanceof HTMLElement)) return;
  if (control.dataset.open) {
    click.preventDefault();
    presses.push(control.dataset.open);
  } else if (!control.matches(".toggle")) {
    rollEarly();
  } else if (!presses.includes("roll")) {
    presses.push("scoring");
    root.dataset.unsure += " scoring";
  }
}

/** @param {KeyboardEvent} press */
function onKey(press) {
  const isThrow =
    CLICKER_KEYS.includes(press.key) || (BUTTON_KEYS.includes(press.key) && press.target === document.body);
  const isPlain = !(press.ctrlKey || press.metaKey || press.altKey || press.shiftKey);
  if (isThrow && isPlain && root.dataset.state === "loading" && !isFramed && find(".toggle")) {
    press.preventDefault();
    rollEarly();
  }
}
