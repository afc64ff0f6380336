// A throw at the default pace, on a clock that the test holds.

import { expect, HIGH, LOW, test } from "./support/game.js";

const MIDDLE = "642-51-3-";

/** All that the page tells eye or ear, but for whether a control is in use. */
async function told(page) {
  const table = page.locator("#table");
  return {
    seen: await table.innerText(),
    heard: (await table.ariaSnapshot()).replace(/ \[disabled\]/g, ""),
    focus: await page.evaluate(() => document.activeElement.className),
  };
}

const flying = (game) => async () => (await game.motion()) === "flying";
const landed = (game) => async () => (await game.motion()) !== "flying";

/** Presses Roll as soon as it is ready, and lets the dice land. */
async function throwAndLand(game, times) {
  for (let press = 0; press < times; press++) {
    await game.runUntil(() => game.roll.isEnabled());
    await game.press();
    await game.runUntil(flying(game));
    await game.runUntil(landed(game));
  }
}

/** Each has its faces, the presses that lead up to a last die, and what that die then brings about. */
const LAST_DICE = {
  "a turn": ["", MIDDLE, 2, /6 \+ 5 \+ 3 = 14/],
  "a round of a table": ["players=Ada,Ben,Cy", LOW + LOW + MIDDLE, 8, /Cy’s round/],
  "a game of lives": ["players=Ada,Ben&goal=lives&lives=1", MIDDLE + LOW, 5, /Ada wins/],
  "a race": ["players=Ada,Ben&goal=race&target=15", MIDDLE + HIGH, 5, /Ben wins/],
  "a roll-off": ["game=table&players=Ada,Ben,Cy", "3-2-6", 0, /Cy starts/],
  "a sum in practice": ["practice=on&one-die=1", "6-5-3", 2, /What is 6 \+ 5 \+ 3/],
};
for (const [what, [options, faces, presses, result]] of Object.entries(LAST_DICE)) {
  test(`the last die of ${what} tells nothing until it lands`, async ({ game, page }) => {
    await game.openStopped(options, faces);
    await game.roll.focus();
    await throwAndLand(game, presses);
    await game.runUntil(async () => ["still", "ready"].includes(await game.motion()));
    const before = await told(page);
    expect(before.seen).not.toMatch(result);
    await game.press();
    await game.runUntil(flying(game));
    await page.clock.runFor(350);
    const during = await told(page);
    // Only a die left on the felt is gone, into the throw.
    const withoutSpare = ({ seen, heard, focus }) => ({
      seen: seen.replace("On the felt:\n\n", ""),
      heard: heard.replace(/: "On the felt:"\n- img "\d"$/m, "").replace(/\n- text: /g, " "),
      focus,
    });
    expect(withoutSpare(during)).toEqual(withoutSpare(before));
    await expect(game.roll).toBeDisabled();
    await game.runUntil(landed(game));
    expect((await told(page)).seen).toMatch(result);
  });
}

test("the computer's last die keeps the record, the focus and both hands until it lands", async ({ game, page }) => {
  await game.openStopped("pace=instant", `${(HIGH + LOW + LOW + HIGH).repeat(2)}${MIDDLE}621-43-2`);
  await page.clock.resume();
  await game.hurry(12);
  await game.choosePace("brisk");
  await page.clock.pauseAt(Date.now() + 600_000);
  await throwAndLand(game, 3);
  await game.runUntil(async () => (await game.dice("far")).join() === "6, kept,4, kept" && (await flying(game)()));
  await expect(game.tray).toContainText(/Computer needs a 5 or 6.*to win the match/);
  await expect(game.status).toHaveText("Computer needs a 5 or 6 to win the match.");
  await expect(game.tray.locator(".hoped-for .die:visible")).toHaveCount(2);
  await expect(game.bar).toContainText("Record 0–0");
  await expect(game.roll).toBeFocused();
  expect(await game.dice()).toEqual(["6, kept", "5, kept", "3, kept"]);
  await game.runUntil(landed(game));
  await expect(game.bar).toContainText("Record 1–0");
  await expect(game.tray).toContainText("You win 3–2");
  await expect(game.newMatch).toBeFocused();
});

test("a reload in mid-flight gives the same dice", async ({ game, page }) => {
  await game.openStopped("", "462");
  await game.press();
  await game.runUntil(flying(game));
  await expect(game.log).toHaveCount(0);
  await page.clock.resume();
  await game.reload();
  expect(await game.dice()).toEqual(["6, kept", "4", "2"]);
});

