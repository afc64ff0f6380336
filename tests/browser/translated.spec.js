// Every screen in other languages: that none has English of its own, and that all fit and read the right way.

import { expect, test, WIN } from "./support/game.js";
import { pages } from "./support/printing.js";
import { NAMES, tour } from "./support/tour.js";

/** A language with no Latin letter in it. A pattern's conditions, which end in a tab, are left alone. */
function pseudo(json) {
  const disguised = (text) => text.replace(/[a-z]/gi, "ж");
  const words = JSON.parse(json);
  words.catalogue = words.catalogue.replace(/[^\t\n\r]+(?=[\n\r]|$)/g, disguised);
  for (const part of [words.page, words.texts]) for (const key in part) part[key] = disguised(part[key]);
  return JSON.stringify(words);
}

/** Runs in the page: all that a person can see or hear, but for what is there to be copied. */
function everyText() {
  const said = ["aria-label", "title", "placeholder", "alt", "data-if-empty"];
  const elements = [...document.querySelectorAll("title,#app *,footer *")];
  return elements
    .filter((element) => !element.matches("textarea,option[lang]"))
    .flatMap((element) => [
      ...[...element.childNodes].map((node) => node.data),
      ...said.map((name) => element.getAttribute(name)),
      ...["::before", "::after"].map((part) => getComputedStyle(element, part).content.match(/^"(.*)"/)?.[1]),
    ])
    .filter(Boolean);
}

test("in a pseudo-language no screen has a word of English", async ({ game, page, host }) => {
  const file = host.find(/^words-zh/);
  host.files.set(file, pseudo(host.files.get(file)));
  // Typed names, the address, and an option with its values.
  const untranslated = new RegExp(`\\b(${NAMES.join("|")}|ties|nobody|again|split|carry|x)\\b|${host.url}`, "g");
  const [left, seen] = [[], new Set()];
  await tour(game, page, "zh", async (stop) => {
    for (const text of await page.evaluate(everyText)) {
      seen.add(text);
      if (/[a-z]/i.test(text.replace(untranslated, ""))) left.push(`${stop}: ${text}`);
    }
  });
  expect(left).toEqual([]);
  expect(seen.size).toBeGreaterThan(800);
});

/** Runs in the page: words that are broken in the middle, or run out of their room. */
function misfits() {
  const walker = document.createTreeWalker(document.querySelector("#app"), NodeFilter.SHOW_TEXT);
  const [range, found] = [new Range(), []];
  // A word may break at a soft hyphen, and an address anywhere.
  const words = /(?<![\u00ad/\p{L}])[\p{Script=Latin}\p{Script=Arabic}]+/gu;
  for (let text = walker.nextNode(); text; text = walker.nextNode()) {
    const element = text.parentElement;
    // These are cut on purpose, or are not for the eye.
    if (element.closest(".spoken,[data-spoken],.cut,.parted,svg") || !element.checkVisibility()) continue;
    const box = (element.closest("button,.tile,dt,.tray,dialog") ?? document.body).getBoundingClientRect();
    for (const { 0: word, index } of text.data.matchAll(words)) {
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      const parts = [...range.getClientRects()];
      const isOutside = parts.some(({ left, right }) => left < Math.max(0, box.left) - 1 || right > box.right + 1);
      if ((isOutside && !element.closest(".scroller")) || parts.some(({ top }) => top !== parts[0].top))
        found.push(word);
    }
  }
  const [formula, chance, bar, round] = [".quiet-line p span", ".chance", ".status-bar", ".round"].map((selector) =>
    document.querySelector(selector)?.getBoundingClientRect(),
  );
  if (chance && chance.left < formula.right && formula.left < chance.right) found.push("the chance");
  if (bar?.height > 2 * round?.height) found.push("the status bar");
  return document.documentElement.scrollWidth > innerWidth ? [...found, "the page"] : found;
}

for (const lang of ["ar", "de", "es", "fr", "pt", "zh"]) {
  test(`every screen in ${lang} fits 320 px, and a pupil's sheet one page`, async ({ game, page }) => {
    await page.setViewportSize({ width: 320, height: 640 });
    await page.emulateMedia({ reducedMotion: "reduce" });
    const found = [];
    await tour(game, page, lang, async (stop) => {
      found.push(...(await page.evaluate(misfits)).map((word) => `${stop}: ${word}`));
      if (["worksheet", "pupil's sheet"].includes(stop)) expect(await pages(page), stop).toEqual([1, 1]);
    });
    expect(found).toEqual([]);
  });
}

/** Runs in the page: an element's digits and signs, as they lie from left to right. */
function asSeen(element) {
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  const [range, signs] = [new Range(), []];
  for (let text = walker.nextNode(); text; text = walker.nextNode()) {
    for (const { 0: sign, index } of text.data.matchAll(/[\d+×=–]/g)) {
      range.setStart(text, index);
      range.setEnd(text, index + 1);
      signs.push([range.getBoundingClientRect().left, sign]);
    }
  }
  return signs
    .sort(([one], [other]) => one - other)
    .map(([, sign]) => sign)
    .join("");
}

test("in Arabic the table is mirrored, and sums, scores, names and axes are not", async ({ game, page }) => {
  const seen = (selector) => page.locator(selector).first().evaluate(asSeen);
  const left = async (locator) => (await locator.boundingBox()).x;
  await game.open("lang=ar&pace=instant", `642-51-3 111-11-1 ${WIN.slice(18)}`);
  expect(await left(page.locator(".near .seat"))).toBeGreaterThan(await left(page.locator(".near .hand")));
  await game.hurry(3);
  expect(await page.locator(".log li", { hasText: "= 14" }).evaluate(asSeen)).toContain("6+5+3=14");
  await game.playOut();
  expect(await seen(".ending h2")).toBe("5–0");
  await game.open("lang=ar&view=chart");
  expect(await seen(".chart .scores")).toBe("3456789101112131415161718");
  await game.open("lang=ar&view=odds");
  await expect(page.locator(".working")).toBeVisible();
  expect(await seen(".working")).toMatch(/^11924\+16136\+72=93172/);
  await game.open("lang=ar&players=A1,B2,C3&ties=split&throws=666-66-6-666-66-6-666-66-6");
  expect(await seen(".log li")).toBe("3211");
});
