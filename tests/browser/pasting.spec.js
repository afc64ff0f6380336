// Pasted tables: the preview, for names and for scores.

import { chromium } from "@playwright/test";
import { chromiumOptions } from "./support/chromium.js";
import { GRADEBOOK, NAMES, PLOTTED, paste, RESPONSES } from "./support/classroom.js";
import { expect, gameIn, test } from "./support/game.js";

const PHONE = { width: 360, height: 640 };
const preview = (page) => page.getByRole("group", { name: "Pasted table" });
const tick = (page, start) => preview(page).getByRole("checkbox", { name: new RegExp(`^${start}`) });
const count = (page) => page.locator("[data-bar=thrown]");

test("a gradebook seats its 28 and their form plots 28, after a restart and on a second device", async ({
  game: second,
  page: secondPage,
  host,
}, info) => {
  const start = async () => {
    const context = await chromium.launchPersistentContext(info.outputPath("profile"), chromiumOptions);
    const page = await context.newPage();
    return { context, page, game: gameIn(page, host) };
  };
  const before = await start();
  await before.game.openForFriends();
  await paste(before.game.seat(1), GRADEBOOK);
  await before.game.button("Use these").click();
  await expect.poll(before.game.typed).toEqual(NAMES);
  await before.game.button("Start").click();
  await before.game.press(4);
  const log = await before.game.log.allTextContents();
  await paste(await before.game.openClassScores(), RESPONSES);
  await before.game.button("Use these").click();
  await expect(count(before.page)).toHaveText(PLOTTED);
  await before.context.close();

  const expectAllThere = async (game, page) => {
    await game.open("view=odds");
    await expect(count(page)).toHaveText(PLOTTED);
    await game.open();
    await game.button("Resume").click();
    await expect(game.log).toHaveText(log);
    await game.button("Games").click();
    await expect.poll(game.typed).toEqual(NAMES);
    await game.close();
  };
  const after = await start();
  await expectAllThere(after.game, after.page);
  await after.game.button("Record").click();
  const file = await after.game.download("Export");
  await after.context.close();

  await second.open();
  await second.button("Record").click();
  await second.import(file);
  await expect(second.dialog).toContainText("Added 1 waiting match, 1 list of class scores and 1 list of names.");
  await expectAllThere(second, secondPage);
});

test("nothing is seated until Use these, and Escape leaves the seats and the dialog as they were", async ({
  game,
  page,
}) => {
  await game.open("game=table&players=Ada,Ben,Cy");
  await game.button("Games").click();
  await paste(game.seat(1), GRADEBOOK);
  await expect(preview(page)).toContainText("28 seats");
  await expect(game.button("Start")).toBeDisabled();
  await page.keyboard.press("Escape");
  await expect(game.seat(1)).toBeFocused();
  expect(await game.typed()).toEqual(["Ada", "Ben", "Cy"]);
  await expect(game.button("Start")).toBeEnabled();
});

test("by keyboard alone, a pupil who is away is unticked, and the rest are seated", async ({ game, page }) => {
  await game.openForFriends();
  await paste(game.seat(1), "Vorname;Nachname;Klasse\nJo;Okafor;4b\nKit;Lind;4b\nJo;Tan;4b");
  await expect(preview(page)).toBeFocused();
  const tabTo = async (control, key) => {
    for (let press = 0; !(await control.evaluate((element) => element.matches(":focus"))); press++) {
      expect(press).toBeLessThan(15);
      await page.keyboard.press(key);
    }
  };
  await expect(tick(page, "Column 2: Nachname")).toBeChecked();
  await expect(tick(page, "Column 3: Klasse")).not.toBeChecked();
  await tabTo(tick(page, "Row 3: Kit, Lind"), "Tab");
  await page.keyboard.press("Space");
  await expect(preview(page).getByRole("listitem")).toHaveText(["Jo Okafor", "Jo Tan"]);
  await tabTo(game.button("Use these"), "Shift+Tab");
  await page.keyboard.press("Enter");
  await expect.poll(game.typed).toEqual(["Jo Okafor", "Jo Tan"]);
  await expect(game.button("Order and computers")).toBeFocused();
});

