import { seeded } from "./support/dice.js";
import { expect, HIGH, LOW, ODDS, test, WIN } from "./support/game.js";

test.use({ serviceWorkers: "allow" });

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

test("Teach is in the header and in Odds, and keeps the match in hand", async ({ game, page }) => {
  await game.open("game=lives&pace=instant");
  await game.press();
  await page.getByRole("link", { name: "Teach" }).click();
  await expect(game.choice("Sums to 18")).toBeChecked();
  await page.getByRole("link", { name: "Odds" }).click();
  await game.button("Lesson plans").click();
  await expect(game.choice("Why keeping the highest")).toBeChecked();
  await expect(page.getByText("28.0% in the game").filter({ visible: true })).toHaveCount(0);
  expect(await game.link()).toMatch(/#view=teach&plan=odds$/);
  await game.reload();
  await expect(game.choice("Why keeping the highest")).toBeChecked();
  await game.button("Back to the game").click();
  await expect(game.log.last()).toHaveText(/^Player 1 threw/);
});

for (const [plan, shown] of [
  [
    "sums",
    ["Round 1 of 2", "6 + 5 + 3 = 14", "Round 1 of 2", "Round 1 of 5", "Which score", "Roll 2 dice", "Roll 4 dice"],
  ],
  [
    "odds",
    ["6 + 5 + 3 = 14", "Which score", "Which score", "With no keeping: 9.3%", "11/36", "Mean 7.97", "Mean 8.07"],
  ],
]) {
  test(`every link of the ${plan} plan opens with no network, and Teach leads back to its step`, async ({
    game,
    page,
    context,
  }) => {
    await game.open(`view=teach&plan=${plan}&theme=dark`);
    await page.getByText("Ready to work offline.").waitFor();
    await context.setOffline(true);
    await game.reload();
    const links = page.getByRole("article").getByRole("link");
    await expect(links).toHaveCount(shown.length);
    for (const [place, words] of shown.entries()) {
      await links.nth(place).press("Enter");
      await expect(page.getByRole("main").getByText(words).filter({ visible: true }).first()).toBeVisible();
      await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
      await page.getByRole("link", { name: "Teach" }).press("Enter");
      await expect(links.nth(place)).toBeInViewport();
      await expect(page.getByRole("radio").nth(plan === "sums" ? 0 : 1)).toBeChecked();
    }
  });
}
