// The ways in which browser games lose what they stored.

import { truncateSync, writeFileSync } from "node:fs";
import {
  expect,
  fillStorage,
  gameIn,
  jsonLines,
  noteFinished,
  PREFIX,
  sample,
  storageIn,
  test,
  WIN,
} from "./support/game.js";

const EXPORT = sample("v1-export.json");
const STORAGE = storageIn("v1-storage.txt");

const refuse = () => {
  throw new DOMException("refused", "SecurityError");
};
const BLOCKS = {
  "reaching it throws": `Object.defineProperty(window, "localStorage", { get: ${refuse} })`,
  "it is null": `Object.defineProperty(window, "localStorage", { value: null })`,
  "reading throws": `Storage.prototype.getItem = ${refuse}`,
};
for (const [how, block] of Object.entries(BLOCKS)) {
  test(`with storage blocked (${how}) the game plays from memory, and says so once`, async ({ game, page }) => {
    await page.addInitScript(block);
    await game.open(undefined, WIN);
    await game.playOut();
    await expect(game.bar).toContainText("Record 1–0");
    await expect(page.getByText("nothing is being saved")).toHaveCount(1);
    expect(await game.counted()).toBe(1);
  });
}

test("with the quota full the game plays, keeps the old record, and saves when there is room", async ({
  game,
  page,
}) => {
  await game.open(undefined, WIN.repeat(3));
  await game.playOut();
  await page.evaluate(fillStorage, 0);
  await game.playOut(2);
  await expect(page.getByText("Storage is full")).toBeVisible();
  await expect(game.bar).toContainText("Record 3–0");
  await page.evaluate(() => localStorage.removeItem("neighbour"));
  await game.newMatch.click();
  await expect(page.getByText("Storage is full")).toHaveCount(0);
  await game.reload();
  await expect(game.bar).toContainText("Record 3–0");
});

