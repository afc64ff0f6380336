import { expect, MATCHES, test } from "./support/game.js";
import { pages } from "./support/printing.js";

const LONG_NAMES = ["Muhammad Khan", "Wolfeschlegelsteinhausen", "Christopher Okonkwo", "WWWWWWWWWWWWWWWWWWWWWWWW"];

async function openSheet(game, options) {
  await game.open(options);
  await game.button("Share").click();
  await game.button("Score sheet").click();
  await game.dialog.getByRole("table").first().waitFor();
}

/** Runs in the page: words that are broken between lines, or reach out of their cell or the sheet. */
function spoiledWords() {
  const sheet = document.querySelector(".sheet");
  const texts = document.createTreeWalker(sheet, NodeFilter.SHOW_TEXT);
  const spoiled = [];
  for (let text = texts.nextNode(); text; text = texts.nextNode()) {
    const room = (text.parentElement.closest("th,td") ?? sheet).getBoundingClientRect();
    const right = Math.min(room.right, sheet.getBoundingClientRect().right);
    for (const word of text.data.matchAll(/\p{L}+/gu)) {
      const range = new Range();
      range.setStart(text, word.index);
      range.setEnd(text, word.index + word[0].length);
      const boxes = [...range.getClientRects()];
      if (boxes.length > 1 || boxes.some((box) => box.left < room.left || box.right > right)) spoiled.push(word[0]);
    }
  }
  return spoiled;
}

test("the score sheet is a tap from the rules, the odds and the match", async ({ game, page }) => {
  for (const view of ["rules", "odds", "play"]) {
    await game.open(`view=${view}`);
    if (view === "play") await game.details();
    await game.button(view === "play" ? "Score sheet" : "Print a score sheet").click();
    await expect(page.getByRole("dialog", { name: "Score sheet" })).toBeVisible();
    expect(await pages(page), view).toEqual([1, 1]);
  }
});

test("a score sheet prints on one page, blank or filled in", async ({ game, page }) => {
  const { options, throws, totals } = MATCHES[11];
  await openSheet(game, `${options}&throws=${throws}&theme=dark`);
  const lastRow = game.dialog.getByRole("row").last().getByRole("cell");
  await expect(lastRow).toHaveText(["", "", "", "", ""]);
  expect(await pages(page)).toEqual([1, 1]);
  await page.getByLabel("Fill in this match").check();
  await expect(lastRow).toHaveText([...totals.map(String), ""]);
  expect(await pages(page)).toEqual([1, 1]);
  expect(await page.evaluate(spoiledWords)).toEqual([]);
});

test("a sheet for any table and length has whole names, and no page to spare", async ({ game, page }) => {
  for (const [options, rows, count] of [
    ["game=race&players=9", 9, 1],
    ["game=table&players=24", 24, 1],
    ["rounds=25", 25, 1],
    ["game=lives&players=A,B,C,D,E,F,G,H", 23, 1],
    ["game=lives&players=8", 3 * 8, 1],
    ["game=table&players=40&goal=first-to&target=20&ties=nobody&dice=2", 3 * 40, 3],
    ["game=table&players=Alexandra,Christopher,Muhammad,Maximilian", 5, 1],
    [`game=race&bonuses=on&one-die=1,2,3&rotate=on&players=${Array(10).fill(LONG_NAMES)}`, 40, 1],
    [`game=table&rounds=30&players=${Array(7).fill(LONG_NAMES)}`, 3 * 28, 3],
    ["rounds=99", 99, 4],
  ]) {
    await openSheet(game, options);
    await expect(game.dialog.locator("tbody tr"), options).toHaveCount(rows);
    expect(await page.evaluate(spoiledWords), options).toEqual([]);
    expect(await pages(page), options).toEqual([count, count]);
  }
});

