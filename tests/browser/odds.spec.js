import { clickInFrame, embedded, embedScript, expect, HIGH, LOW, ODDS, openArticle, test } from "./support/game.js";

const cells = async (page, name) => {
  const rows = page.getByRole("table", { name }).locator("tbody tr");
  await rows.first().waitFor();
  return rows.evaluateAll((all) => all.map((row) => [...row.cells].map((cell) => cell.textContent)));
};
const chart = (scope) => scope.getByRole("img", { name: /^Bar chart of the scores/ });
const count = (scope) => scope.locator("[data-bar=thrown]");
const answerSwitch = (scope) => scope.getByRole("switch", { name: "Show the exact answer" });

/** A point over one of the standard chart's sixteen scores. */
async function over(page, score) {
  const { x, y, width, height } = await chart(page).boundingBox();
  return [x + ((score - 2.5) * width) / 16, y + height / 2];
}

test("the odds page shows the reference counts for every kind of turn", async ({ game, page }) => {
  for (const { options, ways } of ODDS) {
    await game.open(`${options}&view=odds`);
    await game.unfold("Every score");
    const shown = (await cells(page, "Every score")).map(([score, ways]) => [score, Number(ways.replaceAll(",", ""))]);
    expect(Object.fromEntries(shown)).toEqual(ways);
  }
});

test("the odds explain themselves, follow the rules chosen, and leave the match alone", async ({ game, page }) => {
  await game.open();
  await game.press();
  await page.getByRole("link", { name: "Odds" }).click();
  for (const fold of ["Head to head", "Every score"]) await game.unfold(fold);
  const [fifteen, figures] = [(await cells(page, "Every score"))[12], page.getByRole("definition")];
  expect(fifteen).toEqual(["15", "5,508", "11.81%", "28.04%", "71.96%", "11.81%", "16.24%"]);
  const headToHead = ["44.5%", "11.1%", "44.5%"];
  await expect(figures).toHaveText(["12.93", "13", "13", "2.49", "18", "3", ...headToHead, "11.1%", "44%"]);
  const kept = page.getByRole("table", { name: "The die kept from each throw" }).getByRole("row");
  await expect(kept.nth(6).getByRole("cell")).toHaveText(["91/216 42.1%", "11/36 30.6%", "1/6 16.7%"]);
  await expect(kept.last().getByRole("cell")).toHaveText(["119/24 4.96", "161/36 4.47", "7/2 3.50"]);
  await expect(page.getByText("119/24 + 161/36 + 7/2 = 931/72 ≈ 12.93")).toBeVisible();
  const values = (place) => page.getByRole("figure").nth(place).locator("text:visible", { hasText: "%" });
  await expect(values(0)).toHaveText(["0.5%", "3.2%", "8.8%", "17.1%", "28.2%", "42.1%"]);
  await expect(values(2)).toHaveText(Array(6).fill("16.7%"));

  await page.getByText("Change the rules").click();
  await page.getByLabel("Number of players").selectOption("8");
  await expect(figures.nth(9)).toHaveText("28.0%");
  await expect(figures.nth(7)).toHaveText("11.1%");
  await page.getByLabel("Rounds").fill("0");
  await expect(game.alert).toContainText("1 to 99");
  await game.button("Back to the game").click();
  await expect(game.roll).toHaveText("Roll 2 dice");
});

