// A seeded walk through links, replays, pages, dialogs, reloads, Back and a second tab.
// engine/src/play/tests/wandering.rs walks much further; this one has the browser's own history and storage.

import { seeded } from "./support/dice.js";
import { expect, gameIn, PREFIX, test } from "./support/game.js";

const LINKS = [
  "",
  "scoring=multiplication",
  "game=single-turn&players=Ada,Ben",
  "game=race&finish=at-once&target=20&players=2&computers=2",
  "game=lives&lives=1&players=3",
  "throws=642-51-3",
  "game=lives&view=rules",
  "view=odds",
  "dice=9",
];
const CONTROLS =
  /^(Games|Record|Share|Settings|Rules|Odds|Close|Start|Resume|Replay|Back to|New match|First|Previous|Next|Play|Addition|Multiplication)/;

const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

/** A finished table game, read as docs/formats.md says. */
function finishedGame({ data }) {
  const [options, packed] = data.slice(23).split(";");
  const values = (text) => [...text].map((digit) => DIGITS.indexOf(digit));
  const faces = values(packed).flatMap((pair) => (pair < 36 ? [Math.floor(pair / 6), pair % 6] : pair - 36));
  const id = values(data.slice(0, 8)).reduce((high, low) => 64 * high + low);
  return { id, options, throws: faces.map((face) => face + 1).join("") };
}

const under = (kind, storage) =>
  Object.entries(storage).flatMap(([key, text]) => (key.startsWith(`${PREFIX}${kind}:`) ? JSON.parse(text) : []));

/** Every stored match with a throw in it, by id, with no hyphens in its throws. */
function matchesIn(storage) {
  const saves = [...under("classic", storage), ...under("table", storage), ...under("game", storage).map(finishedGame)];
  const played = saves.filter((save) => save.throws);
  return new Map(played.map((save) => [save.id, { ...save, throws: save.throws.replaceAll("-", "") }]));
}

test("no match in progress becomes unreachable, changes, or is counted twice", async ({ page, context, host }) => {
  test.setTimeout(600_000);
  const random = seeded(1894);
  const pick = (list) => list[Math.floor(random() * list.length)];
  await context.addInitScript(`if (location.protocol === "http:") {
    const random = (${seeded})(localStorage.length + history.length);
    crypto.getRandomValues = (bytes) => (bytes.forEach((_, place) => (bytes[place] = random() * 256)), bytes);
  }`);
  const tabs = [page, await context.newPage()].map((page) => ({ page, game: gameIn(page, host) }));
  for (const { game } of tabs) await game.open();
  const [{ game: first }] = tabs;

  /** Both tabs' views of storage, once they agree. */
  async function stored() {
    let views;
    await expect(async () => {
      views = await Promise.all(tabs.map(({ game }) => game.storage()));
      expect(views[0]).toEqual(views[1]);
    }).toPass({ intervals: [20] });
    return matchesIn(views[0]);
  }

  const [waiting, finished] = [new Map(), new Map()];
  for (let step = 0; step < 400; step++) {
    const { page, game } = pick(tabs);
    const luck = random();
    const throws = luck < 0.3 && !(await game.dialog.count()) ? 1 + Math.floor(random() * 7) : 0;
    if (throws) {
      for (let left = throws; left > 0 && (await game.roll.count()); left--) await game.roll.dispatchEvent("click");
    } else if (luck < 0.4) await page.goto(`${host.url}#${pick(LINKS)}&pace=instant`);
    else if (luck < 0.45) await game.reload();
    else if (luck < 0.55)
      await page.evaluate(
        () =>
          window.navigation.canGoBack &&
          window.navigation.back().finished.then(
            () => {},
            () => {},
          ),
      );
    else {
      await page.evaluate(
        ([names, luck]) => {
          const all = (document.querySelector("dialog") ?? document).querySelectorAll(
            "button,nav a,label.tile,summary",
          );
          const offered = [...all].filter(
            (control) =>
              control.checkVisibility() &&
              (control.matches("label,[data-kind=games] summary") || new RegExp(names).test(control.textContent)),
          );
          offered.at(luck * offered.length)?.click();
        },
        [CONTROLS.source, random()],
      );
    }

    const now = await stored();
    for (const [id, before] of waiting) {
      const after = now.get(id);
      expect(after?.options, `step ${step} lost a match`).toBe(before.options);
      if (throws) expect(after.throws.startsWith(before.throws)).toBe(true);
      else expect(after.throws, `step ${step} changed a match`).toBe(before.throws);
    }
    for (const [id, save] of now) {
      const isOver = save.play?.counted ?? true;
      expect(isOver || !finished.has(id), `step ${step} reopened a finished match`).toBe(true);
      waiting.delete(id);
      (isOver ? finished : waiting).set(id, save);
    }
  }

  expect(Math.min(waiting.size, finished.size)).toBeGreaterThan(2);
  const history = under("game", await first.storage());
  await first.open("throws=6-4-2&pace=instant");
  expect((await first.counted()) + history.length).toBe(finished.size);
  const resumed = [];
  for (let place = 0; place < waiting.size; place++) {
    await first.open("throws=6-4-2&pace=instant");
    await first.openWaiting();
    if (waiting.size > 4) await first.button(`Show all ${waiting.size}`).click();
    await expect(first.waiting).toHaveCount(waiting.size);
    await first.waiting.nth(place).click();
    await first.button("Share").click();
    await page.getByLabel("This match").check();
    resumed.push((await page.getByLabel("Link", { exact: true }).inputValue()).split("throws=")[1].replaceAll("-", ""));
  }
  expect(resumed.sort()).toEqual([...waiting.values()].map((save) => save.throws).sort());
});
