import { seeded } from "./support/dice.js";
import { expect, HIGH, LOW, ODDS, test, WIN } from "./support/game.js";

test("live odds are exact, can be switched off, and end in a chart", async ({ game, page }) => {
  await game.open(undefined, `${(HIGH + HIGH).repeat(4)}642-51-5-${LOW}`);
  await game.hurry(14);
  // With 6 and 5 kept, the six scores from 12 to 17 are equally likely. All else is level.
  const beaten = (score) =>
    Object.entries(ODDS[0].ways).reduce((sum, [other, ways]) => sum + (other < score ? ways : 0), 0);
  const exact = [12, 13, 14, 15, 16, 17].reduce((sum, score) => sum + beaten(score), 0) / 6 / 46656;
  await expect(game.tray.locator("..")).toContainText(`${Math.round(100 * exact)}% to win`);
  await game.details();
  for (const line of [/Your chance to take this round/, /To win the match/]) {
    expect(Number(await page.locator("data", { hasText: line }).getAttribute("value"))).toBeCloseTo(exact, 10);
  }
  await game.button("Close").click();
  await game.press();
  await game.details();
  await expect(page.getByText("Your 16 beats 84% of turns")).toBeVisible();
  await expect(page.getByRole("img", { name: /^Your chance of winning, turn by turn: 49% .* 100%$/ })).toBeVisible();
  await game.button("Close").click();
  await game.newMatch.click();
  await expect(page.locator("#table")).toContainText("49% to win");
  await game.button("Settings").click();
  await page.getByLabel("Chances").uncheck();
  await expect(page.locator("#table")).not.toContainText("%");
});

test("the dice check calls none fair after a match, clears even dice and catches loaded ones", async ({ game }) => {
  const verdict = async () => {
    await game.button("Record").click();
    await expect(game.dialog.locator(".verdict")).toBeHidden();
    await game.unfold("Dice check");
    return game.dialog.locator(".verdict");
  };
  await game.open();
  await game.script(Array.from({ length: 600 }, seeded(1894)).map((luck) => Math.floor(6 * luck)));
  await game.playOut();
  await expect(await verdict()).toHaveText("It is too soon to tell. Play 9 more classic matches.");
  await game.close();
  await game.playOut(9);
  await expect(await verdict()).toHaveText("Your dice look fair. The computer’s dice look fair.");

  await game.openWith({});
  await game.script(WIN.repeat(3));
  await game.playOut(2);
  await game.toggle.click();
  await game.playOut();
  await expect(await verdict()).toContainText("The computer’s dice look unusual");
  await expect(game.dialog.getByRole("table", { name: "Faces thrown" })).toContainText("⚠");
  await expect(game.dialog.getByRole("row", { name: /^Addition/ }).getByRole("cell")).toHaveText(["2", "0", "0", "18"]);
  await expect(game.dialog.locator(".summary dl")).toContainText("Best turn72");
});

test("practice asks, hints kindly, and gives nothing away, even after a reload", async ({ game, page }) => {
  await game.open("practice=on&rounds=1&pace=instant", "646-51-3");
  await game.press();
  await expect.poll(game.dice).toEqual(["6", "4", "6"]);
  await game.button("Keep 6").last().click();
  await expect.poll(game.dice).toEqual(["6, kept", "6", "4"]);
  await game.press();
  await game.button("Keep 1").click();
  await expect(game.status).toContainText("Count the pips");
  await page.keyboard.press("5");
  await game.press();
  await game.reload();
  await game.script(LOW);
  expect(
    await page.locator("#table").evaluate((table) => table.innerHTML.replace(/ (style|d)="[^"]*"/g, "")),
  ).not.toMatch(/\b14\b/);
  for (const hint of ["Count the pips", "6 + 5 is 11"]) {
    for (const key of ["1", "3", "Check"]) await game.button(key).click();
    await expect(game.status).toContainText(hint);
  }
  await page.getByLabel("Score", { exact: true }).focus();
  await page.keyboard.type("14\n");
  await expect(game.status).toContainText("You win the match");
  await expect(game.tray).toContainText("You got 1 of 3 right first time.");
});

test("practice can be played by keyboard alone", async ({ game, page }) => {
  await game.open("practice=on&pace=instant", "642-51-3");
  await game.roll.focus();
  const steps = [
    ["\n", game.button("Keep 6")],
    ["\n", game.roll],
    ["\n", game.button("Keep 5")],
    ["5", game.roll],
    ["\n", page.getByRole("textbox", { name: "Score" })],
    ["14\n", game.roll],
  ];
  for (const [keys, next] of steps) {
    await page.keyboard.type(keys);
    await expect(next).toBeFocused();
  }
  expect((await game.rows())[0][1]).toBe("14");
  await expect(game.roll).toHaveText("Roll 3 dice");
});

test("practice in a link keeps its question and its count through a reload, in any script's digits", async ({
  game,
  page,
}) => {
  await game.playOnFrom("practice=on&rounds=1&throws=642&pace=instant", "51-3");
  await game.press();
  await game.button("Keep 5").click();
  await game.press();
  const box = page.getByRole("textbox", { name: "Score" });
  for (const miss of ["13", "12"]) {
    await box.fill(miss);
    await box.press("Enter");
  }
  await expect(game.status).toContainText("Have another go");
  await game.reload();
  await game.script(LOW);
  await box.fill("۱۴");
  await expect(box).toHaveValue("14");
  await box.press("Enter");
  await expect(game.status).toContainText("Right!");
  await game.playOut();
  await expect(game.tray).toContainText("You got 1 of 2 right first time.");
});

test("a match downloads as CSV once it has a turn, with names as text", async ({ game }) => {
  await game.open("throws=642-51");
  await game.button("Share").click();
  await expect(game.dialog.getByRole("button", { name: /sheet|CSV/ })).toHaveText(["Score sheet"]);
  await game.open("players=%3DSUM(A1),Ben&throws=642-51-3");
  await game.button("Share").click();
  expect(String(await game.download("Download match as CSV")).split("\r\n")[1]).toBe(
    `1,Round,1,"'=SUM(A1)",642,51,3,,6 + 5 + 3,14`,
  );
});
