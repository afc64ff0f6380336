// The game as a player finds it: by role and name.

import { readFileSync } from "node:fs";
import { test as base, expect } from "@playwright/test";
import { scriptDice } from "./dice.js";
import { startHost } from "./host.js";
import { pressMain } from "./presses.js";

export { expect };

export const jsonLines = (text) =>
  text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
const reference = (name) => jsonLines(readFileSync(new URL(`../../data/${name}`, import.meta.url), "utf8"));
export const MATCHES = reference("matches.jsonl");
export const ODDS = reference("odds.jsonl");

/** What a release stored, from tests/formats. */
export const sample = (name) => readFileSync(new URL(`../../formats/${name}`, import.meta.url), "utf8");
export const PREFIX = "going-to-boston:";
export const storageIn = (name) =>
  Object.fromEntries([...sample(name).matchAll(/^(\S+) (.*)$/gm)].map(([, key, text]) => [PREFIX + key, text]));

export const [HIGH, LOW] = ["666-66-6-", "111-11-1-"];
export const WIN = (HIGH + LOW).repeat(5);

/** `scope` is a page or a frame. */
export function gameIn(scope, host) {
  const button = (name) => scope.getByRole("button", { name, exact: true });
  const faces = (place) => place.getByRole("img").evaluateAll((dice) => dice.map((die) => die.ariaLabel));
  const game = {
    button,
    roll: scope.getByRole("button", { name: /^Roll / }),
    toggle: scope.getByRole("button", { name: /^(Addition|Multiplication)/ }),
    newMatch: button("New match"),
    status: scope.getByRole("status"),
    alert: scope.getByRole("alert"),
    bar: scope.locator(".status-bar"),
    tray: scope.locator(".tray"),
    table: scope.getByRole("table", { name: "Round Table" }),
    log: scope.getByRole("list", { name: "Log" }).getByRole("listitem"),
    dialog: scope.getByRole("dialog"),
    seat: (number) => scope.getByRole("textbox", { name: `Name of seat ${number}`, exact: true }),
    typed: () =>
      scope.getByRole("textbox", { name: /^Name of seat/ }).evaluateAll((boxes) => boxes.map((box) => box.value)),
    waiting: scope.getByRole("list", { name: "Waiting for you" }).getByRole("button", { name: /^Resume/ }),
    choice: (title) => scope.getByRole("radio", { name: new RegExp(`^${title}`) }),
    /** Opens the fold with this title, unless it is open. */
    async unfold(title) {
      const summary = scope.locator("summary", { hasText: title });
      if (!(await summary.evaluate((summary) => summary.parentElement.open))) await summary.press("Enter");
    },
    /** Presses Close, which goes Back, and waits for that to arrive. */
    async close() {
      await button("Close").click();
      await game.dialog.waitFor({ state: "detached" });
    },
    /** The names at the head of the Round Table. */
    players: async () => (await game.rows("thead"))[0]?.slice(1, -1),
    ready: () => scope.locator("html[data-state=ready]").waitFor({ state: "attached" }),
    async open(options = "pace=instant", faces = "") {
      if (scope.url() !== "about:blank") await scope.goto("about:blank");
      await scope.goto(`${host.url}#${options}`);
      await game.ready();
      if (faces) await game.script(faces);
    },
    /** Opens the game on a device that has these entries and no others. */
    async openWith(entries, options) {
      await game.open(options);
      await scope.evaluate((entries) => {
        localStorage.clear();
        Object.assign(localStorage, entries);
      }, entries);
      await game.reload();
    },
    /** Opens an unfinished replay, and chooses to throw on from there. */
    async playOnFrom(options, faces) {
      await game.open(options, faces);
      await button("Play on from here").click();
    },
    /** Opens Games at the matches that wait. */
    async openWaiting() {
      await button("Games").click();
      await game.unfold("Waiting for you");
    },
    async openForFriends() {
      await game.open();
      await button("Games").click();
      await game.choice("With friends").check();
    },
    /** Answers the box for them. */
    async openClassScores() {
      await game.open("view=odds");
      await game.choice("Class scores").check();
      return scope.getByLabel("Scores from real dice");
    },
    /** The link that Share gives, which has the names. */
    async link() {
      await button("Share").click();
      const link = await scope.getByLabel("Link", { exact: true }).inputValue();
      await game.close();
      return link;
    },
    async reload() {
      await scope.reload();
      await game.ready();
    },
    script: (faces) => scope.evaluate(scriptDice, faces),
    async press(times = 1) {
      for (let press = 0; press < times; press++) await game.roll.click();
    },
    /** Many presses at the instant pace, made inside the page, to get to what is being tested. */
    hurry: (times) => scope.evaluate(pressMain, times),
    /** Spares the browser from drawing a table that nothing looks at. */
    hideTable: () => scope.addStyleTag({ content: "#table { display: none }" }),
    /** Plays whole matches at the instant pace, from inside the page, which is far quicker. */
    playOut: (endings = 1) => scope.evaluate(pressMain, { endings }),
    /** The dice in one rail, "near" or "far", and then those that lie on the felt. */
    dice: (rail = "near") =>
      Promise.all([faces(scope.locator(`.${rail}`)), faces(scope.locator(".baize"))]).then((both) => both.flat()),
    standings: scope.locator(".standings:visible").first().getByRole("listitem"),
    details: () => scope.getByRole("button", { name: /Details$/ }).click(),
    async choosePace(pace) {
      await button("Settings").click();
      await scope.getByRole("radio", { name: pace }).check();
      await game.close();
    },
    /** Opens the page with its clock stopped, so that dice stay in the air until the test lets time pass. */
    async openStopped(options, faces) {
      await scope.clock.install();
      await game.open(options, faces);
      await scope.clock.pauseAt(Date.now() + 60_000);
    },
    /** Lets time pass in small steps, until `isDone` says so. Answers how much did. */
    async runUntil(isDone) {
      let passed = 0;
      for (; !(await isDone()); passed += 60) {
        expect(passed).toBeLessThan(20_000);
        await scope.clock.runFor(60);
      }
      return passed;
    },
    motion: () => game.tray.getAttribute("data-motion"),
    rows: (part = "tbody") =>
      game.table
        .locator(`${part} tr`)
        .evaluateAll((rows) => rows.map((row) => [...row.cells].map((cell) => cell.textContent))),
    storage: () => scope.evaluate(() => ({ ...localStorage })),
    /** Wins, losses and draws added up, from the Record dialog. */
    async counted() {
      await button("Record").click();
      const cells = scope.getByRole("table", { name: "The classic match" }).locator("td:not(:last-child)");
      await expect(cells).toHaveCount(6);
      const counts = await cells.allTextContents();
      await game.close();
      return counts.reduce((sum, count) => sum + Number(count), 0);
    },
    async forget(what, yes) {
      await button("Record").click();
      await game.unfold("Remove or erase");
      await button(what).click();
      await expect(button("Cancel")).toBeFocused();
      await button(yes).click();
      await game.close();
    },
    import: (file) =>
      scope
        .getByLabel("Import")
        .setInputFiles({ name: "record.json", mimeType: "application/json", buffer: Buffer.from(file) }),
    async download(name) {
      const [download] = await Promise.all([
        scope.waitForEvent("download"),
        scope.getByText(name, { exact: true }).click(),
      ]);
      return readFileSync(await download.path());
    },
  };
  return game;
}

