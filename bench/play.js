// How the game behaves once it is running: long matches, long links, and idling.

import { readFileSync } from "node:fs";
import { hurry, median, openGame, PHONE, slowDown } from "./rig.js";

/** @typedef {import("./rig.js").Browser} Browser */
/** @typedef {import("./rig.js").Page} Page */

/**
 * The median time from opening to the first frame of the game, on a slow CPU.
 * @param {Browser} browser
 * @param {string} url
 * @param {Record<string, string>} storage
 */
export async function openingTime(browser, url, storage = {}) {
  const page = await openGame(browser, url.split("#")[0]);
  await page.evaluate((entries) => void Object.assign(localStorage, entries), storage);
  await page.addInitScript(() => {
    const opened = new Promise((resolve) => {
      const check = () =>
        document.documentElement?.dataset.state === "ready"
          ? setTimeout(() => resolve(performance.now()))
          : requestAnimationFrame(check);
      requestAnimationFrame(check);
    });
    Object.assign(window, { opened });
  });
  await slowDown(page);
  const times = [];
  for (let run = 0; run < 5; run++) {
    await page.goto("about:blank");
    await page.goto(url);
    times.push(Number(await page.evaluate("opened")));
  }
  await page.close();
  return median(times);
}

/** A record of 10,000 results: those of the format sample, over and over under new ids. */
function longRecord() {
  const { results } = JSON.parse(readFileSync(new URL("../tests/formats/v1-export.json", import.meta.url), "utf8"));
  const result = (/** @type {number} */ id) => String(id).padStart(8, "0") + results[id % results.length].slice(8);
  const bundle = (/** @type {number} */ place) =>
    Array.from({ length: 50 }, (_, id) => result(50 * place + id)).join(" ");
  const entry = (/** @type {number} */ place) => [
    `going-to-boston:results:${place}`,
    JSON.stringify({ v: 1, data: bundle(place) }),
  ];
  return Object.fromEntries(Array.from({ length: 200 }, (_, place) => entry(place)));
}

/**
 * @param {Browser} browser
 * @param {string} url
 */
export async function measureOpenings(browser, url) {
  // Forty seats that tie for ever: the most cells that so many faces can fill.
  const link = (/** @type {number} */ faces) =>
    `${url}#players=40&goal=first-to&throws=${"1".repeat(faces - (faces % 6))}`;
  return {
    shortLink: await openingTime(browser, link(10_000)),
    longLink: await openingTime(browser, link(100_000)),
    noRecord: await openingTime(browser, url),
    longRecord: await openingTime(browser, url, longRecord()),
  };
}

/** Runs in the page: adds up every layout shift, and counts timers and frames as they fire. */
function watchCalm() {
  const calm = { shift: 0, wakeUps: 0 };
  new PerformanceObserver((list) => {
    for (const entry of list.getEntries()) calm.shift += entry.toJSON().value;
  }).observe({ type: "layout-shift", buffered: true });
  for (const name of ["setTimeout", "setInterval", "requestAnimationFrame"]) {
    const real = Reflect.get(window, name);
    Reflect.set(window, name, (/** @type {Function} */ callback, /** @type {number} */ delay) =>
      real((/** @type {number} */ time) => {
        calm.wakeUps++;
        callback(time);
      }, delay),
    );
  }
  Object.assign(window, { calm });
}

/**
 * A whole classic match at the usual pace, on a phone and on a desktop, with a rest in the middle.
 * @param {Browser} browser
 * @param {string} url
 */
export async function measureCalm(browser, url) {
  const found = { shift: 0, wakeUps: 0 };
  for (const viewport of [PHONE.viewport, { width: 1280, height: 800 }]) {
    const page = await openGame(browser, url, { before: watchCalm, viewport });
    for (let press = 0; press < 15; press++) {
      await page.locator(".roll").click();
      if (press !== 5) continue;
      // The computer's turn is longer when its last die decides the round.
      await page.locator(".roll[aria-disabled=true]").waitFor();
      await page.locator(".stage:has([data-motion=still]) .roll[aria-disabled=false]").waitFor();
      await page.evaluate("calm.wakeUps = 0");
      await page.waitForTimeout(5000);
      found.wakeUps += Number(await page.evaluate("calm.wakeUps + document.getAnimations().length"));
    }
    await page.locator(".new-match").click();
    await page.waitForTimeout(500);
    found.shift += Number(await page.evaluate("calm.shift"));
    await page.close();
  }
  return found;
}

/** Runs in the page: keeps hold of the wasm's memory. */
function keepMemory() {
  WebAssembly.instantiate = new Proxy(WebAssembly.instantiate, {
    async apply(instantiate, _, given) {
      const instance = await Reflect.apply(instantiate, WebAssembly, given);
      if (!("memory" in window)) Object.assign(window, { memory: instance.exports.memory });
      return instance;
    },
  });
}

/**
 * @param {Browser} browser
 * @param {string} url
 */
export async function measureMemory(browser, url) {
  const page = await openGame(browser, `${url}#pace=instant`, { before: keepMemory });
  const session = await page.context().newCDPSession(page);
  /** @param {number} matches */
  const after = async (matches) => {
    await hurry(page, 16 * matches);
    await page.waitForTimeout(500);
    await session.send("HeapProfiler.collectGarbage");
    const [{ usedSize }, { nodes }] = [
      await session.send("Runtime.getHeapUsage"),
      await session.send("Memory.getDOMCounters"),
    ];
    return { wasm: Number(await page.evaluate("memory.buffer.byteLength")), heap: usedSize, nodes };
  };
  const found = { early: await after(20), late: await after(180) };
  await page.close();
  return found;
}
