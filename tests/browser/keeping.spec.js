// Nothing goes unless its owner asks: waiting matches, corrected names, lessons, and making room.

import { NAMES } from "./support/classroom.js";
import { expect, fillStorage, gameIn, HIGH, LOW, PREFIX, test } from "./support/game.js";

const count = (page) => page.locator("[data-bar=thrown]");
const threw = (game) => game.log.filter({ hasText: "threw" });

test("the first of many tables still waits, and two classes can be told apart", async ({ game, page }) => {
  for (let rounds = 2; rounds < 6; rounds++) {
    await game.open(`players=Ada,Ben&rounds=${rounds}&pace=instant`);
    await game.press();
  }
  for (const names of [NAMES, NAMES.toReversed()]) {
    await game.open(`game=table&players=${names}&pace=instant`);
    await game.press();
  }
  await game.openWaiting();
  await expect(game.waiting.nth(0)).toContainText(NAMES.at(-1));
  await expect(game.waiting.nth(1)).toContainText(NAMES[0]);
  await game.button("Show all 6").click();
  await game.waiting.nth(5).click();
  await expect(page.getByText("Round 1 of 2", { exact: true })).toBeVisible();
  await expect(threw(game)).toHaveCount(1);
});

test("a waiting match is started afresh or removed, only after a question", async ({ game, page }) => {
  const action = (start) => page.getByRole("button", { name: new RegExp(`^${start}`) });
  await game.open("game=lives&players=Ada,Ben&pace=instant");
  await game.press(2);
  await game.open();
  await game.press(2);
  await game.openWaiting();
  await action("Remove: Classic").click();
  await game.button("Keep it").click();
  await expect(action("Remove: Classic")).toBeFocused();
  await expect(game.waiting).toHaveCount(2);
  await action("Remove: Classic").click();
  await game.button("Yes, remove").click();
  await expect(game.waiting).toHaveText([/Lives/]);
  await game.close();
  await expect(game.roll).toHaveText("Roll 3 dice");

  await game.openWaiting();
  await action("Start afresh: Lives").click();
  await game.button("Yes, start afresh").click();
  await expect.poll(game.players).toEqual(["Ada", "Ben"]);
  await game.reload();
  await expect(threw(game)).toHaveCount(0);
  expect(await game.counted()).toBe(0);
});

test("a name that is corrected in round 2 keeps the match and the tally, whatever the seats", async ({ game }) => {
  await game.open("players=Ada,Bne&rounds=2&first=seat&pace=instant", (LOW + HIGH).repeat(3));
  await game.playOut();
  await game.newMatch.click();
  await game.hurry(7);
  const dice = await game.dice();
  await game.button("Games").click();
  await game.seat(2).fill("Ben");
  await expect(game.dialog).toContainText("This carries on your match, in round 2.");
  await game.button("Start").click();
  await expect.poll(game.players).toEqual(["Ada", "Ben"]);
  expect([(await game.rows())[0], await game.dice()]).toEqual([["1", "3", "18", "Ben"], dice]);
  await game.openWaiting();
  await expect(game.waiting).toHaveCount(1);

  await game.open("game=race&players=Ben,Ada&scoring=multiplication");
  await expect(game.tray).toContainText("Matches won: Ben 1");
});

test("typed names, thrown turns and class scores outlast a reload, until they are reset or erased", async ({
  game,
  page,
}) => {
  await game.openForFriends();
  await game.seat(1).fill("Ada");
  await game.seat(2).fill("Ben");
  await game.close();
  await game.reload();
  await game.button("Games").click();
  await expect.poll(async () => (await game.typed()).slice(0, 2)).toEqual(["Ada", "Ben"]);

  await game.open("view=odds");
  await game.button("Throw 100").click();
  await expect(count(page)).toContainText("100 turns");
  const thrown = await count(page).textContent();
  await game.reload();
  await expect(count(page)).toHaveText(thrown);
  await game.button("Reset").click();
  await game.reload();
  await expect(count(page)).toHaveText("0 turns");

  const box = await game.openClassScores();
  await box.fill("Ada 14, Ben 12");
  await game.reload();
  await expect(box).toHaveValue("Ada 14, Ben 12");
  await game.forget("Clear names", "Yes, clear");
  await expect(box).toHaveValue("14 12");
  await expect(count(page)).toHaveText("2 turns, mean 13.00");
  expect(JSON.stringify(await game.storage())).not.toContain("Ada");
  await game.forget("Erase everything", "Yes, erase");
  expect(await game.storage()).toEqual({});
  await page.getByRole("link", { name: "Odds" }).click();
  await game.choice("Class scores").check();
  await expect(box).toHaveValue("");
});