test("on a phone, trouble with storage is seen at once, and an import does not claim to be saved", async ({
  game,
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.addInitScript(BLOCKS["it is null"]);
  await game.open();
  for (const part of [page.getByText("nothing is being saved"), game.roll])
    await expect(part).toBeInViewport({ ratio: 1 });
  await game.button("More").click();
  await game.button("Record").click();
  await expect(game.dialog.getByText("nothing is being saved")).toBeInViewport({ ratio: 1 });
  await game.import(Buffer.from(EXPORT));
  await expect(game.alert).toContainText("was not saved");
  await expect(game.dialog).not.toContainText("Added");
});

test("version 1 storage opens whole", async ({ game }) => {
  await game.openWith(STORAGE);
  await expect(game.bar).toContainText("Record 29–23");
  expect(await game.dice()).toEqual(["6, kept", "5, kept", "1"]);
});

test("version 2 storage opens whole", async ({ game, page }) => {
  await game.openWith(storageIn("v2-storage.txt"), "view=odds");
  await expect(page.getByLabel("Scores from real dice")).toHaveValue("Ada 14, Zoë 12");
  await game.choice("Throw here").check();
  await expect(page.locator("[data-bar=thrown]")).toHaveText("100 turns, mean 12.70");
  await game.open();
  await game.openWaiting();
  await expect(game.waiting).toHaveCount(3);
  expect(await game.typed()).toEqual(["Jo Okafor", "Kit Lind"]);
  await game.open("players=Ada,Zoë");
  await expect(game.tray).toContainText("Matches won: Zoë 30, Ada 22");
});

test("every match that version 1 left in progress is listed, and none is doubled", async ({ game }) => {
  const [entries, shown] = [storageIn("v1-waiting.txt"), jsonLines(sample("v1-waiting-shown.jsonl"))];
  await game.openWith(entries, shown.at(-1).link);
  await expect(game.bar).toContainText(shown.at(-1).round);
  await game.open("throws=642");
  await game.openWaiting();
  await game.button(`Show all ${shown.length}`).click();
  await expect(game.waiting).toHaveCount(shown.length);
  const { [`${PREFIX}first-paint`]: _hint, ...kept } = await game.storage();
  expect(Object.keys(kept)).toHaveLength(Object.keys(entries).length);
});

test("a damaged save is set aside, and the page says so", async ({ game, page }) => {
  const key = `${PREFIX}classic:multiplication`;
  const damaged = STORAGE[key].slice(0, 90);
  await game.openWith({ ...STORAGE, [key]: damaged });
  await expect(page.getByText("has been set aside")).toBeVisible();
  await expect(game.bar).toContainText("Record 29–23");
  await game.press();
  expect(Object.values(await game.storage())).toContain(damaged);
});

test("what a newer version stored is left untouched", async ({ game, page }) => {
  const newer = Object.fromEntries(Object.entries(STORAGE).map(([key, text]) => [key, text.replace('"v":1', '"v":3')]));
  await game.openWith(newer);
  await game.playOut();
  await game.toggle.click();
  await game.press();
  await expect(page.getByText("newer version")).toBeVisible();
  expect(await game.storage()).toMatchObject(newer);
});

test("two tabs that hold one match follow each other, and count it once", async ({ game, context, host }) => {
  const other = gameIn(await context.newPage(), host);
  await game.open();
  await other.open();
  for (let press = 0; press < 15; press++) {
    const [pressed, watching] = press % 2 ? [game, other] : [other, game];
    const before = await pressed.log.allTextContents();
    await pressed.press();
    await expect(pressed.log).not.toHaveText(before);
    await expect(watching.log).toHaveText(await pressed.log.allTextContents());
  }
  await expect(game.bar).toHaveText(await other.bar.textContent());
  expect(await game.counted()).toBe(1);
});

for (const [beside, options] of [
  ["another tab", "scoring=multiplication"],
  ["an embed", "embed=on"],
]) {
  test(`a tab beside ${beside}, playing 100 matches at once, loses no count`, async ({ game, context, host }) => {
    const page = await context.newPage();
    host.files.set("framed.html", `<iframe src="index.html#${options}&pace=instant" height="900"></iframe>`);
    await page.goto(`${host.url}framed.html`);
    const other = gameIn(page.frames()[1]);
    await Promise.all([game.open(), other.ready()]);
    await Promise.all([game.hideTable(), other.hideTable()]);
    await Promise.all([game.playOut(50), other.playOut(50)]);
    await expect.poll(game.counted).toBe(100);
  });
}

test("two tabs racing through the same 100 matches count each once", async ({ game, context, host }) => {
  const finished = await noteFinished(context);
  const other = gameIn(await context.newPage(), host);
  await Promise.all([game.open(), other.open()]);
  await Promise.all([game.hideTable(), other.hideTable()]);
  while (finished.size < 100) await Promise.all([game.playOut(10), other.playOut(10)]);
  for (const tab of [game, other]) await expect.poll(async () => (await tab.counted()) - finished.size).toBe(0);
});

test("a page brought back reads storage again", async ({ game, page }) => {
  await game.open();
  await page.evaluate((entries) => {
    Object.assign(localStorage, entries);
    dispatchEvent(new PageTransitionEvent("pageshow", { persisted: true }));
  }, STORAGE);
  await expect(game.bar).toContainText("Record 29–23");
  await expect(game.roll).toHaveText("Roll last die");
});

test("an exported file imports elsewhere, once, however it was re-saved", async ({ game }) => {
  await game.openWith(STORAGE);
  await game.button("Record").click();
  expect(JSON.parse(await game.download("Export"))).toMatchObject(JSON.parse(EXPORT.replaceAll('"v": 1,', "")));
  await game.openWith({});
  await game.button("Record").click();
  await game.import(Buffer.from(`\ufeff${EXPORT.replaceAll("\n", "\r\n")}`, "utf16le"));
  await expect(game.dialog).toContainText("Added 52 classic results, 1 table game and 2 settings.");
  const once = await game.storage();
  const utf16 = (text) => Buffer.from(text, "utf16le");
  for (const resaved of [Buffer.from(EXPORT), utf16(EXPORT), utf16(`\ufeff${EXPORT}`).swap16()]) {
    await game.import(Buffer.from("\x89PNG", "latin1"));
    await expect(game.alert).toContainText("not text");
    await game.import(resaved);
    await expect(game.dialog).toContainText("Nothing was added");
  }
  expect(await game.storage()).toEqual(once);
  await game.button("Close").click();
  await expect(game.bar).toContainText("Record 29–23");
});

test("any other file is refused with its cause, and changes nothing", async ({ game, page }, info) => {
  await game.open();
  await game.button("Record").click();
  for (const [file, cause] of [
    [EXPORT.slice(0, 900), "cut short"],
    ["name,score", "not a record"],
  ]) {
    await game.import(Buffer.from(file));
    await expect(game.alert).toContainText(cause);
  }
  const huge = info.outputPath("huge.json");
  writeFileSync(huge, EXPORT);
  truncateSync(huge, 100_000_001);
  await page.getByLabel("Import").setInputFiles(huge);
  await expect(game.alert).toContainText("100 MB");
  expect(await game.storage()).toEqual({});
});

test("Reset and Erase are confirmed, and touch only our keys", async ({ game, page }) => {
  await game.openWith({ ...STORAGE, neighbour: "safe" });
  await game.button("Record").click();
  await game.unfold("Remove or erase");
  await game.button("Reset record").click();
  await game.button("Cancel").click();
  await expect(game.button("Reset record")).toBeFocused();
  await expect(game.bar).toContainText("Record 29–23");
  await game.button("Reset record").click();
  await game.button("Yes, reset").click();
  await expect(game.bar).toContainText("Record 0–0");
  await expect(page.locator(".roll")).toHaveText("Roll last die");
  await game.button("Erase everything").click();
  await game.button("Yes, erase").click();
  await expect(page.locator(".roll")).toHaveText("Roll 3 dice");
  expect(await game.storage()).toEqual({ neighbour: "safe" });
});