test("a pupil's sheet has a name blank, a pictured turn, and sums in the scoring in force", async ({ game, page }) => {
  for (const [options, example, sum, rows] of [
    ["", "6 + 5 + 3 = 14", "□ + □ + □ = __", 10],
    ["scoring=multiplication&rounds=1", "(6 + 5) × 3 = 33", "(□ + □) × □ = __", 6],
    ["dice=2&scoring=multiplication&rounds=14", "6 × 5 = 30", "□ × □ = __", 14],
    ["game=race&target=999&bonuses=on", "6 + 5 + 3 = 14", "□ + □ + □ = __", 14],
    ["dice=4&game=lives&ace=7", "6 + 7 + 3 + 4 = 20", "□ + □ + □ + □ = __", 11],
  ]) {
    await openSheet(game, options);
    await page.getByLabel("For a pupil").check();
    await expect(game.dialog.getByText("Name", { exact: true })).toBeVisible();
    await expect(game.dialog.getByText(example)).toBeVisible();
    await expect(game.dialog.getByRole("img", { name: "6, kept" })).toBeVisible();
    await expect(game.dialog.getByRole("cell", { name: "□" })).toHaveText(Array(rows).fill(sum));
    expect(await pages(page), options).toEqual([1, 1]);
  }
});

test("a blank sheet has blanks for names, and a pupil's has a child's words", async ({ game, page }) => {
  await openSheet(game, "one-die=2");
  const sheet = page.locator(".sheet");
  await expect(sheet).not.toContainText(/You|Computer/);
  const heading = sheet.getByRole("columnheader", { name: "Player 1" });
  const [cell, number] = [await heading.boundingBox(), await heading.locator("bdi").boundingBox()];
  expect(number.width * number.height).toBeLessThan(0.1 * cell.width * cell.height);
  await page.getByLabel("For a pupil").check();
  await expect(sheet).toContainText("The biggest score wins the round.");
  await expect(sheet).not.toContainText(/grand total|level|match/i);
});

test("each plan prints on two pages with its answers and codes, and its sheet on one", async ({ game, page }) => {
  for (const [plan, answer, codes, sheet] of [
    ["sums", "Ten and 4 make 14.", 7, "A dot for each pip"],
    ["odds", "28.0% in the game, and 9.3% thrown once", 7, "write the higher of its two dice"],
  ]) {
    await game.open(`view=teach&plan=${plan}&theme=dark`);
    await page.getByRole("article").waitFor();
    expect(await pages(page), plan).toEqual([2, 2]);
    await page.emulateMedia({ media: "print" });
    await expect(page.getByText(answer).filter({ visible: true })).toHaveCount(1);
    await expect(page.getByRole("img", { name: /^QR code/ })).toHaveCount(codes);
    await page.emulateMedia({ media: null });
    await game.button("Pupils’ sheet").first().click();
    await expect(game.dialog).toContainText(sheet);
    expect(await pages(page), plan).toEqual([1, 1]);
  }
});

/** Runs in the page: the colour of each text that would print, where that is pale and has no ground of its own. */
function paleTexts() {
  const texts = [...document.querySelectorAll("body *")].filter(
    (part) => !part.children.length && part.textContent.trim() && part.checkVisibility(),
  );
  const inked = texts.filter((text) => !text.closest(".tray,.guesses,.two-dice button"));
  const colours = inked.map((text) => getComputedStyle(text)[text instanceof SVGElement ? "fill" : "color"]);
  return colours.filter((colour) =>
    colour
      .match(/\d+/g)
      .slice(0, 3)
      .every((part) => part > 120),
  );
}

test("from the dark theme, every page prints dark on white, with no menu and with its dice", async ({ game, page }) => {
  for (const options of [
    "view=odds&compare=plain",
    "view=rules",
    "view=teach",
    "view=turn&throws=642513",
    "throws=642",
  ]) {
    for (const [theme, colorScheme] of [
      ["dark", "light"],
      ["auto", "dark"],
    ]) {
      await game.open(`${options}&theme=${theme}`);
      await page.locator(".page,.tray").first().waitFor();
      await page.emulateMedia({ media: "print", colorScheme });
      expect(await page.evaluate(paleTexts), options).toEqual([]);
      await expect(page.getByRole("navigation")).toHaveCount(0);
      await expect(page.locator("html")).toHaveCSS("background-color", "rgb(255, 255, 255)");
      await page.emulateMedia({ media: null });
    }
  }
  await game.open("view=odds&theme=dark");
  await page.emulateMedia({ media: "print" });
  await expect(page.locator(".two-dice .die").first()).toHaveCSS("outline", "rgb(0, 0, 0) solid 1px");
  await expect(game.button("Throw 1")).toHaveCount(0);
});
