import { expect, HIGH, LOW, MATCHES, test } from "./support/game.js";

for (const match of MATCHES.slice(8, 18)) {
  test(`${match.options} is played to its end`, async ({ game }) => {
    await game.open(`${match.options}&pace=instant`, match.throws);
    await game.playOut();
    await expect(game.status).toContainText(`Player ${match.winners[0]} wins the match`);
    expect(await game.rows()).toHaveLength(match.round);
    expect((await game.rows("tfoot")).at(-1).slice(1, -1).map(Number)).toEqual(match.totals);
  });
}

test("it is plain whose turn it is, what to beat, and why there is an extra throw", async ({ game }) => {
  await game.open(
    "game=table&players=Ada,Ben&rounds=2&pace=instant",
    `3-3-1-2-${HIGH}${HIGH}642-51-3-${LOW}${LOW}${HIGH}`,
  );
  const thrower = game.tray.locator("[aria-current] bdi");
  await expect(game.tray).toContainText("Roll-off");
  await game.press(4);
  await expect(thrower).toHaveText("Ada");
  await expect(game.tray.getByRole("heading")).toHaveAccessibleName("Ada’s turn");
  await expect(game.tray).toContainText("18 to beat");
  await game.press(3);
  await expect(game.tray).toContainText("Tie-breakAda and Ben tie on 18");
  await expect(thrower).toHaveText("Ben");
  await game.press(6);
  await expect.poll(async () => (await game.rows())[0]).toEqual(["1", "18", "18", "BenTie-break: Ben (14), Ada (3)"]);
  await game.press(6);
  await expect(game.tray).toContainText("Extra round");
});

test("the round table counts fractions, the pot and counters", async ({ game }) => {
  await game.open(`players=3&ties=split&throws=${LOW.repeat(3)}${HIGH}${HIGH}${LOW}`);
  expect((await game.rows("tfoot"))[0]).toEqual(["Points", "5/6", "5/6", "⅓", ""]);
  await game.open(`ties=carry&throws=${LOW.repeat(4)}`);
  await expect(game.bar).toContainText("Pot 2");
  await game.open(`players=3&goal=lives&lives=1&throws=${HIGH}${LOW}${HIGH}`);
  expect((await game.rows("tfoot"))[0]).toEqual(["Counters", "1", "Out", "1", ""]);
});

test("forty seats fit across a projector", async ({ game, page }) => {
  await page.setViewportSize({ width: 1920, height: 1080 });
  await game.open("game=table&players=40");
  await expect(game.standings).toHaveCount(40);
  for (const seat of await game.standings.all()) await expect(seat).toBeInViewport({ ratio: 1 });
  await expect(game.roll).toBeInViewport({ ratio: 1 });
});

test("a table of computers can be paused and skipped", async ({ game, page }) => {
  await game.openStopped("game=lives&computers=1,2,3,4");
  await game.runUntil(() => game.log.count());
  await game.button("Pause").click();
  await game.runUntil(async () => (await game.motion()) === "still");
  const log = await game.log.allTextContents();
  await page.clock.runFor(10_000);
  await expect(game.log).toHaveText(log);
  await page.clock.resume();
  await game.button("Skip").click();
  await expect(game.status).toContainText("wins the match");
});

test("ending a table game early is confirmed", async ({ game }) => {
  await game.open("players=2&pace=instant");
  await game.press();
  await game.details();
  await game.button("End match").click();
  await expect(game.button("Keep playing")).toBeFocused();
  await game.button("Keep playing").click();
  await expect(game.roll).toHaveText("Roll 2 dice");
  await game.details();
  await game.button("End match").click();
  await game.button("End the match").click();
  await expect(game.roll).toHaveText("Roll 3 dice");
});

test("real dice are tapped in and can be taken back, but the app's cannot", async ({ game, page }) => {
  await game.open("real-dice=on&pace=instant");
  for (const face of "64251") await game.button(face).click();
  await page.keyboard.press("4");
  await expect(game.status).toContainText("6 + 5 + 4 = 15");
  await game.reload();
  await game.button("Take back").click();
  await game.button("3").click();
  await expect(game.status).toContainText("6 + 5 + 3 = 14");
  await game.press();
  await expect(game.bar).toContainText("Round 2 of 5");
  await expect(game.button("Take back")).toBeDisabled();
});