/** Adds `host`, `game` and `errors` to every test, which fails if a page throws. */
export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  host: async ({}, use) => {
    const host = await startHost();
    await use(host);
    await host.stop();
  },
  game: ({ page, host }, use) => use(gameIn(page, host)),
  errors: [
    async ({ context }, use) => {
      const errors = [];
      context.on("weberror", (error) => errors.push(error.error().stack));
      await use(errors);
      expect(errors).toEqual([]);
    },
    { auto: true },
  ],
});

/** Runs in the page: another app on the origin takes all of storage but so many characters. */
export function fillStorage(spare) {
  for (let size = 1 << 22; size >= 1; size >>= 1) {
    try {
      localStorage.neighbour = (localStorage.neighbour ?? "") + "x".repeat(size);
      size <<= 1;
    } catch {}
  }
  localStorage.neighbour = localStorage.neighbour.slice(spare);
}

/** The id of every classic match that is saved with all its throws, apart from how the game counts. */
export async function noteFinished(context) {
  const finished = new Set();
  await context.exposeFunction("noteFinished", (id) => finished.add(id));
  await context.addInitScript((length) => {
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = function (key, text) {
      setItem.call(this, key, text);
      if (key.includes(":classic:") && JSON.parse(text).throws.length === length)
        window.noteFinished(JSON.parse(text).id);
    };
  }, WIN.length - 1);
  return finished;
}

/** Serves an article from a different site than the game's, and opens it. */
export async function openArticle(page, host, body, options) {
  host.files.set(
    "article.html",
    `<!doctype html><html lang="en"><title>Article</title><link rel="icon" href="icons/icon.svg"><main><h1>Article</h1>${body}</main>`,
  );
  await page.goto(`${host.otherSite}article.html`, options);
}

export const embedScript = (host) => `<script src="${host.url}embed.js" defer></script>`;

/**
 * Chromium sends a click to the frame that it last drew at that spot, which just after a scroll or
 * a resize may be another. So this aims until the control feels the pointer, and then clicks once.
 */
export async function clickInFrame(control) {
  await expect(async () => {
    await control.hover();
    expect(await control.evaluate((element) => element.matches(":hover"))).toBe(true);
  }).toPass({ timeout: 15_000 });
  await control.click();
}

/** The game in the page's nth element or bare iframe, once it has loaded. */
export async function embedded(page, place = 0) {
  // A CSS selector would list the frames in shadow roots after all the others.
  const spot = page.locator("//going-to-boston | //iframe").nth(place);
  const element = spot.locator("iframe").or(spot.locator("xpath=self::iframe"));
  await expect(async () => {
    await spot.scrollIntoViewIfNeeded();
    await element.contentFrame().locator("html[data-state=ready]").waitFor({ timeout: 2000 });
  }).toPass();
  const frame = await (await element.elementHandle()).contentFrame();
  return Object.assign(gameIn(frame), { frame, element });
}

/** The page's first so many embeds. */
export async function embeds(page, count) {
  const all = [];
  for (let place = 0; place < count; place++) all.push(await embedded(page, place));
  return all;
}

/** Expects an embed's frame to be as tall as its content, with nothing to scroll sideways. */
export const fits = ({ frame }) =>
  expect
    .poll(() =>
      frame.evaluate(() => [
        innerHeight - Math.ceil(document.body.getBoundingClientRect().height),
        document.documentElement.scrollWidth - innerWidth,
      ]),
    )
    .toEqual([0, 0]);

/** Keeps the matching requests waiting, as the slowest link would. */
export async function hold(page, pattern) {
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.route(pattern, (route) => released.then(() => route.fallback()));
  return { release };
}
