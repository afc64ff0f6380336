// The page, as the loader's modules all need it.

import { FIGURE_VIEWS } from "../built.js";

export const root = document.documentElement;
export const isFramed = parent !== window;
/** Only as the game itself writes them. Reading a link is the app's work. */
export const plainOptions = new URLSearchParams(location.hash.slice(1));
export const asksForFigure = plainOptions.get("embed") === "on" && FIGURE_VIEWS.includes(`${plainOptions.get("view")}`);

/** @type {Promise<unknown>} */
export const parsed = new Promise((resolve) => {
  if (document.readyState === "loading") addEventListener("DOMContentLoaded", resolve);
  else resolve(null);
});

/** @param {string} selector */
export const find = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

/** Hidden pages draw no frames, so this does not wait long for one. */
export const afterFrame = () =>
  new Promise((resolve) => {
    const late = setTimeout(resolve, 250);
    requestAnimationFrame(() => {
      clearTimeout(late);
      setTimeout(resolve);
    });
  });
