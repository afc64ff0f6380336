// The words of index.html that are outside the app.

import { spoken } from "../language/speaking.js";

/** What the page had in English, for going back to it. @type {Map<Element, string | null>} */
const english = new Map();

/**
 * @param {Element | null} element
 * @param {string | undefined} words
 * @param {string} [attribute] Where they go, if they are not its text.
 */
function put(element, words, attribute) {
  if (!element) return;
  if (!english.has(element)) english.set(element, attribute ? element.getAttribute(attribute) : element.textContent);
  const text = words ?? english.get(element) ?? "";
  if (attribute) element.setAttribute(attribute, text);
  else element.textContent = text;
}

export function translatePage() {
  const { words } = spoken();
  for (const element of document.querySelectorAll("[data-say]")) {
    put(element, words?.page[element.getAttribute("data-say") ?? ""]);
  }
  put(document.querySelector("title"), words?.page.title);
  put(document.querySelector("[name=description]"), words?.page.description, "content");
  put(document.querySelector("[rel=manifest]"), words?.manifest, "href");
  put(document.querySelector("#all-rules"), words?.rules, "href");
}
