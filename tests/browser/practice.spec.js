import { seeded } from "./support/dice.js";
import { expect, HIGH, LOW, test } from "./support/game.js";

const counters = (page) => page.locator(".counters [data-term]");
const numerals = (page) => page.locator(".counting [data-counted] text");

test("practice asks, hints kindly, and gives nothing away, even after a reload", async ({ game, page }) => {
  await game.open("practice=on&rounds=1&pace=instant", "646-51-3");
  await game.press();
  await expect.poll(game.dice).toEqual(["6", "4", "6"]);
  await game.button("Keep 6").last().click();
  await expect.poll(game.dice).toEqual(["6, kept", "6", "4"]);
  await game.press();
  await game.button("Keep 1").click();
  await expect(game.status).toContainText("Which tower is tallest?");
  await page.keyboard.press("5");
  await game.press();
  await game.reload();
  await game.script(LOW);
  await game.button("Count a pip of the 6").waitFor();
  expect(
    await page
      .locator("#table")
      .evaluate((table) => table.innerHTML.replace(/ (style|d|viewBox|transform)="[^"]*"/g, "")),
  ).not.toMatch(/\b14\b/);
  for (const [hint, laid] of [
    ["Start at 6", 6],
    ["That makes 11", 11],
    ["A full frame is ten", 14],
  ]) {
    for (const key of ["1", "3", "Check"]) await game.button(key).click();
    await expect(game.status).toContainText(hint);
    await expect(game.tray.getByRole("heading", { name: hint })).toBeVisible();
    await expect(counters(page)).toHaveCount(laid);
    await expect(page.locator("#table")).not.toContainText(/\b14\b/);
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

test("a child who cannot read plays a match from the pictures, by taps alone", async ({ game, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await game.open("practice=on&rounds=2&pace=instant");
  await game.script(Array.from({ length: 60 }, seeded(6)).map((luck) => Math.floor(6 * luck)));
  await page.addStyleTag({ content: "* { -webkit-text-fill-color: transparent }" });
  // Taps as quick as these would be taken for double ones, if they were near each other.
  const tap = (control) => control.dispatchEvent("click");
  const scores = [];
  for (const _ of [1, 2]) {
    for (const _ of [1, 2]) {
      await tap(page.locator(".action button"));
      await page.locator(".wanted").waitFor();
      await tap(page.locator(".pick").last());
      await page.locator(".tower,.praise").first().waitFor();
      const heights = await page.locator(".tower").evaluateAll((all) => all.map((tower) => tower.getBBox().height));
      if (heights.length) await tap(page.locator(".pick").nth(heights.indexOf(Math.max(...heights))));
      await page.locator(".praise").waitFor();
    }
    await tap(page.locator(".action button"));
    await page.locator(".finger").waitFor();
    while (await page.locator("[data-next]").count()) await page.locator("[data-next] circle").click();
    scores.push(await page.locator("[data-latest] text").textContent());
    await expect(counters(page)).toHaveCount(Number(scores.at(-1)));
    for (const key of [...scores.at(-1), "✓"]) await tap(page.locator(".keypad button", { hasText: key }));
  }
  expect((await game.rows()).map((row) => row[1])).toEqual(scores);
  await expect(game.newMatch).toBeVisible();
});

test("pips are counted where they are tapped, once each, or in order by the keyboard", async ({ game, page }) => {
  await game.open("practice=on&one-die=1&pace=instant", "2-3-1");
  await game.press(3);
  await page.locator(".counting .die").nth(1).locator("circle").last().click();
  await expect(page.locator(".counting .die").nth(1).locator("text")).toHaveText(["", "", "1"]);
  for (const _ of [1, 2]) await game.button("Count a pip of the 1").click();
  await expect(counters(page)).toHaveCount(2);
  await page.keyboard.press("Space");
  for (const _ of [1, 2, 3, 4]) await game.button("Count a pip of the 2").press("Enter");
  await expect(numerals(page)).toHaveText(["3", "4", "5", "6", "1", "2"]);
  await page.keyboard.type("6");
  await expect(page.getByRole("textbox", { name: "Score" })).toHaveValue("6");
  await page.keyboard.press("Enter");
  await expect(game.status).toContainText("Right!");
});

test("a product is counted in an array, row by row", async ({ game, page }) => {
  await game.open("practice=on&one-die=1&scoring=multiplication&pace=instant", "6-5-3");
  await game.press(3);
  await expect(page.locator(".counters circle")).toHaveCount(33);
  for (const total of [11, 22, 33]) {
    await game.button("Count a row of the 3").click();
    await expect(counters(page)).toHaveCount(total);
  }
  await expect(page.locator(".counters text")).toHaveText(["11", "22", "33"]);
});

for (const [width, height, options] of [
  [320, 568, ""],
  [360, 640, "players=4"],
  [740, 360, ""],
  [1024, 640, "players=2"],
  [300, 560, "embed=on&panels=off"],
]) {
  test(`at ${width} × ${height} the hint, the dice, the counters and the sum are on the felt and apart`, async ({
    game,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    for (const [rules, faces] of [
      ["", "653"],
      ["scoring=multiplication", "666"],
      ["dice=4&ace=7&scoring=multiplication", "1111"],
    ]) {
      await game.open(`practice=on&one-die=1&pace=instant&${rules}&${options}`, faces);
      await game.hurry(faces.length);
      for (const key of ["9", "Check"]) await game.button(key).press("Enter");
      await page.locator(".hint h2").waitFor();
      const felt = await game.tray.boundingBox();
      let above = felt.y;
      for (const part of [".hint h2", ".counting .hand", ".counters", ".answer"]) {
        const box = await page.locator(part).boundingBox();
        expect([box.y >= above - 1, box.x >= felt.x, box.height > 15], `${rules} ${part}`).toEqual([true, true, true]);
        above = box.y + box.height;
      }
      expect(above).toBeLessThan(felt.y + felt.height);
      await expect(game.button("Check")).toBeInViewport({ ratio: 1 });
    }
  });
}

test("Games sets the level and who practises, and the link carries both", async ({ game, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await game.open("players=Mum,Ada,Cy,Dee&pace=instant");
  await game.button("Games").click();
  await game.choice("Practising sums").check();
  await game.choice("Add two dice").check();
  expect(await game.dialog.evaluate((dialog) => dialog.scrollHeight - dialog.clientHeight)).toBe(0);
  await game.unfold("Who practises?");
  const learners = page.getByRole("group", { name: /^Tick those who are asked/ });
  for (const name of ["Mum", "Cy", "Dee"]) await learners.getByLabel(name).uncheck();
  await game.button("Start").click();
  await expect(page).toHaveURL(/learners=2&dice=2/);
  await game.script("64-3-52-1");
  await game.hurry(3);
  await game.button("Keep 5").click();
  await game.press();
  await expect(game.status).toContainText("What is 5 + 1?");
  expect((await game.rows())[0][1]).toBe("9");
});

test("the first level asks for no sum, and a variant in Rules keeps the practice", async ({ game, page }) => {
  await game.open("practice=pick&pace=instant", `642-51-3-${HIGH}`);
  for (const die of ["Keep 6", "Keep 5"]) {
    await game.press();
    await game.button(die).click();
  }
  await game.press();
  await expect.poll(async () => (await game.rows())[0].slice(1, 3)).toEqual(["14", "18"]);
  await page.getByRole("link", { name: "Rules" }).click();
  await game.unfold("other ways to throw");
  await page.getByRole("link", { name: "Play this: Two dice" }).click();
  await expect(page).toHaveURL(/dice=2.*practice=pick/);
});

test("practice can be played if its pictures never come", async ({ game, page, host }) => {
  host.files.delete(host.find(/^pages.*wasm/));
  await game.open("practice=on&pace=instant", "642-51-3");
  for (const die of ["Keep 2", "Keep 6", "Keep 5"]) {
    if (die !== "Keep 6") await game.roll.press("Enter");
    await expect(game.tray).toContainText("Keep the highest");
    await game.button(die).press("Enter");
  }
  await game.roll.press("Enter");
  await expect(game.tray.getByRole("img", { name: "3, kept" })).toBeVisible();
  await page.keyboard.type("14\n");
  await expect(game.status).toContainText("Right!");
  await expect(game.alert).toHaveCount(0);
});
