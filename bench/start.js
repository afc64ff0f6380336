// How soon a site paints and can be played, on a first visit and on a return.

import { bytesSent, median, PHONE, slowDown } from "./rig.js";

/**
 * `playable` matches once the site has answered a press, or for a peer once its game is laid out.
 * @typedef {{ name: string, host: import("./rig.js").Host, address: string, playable: string }} Site
 * @typedef {{ paint: number, playable: number, bytes: number }} Visit
 */

const RUNS = 7;

/**
 * Runs in the page: presses the main button as soon as it is painted, and notes the frame that answers.
 * A site with nothing that matches `selector` is taken to be playable when it has loaded.
 * @param {string} selector
 */
function watch(selector) {
  const painted = new Promise((resolve) => {
    new PerformanceObserver((list) => list.getEntriesByName("first-contentful-paint").forEach(resolve)).observe({
      type: "paint",
      buffered: true,
    });
  });
  const frame = () => new Promise(requestAnimationFrame);
  const timings = async () => {
    const { startTime: paint } = await painted;
    const button = document.querySelector(".roll");
    if (button instanceof HTMLElement) {
      button.click();
      await frame();
    }
    while (!document.querySelector(selector) && (button || document.readyState !== "complete")) await frame();
    await new Promise((resolve) => setTimeout(resolve));
    const entries = [...performance.getEntriesByType("navigation"), ...performance.getEntriesByType("resource")];
    const bytes = entries.reduce(
      (sum, entry) => sum + /** @type {PerformanceResourceTiming} */ (entry).encodedBodySize,
      0,
    );
    return { paint, playable: performance.now(), bytes };
  };
  Object.assign(window, { timings: timings() });
}

/**
 * @param {import("@playwright/test").BrowserContext} context
 * @param {Site} site
 * @returns {Promise<Visit>}
 */
async function visit(context, site) {
  const page = await context.newPage();
  // A new tab is still starting up, which is no part of any site.
  await page.waitForTimeout(500);
  await slowDown(page, { network: true });
  await page.addInitScript(watch, site.playable);
  await page.goto(site.host.url + site.address, { waitUntil: "commit" });
  const timings = await page.evaluate("timings");
  // Time for a service worker to install, as it would during a match.
  await page.waitForTimeout(2000);
  await page.evaluate(() => localStorage.clear());
  await page.close();
  return /** @type {Visit} */ (timings);
}

/** @param {Visit[]} visits */
function medians(visits) {
  const of = (/** @type {keyof Visit} */ key) => median(visits.map((visit) => visit[key]));
  return { paint: of("paint"), playable: of("playable"), bytes: of("bytes") };
}

/**
 * The sites take turns, so that a busy moment falls on all of them alike.
 * @param {import("./rig.js").Browser} browser
 * @param {Site[]} sites
 */
export async function measureStarts(browser, sites) {
  const visits = sites.map(() => ({ first: /** @type {Visit[]} */ ([]), again: /** @type {Visit[]} */ ([]) }));
  for (let run = 0; run < RUNS; run++) {
    for (const [place, site] of sites.entries()) {
      const context = await browser.newContext(PHONE);
      visits[place].first.push(await visit(context, site));
      visits[place].again.push(await visit(context, site));
      await context.close();
    }
  }
  return sites.map(({ name }, place) => ({
    name,
    first: medians(visits[place].first),
    again: medians(visits[place].again),
  }));
}

/**
 * All that the host sends, until the game has been played and says that it is ready to work offline.
 * @param {import("./rig.js").Browser} browser
 * @param {import("./rig.js").Host} host
 */
export async function measureWholeVisit(browser, host) {
  const page = await browser.newPage(PHONE);
  host.requests.length = 0;
  await page.goto(host.url);
  await page.locator(".roll").click();
  await page.getByText("Ready to work offline").waitFor();
  await page.locator(".roll").click();
  await page.waitForTimeout(2000);
  await page.close();
  return bytesSent(host);
}
