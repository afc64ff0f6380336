// What every measurement uses: a compressing host, a slow phone, and a little statistics.

import { brotliCompressSync } from "node:zlib";
import { FOLDER, readSite, startHost } from "../tests/browser/support/host.js";
import { pressMain } from "../tests/browser/support/presses.js";

/** @typedef {import("@playwright/test").Browser} Browser */
/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {Awaited<ReturnType<typeof startHost>>} Host */

export const PHONE = { viewport: { width: 360, height: 640 } };

/**
 * Serves a site in brotli, to be cached for ten minutes, as a common static host does.
 * @param {string} folder
 */
export async function serve(folder) {
  const host = await startHost(new Map([...readSite(folder)].map(([name, body]) => [name, brotliCompressSync(body)])));
  host.headers = { "content-encoding": "br", "cache-control": "max-age=600" };
  return host;
}

/**
 * The bodies of all that is in its `requests`.
 * @param {Host} host
 */
export function bytesSent(host) {
  const sizes = host.requests.map((path) => host.files.get(path.slice(FOLDER.length) || "index.html")?.length ?? 0);
  return sizes.reduce((sum, size) => sum + size, 0);
}

/**
 * A CPU four times slower and, if asked, 1.6 Mbit/s with 150 ms round trips.
 * @param {Page} page
 */
export async function slowDown(page, { network = false } = {}) {
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  if (network) {
    await session.send("Network.enable");
    const bytesASecond = 1_600_000 / 8;
    await session.send("Network.emulateNetworkConditions", {
      offline: false,
      latency: 150,
      downloadThroughput: bytesASecond,
      uploadThroughput: bytesASecond,
    });
  }
  return session;
}

/**
 * Opens the game in a new profile, with no service worker to compete for the CPU.
 * @param {Browser} browser
 * @param {string} url
 * @param {{ before?: () => void, viewport?: { width: number, height: number } }} [options]
 */
export async function openGame(browser, url, { before, viewport = PHONE.viewport } = {}) {
  const page = await browser.newPage({ viewport, serviceWorkers: "block" });
  if (before) await page.addInitScript(before);
  await page.goto(url);
  await page.locator("html[data-state=ready]").waitFor();
  return page;
}

/**
 * @param {Page} page
 * @param {number} presses
 */
export const hurry = (page, presses) => page.evaluate(pressMain, presses);

/**
 * @param {number[]} values
 * @param {number} share
 */
export const percentile = (values, share) => values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];

/** @param {number[]} values */
export const median = (values) => percentile(values, 0.5);