test("on a phone the preview shows its outcome, its button and its first cells at once", async ({ game, page }) => {
  await page.setViewportSize(PHONE);
  const expectInSight = async (outcome) => {
    for (const part of [preview(page).getByText(outcome), game.button("Use these"), tick(page, "Row 1:")])
      await expect(part).toBeInViewport({ ratio: 1 });
  };
  await game.openForFriends();
  await paste(game.seat(1), GRADEBOOK);
  await expectInSight("28 seats");
  await paste(await game.openClassScores(), RESPONSES);
  await expectInSight(PLOTTED);
  await expect(tick(page, "Column 4: Your score")).toBeInViewport({ ratio: 1 });
  await game.button("Use these").click();
  await expect(count(page)).toBeInViewport({ ratio: 1 });
});

test("a new class takes the place of the last one, and of its handicap", async ({ game, page }) => {
  await game.open(`game=table&players=${NAMES}&one-die=2`);
  await game.button("Games").click();
  const pupils = Array.from({ length: 25 }, (_, place) => `Pupil ${place + 1}`);
  await paste(game.seat(1), pupils.join("\n"));
  await expect.poll(game.typed).toEqual(pupils);
  await game.button("Start").click();
  await expect(page).toHaveURL(/players=25/);
  expect(page.url()).not.toContain("one-die");
  expect(await game.link()).toMatch(/Pupil\+25/);
});

test("more names than seats wait for their owner to choose", async ({ game, page }) => {
  await page.setViewportSize(PHONE);
  await game.openForFriends();
  const pupils = Array.from({ length: 42 }, (_, place) => `Pupil ${place + 1}`);
  await paste(game.seat(1), pupils.join("\n"));
  const refusal = game.alert.filter({ hasText: "none for “Pupil 41” and “Pupil 42”" });
  await expect(refusal).toBeInViewport({ ratio: 1 });
  await expect(game.button("Use these")).toBeDisabled();
  for (const row of ["Row 1:", "Row 42:"]) await tick(page, row).uncheck();
  await game.button("Use these").click();
  await expect.poll(game.typed).toEqual(pupils.slice(1, 41));
});

test("no score is plotted until Use these, and a tick changes the count and the mean", async ({ game, page }) => {
  const box = await game.openClassScores();
  await box.fill("10");
  await paste(box, "Name\tDie 1\tDie 2\tDie 3\tTotal\nJo\t6\t5\t3\t14\nKit\t5\t4\t3\t12");
  await expect(preview(page)).toContainText("2 turns, mean 13.00");
  await expect(count(page)).toHaveText("1 turn, mean 10.00");
  await tick(page, "Row 3: Kit").uncheck();
  await expect(preview(page)).toContainText("1 turn, mean 14.00");
  await game.button("Use these").click();
  await expect(count(page)).toHaveText("2 turns, mean 12.00");
  await expect(box).toBeFocused();
  expect(JSON.stringify(await game.storage())).not.toContain("Jo");
});

test("a typed tally is shown before it is plotted, and its counts can be taken for scores", async ({ game, page }) => {
  const box = await game.openClassScores();
  await box.pressSequentially("12: 4\n13: 6");
  await expect(preview(page)).toContainText("10 turns, mean 12.60");
  await expect(box).toBeFocused();
  await expect(count(page)).toHaveText("0 turns");
  const howMany = page.getByLabel("How many, for a tally");
  await howMany.selectOption("No tally");
  await expect(preview(page)).toContainText("4 turns, mean 8.75");
  await howMany.selectOption({ index: 2 });
  await game.button("Use these").click();
  await expect(count(page)).toHaveText("10 turns, mean 12.60");
});

test("past a limit a paste is refused with its cause, and what was there stays", async ({ game, page }) => {
  await game.open("game=table&players=Ada,Ben");
  await game.button("Games").click();
  await paste(game.seat(1), "Jo\t4\n".repeat(1001));
  await expect(game.alert).toContainText("1,000 rows");
  expect(await game.typed()).toEqual(["Ada", "Ben"]);
  const box = await game.openClassScores();
  await box.fill("14 12");
  await paste(box, "9 ".repeat(50_001));
  await expect(game.alert).toContainText("100,000 characters");
  await expect(box).toHaveValue("14 12");
  await expect(count(page)).toHaveText("2 turns, mean 13.00");
});