test("a score or a range is picked by a tap, a drag or the keyboard, and goes into the link", async ({
  game,
  page,
}) => {
  await game.open("view=odds");
  const picked = async (words, mark) => {
    await expect(page.getByText(words)).toBeVisible();
    await expect.poll(() => new URLSearchParams(new URL(page.url()).hash.slice(1)).get("mark")).toBe(mark);
  };
  await page.mouse.click(...(await over(page, 18)));
  await picked("A score of 18: 2.1%, about 1 in 47.", "18");
  await page.mouse.click(...(await over(page, 18)));
  await picked("Tap a score", null);
  await page.mouse.move(...(await over(page, 14)));
  await page.mouse.down();
  await page.mouse.move(...(await over(page, 12)));
  await picked("A score of 12 to 14: 43.8%", null);
  await page.mouse.up();
  await picked("A score of 12 to 14: 43.8%", "12-14");
  await page.keyboard.down("Shift");
  await page.mouse.click(...(await over(page, 18)));
  await page.keyboard.up("Shift");
  await picked("A score of 12 to 18", "12-18");
  await page.getByLabel("From", { exact: true }).selectOption("");
  await picked("Tap a score", null);
  await page.getByLabel("To", { exact: true }).selectOption("10");
  await picked("A score of 3 to 10: 16.9%", "3-10");
  await page.getByLabel("From", { exact: true }).press("ArrowDown");
  await picked("A score of 4 to 10", "4-10");
  await game.reload();
  await expect(page.getByLabel("To", { exact: true })).toHaveValue("10");
  await game.unfold("Every score");
  await expect(page.getByRole("table", { name: "Every score" }).locator("[data-marked]")).toHaveCount(7);
});

test("the 36 throws can be pointed at, and walked by the arrow keys", async ({ game, page }) => {
  await game.open("view=odds");
  const grid = page.getByRole("grid", { name: "The 36 throws of two dice" });
  await expect(grid.getByRole("button")).toHaveCount(36);
  await expect(page.getByText("11 of the 36 throws keep a 6.")).toBeVisible();
  await game.button("2 and 4: keep 4").hover();
  await expect(page.getByText("7 of the 36 throws keep a 4.")).toBeVisible();
  await expect(grid.locator("[data-alike]")).toHaveText(Array(7).fill("4"));
  await game.button("2 and 1: keep 2").focus();
  for (const key of ["ArrowLeft", "ArrowUp", "ArrowUp"]) await page.keyboard.press(key);
  await expect(game.button("1 and 1: keep 1")).toBeFocused();
  await expect(page.getByText("1 of the 36 throws keeps a 1.")).toBeVisible();
  await expect(grid.locator("[tabindex='0']")).toHaveCount(1);

  for (const [options, told] of [
    ["keep=low", "11 of the 36 throws keep a 1."],
    ["ace=7", "11 of the 36 throws keep a 7."],
    ["game=race&bonuses=on", "10 of the 36 throws keep a 6."],
  ]) {
    await game.open(`view=odds&${options}`);
    await expect(page.getByText(told)).toBeVisible();
  }
});

test("reveal=off leaves no exact figure in the page, until it is asked for", async ({ game, page }) => {
  const exact =
    /12\.93|15\.6|15\.56|7,259|46,656|\/216|\/36|of the 36|44\.5|11\.1|2\.1%|1 in 47|2\.49|Exact|[Ee]xpected|Mode|10\.50/;
  const source = () => page.locator("#pages").evaluate((pages) => pages.innerHTML.replace(/="[\d.]+%"/g, ""));
  await game.open("view=odds&reveal=off&mark=18&compare=plain&pace=instant", HIGH);
  await expect(answerSwitch(page)).not.toBeChecked();
  await game.button("Throw 1").click();
  await expect(page.getByText("So far: 1 of 1")).toBeVisible();
  expect(await source()).not.toMatch(exact);
  await expect(page.locator(".exact,.plain")).toHaveCount(0);

  await answerSwitch(page).click();
  await expect(page.getByText("A score of 18: 2.1%, about 1 in 47. With no keeping: 0.5%.")).toBeVisible();
  await expect(count(page)).toHaveText("1 turn, mean 18.00");
  expect(await source()).toMatch(exact);

  await answerSwitch(page).click();
  await expect(page.getByText("A score of 18: how likely?")).toBeVisible();
  await game.button("Share").click();
  await expect(page.getByLabel("Link", { exact: true })).toHaveValue(/view=odds&reveal=off&mark=18&compare=plain/);
  await game.close();
  await game.button("Back to the game").click();
  await game.press();
  await page.getByRole("link", { name: "Odds" }).click();
  await expect(count(page)).toHaveText("1 turn, mean 18.00");
  expect(await source()).not.toMatch(exact);

  await game.open("view=odds&reveal=later");
  await expect(game.alert).toContainText("“reveal”");
});

