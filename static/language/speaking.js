// Fetches the words of a language, and says which one the page is in. English is in the page and the wasm.

import { FILES, LANGUAGES, TEXTS } from "../built.js";
import { chooseLocale } from "./choice.js";

/** How long words are waited for, once nothing else is. */
const PATIENCE_MILLIS = 4000;

/** @type {Spoken} */
let current = { code: "en", locale: "en" };
/** @type {{ code: string, locale: string } | undefined} */
let wanted;
/** Settles when what is wanted has come, or has failed. @type {Promise<unknown>} */
let coming = Promise.resolve();
/** Settles when a file's name can be gone by. @type {Promise<unknown>} */
let ready = Promise.resolve();

export const spoken = () => current;
export const texts = () => current.words?.texts ?? TEXTS;
export const isWaitingForWords = () => wanted !== undefined && wanted.code !== (current.missing ?? current.code);

/** @param {Promise<unknown>} promise */
export function fetchWordsAfter(promise) {
  ready = promise;
}

/**
 * @param {string} code
 * @returns {Promise<Words>}
 */
async function fetchWords(code) {
  await ready;
  if (!FILES) return JSON.parse(document.getElementById(`words-${code}`)?.textContent ?? "");
  const words = await (await fetch(LANGUAGES[code][1] ?? "")).json();
  // A host's own error may be JSON too.
  if (typeof words.catalogue !== "string") throw new Error(code);
  return words;
}

/** @param {Spoken} next */
function speak(next) {
  const isNews = next.missing !== current.missing || ((next.words || current.words) && next.locale !== current.locale);
  current = { ...next, catalogue: next.words?.catalogue };
  Object.assign(document.documentElement, { lang: next.code, dir: LANGUAGES[next.code][0] });
  // The wasm may be what asked, and is not to be called back before it has finished.
  if (isNews) queueMicrotask(() => dispatchEvent(new Event("boston-language")));
}

/** @param {string} missing */
const doWithout = (missing) => speak({ ...chooseLocale("en", false), missing });

/** @param {{ code: string, locale: string }} choice */
async function bring(choice) {
  const isHere = choice.code === "en" || choice.code === current.code;
  const own = choice.code === current.code ? current.words : undefined;
  const words = isHere ? own : await fetchWords(choice.code).catch(() => undefined);
  if (wanted !== choice) return;
  if (isHere || words) speak({ ...choice, words });
  else doWithout(choice.code);
}

/**
 * @param {string} tag
 * @param {boolean} isEmbedded
 */
export function askForLanguage(tag, isEmbedded) {
  const choice = chooseLocale(tag, isEmbedded);
  if (choice.locale === wanted?.locale) return;
  wanted = choice;
  coming = bring(choice);
}

/** Goes on in English if they are slow, and they are taken up when they come. */
export async function waitForWords() {
  const awaited = wanted;
  await new Promise((resolve) => {
    const late = setTimeout(resolve, PATIENCE_MILLIS);
    coming.then(resolve).then(() => clearTimeout(late));
  });
  if (awaited && wanted === awaited && isWaitingForWords()) doWithout(awaited.code);
}

addEventListener("online", () => wanted && current.missing && bring(wanted));