test("storage that is nearly full is told of, with Export and the removal of chosen matches", async ({
  game,
  page,
}) => {
  await game.open("game=single-turn&players=Ada,Ben&pace=instant");
  await game.playOut(2);
  await game.open("game=lives&players=Cy,Dee&first=seat&pace=instant");
  await game.press();
  await expect(game.button("Make room")).toHaveCount(0);
  await page.evaluate(fillStorage, 100_000);
  await game.reload();
  await expect(page.getByText("Storage is nearly full")).toBeVisible();
  await game.button("Make room").click();
  const file = await game.download("Export");
  const matches = page.getByRole("list", { name: "Matches, largest first" }).getByRole("checkbox");
  await expect(matches).toHaveCount(3);
  await page
    .getByRole("checkbox", { name: /Ada and Ben/ })
    .first()
    .check();
  await game.button("Remove 1 match").click();
  await game.button("Yes, remove").click();
  await expect(matches).toHaveCount(2);
  await game.close();
  await expect(threw(game)).toHaveCount(1);
  await game.button("Record").click();
  await game.import(file);
  await expect(game.dialog).toContainText("Added 1 table game.");
});

test("with storage full, clearing names keeps the match", async ({ game, page }) => {
  await game.open("game=lives&players=A,B&pace=instant");
  await game.press(4);
  const rows = await game.rows();
  await page.evaluate(fillStorage, 0);
  await game.forget("Clear names", "Yes, clear");
  await game.reload();
  expect(await game.players()).toEqual(["Player 1", "Player 2"]);
  expect(await game.rows()).toEqual(rows);
});

for (const spare of [60, 0]) {
  test(`clearing names reaches what another tab could not store, with room for ${spare} characters`, async ({
    game,
    page,
    context,
    host,
  }) => {
    await game.open();
    await page.evaluate(fillStorage, spare);
    await game.open("game=lives&players=Ada,Ben&pace=instant");
    await game.press(4);
    const rows = await game.rows();
    await page.getByRole("link", { name: "Odds" }).click();
    await game.choice("Class scores").check();
    const box = page.getByLabel("Scores from real dice");
    const scores = (...names) => Array(9).fill(names.join(" ")).join(" ");
    await box.fill(scores("Ada 14,", "Ben 12,"));
    const isUnsaved = (key) => !/:(table|lesson)/.test(key);
    expect(Object.keys(await game.storage()).every(isUnsaved)).toBe(true);
    const other = gameIn(await context.newPage(), host);
    await other.open();
    await other.forget("Clear names", "Yes, clear");
    await expect(box).toHaveValue(scores("14", "12"));

    await page.evaluate(() => localStorage.removeItem("neighbour"));
    await game.button("Back to the game").click();
    await expect.poll(game.players).toEqual(["Player 1", "Player 2"]);
    expect(await game.rows()).toEqual(rows);
    await game.press();
    expect(JSON.stringify(await game.storage())).not.toContain("Ada");
  });
}

test("Odds says so when the lesson is damaged, or is from a newer version", async ({ game, page }) => {
  for (const [lesson, notice] of [
    ['{"v":2,"source":', /damaged/],
    ['{"v":3}', /newer version/],
  ]) {
    await game.openWith({ [`${PREFIX}lesson`]: lesson }, "view=odds");
    await game.button("Throw 100").click();
    await expect(count(page)).toContainText("100 turns");
    await expect(page.locator(".odds .notice")).toContainText(notice);
  }
});

test("a tab that played while storage was full follows one that has since gone further", async ({
  game,
  page,
  context,
  host,
}) => {
  const link = "players=Ada,Ben&rounds=9&first=seat&pace=instant";
  await game.open(link);
  await game.press();
  await page.evaluate(fillStorage, 0);
  await game.hurry(8);
  await expect(page.getByText("Storage is full")).toBeVisible();
  await page.evaluate(() => localStorage.removeItem("neighbour"));
  const other = gameIn(await context.newPage(), host);
  await other.open(link);
  await other.hurry(30);
  await game.press();
  await other.reload();
  await expect(other.bar).toContainText("Round 6 of 9");
  await expect(game.log).toHaveText(await other.log.allTextContents());
});

test("two different matches at one table both wait after an import, and each resumes", async ({ game, page }) => {
  const link = "players=Ada,Ben&first=seat&pace=instant";
  await game.open(link, "642");
  await game.press();
  await game.button("Record").click();
  const file = await game.download("Export");
  await game.openWith({}, link);
  await game.script("31121");
  await game.press(2);
  await game.button("Record").click();
  await game.import(file);
  await expect(game.dialog).toContainText("Added 1 waiting match.");
  await game.import(file);
  await expect(page.getByText("Nothing was added")).toBeVisible();
  await game.close();
  for (const [place, kept] of [
    [1, ["6, kept"]],
    [0, ["3, kept", "2, kept"]],
  ]) {
    await game.openWaiting();
    await expect(game.waiting).toHaveCount(2);
    await game.waiting.nth(place).click();
    await expect.poll(async () => (await game.dice()).filter((die) => die.includes("kept"))).toEqual(kept);
  }
});