test("the element takes reveal", async ({ page, host }) => {
  await openArticle(page, host, `${embedScript(host)}<going-to-boston view="odds" reveal="off"></going-to-boston>`);
  const { frame } = await embedded(page);
  await expect(answerSwitch(frame)).not.toBeChecked();
  await clickInFrame(answerSwitch(frame));
  await expect(frame.getByText("931/72")).toBeVisible();
});

test("throws add up, show their dice, use the real dice source and touch no record", async ({ game, page }) => {
  await game.open("view=odds", `642-51-3-${HIGH.repeat(9)}${LOW.repeat(10)}`);
  const dice = page.getByRole("group", { name: "The last turn" });
  await expect(count(page)).toHaveText("0 turns");
  const place = await game.button("Throw 1").boundingBox();
  await game.button("Throw 1").click();
  await expect(dice).toContainText("6 + 5 + 3 = 14");
  const faces = await dice.getByRole("img").evaluateAll((all) => all.map((die) => die.ariaLabel));
  expect(faces).toEqual(["6, kept", "4", "2", "5, kept", "1", "3, kept"]);
  await game.button("Reset").click();
  await expect(count(page)).toHaveText("0 turns");
  await expect(dice.getByRole("img")).toHaveCount(0);

  for (const _ of [1, 2]) await game.button("Throw 10").click();
  await expect(page.getByText("20 turns", { exact: true })).toBeVisible();
  await page.getByText("The tally").click();
  const tally = await cells(page, "Turns thrown");
  expect(Number(tally[0][1])).toBe(10);
  expect(tally[0].slice(2)).toEqual(["50.00%", "<0.01%", "<0.1"]);
  expect(Number(tally[15][1])).toBeGreaterThanOrEqual(9);
  // Each is pressed while the last is still being thrown.
  for (const turns of ["100,000", "1,000", "100", "1"]) await game.button(`Throw ${turns}`).click();
  await expect(count(page)).toHaveText(/^101,121 turns, mean 12\.(8|9)/, { timeout: 60_000 });
  await page.evaluate(() => scrollTo(0, 0));
  expect(await game.button("Throw 1").boundingBox()).toEqual(place);
  expect(Object.keys(await game.storage())).toEqual([expect.stringMatching(/:trial:\d+$/)]);
});

test("Reset stops a long run, and dice that fail lose nothing", async ({ game, page }) => {
  await game.openStopped("view=odds");
  await game.button("Throw 100,000").click();
  await expect(count(page)).toContainText("100 turns");
  await game.button("Reset").click();
  await page.clock.runFor(500);
  await game.button("Throw 10").click();
  await page.clock.runFor(500);
  await expect(count(page)).toHaveText(/^10 turns/);
  await page.evaluate(() => {
    crypto.getRandomValues = () => {
      throw new Error("No entropy");
    };
  });
  await game.button("Throw 1,000").click();
  await page.clock.runFor(500);
  await expect(game.alert).toContainText("no dice were thrown");
  await expect(count(page)).toHaveText(/^10 turns/);
});

test("the turns of the match in hand are plotted, if they are by the chart's rules", async ({ game, page }) => {
  await game.open("game=table&players=2&pace=instant", `6-1-${HIGH}${HIGH}642-51-3-${LOW}642`);
  await game.hurry(15);
  await page.getByRole("link", { name: "Odds" }).click();
  await page.getByLabel("This match").check();
  await expect(count(page)).toHaveText("4 turns, mean 13.25");
  await expect(chart(page)).toHaveAccessibleName(
    /14: 14\.1% and thrown once \(0\.6 expected\), .* 18: 2\.1% and thrown 2 times \(0\.1 expected\)$/,
  );
  await page.getByText("Change the rules").click();
  await page.getByLabel("Keep", { exact: true }).selectOption("low");
  await expect(count(page)).toHaveText("0 turns");
  await expect(page.getByText("No turn of the match was thrown by the rules of this chart.")).toBeVisible();
});

