// The ways back to a match: from the plain address, Games, a replay, a page and a dialog.

import { expect, HIGH, LOW, test, WIN } from "./support/game.js";

const link = (page, name) => page.getByRole("link", { name, exact: true });

test("the plain address offers the match last played, and moves nothing to do so", async ({ game, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await game.open();
  const places = () => Promise.all([game.tray.boundingBox(), game.roll.boundingBox()]);
  const usual = await places();
  await game.open("game=classic&scoring=multiplication&pace=instant");
  await game.press(6);
  await game.open();
  await expect(page.getByText("Classic match, multiplication")).toBeInViewport({ ratio: 1 });
  expect(await places()).toEqual(usual);
  await game.button("Resume").click();
  await expect(game.bar).toContainText("Round 3 of 5");
  await expect(game.toggle).toHaveText("Multiplication");
  await expect(game.roll).toBeFocused();
});

test("matches that wait are listed with their game, players, round and day", async ({ game, page }) => {
  await page.clock.setFixedTime(new Date("2031-03-04T12:00"));
  await game.open();
  await game.press(4);
  await page.clock.setFixedTime(new Date("2031-03-09T12:00"));
  await game.open("game=lives&players=Ada,Ben&pace=instant", "21");
  await game.press();
  await page.clock.setFixedTime(new Date("2031-03-10T09:00"));
  await game.open("game=race&pace=instant");
  await game.openWaiting();
  const { waiting } = game;
  await expect(waiting).toHaveText([
    "Resume Lives Ada and Ben, round 1 Yesterday",
    "Resume Classic match, addition You and Computer, round 2 Mar 4, 2031",
  ]);
  await waiting.last().click();
  await expect(game.roll).toHaveText("Roll 2 dice");
  await game.details();
  await expect(game.dialog).toContainText("Classic match");
  await expect(game.button("End match")).toHaveCount(0);
  await game.close();
  await game.openWaiting();
  await expect(game.dialog).toContainText("This carries on your match, in round 2.");
  await waiting.first().click();
  await expect(game.log.filter({ hasText: "threw" })).toHaveCount(2);
});

test("a replay says so, changes nothing, and is one tap from the match", async ({ game, page }) => {
  await game.open("game=single-turn&players=Ada,Ben&real-dice=on&first=seat&pace=instant");
  for (const face of "642513642512") await page.keyboard.press(face);
  await game.newMatch.click();
  for (const face of "642") await page.keyboard.press(face);
  await game.button("Record").click();
  const before = await game.storage();
  await page.getByRole("button", { name: /^Replay Ada wins/ }).click();
  await expect(page.getByText("Replay", { exact: true })).toBeVisible();
  await expect(page.getByText("Throw 6 of 6")).toBeVisible();
  await expect(game.button("Take back")).toHaveCount(0);
  await game.button("First").click();
  await expect(game.toggle).toHaveAccessibleDescription(/Locked in a replay/);
  await game.toggle.click({ force: true });
  await game.button("Back to my match").click();
  await expect.poll(game.dice).toEqual(["6, kept"]);
  await expect(page.getByText("Replay", { exact: true })).toHaveCount(0);
  expect(await game.storage()).toEqual(before);
});

test("Enter on Previous steps back through a finished replay, and keeps the focus", async ({ game, page }) => {
  await game.open(`throws=${WIN}`);
  await game.button("Previous").focus();
  for (let press = 0; press < 4; press++) await page.keyboard.press("Enter");
  await expect(page.getByText("Throw 26 of 30")).toBeVisible();
  await expect(game.button("Previous")).toBeFocused();
});

test("Roll stops at an unfinished replay's last throw, and playing on is a choice", async ({ game, page }) => {
  await game.open("throws=642-51&step=0&pace=instant", "3");
  for (let press = 0; press < 5; press++) await page.keyboard.press("Space");
  await expect(page.getByText("Throw 2 of 2")).toBeVisible();
  await expect(game.roll).toBeDisabled();
  await game.button("Play on from here").press("Enter");
  await expect(game.roll).toBeFocused();
  await game.press();
  await expect(page.locator(".signpost p")).toHaveText("Playing onNew dice after throw 2");
});

test("Share opens on the whole match, after an ending and part way through a replay", async ({ game, page }) => {
  const whole = new RegExp(`throws=${WIN.slice(0, -1)}$`);
  await game.open(undefined, WIN);
  await game.playOut();
  await game.button("Share").click();
  const shared = page.getByLabel("Link", { exact: true });
  await expect(shared).toHaveValue(whole);
  await game.open((await shared.inputValue()).split("#")[1]);
  await game.button("First").click();
  await game.button("Share").click();
  await expect(shared).toHaveValue(whole);
});

test("a link's match, and a replay's place, last through pages and reloads", async ({ game, page }) => {
  await game.playOnFrom("throws=642-51-3&pace=instant");
  await game.press(7);
  for (const throws of [19, 18]) {
    await link(page, "Odds").click();
    await page.getByText("Change the rules").click();
    await page.getByLabel("Keep", { exact: true }).selectOption("low");
    await expect(page).toHaveURL(/keep=low/);
    await game.reload();
    await link(page, "Rules").click();
    await expect(page.locator("details").first()).toContainText(/Classic match, addition.*keeping the highest/);
    await game.reload();
    await game.button("Back to the game").click();
    await expect(page.getByText("New dice after throw 3")).toBeVisible();
    await expect(game.log.filter({ hasText: "threw" })).toHaveCount(throws);
    await game.button("Previous").click();
  }
});

test("Rules names the remembered scoring, and Back from a variant finds the reader's place", async ({ game, page }) => {
  await game.open();
  await game.toggle.click();
  await game.open("view=rules");
  await expect(page.getByText("Now in force: Classic match, multiplication")).toBeVisible();
  const variant = link(page, "Play this: Single turn");
  await game.unfold("other ways to win");
  await variant.scrollIntoViewIfNeeded();
  const place = await variant.boundingBox();
  await variant.click();
  await expect(game.bar).toBeInViewport();
  await page.goBack();
  await expect.poll(() => variant.boundingBox()).toEqual(place);
  await expect(variant).toBeFocused();
});

test("Back closes a dialog, and a closed one leaves nothing in the way of Back", async ({ game, page }) => {
  await game.open("theme=dark");
  await game.button("Settings").click();
  await game.choice("Light").check();
  await page.goBack();
  await expect(game.dialog).toHaveCount(0);
  await expect(page).toHaveURL(/#theme=light$/);
  await game.button("Share").dblclick();
  await game.button("Score sheet").click();
  await game.button("Close").dblclick();
  await expect(page.getByRole("dialog", { name: "Score sheet" })).toHaveCount(0);
  await game.button("Games").click();
  await game.button("Start").click();
  await expect.poll(() => page.evaluate(() => window.navigation.currentEntry.index)).toBe(0);
  await page.goBack();
  await expect(page).toHaveURL("about:blank");
});

test("a drag out of a dialog is no tap outside it", async ({ game, page }) => {
  await game.open();
  await game.button("Share").click();
  await page.getByLabel("Link", { exact: true }).hover();
  await page.mouse.down();
  await page.mouse.move(3, 300);
  await page.mouse.up();
  await game.button("Score sheet").click();
  await page.mouse.click(3, 300);
  await expect(game.dialog).toHaveCount(0);
});

test("a dialog in an embed adds no history", async ({ game, page }) => {
  await game.open(`embed=on&throws=${HIGH}${LOW}`);
  const length = await page.evaluate(() => history.length);
  await game.details();
  await game.close();
  expect(await page.evaluate(() => history.length)).toBe(length);
  await expect(page.getByText("Replay", { exact: true })).toBeVisible();
  await expect(game.button("Back to my match")).toHaveCount(0);
});

test("when the pages do not download there is a way back, and the next press opens them", async ({ game, page }) => {
  await page.route("**/pages-*", (route) => route.abort());
  await game.open();
  await game.press();
  await link(page, "Odds").click();
  await expect(game.alert).toContainText("did not download");
  await game.button("Back to the game").click();
  await expect(game.roll).toHaveText("Roll 2 dice");
  await expect(game.alert).toHaveCount(0);
  await link(page, "Odds").click();
  await expect(game.alert).toContainText("did not download");
  await page.unroute("**/pages-*");
  await link(page, "Odds").click();
  await expect(page.getByText("Change the rules")).toBeVisible();
  await expect(game.alert).toHaveCount(0);
});
