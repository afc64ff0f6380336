import { seeded } from "./support/dice.js";
import { expect, noteFinished, test } from "./support/game.js";

const KEYS = ["Enter", "Enter", " ", "Tab", "Escape", "Backspace", "ArrowDown", "1", "4", "6", ","];
const LINKS = [
  "",
  "",
  "",
  "game=lives&computers=2,3",
  "practice=on",
  "real-dice=on",
  "throws=642-51",
  "view=odds",
  "view=embed",
  "dice=9",
];

/** Runs in the page. Forgetting on purpose has tests of its own, and would leave nothing to check here. */
function clickSomething([wantsToPlay, luck]) {
  const within = document.querySelector("dialog") || (wantsToPlay && document.querySelector(".stage")) || document;
  const all = within.querySelectorAll("button:not([data-kind=record] details *),a[href^='#'],summary,label,select");
  const isAside = (control) => wantsToPlay && control.closest(".quiet-line");
  const visible = [...all].filter((control) => control.checkVisibility() && !isAside(control));
  const control = visible.at(luck * visible.length);
  control?.focus();
  control?.click();
}

test("2,000 random clicks, keys, reloads and Backs leave no error and a true record", async ({ game, page, host }) => {
  test.setTimeout(600_000);
  const random = seeded(1894);
  const pick = (list) => list[Math.floor(random() * list.length)];
  const finished = await noteFinished(page.context());
  // An ending's wait is cut short, or few matches would follow one.
  await page.addInitScript(() => {
    const { setTimeout } = window;
    window.setTimeout = (then, wait) => setTimeout(then, wait === 1500 ? 0 : wait);
  });
  await page.addInitScript(`if (location.protocol === "http:") {
    const random = (${seeded})(localStorage.length + history.length);
    crypto.getRandomValues = (bytes) => (bytes.forEach((_, place) => (bytes[place] = random() * 256)), bytes);
    window.print = () => {};
  }`);
  page.on("filechooser", () => {});
  await page.goto(`${host.url}#pace=instant`);

  await game.ready();
  // Pages take some of its time, so it goes on a while if it has finished too few matches to check.
  for (let step = 0; step < (finished.size > 3 ? 2000 : 4000); step++) {
    const luck = random();
    if (luck < 0.015) await game.reload();
    else if (luck < 0.03)
      await page.evaluate(() => window.navigation.canGoBack && window.navigation.back().finished.then(() => {}));
    else if (luck < 0.05) await page.goto(`${host.url}#${pick(LINKS)}&pace=instant`);
    else if (luck < 0.25) {
      await page.keyboard.press(pick(KEYS));
      // A key can still land on a way of forgetting, so the question is always answered with no.
      await page.evaluate(() => document.querySelector("[data-kind=record] .confirm button")?.click());
    } else await page.evaluate(clickSomething, [random() < 0.75, random()]);
  }
  await game.open();
  expect(finished.size).toBeGreaterThan(3);
  expect(await game.counted()).toBe(finished.size);
  expect(Object.keys(await game.storage()).filter((key) => key.includes("damaged"))).toEqual([]);
});
