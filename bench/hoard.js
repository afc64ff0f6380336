// What a device that has kept everything costs: 200 waiting matches and 5,000 finished games, against none.

import { scriptDice } from "../tests/browser/support/dice.js";
import { openingTime } from "./play.js";
import { pressTimes, timePresses } from "./presses.js";
import { hurry, median, openGame, slowDown } from "./rig.js";

/** @typedef {import("./rig.js").Browser} Browser */
/** @typedef {import("./rig.js").Page} Page */
/** @typedef {Record<string, string>} Entries */

const [WAITING, FINISHED] = [200, 5000];
const DIALOG_OPENINGS = 21;
const TABLE = "game=table&players=Ada,Ben,Cy,Dee&first=seat&pace=instant";
/** Four seats, five rounds, three throws. */
const PRESSES_IN_A_GAME = 60;
/** One round that Ada wins, and New match. */
const SHORT = { options: "&rounds=1", faces: `666-66-6-${"111-11-1-".repeat(3)}`, presses: 13, times: 7 };

/** @param {Page} page */
async function openRecord(page) {
  await page.getByRole("button", { name: "More" }).click();
  await page.getByRole("button", { name: "Record" }).click();
}

/**
 * Storage as the game itself writes it, on importing many copies of one finished game and one that waits.
 * @param {Browser} browser
 * @param {string} url
 * @returns {Promise<Entries>}
 */
async function hoard(browser, url) {
  const page = await openGame(browser, `${url}#${TABLE}`);
  await hurry(page, 2 * PRESSES_IN_A_GAME);
  await openRecord(page);
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByText("Export", { exact: true }).click(),
  ]);
  const file = JSON.parse(Buffer.concat(await (await download.createReadStream()).toArray()).toString());
  /**
   * Each has its own id and minute. Half are at this table, for its tally, and those that wait have a table each.
   * @param {{ options: string, at: number }} model
   * @param {number} length
   */
  const copies = (model, length) =>
    Array.from({ length }, (_, place) => ({
      ...model,
      id: length * FINISHED + place,
      at: model.at - 60_000 * place,
      options: place < FINISHED / 2 ? model.options.replace("Dee", `Dee+${place % WAITING}`) : model.options,
    }));
  const many = { ...file, history: copies(file.history[0], FINISHED), waiting: copies(file.waiting[0], WAITING) };
  await page.evaluate(() => localStorage.clear());
  const buffer = Buffer.from(JSON.stringify(many));
  await page.getByLabel("Import").setInputFiles({ name: "many.json", mimeType: "application/json", buffer });
  await page.getByText(/^Added 5,000 table games and 200 waiting matches/).waitFor();
  const entries = await page.evaluate(() => ({ ...localStorage }));
  await page.close();
  return entries;
}

/**
 * Runs in the page: from a press on a dialog's button to the end of the frame that shows the dialog.
 * @param {string} name
 */
async function timeDialog(name) {
  const start = performance.now();
  /** @type {HTMLElement} */ (document.querySelector(`[data-open=${name}]`)).click();
  do await new Promise(requestAnimationFrame);
  while (!document.querySelector("dialog[open]"));
  await new Promise((resolve) => setTimeout(resolve));
  return performance.now() - start;
}

/**
 * @param {Page} page
 * @param {string} address
 * @param {Entries} entries
 */
async function visit(page, address, entries) {
  await page.evaluate((entries) => {
    localStorage.clear();
    Object.assign(localStorage, entries);
  }, entries);
  await page.goto("about:blank");
  await page.goto(address);
  await page.locator("html[data-state=ready]").waitFor();
}

/**
 * One opening varies by more than the target, so there are many, and the devices take turns.
 * @param {Page} page
 * @param {string} address
 * @param {Entries[]} devices
 * @param {string} name
 */
async function dialogTimes(page, address, devices, name) {
  const times = devices.map(() => /** @type {number[]} */ ([]));
  for (let run = 0; run < DIALOG_OPENINGS; run++) {
    for (const [place, entries] of devices.entries()) {
      await visit(page, address, entries);
      // A press fetches the dialogs, which is no part of this.
      await hurry(page, 1);
      await page.waitForTimeout(1000);
      const session = await slowDown(page);
      times[place].push(await page.evaluate(timeDialog, name));
      await session.send("Emulation.setCPUThrottlingRate", { rate: 1 });
    }
  }
  return times.map(median);
}

/**
 * @param {Browser} browser
 * @param {string} url
 * @param {string} address
 * @param {Entries} entries
 */
async function tableCosts(browser, url, address, entries) {
  const page = await openGame(browser, url, { before: timePresses });
  await visit(page, address, entries);
  await page.evaluate(scriptDice, SHORT.faces.repeat(SHORT.times));
  const presses = await pressTimes(page, SHORT.presses * SHORT.times);
  const press = (/** @type {number} */ nth) => median(presses.filter((_, place) => place % SHORT.presses === nth - 1));
  await page.close();
  return {
    "Starting at the plain address": await openingTime(browser, url, entries),
    "Starting at a table": await openingTime(browser, address, entries),
    "A game's first press": press(1),
    "A press in mid-game": press(5),
    "The press that ends it": press(SHORT.presses - 1),
  };
}

/**
 * @param {Browser} browser
 * @param {string} url
 */
export async function measureHoard(browser, url) {
  const [entries, address] = [await hoard(browser, url), `${url}#${TABLE}${SHORT.options}`];
  const [none, many] = [await tableCosts(browser, url, address, {}), await tableCosts(browser, url, address, entries)];
  const costs = Object.entries(many).map(([what, time], place) => ({
    what,
    many: time,
    none: Object.values(none)[place],
  }));
  const page = await openGame(browser, url);
  for (const title of ["Games", "Record"]) {
    const [none, many] = await dialogTimes(page, address, [{}, entries], title.toLowerCase());
    costs.push({ what: `Opening ${title}`, many, none });
  }
  await page.close();
  return costs;
}
