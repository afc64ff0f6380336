// How soon a press is answered, and how smoothly the dice then fly.

import { hurry, openGame, PHONE, percentile, slowDown } from "./rig.js";

/** @typedef {import("./rig.js").Browser} Browser */
/** @typedef {import("./rig.js").Page} Page */

const FRAME = 1000 / 60;

/** Runs in the page: notes the time from each click or key to the end of the next frame. */
export function timePresses() {
  /** @type {number[]} */
  const presses = [];
  /** @param {Event} event */
  const note = ({ isTrusted, timeStamp }) => {
    if (isTrusted) requestAnimationFrame(() => setTimeout(() => presses.push(performance.now() - timeStamp)));
  };
  for (const kind of ["click", "keydown"]) addEventListener(kind, note, true);
  Object.assign(window, { presses });
}

/**
 * The times of real presses on a slow CPU.
 * @param {Page} page
 * @param {number} count
 * @returns {Promise<number[]>}
 */
export async function pressTimes(page, count) {
  const session = await slowDown(page);
  for (let press = 0; press < count; press++) {
    // A locator's click would run Playwright's own checks on the slowed page, during the press.
    const ready = ":is(.roll,.new-match)[aria-disabled=false]";
    const box = await page.waitForFunction(
      (ready) => document.querySelector(ready)?.getBoundingClientRect().toJSON(),
      ready,
      { polling: 100 },
    );
    const { x, y, width, height } = await box.jsonValue();
    await page.mouse.move(x + width / 2, y + height / 2);
    await page.waitForTimeout(300);
    await page.mouse.down();
    await page.waitForTimeout(60);
    await page.mouse.up();
    await page.waitForTimeout(150);
  }
  await session.send("Emulation.setCPUThrottlingRate", { rate: 1 });
  return page.evaluate("presses.splice(0)");
}

/**
 * @param {Browser} browser
 * @param {string} url
 */
export async function measurePresses(browser, url) {
  const open = (/** @type {string} */ options) => openGame(browser, `${url}#${options}`, { before: timePresses });
  const brisk = await open("pace=brisk");
  const classic = percentile(await pressTimes(brisk, 64), 0.95);
  await brisk.close();
  const crowd = await open("game=table&players=40&rounds=99&first=seat&ties=nobody&pace=instant");
  const firstRound = percentile(await pressTimes(crowd, 60), 0.95);
  await hurry(crowd, 98 * 120 - 60);
  await crowd.getByText("Round 99 of 99").waitFor();
  const lastRound = percentile(await pressTimes(crowd, 60), 0.95);
  await crowd.close();
  return { classic, firstRound, lastRound };
}

/**
 * The 95th percentile of a peer's moves, by the arrow keys in turn, on the same slow CPU.
 * @param {Browser} browser
 * @param {string} url
 */
export async function measureMoves(browser, url) {
  const page = await browser.newPage(PHONE);
  await page.addInitScript(timePresses);
  await page.goto(url);
  await slowDown(page);
  for (let move = 0; move < 64; move++) {
    await page.waitForTimeout(500);
    await page.keyboard.press(["ArrowLeft", "ArrowDown", "ArrowRight", "ArrowUp"][move % 4]);
  }
  await page.waitForTimeout(500);
  const time = percentile(await page.evaluate("presses"), 0.95);
  await page.close();
  return time;
}

/** Runs in the page: the time between frames, for as long as dice are flying or being kept. */
function timeFrames() {
  /** @type {number[]} */
  const gaps = [];
  let before = 0;
  /** @param {number} now */
  const note = (now) => {
    if (before) gaps.push(now - before);
    before = document.querySelector("[data-motion=flying],[data-leaving]") ? now : 0;
    requestAnimationFrame(note);
  };
  requestAnimationFrame(note);
  Object.assign(window, { gaps });
}

/**
 * The share of frames that are not drawn during the throws of a classic match, with the CPU at full speed.
 * @param {Browser} browser
 * @param {string} url
 */
export async function measureDroppedFrames(browser, url) {
  const page = await openGame(browser, url, { before: timeFrames });
  for (let press = 0; press < 15; press++) {
    await page.locator(".roll[aria-disabled=false]").waitFor();
    await page.keyboard.press("Space");
    await page.waitForTimeout(1000);
  }
  /** @type {number[]} */
  const gaps = await page.evaluate("gaps");
  await page.close();
  const due = gaps.reduce((sum, gap) => sum + Math.max(1, Math.round(gap / FRAME)), 0);
  return { dropped: due - gaps.length, due };
}
