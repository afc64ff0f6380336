// Several people at one screen, some of whom cannot read.

import { seeded } from "./support/dice.js";
import { expect, HIGH, LOW, test, WIN } from "./support/game.js";

/** Runs in the page: all that there is to go by without words. Each token is its colour and its shape. */
function signs() {
  const sign = (selector) =>
    [...document.querySelectorAll(selector)].map(
      (token) => `${getComputedStyle(token).getPropertyValue("--seat")} ${token.firstChild.getAttribute("d")}`,
    );
  const ground = (selector, part) => {
    const found = document.querySelector(selector);
    return found && getComputedStyle(found, part).backgroundColor;
  };
  return {
    chips: sign(".glance .token"),
    handover: sign(".handover > .token")[0],
    marked: sign(".roll .token, .near .rail > .token, .glance [aria-current] .token"),
    crowned: sign(".about .token, .winners .token")[0],
    grounds: [ground(".roll"), ground(".glance [aria-current]"), ground(".near .die") ?? ground(".baize", "::before")],
  };
}

test("four who cannot read get through a match on one phone, by colour and token alone", async ({ game, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await game.openStopped("game=table&rounds=3");
  await game.script(Array.from({ length: 300 }, seeded(4)).map((luck) => Math.floor(6 * luck)));
  await page.addStyleTag({ content: "* { -webkit-text-fill-color: transparent }" });
  const { chips } = await page.evaluate(signs);
  for (const part of [0, 1]) expect(new Set(chips.map((chip) => chip.split(/ (?=M)/)[part])).size).toBe(4);

  const pressAndWatch = async () => {
    await page.locator(".action button").click();
    await page.clock.runFor(8000);
    return page.evaluate(signs);
  };
  const [turns, crowns] = [[], []];
  let seen = await pressAndWatch();
  while (seen.handover) {
    const mine = seen.handover;
    turns.push(`Player ${chips.indexOf(mine) + 1}`);
    for (let press = 0; press < 3; press++) {
      expect([seen.marked, new Set(seen.grounds).size]).toEqual([[mine, mine, mine], 1]);
      seen = await pressAndWatch();
    }
    if (seen.crowned) crowns.push(`Player ${chips.indexOf(seen.crowned) + 1}`);
  }

  const log = (await game.log.allTextContents()).toReversed();
  const scorers = log.flatMap((line) => line.match(/^(Player \d) .* scored/)?.[1] ?? []);
  expect(turns.length).toBeGreaterThanOrEqual(12);
  expect(turns.slice(-scorers.length)).toEqual(scorers);
  expect(crowns.slice(0, 2)).toEqual((await game.rows()).slice(0, 2).map((row) => row.at(-1).slice(0, 8)));
  await expect(game.status).toContainText(`${crowns.at(-1)} wins the match`);
});

test("the seats' colours give way to a host's, and their tokens stay", async ({ game, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await game.open("players=4&accent=c62f5e&throws=642");
  const { chips, grounds } = await page.evaluate(signs);
  expect(grounds).toEqual(["rgb(198, 47, 94)", "rgb(198, 47, 94)", "rgb(253, 248, 236)"]);
  expect(new Set(chips).size).toBe(4);
});

test("a class's roll-off is one press, and its single turn is ranked by score", async ({ game }) => {
  await game.open(
    "game=single-turn&players=28&pace=instant",
    `66${"1".repeat(26)}21${LOW}642513${HIGH}${LOW.repeat(25)}`,
  );
  await game.press();
  await expect(game.status).toContainText("Player 1 wins the roll-off");
  await game.playOut();
  const places = game.tray.getByRole("listitem");
  for (const [place, told] of ["Place 1. Player 3", "Place 2. Player 2", "Place 3. Player 1"].entries())
    await expect(places.nth(place)).toContainText(told);
});

test("typed names are marked for a translator to leave alone, wherever they are", async ({ game, page }) => {
  const unmarked = () =>
    page.evaluate(() => {
      const [texts, found] = [document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), []];
      while (texts.nextNode()) {
        const { data, parentElement } = texts.currentNode;
        if (/Rose|Will/.test(data) && parentElement.translate && !parentElement.matches("script")) found.push(data);
      }
      return found;
    });
  await game.open("game=table&rounds=2&players=Rose,Will,Cy&pace=instant", `611${(HIGH + LOW + LOW).repeat(2)}`);
  for (const presses of [1, 5, 4, 9]) {
    await game.hurry(presses);
    expect(await unmarked()).toEqual([]);
  }
  for (const dialog of ["Record", "Share"]) {
    await game.button(dialog).click();
    await game.dialog.waitFor();
    expect(await unmarked()).toEqual([]);
    await game.close();
  }
  await expect(page.locator("[translate=no]", { hasText: "Rose" }).first()).toBeAttached();
});

test("a clinched classic match is skipped to its result, and leads on to the chase", async ({ game, page }) => {
  await game.open(undefined, `${WIN}${LOW}`);
  await game.hurry(9);
  await game.button("Skip to the result").press("Enter");
  await expect(game.bar).toContainText("Record 1–0");
  await expect(game.newMatch).toBeFocused();
  await page.getByRole("button", { name: /^Try the chase/ }).click();
  await expect(page).toHaveURL(/game=chase/);
  await expect.poll(() => game.dice("far")).toEqual(["1, kept", "1, kept", "1, kept"]);
  expect(await game.players()).toEqual(["Computer", "You"]);
});

test("a tap on the locked toggle says why, and a product's rail has its brackets", async ({ game, page }) => {
  await game.open("scoring=multiplication&pace=instant", HIGH);
  await game.press(3);
  await expect(page.locator(".near .hand")).toHaveText("(+)×");
  await game.toggle.click({ force: true });
  await expect(game.alert).toHaveText("Locked until this match ends.");
  await expect(game.alert).toBeInViewport();
});