test("a class's scores are plotted, and one that cannot be made is named", async ({ game, page }) => {
  await game.open("view=odds");
  await page.getByLabel("Class scores").check();
  const box = page.getByLabel("Scores from real dice");
  await box.pressSequentially("12 1");
  await expect(count(page)).toHaveText("1 turn, mean 12.00");
  await expect(game.alert).toHaveCount(0);
  await box.blur();
  await expect(game.alert).toContainText("“1”");

  const pasted = "Ada 12, Ben 14, <b>Cy 19, 9; 13, ۱۲";
  await box.fill(pasted);
  await expect(count(page)).toHaveText("5 turns, mean 12.00");
  await expect(game.alert).toHaveText("These rules cannot make “19”. The other scores are kept.");
  await expect(page.getByText("Words are left out: “Ada”, “Ben” and “b>Cy”.")).toBeVisible();
  await page.getByRole("link", { name: "Rules" }).click();
  await page.getByText("Glossary").waitFor();
  await page.goBack();
  await expect(box).toHaveValue(pasted);
  await page.getByText("Change the rules").click();
  await page.getByLabel("Scoring").selectOption("multiplication");
  await expect(game.alert).toContainText("“19” or “13”");

  await box.fill("9 ".repeat(50_001));
  await expect(game.alert).toContainText("100,000 characters");
  await expect(box).toHaveValue(pasted);
});

/** The values that can be seen in each row under the axis. */
const rowsOf = async (page) => {
  const rows = await page.locator(".beneath > g").all();
  return Promise.all(rows.map((row) => row.locator("text:visible").allTextContents()));
};

test("guesses are tallied by tapping, outlast a reload and the reveal, and are never throws", async ({
  game,
  page,
}) => {
  await game.open("view=odds&reveal=off");
  const bubbles = page.locator(".guesses svg text");
  for (const score of [10, 18, 10, 10, 3]) await page.mouse.click(...(await over(page, score)));
  await game.button("Undo").click();
  await page.getByLabel("Guess", { exact: true }).selectOption("12");
  await game.button("Add").press("Enter");
  await game.reload();
  await expect(chart(page)).toHaveAccessibleName(/scores\. 10 \(3 guesses\), 12 \(1 guess\), 18 \(1 guess\)$/);
  await expect(count(page)).toHaveText("0 turns");
  await expect(chart(page).locator(".bars rect")).toHaveCount(0);

  await game.button("Throw 10").click();
  await answerSwitch(page).click();
  await expect(bubbles).toHaveText(["3", "1", "1"]);
  await expect(count(page)).toHaveText(/^10 turns/);
  const [plot, bubble] = [await chart(page).boundingBox(), await bubbles.first().boundingBox()];
  expect(bubble.y).toBeGreaterThan(plot.y + plot.height);

  await answerSwitch(page).click();
  await game.button("Clear").click();
  await expect(bubbles).toHaveCount(0);
  await expect(count(page)).toHaveText(/^10 turns/);
});

test("a mark on a score that nobody threw puts nothing in the plot", async ({ game, page }) => {
  await game.open("view=odds&reveal=off", HIGH);
  await game.button("Throw 1").click();
  await game.button("Pick out scores").click();
  await page.mouse.click(...(await over(page, 5)));
  await expect(page.getByText("So far: 0 of 1")).toBeVisible();
  const plot = await chart(page).boundingBox();
  const tops = await chart(page)
    .locator("rect")
    .evaluateAll((all) => all.map((rect) => rect.getBoundingClientRect().top));
  expect(tops.map((top) => top < plot.y + plot.height - 1)).toEqual([true, false]);
  await expect(page.getByText("0 guesses")).toBeVisible();
});

