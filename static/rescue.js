// The page holds its own styles and loader. This steps in where they came to nothing: it fetches both
// under a policy that forbids what is inline, and tells a browser that cannot read the loader so.
// It is for those browsers too, and may use nothing newer than ES2015.

import { FILES } from "./built.js";

const files = /** @type {Record<string, string>} */ (FILES);
const page = document.documentElement;

/**
 * @param {"script" | "link"} tag
 * @param {object} properties
 */
function add(tag, properties) {
  document.head.appendChild(Object.assign(document.createElement(tag), properties));
}

function checkLoader() {
  if (!page.dataset.state) page.dataset.state = "outdated";
}

if (!(/** @type {HTMLStyleElement} */ (document.getElementById("styles")).sheet)) {
  add("link", { rel: "stylesheet", href: files["table.css"] });
}
if (!page.dataset.state) add("script", { src: files["loader.js"], onload: checkLoader });
