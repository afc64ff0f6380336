import { expect, HIGH, LOW, MATCHES, ODDS, test, WIN } from "./support/game.js";

const scoreRows = async (page) => {
  const rows = page.getByRole("table", { name: "Every score" }).locator("tbody tr");
  await rows.first().waitFor();
  return rows.evaluateAll((all) => all.map((row) => [...row.cells].map((cell) => cell.textContent)));
};

test("the odds page shows the reference counts for every kind of turn", async ({ game, page }) => {
  for (const { options, ways } of ODDS) {
    await game.open(`${options}&view=odds`);
    const shown = (await scoreRows(page)).map(([score, count]) => [score, Number(count.replaceAll(",", ""))]);
    expect(Object.fromEntries(shown)).toEqual(ways);
  }
});

test("the odds follow the rules chosen on the page, and leave the match alone", async ({ game, page }) => {
  await game.open();
  await game.press();
  await page.getByRole("link", { name: "Odds" }).click();
  expect((await scoreRows(page))[12]).toEqual(["15", "5,508", "11.81%", "28.04%", "71.96%", "11.81%", "16.24%"]);
  await expect(page.locator(".figures dd")).toHaveText(["12.93", "13", "13", "2.49", "18", "3", "11.1%"]);
  await expect(page.getByRole("figure")).toHaveText([/3\.50$/, /4\.47$/, /4\.96$/]);
  await page.getByText("Change the rules").click();
  await page.getByLabel("Number of players").selectOption("8");
  await expect(page.locator(".figures dd").last()).toHaveText("28.0%");
  await page.getByLabel("Rounds").fill("0");
  await expect(game.alert).toContainText("1 to 99");
  await game.button("Back to the game").click();
  await expect(game.roll).toHaveText("Roll 2 dice");
});

test("Try it uses the real dice source, and touches no record", async ({ game, page }) => {
  await game.open("view=odds", "6".repeat(60));
  await game.button("Throw 10 turns").click();
  await expect(page.getByText("10 turns thrown, averaging 18.00")).toBeVisible();
  await game.button("Throw 100,000 turns").click();
  await expect(page.getByText(/100,000 turns thrown, averaging 12\.(8|9)/)).toBeVisible({ timeout: 60_000 });
  expect(await game.storage()).toEqual({});
});

test("live odds are exact, can be switched off, and end in a chart", async ({ game, page }) => {
  await game.open(undefined, `${(HIGH + HIGH).repeat(4)}642-51-5-${LOW}`);
  await game.press(14);
  // With 6 and 5 kept, the six scores from 12 to 17 are equally likely. All else is level.
  const beaten = (score) =>
    Object.entries(ODDS[0].ways).reduce((sum, [other, ways]) => sum + (other < score ? ways : 0), 0);
  const exact = [12, 13, 14, 15, 16, 17].reduce((sum, score) => sum + beaten(score), 0) / 6 / 46656;
  await expect(game.tray.locator("..")).toContainText(`${Math.round(100 * exact)}% to win`);
  await game.details();
  for (const line of [/Your chance to take this round/, /To win the match/]) {
    expect(Number(await page.getByText(line).getAttribute("value"))).toBeCloseTo(exact, 10);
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

test("the dice check clears even dice and catches loaded ones", async ({ game }) => {
  await game.open(undefined, MATCHES[0].throws + WIN.repeat(2));
  await game.playOut();
  await game.button("Record").click();
  await expect(game.dialog).toContainText("Your dice look fair. The computer’s dice look fair.");
  await game.button("Close").click();
  await game.playOut(2);
  await game.button("Record").click();
  await expect(game.dialog).toContainText("The computer’s dice look unusual");
  const faces = game.dialog.getByRole("table", { name: "Faces thrown" });
  await expect(faces).toBeHidden();
  await game.dialog.getByText("The counts").click();
  await expect(faces).toContainText("⚠");
  await expect(game.dialog.getByRole("row", { name: /^Addition/ }).getByRole("cell")).toHaveText(["3", "0", "0", "18"]);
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
  expect(await page.locator("#table").evaluate((table) => table.innerHTML.replace(/style="[^"]*"/g, ""))).not.toMatch(
    /\b14\b/,
  );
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

test("a score sheet prints on one page, blank or filled in", async ({ game, page }) => {
  const { options, throws } = MATCHES[11];
  await game.open(`${options}&throws=${throws}&theme=dark`);
  await game.button("Share").click();
  await game.button("Score sheet").click();
  const pages = async () => (await page.pdf()).toString("latin1").match(/\/Type \/Page\b/g).length;
  const lastRow = game.dialog.getByRole("row").last().getByRole("cell");
  await expect(lastRow).toHaveText(["", "", "", "", ""]);
  expect(await pages()).toBe(1);
  await page.getByLabel("Fill in this match").check();
  await expect(lastRow).toHaveText([...MATCHES[11].totals.map(String), ""]);
  expect(await pages()).toBe(1);
});

test("a match downloads as CSV, with names as text", async ({ game }) => {
  await game.open("players=%3DSUM(A1),Ben&throws=642-51-3");
  await game.button("Share").click();
  expect(String(await game.download("Download match as CSV")).split("\r\n")[1]).toBe(
    `1,Round,1,"'=SUM(A1)",642,51,3,,6 + 5 + 3,14`,
  );
});

test("the rules page has the rules in force, and every variant's link plays", async ({ game, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await game.open("game=low&view=rules");
  await expect(page.getByRole("heading", { name: "Now in force: Low Boston" })).toBeVisible();
  const links = page.getByRole("link", { name: /^Play this/ });
  await expect(links).toHaveCount(18);
  for (let place = 0; place < 18; place++) {
    await links.nth(place).click();
    await expect(game.roll).toBeInViewport();
    await game.press();
    await expect(game.status).toContainText(" threw ");
    await page.goBack();
  }
});
