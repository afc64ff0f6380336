// Every screen, reached without reading a word, so that it can be visited in any language.

import { paste } from "./classroom.js";
import { HIGH, LOW, WIN } from "./game.js";

const open = (page, name) => page.locator(`[data-open=${name}]`).dispatchEvent("click");
const press = (page, selector) => page.locator(selector).first().press("Enter");
const pick = (page, group, place) => page.locator(`input[name=${group}]`).nth(place).dispatchEvent("click");

async function dialog(page, name) {
  await open(page, name);
  await page.locator("dialog .dialog-body > *").first().waitFor({ state: "attached" });
}

async function unfold(page) {
  await page.locator("#pages h2").first().waitFor();
  await page.locator("#pages details").evaluateAll((folds) => {
    for (const fold of folds) fold.open = true;
  });
}

async function sheet(page) {
  await dialog(page, "share");
  await press(page, "dialog .row.even button");
  await page.locator("dialog[data-kind=sheet]").waitFor();
}

/** The names that are typed on the way. */
export const NAMES = ["Ada", "Ben", "Cy"];
const TABLE = `players=${NAMES}&first=seat`;
const ROUND = `${HIGH}${LOW}${LOW}`;

/** Each has its options, its dice, and what is done there. */
const STOPS = {
  start: ["", ""],
  "last die": ["", `${LOW}111-11-2-${HIGH}${LOW}642-51`, (game) => game.hurry(8)],
  won: ["", WIN, (game) => game.playOut()],
  record: ["", WIN, (game, page) => game.playOut().then(() => dialog(page, "record").then(() => unfold(page)))],
  details: ["", WIN, (game, page) => game.hurry(6).then(() => dialog(page, "details"))],
  share: ["", WIN, (game, page) => game.playOut().then(() => dialog(page, "share"))],
  settings: ["", "", (_, page) => dialog(page, "settings")],
  games: ["", "", (_, page) => dialog(page, "games").then(() => unfold(page))],
  friends: ["", "", (_, page) => dialog(page, "games").then(() => pick(page, "who", 1))],
  "pasted names": [
    "game=table",
    "",
    async (_, page) => {
      await dialog(page, "games");
      await paste(page.locator(".seat-list input[type=text]").first(), "1\tAda\t12\n2\tBen\t9\n3\tCy\t14");
      await page.locator(".pasted").waitFor();
    },
  ],
  waiting: ["", "", (game, page) => game.hurry(1).then(() => dialog(page, "games").then(() => unfold(page)))],
  levels: ["", "", (_, page) => dialog(page, "games").then(() => pick(page, "who", 2))],
  "roll-off": ["game=table&players=4&computers=3,4", ""],
  lives: [`game=lives&${TABLE}`, `${HIGH}${HIGH}${LOW}`, (game) => game.hurry(9)],
  race: ["game=race&players=8&computers=7,8&first=seat&scoring=multiplication", WIN, (game) => game.hurry(7)],
  tie: [`game=carry-over&${TABLE}`, `${HIGH}${HIGH}${LOW}`, (game) => game.hurry(9)],
  "table ending": [`game=table&rounds=2&${TABLE}`, ROUND + ROUND, (game) => game.playOut()],
  replay: [`game=table&${TABLE}&throws=${ROUND}642-51`, ""],
  "real dice": [`game=table&${TABLE}&real-dice=on`, ""],
  picking: ["practice=pick", "642", (_, page) => press(page, ".roll").then(() => press(page, ".pick >> nth=2"))],
  sum: [
    "practice=on&game=table&first=seat&players=2&computers=2&one-die=1&scoring=multiplication",
    "653",
    async (game, page) => {
      await game.hurry(3);
      await page.locator(".answer").fill("7");
      await press(page, ".answer");
    },
  ],
  "wrong link": ["game=table&ties=x", ""],
  rules: ["view=rules&game=lives", "", (_, page) => unfold(page)],
  odds: ["view=odds&mark=15-18&compare=plain", "", (_, page) => unfold(page)],
  guessing: ["view=odds&reveal=off", "", (_, page) => pick(page, "source", 2)],
  "sums lesson": ["view=teach", "", (_, page) => unfold(page)],
  "odds lesson": ["view=teach&plan=odds", "", (_, page) => unfold(page)],
  worksheet: ["view=teach&plan=odds", "", (_, page) => press(page, ".step button.quiet")],
  "pupil's sheet": ["view=teach", "", (_, page) => press(page, ".step button.quiet")],
  "score sheet": [`game=table&${TABLE}`, ROUND, (game, page) => game.hurry(9).then(() => sheet(page))],
  builder: ["view=embed", "", (_, page) => unfold(page)],
  turn: ["view=turn&throws=642-51-3&players=Ada", "", (_, page) => page.locator(".figure").waitFor()],
  scores: ["view=scores&mark=18", "", (_, page) => page.locator(".figure").waitFor()],
  "kept dice": ["view=kept-dice&dice=4", "", (_, page) => page.locator(".figure").waitFor()],
};

/** Calls `look` with the name of each stop, once it is on the screen. */
export async function tour(game, page, lang, look, wanted = () => true) {
  for (const [name, [options, faces, go]] of Object.entries(STOPS).filter(([name]) => wanted(name))) {
    await game.open(`${options}&pace=instant&lang=${lang}`, faces);
    await go?.(game, page);
    await page.evaluate(() => new Promise(requestAnimationFrame));
    await look(name);
    await page.evaluate(() => localStorage.clear());
  }
}