test("with reduced motion, dice show no face until they land", async ({ game, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await game.openStopped("", "462");
  await game.press();
  await game.runUntil(flying(game));
  await expect(game.tray.locator(".pips:visible")).toHaveCount(0);
  await game.runUntil(landed(game));
  expect(await game.dice()).toEqual(["6, kept", "4", "2"]);
});

/** Runs in the page: the least distance between two dice in any frame of their flight, in sides of a die. */
function closestApproach() {
  const [solids, animations] = [[...document.querySelectorAll(".solid")], document.getAnimations()];
  let least = Number.POSITIVE_INFINITY;
  for (let time = 0; time <= 480; time += 8) {
    for (const animation of animations) animation.currentTime = time;
    const boxes = solids.map((solid) => {
      const [box, { a, b }] = [solid.getBoundingClientRect(), new DOMMatrix(getComputedStyle(solid).transform)];
      return { x: box.x + box.width / 2, y: box.y + box.height / 2, width: solid.offsetWidth * Math.hypot(a, b) };
    });
    for (const [place, next] of boxes.slice(1).entries()) {
      const { x, y, width } = boxes[place];
      least = Math.min(least, Math.hypot(next.x - x, next.y - y) / ((width + next.width) / 2));
    }
  }
  return least;
}

for (const [width, height, dice] of [
  [320, 568, 4],
  [390, 664, 3],
  [664, 340, 3],
  [1920, 1080, 4],
]) {
  test(`${dice} dice keep a face's diagonal apart, and the kept one ends in its slot, at ${width} × ${height}`, async ({
    game,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await game.openStopped(`dice=${dice}&players=2`);
    await page.addStyleTag({ content: "* { animation-play-state: paused !important }" });
    for (let turn = 0; turn < 3; turn++) {
      await game.runUntil(() => game.roll.isEnabled());
      await game.press();
      await game.runUntil(flying(game));
      expect(await page.evaluate(closestApproach)).toBeGreaterThan(Math.SQRT2);
      await game.runUntil(landed(game));
      const miss = await page.locator("[data-leaving] .solid").evaluate((solid) => {
        for (const slide of solid.getAnimations()) slide.currentTime = slide.effect.getTiming().duration - 0.1;
        const [from, to] = [solid, document.querySelector("[data-arriving]")].map((part) =>
          part.getBoundingClientRect(),
        );
        return Math.hypot(from.x - to.x, from.y - to.y, from.width - to.width);
      });
      expect(miss).toBeLessThan(1);
      await throwAndLand(game, dice - 1);
    }
  });
}

test("Space every 0.9 s does not run past the ending, which then can be shared", async ({ game, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await game.openStopped("rounds=1", HIGH + LOW);
  await game.roll.focus();
  for (let press = 0; press < 20; press++) {
    await page.keyboard.press("Space");
    await page.clock.runFor(900);
  }
  await expect(game.tray).toContainText("You win 1–0");
  await expect(game.newMatch).toBeDisabled();
  await game.runUntil(() => game.newMatch.isEnabled());
  await page.clock.resume();
  await game.button("Share this match").click();
  await expect(page.getByLabel("Link", { exact: true })).toHaveValue(/throws=666-66-6-111-11-1$/);
  await game.button("Copy result").click();
  await expect(game.dialog).toContainText("Copied.");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /^Going to Boston: I win 1–0\n⭐ Me\n⚪ Computer\nhttp.*throws=666-66-6-111-11-1$/,
  );
});

test("the felt, Space, Enter and a clicker throw, but not past a focused control or a scrolled page", async ({
  game,
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 664 });
  await game.open("players=2&pace=instant");
  for (const [place, key] of ["Space", "Enter", "PageDown", "ArrowRight"].entries()) {
    await page.keyboard.press(key);
    await expect(game.log).toHaveCount(place + 1);
  }
  await game.tray.click();
  await expect(game.log).toHaveCount(5);
  expect(await page.evaluate("scrollY")).toBe(0);
  await game.button("More").press("Space");
  await expect(game.button("Settings")).toBeVisible();
  await page.evaluate("scrollTo(0, 400)");
  await page.keyboard.press("PageDown");
  await expect.poll(() => page.evaluate("scrollY")).toBeGreaterThan(400);
  await expect(game.log).toHaveCount(5);
});

for (const pace of ["brisk", "instant"]) {
  test(`a doubled tap on a real die's last face does not press Roll, at the ${pace} pace`, async ({ game, page }) => {
    await game.openStopped(`game=table&players=Pat,,Sal&computers=2&real-dice=on&first=seat&pace=${pace}`);
    await expect(game.tray).toContainText("Throw 3 dice");
    for (const face of "64251") await game.button(face).click();
    await expect(game.tray).toContainText("Throw 1 die");
    const { x, y } = await game.button("3").boundingBox();
    await page.mouse.click(x + 20, y + 20);
    await page.clock.runFor(150);
    await expect(game.roll).toBeVisible();
    await page.mouse.click(x + 22, y + 21);
    await page.clock.runFor(3000);
    await expect(game.log).toHaveCount(3);
    await expect(game.button("Take back")).toBeEnabled();
  });
}

test("a doubled tap on Start does not reach what was under it", async ({ game, page }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  await game.openStopped("");
  await game.button("Games").click();
  await game.runUntil(() => game.button("Start").isVisible());
  const [start, details] = [await game.button("Start").boundingBox(), await page.locator(".details").boundingBox()];
  const tap = () => page.mouse.click(details.x + 40, Math.max(start.y, details.y) + 8);
  await tap();
  await page.clock.runFor(150);
  await expect(game.dialog).toHaveCount(0);
  await tap();
  await page.clock.runFor(1000);
  await expect(game.dialog).toHaveCount(0);
  await tap();
  await page.clock.resume();
  await expect(page.getByRole("dialog", { name: "This match" })).toBeVisible();
});
