import { expect, HIGH, LOW, MATCHES, test, WIN } from "./support/game.js";

test("a turn keeps one die a throw, and the computer follows in three visible steps", async ({ game }) => {
  await game.open("", "664-51-3-442-62-1");
  await expect(game.roll).toHaveText("Roll 3 dice");
  await game.press();
  await expect.poll(game.dice).toEqual(["6, kept", "6", "4"]);
  await expect(game.roll).toHaveText("Roll 2 dice");
  await game.press();
  await expect.poll(game.dice).toEqual(["6, kept", "5, kept", "1"]);
  await expect(game.bar).toContainText("This turn 11");
  await expect(game.tray.locator(".near .score")).toHaveText("11");
  await expect(game.roll).toHaveText("Roll last die");
  await game.press();
  await expect(game.status).toContainText("6 + 5 + 3 = 14");
  await expect(game.roll).toHaveAttribute("aria-disabled", "true");
  for (const dice of [
    ["4, kept", "4", "2"],
    ["4, kept", "6, kept", "2"],
    ["4, kept", "6, kept", "1, kept"],
  ]) {
    await expect.poll(() => game.dice("far"), { intervals: [30] }).toEqual(dice);
  }
  await expect(game.bar).toContainText("Round 2 of 5");
  expect((await game.rows())[0]).toEqual(["1", "14", "11", "You"]);
  expect(await game.rows("tfoot")).toEqual([
    ["Rounds won", "1", "0", ""],
    ["Grand total", "14", "11", ""],
  ]);
});

for (const match of MATCHES.slice(0, 8)) {
  test(`ends rightly: ${match.options}, ${match.shows.join(", ") || "outright"}`, async ({ game }) => {
    await game.open(`${match.options}&pace=instant`, match.throws);
    await game.hurry(14);
    await expect(game.newMatch).toHaveCount(0);
    await game.press();
    const [said, record] = { 1: ["You win", "1–0"], 2: ["Computer wins", "0–1"], "1,2": ["A draw", "0–0"] }[
      match.winners
    ];
    await expect(game.status).toContainText(said);
    await expect(game.bar).toContainText(`Record ${record}`);
    expect((await game.rows("tfoot")).map((row) => row.slice(1, 3).map(Number))).toEqual([match.points, match.totals]);
  });
}

test("the log holds the last 40 events, across matches and reloads", async ({ game }) => {
  await game.open(undefined, `${WIN}642-51-3`);
  await game.hurry(15);
  await game.newMatch.click();
  await game.press(3);
  await expect(game.log).toHaveCount(40);
  await expect(game.log.nth(4)).toHaveText("You threw 3 and scored 6 + 5 + 3 = 14.");
  const log = await game.log.allTextContents();
  expect(log[8]).toContain("You win the match");
  await game.reload();
  await expect(game.log).toHaveText(log);
});

test("the scoring button locks for the match, says why, and is remembered", async ({ game, page }) => {
  await game.open(undefined, "611-51-2");
  await game.toggle.click();
  await expect(game.toggle).toHaveText("Multiplication");
  await expect(page.getByText("(first + second) × third")).toBeVisible();
  await game.press(3);
  await expect(game.log.filter({ hasText: "(6 + 5) × 2 = 22" }).first()).toBeVisible();
  await expect(game.toggle).toHaveAttribute("aria-disabled", "true");
  await expect(game.toggle).toHaveAccessibleDescription(/Locked until this match ends/);
  await game.toggle.click({ force: true });
  await game.open();
  await expect(game.toggle).toHaveText("Multiplication");
  await game.hurry(12);
  await game.toggle.click();
  await expect(game.toggle).toHaveText("Addition");
  await expect(game.bar).toContainText("Round 1 of 5");
  await expect(game.log.nth(1)).toContainText(/the match|draw/);
});

test("a reload in the computer's last turn dodges no loss", async ({ game }) => {
  await game.open(undefined, (LOW + HIGH).repeat(5));
  await game.hurry(14);
  await game.choosePace("relaxed");
  await game.press();
  await expect(game.log.first()).toHaveText("Computer threw 6, 6, 6 and kept 6.");
  await game.reload();
  await expect(game.bar).toContainText("Record 0–1");
  await expect(game.log.nth(4)).toHaveText("Computer threw 6, 6, 6 and kept 6.");
});

test("bytes from 252 up are drawn again", async ({ game }) => {
  await game.open(undefined, [252, 253, 254, 255, 251, 6, 13]);
  await game.press();
  await expect.poll(game.dice).toEqual(["6, kept", "1", "2"]);
});

test("when Web Crypto fails there is a message, and no other source", async ({ game, page }) => {
  await game.open();
  await page.evaluate(() => {
    crypto.getRandomValues = () => {
      throw new Error("broken");
    };
  });
  await game.press();
  await expect(game.alert).toContainText("Web Crypto");
  expect(await game.dice()).toEqual([]);
  await game.script("642");
  await game.press();
  await expect.poll(game.dice).toHaveLength(3);
  await expect(game.alert).toHaveCount(0);
});

test("pace and theme are remembered when chosen, but not from a link", async ({ game, page }) => {
  const paper = () => page.evaluate(() => getComputedStyle(document.documentElement).backgroundColor);
  await game.open("");
  const light = await paper();
  await game.open("theme=dark&pace=instant&scoring=multiplication");
  const dark = await paper();
  expect(dark).not.toBe(light);
  await game.press();
  await game.open("");
  const pace = () => page.getByRole("group", { name: "Pace" }).locator(":checked + span").textContent();
  await expect(game.toggle).toHaveText("Addition");
  await game.button("Settings").click();
  expect([await paper(), await pace()]).toEqual([light, "Brisk"]);
  await game.choice("Relaxed").check();
  await game.choice("Dark").check();
  await game.open("");
  await game.button("Settings").click();
  expect([await paper(), await pace()]).toEqual([dark, "Relaxed"]);
});

for (const [options, reducedMotion, moves] of [
  ["", "no-preference", true],
  ["", "reduce", false],
  ["pace=instant", "no-preference", false],
]) {
  test(`dice ${moves ? "move" : "keep still"} with "${options}" and motion set to ${reducedMotion}`, async ({
    game,
    page,
  }) => {
    await page.emulateMedia({ reducedMotion });
    await game.openStopped(options);
    await page.addStyleTag({ content: "* { animation-play-state: paused !important }" });
    await game.press();
    await game.runUntil(async () => (await game.motion()) !== "ready");
    const animated = await page.evaluate(() => {
      return [
        ...new Set(document.getAnimations().flatMap((motion) => motion.effect.getKeyframes().flatMap(Object.keys))),
      ];
    });
    const properties = animated.filter((name) => !/offset|easing|composite/i.test(name));
    expect(properties.sort()).toEqual(moves ? ["opacity", "transform"] : []);
  });
}

test("on a small phone everything is in sight, and the button never moves", async ({ game, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await game.open();
  const first = await game.roll.boundingBox();
  for (const part of [game.bar, game.tray, game.status, game.roll]) await expect(part).toBeInViewport({ ratio: 1 });
  for (let press = 0; press < 14; press++) {
    await game.press();
    expect(await game.roll.boundingBox()).toEqual(first);
  }
});
