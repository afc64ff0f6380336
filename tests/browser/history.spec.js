// The game in a real tab's history. engine/src/play/tests/addresses.rs has every case.

import { paste } from "./support/classroom.js";
import { expect, test } from "./support/game.js";

const PUPILS = ["Ada", "Ben", "Cy"];

test("a class's names last through a reload, are in no address, and are not brought back by Back", async ({
  game,
  page,
}) => {
  await game.openForFriends();
  await paste(game.seat(1), PUPILS.join());
  await game.button("Start").click();
  await game.press(2);
  await game.reload();
  expect(await game.players()).toEqual(PUPILS);
  expect(await game.link()).toContain("players=Ada,Ben,Cy");
  await page.getByRole("link", { name: "Odds" }).click();
  await game.forget("Clear names", "Yes, clear");
  await page.goBack();
  await expect.poll(game.players).toEqual(["Player 1", "Player 2", "Player 3"]);
  const { entries } = await (await page.context().newCDPSession(page)).send("Page.getNavigationHistory");
  expect(entries.length).toBeGreaterThan(3);
  expect(JSON.stringify([entries, await game.storage()])).not.toContain("Ada");
});

test("Odds is as it was left, after the game and after a game from the rules", async ({ game, page }) => {
  const open = (name) => page.getByRole("link", { name, exact: true }).click();
  await game.open("view=odds&reveal=off&theme=dark");
  await page.getByText("Change the rules").click();
  await page.getByLabel("Keep", { exact: true }).selectOption("low");
  await game.button("Back to the game").click();
  await open("Odds");
  await expect(page.getByLabel("Keep", { exact: true })).toHaveValue("low");
  await open("Rules");
  await game.unfold("other ways to throw");
  await page.getByText("Play this", { exact: true }).first().click();
  await open("Odds");
  await expect(page).toHaveURL(/reveal=off/);
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
});

test("after a reload with a dialog open, Back goes back", async ({ game, page }) => {
  await game.open();
  await page.getByRole("link", { name: "Odds" }).click();
  await game.button("Settings").click();
  await game.reload();
  await page.waitForFunction("navigation.canGoForward");
  await page.goBack();
  await expect(game.roll).toBeVisible();
});
