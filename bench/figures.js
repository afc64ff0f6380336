// What an article with five figures costs, beside the same article with their SVG files.

import { readFileSync } from "node:fs";
import { brotliCompressSync } from "node:zlib";
import { bytesSent, median, slowDown } from "./rig.js";

const RUNS = 7;
/** Tall enough that no figure waits to be scrolled to. */
const WHOLE_ARTICLE = { viewport: { width: 360, height: 2400 } };
const FIGURES = [
  ["A worked turn", "addition"],
  ["Chart", "addition"],
  ["Scores", "addition"],
  ["Kept dice", "addition"],
  ["Chart", "multiplication"],
];

/**
 * Takes each figure from the builder, as an editor would, and puts live.html and still.html on the host.
 * @param {import("./rig.js").Browser} browser
 * @param {import("./rig.js").Host} host
 */
async function publish(browser, host) {
  const bodies = { live: "", still: "" };
  for (const [place, [subject, scoring]] of FIGURES.entries()) {
    const page = await browser.newPage({ serviceWorkers: "block" });
    await page.goto(`${host.url}#scoring=${scoring}`);
    for (const name of ["Share", "Embed this game"]) await page.getByRole("button", { name }).click();
    await page.getByRole("radio", { name: subject }).check();
    bodies.live += await page.getByRole("textbox", { name: "Element" }).inputValue();
    await page.getByRole("radio", { name: "Picture" }).check();
    const [picture] = await Promise.all([page.waitForEvent("download"), page.getByText("Download as SVG").click()]);
    host.files.set(`${place}.svg`, brotliCompressSync(readFileSync(await picture.path())));
    bodies.still += `<img src="${place}.svg" alt="${subject}" style="display: block; width: 100%">`;
    await page.close();
  }
  for (const [name, body] of Object.entries(bodies)) {
    const article = `<!doctype html><title>Article</title><link rel="icon" href="data:,"><h1>Article</h1>${body}`;
    host.files.set(`${name}.html`, brotliCompressSync(article));
  }
}

/**
 * Runs in the article: notes the first frame that has every figure.
 * @param {number} count
 */
function watch(count) {
  const drawn = () =>
    [...document.querySelectorAll("img,going-to-boston")].filter((figure) =>
      figure instanceof HTMLImageElement ? figure.complete : figure.shadowRoot?.querySelector("[data-state=shown]"),
    ).length;
  const time = async () => {
    do await new Promise(requestAnimationFrame);
    while (drawn() < count);
    await new Promise((resolve) => setTimeout(resolve));
    return performance.now();
  };
  if (parent === window) Object.assign(window, { drawn: time() });
}

/**
 * @param {import("./rig.js").Browser} browser
 * @param {import("./rig.js").Host} host
 * @param {string} name
 */
async function read(browser, host, name) {
  const page = await browser.newPage(WHOLE_ARTICLE);
  await page.waitForTimeout(500);
  await slowDown(page, { network: true });
  await page.addInitScript(watch, FIGURES.length);
  host.requests.length = 0;
  await page.goto(host.url + name, { waitUntil: "commit" });
  const time = /** @type {number} */ (await page.evaluate("drawn"));
  await page.waitForTimeout(500);
  await page.close();
  return time;
}

/**
 * @param {import("./rig.js").Browser} browser
 * @param {import("./rig.js").Host} host
 */
export async function measureFigures(browser, host) {
  await publish(browser, host);
  /** @type {{ still: number, live: number, bytes: number }[]} */
  const runs = [];
  for (let run = 0; run < RUNS; run++) {
    const still = await read(browser, host, "still.html");
    runs.push({ still, live: await read(browser, host, "live.html"), bytes: bytesSent(host) });
  }
  const [still, live, bytes] = /** @type {const} */ (["still", "live", "bytes"]).map((key) =>
    median(runs.map((run) => run[key])),
  );
  return { still, live, bytes };
}