for (const [width, height, least] of [
  [1024, 640, 22],
  [360, 640, 8],
]) {
  test(`at ${width} × ${height} thrown and expected are counts, together, and none overlaps`, async ({
    game,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await game.open("view=odds&reveal=off", HIGH.repeat(3) + "642-51-3".repeat(7));
    await page.mouse.click(...(await over(page, 10)));
    await game.button("Throw 10").click();
    await answerSwitch(page).click();
    await expect
      .poll(async () => (await rowsOf(page)).map((row) => row.slice(-5)))
      .toEqual([
        ["7", "0", "0", "0", "3"],
        ["1.4", "1.2", "0.9", "0.5", "0.2"],
      ]);
    await expect(chart(page).locator(".grid text")).toHaveText(["2", "4", "6"]);
    const values = page.locator(".beneath text:visible:not(.heading)");
    const drawn = await values.evaluateAll((all) =>
      all.map((text) => [text.getBoundingClientRect().toJSON(), Number.parseFloat(getComputedStyle(text).fontSize)]),
    );
    for (const [place, [box, size]] of drawn.entries()) {
      expect(size).toBeGreaterThanOrEqual(least);
      expect(box.bottom).toBeLessThan(height);
      if (place % 16 > 0) expect(box.left).toBeGreaterThan(drawn[place - 1][0].right);
    }
  });
}

test("compare lays plain dice beside the turn with both means, on the page and as a figure", async ({
  game,
  page,
  host,
}) => {
  await game.open("view=odds");
  await page.getByLabel("Thrown once, no keeping").check();
  await expect(chart(page).locator(".means text")).toHaveText(["Mean 10.50", "Mean 12.93"]);
  expect((await rowsOf(page)).map((row) => row[8])).toEqual(["7.9", "12.5"]);
  expect(await game.link()).toContain("compare=plain");
  await game.button("Share").click();
  await game.button("Embed this game").click();
  await game.choice("Chart").check();
  await expect(page.getByLabel(/^Element/)).toHaveValue(/view="chart" compare="plain"/);

  await page.setViewportSize({ width: 340, height: 700 });
  const element = '<going-to-boston view="chart" compare="plain" mark="15-18" dice="2"></going-to-boston>';
  await openArticle(page, host, embedScript(host) + element);
  const figure = await embedded(page);
  await expect(figure.frame.locator(".means text")).toHaveText(["Mean 7.00", "Mean 7.97"]);
  await expect(figure.frame.locator(".bars .plain")).toHaveCount(11);
  await expect(figure.element).toHaveCSS("height", "340px");

  await game.open("view=odds&compare=both");
  await expect(game.alert).toHaveText("The option “compare” takes off or plain, not “both”.");
});

for (const [width, height, least] of [
  [1920, 950, 30],
  [1280, 720, 30],
  [1024, 768, 24],
  [1024, 640, 24],
]) {
  test(`at ${width} × ${height} the chart fills the width, in large type, with Try it in sight`, async ({
    game,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await game.open("view=odds");
    expect((await chart(page).boundingBox()).width).toBeGreaterThan(0.85 * width);
    const size = (text) => text.evaluate((text) => Number.parseFloat(getComputedStyle(text).fontSize));
    expect(await size(chart(page).getByText("13", { exact: true }))).toBeGreaterThanOrEqual(least);
    await expect(chart(page).locator(".bars text:visible")).toHaveCount(16);
    for (const name of ["Throw 1", "Reset"]) await expect(game.button(name)).toBeInViewport({ ratio: 1 });
    const place = await game.button("Throw 1").boundingBox();
    await page.getByLabel("From", { exact: true }).selectOption("12");
    await game.button("Throw 1,000").click();
    await expect(page.getByText(/So far: \d+ of 1,000/)).toBeVisible();
    expect(await game.button("Throw 1").boundingBox()).toEqual(place);
  });
}
