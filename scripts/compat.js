// Checks the built style sheets and scripts against .browserslistrc.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
// @ts-expect-error It comes with no types.
import doiuse from "doiuse";
import { ESLint } from "eslint";
import compat from "eslint-plugin-compat";
import postcss from "postcss";
import { DIST, ROOT } from "../tests/browser/support/host.js";

/** CSS that some listed browser lacks in whole or in part, and why that does no harm. */
const HARMLESS_CSS = {
  "css-clip-path": "only inset() is used, which all have",
  "css-content-visibility": "only saves time",
  "css-display-contents": "never on a button or a table, where it has faults",
  "css-marker-pseudo": "only colour and font are set, which all have",
  "css-masks": "reported for clip-path",
  "css-overflow": "overflow: clip is not used",
  "css-overscroll-behavior": "the page may scroll behind a dialog",
  "css-paged-media": "a sheet prints with the browser's own margins",
  "css-resize": "a text box keeps its size",
  "css-scrollbar": "a scroll bar keeps its width",
  "css-text-indent": "only lengths are used",
  "css-touch-action": "lacking only where there is no touch screen",
  "css-unicode-bidi": "only plaintext is used, which all have",
  "css-zoom": "a sheet's preview scrolls instead",
  "intrinsic-width": "only min-content is used, which all have",
  multicolumn: "reported for column-gap and break-inside",
  "text-decoration": "only longhands are used for colour and thickness",
  "viewport-unit-variants": "behind @supports",
};

/** @type {string[]} */
const faults = [];

const ignore = Object.keys(HARMLESS_CSS);
for (const name of readdirSync(DIST).filter((name) => name.endsWith(".css"))) {
  const from = join(DIST, name);
  const result = await postcss([doiuse({ ignore })]).process(readFileSync(from), { from });
  faults.push(...result.warnings().map(({ text }) => `${name}: ${text}`));
}

const eslint = new ESLint({
  cwd: ROOT,
  overrideConfigFile: true,
  overrideConfig: [
    compat.configs["flat/recommended"],
    // Where there is no wake lock, the call throws and is caught.
    { languageOptions: { ecmaVersion: 2021 }, settings: { lintAllEsApis: true, polyfills: ["navigator.wakeLock"] } },
    // For private fields, which all have.
    { files: ["dist/embed.js"], languageOptions: { ecmaVersion: 2022 } },
    { files: ["dist/rescue-*.js"], languageOptions: { ecmaVersion: 2015 } },
  ],
});
for (const { filePath, messages } of await eslint.lintFiles("dist/*.js")) {
  faults.push(...messages.map(({ message }) => `${filePath}: ${message}`));
}

console.log(faults.join("\n") || "Every style sheet and script suits the browsers in .browserslistrc.");
if (faults.length > 0) process.exitCode = 1;
