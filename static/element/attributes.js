// What an element asks for: its options, and the game's address.

import { OPTIONS, SWITCHES } from "../built.js";

export const ATTRIBUTES = [...OPTIONS, "src"];

/** Where this script came from. A server has no document, and a module can tell only by its own stack. */
const ownAddress =
  /** @type {HTMLScriptElement | null | undefined} */ (globalThis.document?.currentScript)?.src ??
  new Error().stack?.match(/(https?|file):\/\/\S*embed\.js/)?.[0];

const QUOTED = /^[“”„″«»]([^“”″]*)[“”″«»]$|^[‘’‚]([^‘]*)[‘’′]$/;

/**
 * As HTML has it: that of the nearest element with one, through any shadow roots.
 * @param {Element | undefined} element
 * @returns {string | null | undefined}
 */
const languageOf = (element) =>
  element &&
  (element.closest("[lang]")?.getAttribute("lang") ??
    languageOf(/** @type {ShadowRoot} */ (element.getRootNode()).host));

/**
 * A word processor's quotes do not hold a value together, so the words after the first come as
 * attributes of their own, in lower case.
 * @param {Element} element
 */
export function optionsOf(element) {
  const options = new URLSearchParams({ embed: "on" });
  const language = languageOf(element);
  if (language) options.set("lang", language);
  const attributes = [...element.attributes];
  const isProcessed = attributes.some(({ name, value }) => name !== "players" && QUOTED.test(value));
  for (let attribute = attributes.shift(); attribute; attribute = attributes.shift()) {
    let { name, value } = attribute;
    while (/^[“”„″‘’‚«»][^“”″»]*$/.test(value) && !/.[‘’]$/.test(value) && attributes[0]?.value === "") {
      value += ` ${attributes.shift()?.name.replace(/(^|,)./g, (initial) => initial.toUpperCase())}`;
    }
    // In a tag that has no others, those around one name are the name's own.
    if (isProcessed || /,|^.\d+.$/.test(value) || name !== "players") value = value.replace(QUOTED, "$1$2");
    if (ATTRIBUTES.includes(name)) options.set(name, value || (SWITCHES.includes(name) ? "on" : ""));
  }
  return options;
}

/**
 * The game's page, if there is any way to know it.
 * @param {string | null} src Its folder, or a page in that.
 */
export function gamePage(src) {
  try {
    const page = src
      ? new URL(src.endsWith(".html") ? src : src.replace(/\/?$/, "/index.html"), document.baseURI)
      : new URL("index.html", ownAddress);
    return /^(https?|file):/.test(page.protocol) ? page : undefined;
  } catch {
    return undefined;
  }
}
