// Checks the sizes of dist/. They are not timings, so CI can hold them to a budget.

import { brotliCompressSync } from "node:zlib";
import { readSite } from "../tests/browser/support/host.js";

/** What is counted, which files, and the most bytes of brotli allowed. @type {[string, RegExp, number][]} */
const BUDGETS = [
  ["Before the first roll", /^(index\.html|rescue-|app-|manifest|icons\/icon\.svg)/, 175_000],
  ["embed.js", /^embed\.js$/, 3_000],
];

const site = [...readSite()];
for (const [what, pattern, budget] of BUDGETS) {
  const sizes = site.filter(([name]) => pattern.test(name)).map(([, body]) => brotliCompressSync(body).length);
  const bytes = sizes.reduce((sum, size) => sum + size, 0);
  const fits = bytes > 0 && bytes <= budget;
  console.log(
    `${what}: ${bytes} bytes of brotli in ${sizes.length} file(s), ${fits ? "within" : "NOT within"} ${budget}`,
  );
  if (!fits) process.exitCode = 1;
}
