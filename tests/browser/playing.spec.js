// The ways in which browser games go wrong in the player's hands.

import { expect, HIGH, LOW, test, WIN } from "./support/game.js";

test("a whole match and the next by Enter alone", async ({ game, page }) => {
  // Not at the instant pace, where the button is never out of use.
  await game.open("pace=brisk");
  await game.roll.focus();
  for (let press = 0; press < 15; press++) {
    await expect(game.roll).toBeEnabled();
    await expect(game.roll).toBeFocused();
    await page.keyboard.press("Enter");
  }
  await expect(game.newMatch).toBeEnabled();
  await expect(game.newMatch).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(game.roll).toBeFocused();
  await expect(game.bar).toContainText("Round 1 of 5");
});

test("a double click throws once, and never for the next player", async ({ game }) => {
  await game.open("players=Ada,Ben");
  for (const throws of [1, 2, 3]) {
    await game.roll.dblclick({ delay: 40 });
    await expect(game.roll).toHaveAttribute("aria-disabled", "false");
    await expect(game.log).toHaveCount(throws);
  }
});

test("a tap elsewhere ends a double tap, however soon the next comes", async ({ game, page }) => {
  await game.open();
  await game.button("Games").click();
  await game.dialog.waitFor();
  await page.evaluate(async () => {
    const tap = (selector) =>
      document.querySelector(selector).dispatchEvent(new MouseEvent("click", { bubbles: true, detail: 1 }));
    for (const selector of ["dialog summary", ".masthead", ".roll"]) tap(selector);
  });
  await expect(page.locator(".log li")).toHaveCount(1);
});

test("a held key throws once, and does not run past the result", async ({ game, page }) => {
  await game.open();
  await game.hurry(12);
  await game.press();
  for (const shown of [game.button("Roll last die"), game.newMatch]) {
    for (let repeat = 0; repeat < 10; repeat++) await page.keyboard.down("Enter");
    await page.keyboard.up("Enter");
    await expect(shown).toBeVisible();
  }
});

test("taps meant for the last throw do not dismiss the ending", async ({ game, page }) => {
  await game.open();
  await game.hurry(14);
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  const { x, y, width, height } = await game.roll.boundingBox();
  for (let tap = 0; tap < 4; tap++) await page.mouse.click(x + width / 2, y + height / 2);
  await expect(game.newMatch).toBeDisabled();
  await expect(game.dialog).toHaveCount(0);
});

test("quick taps do not zoom, and pinching still may", async ({ game, page }) => {
  await game.open();
  for (const part of [game.roll, game.tray]) await expect(part).toHaveCSS("touch-action", "manipulation");
  expect(await page.locator("meta[name=viewport]").getAttribute("content")).not.toMatch(/scalable|maximum/);
});

test("nothing waits on an animation, and a page that slept takes one step on waking", async ({ game, page }) => {
  await page.clock.install();
  await game.open("");
  await page.addStyleTag({ content: "* { animation-play-state: paused !important }" });
  await game.press(2);
  await expect(game.roll).toHaveAttribute("aria-disabled", "false");
  await page.clock.pauseAt(Date.now() + 60_000);
  await game.press();
  await page.clock.fastForward(600_000);
  await expect(game.log).toHaveCount(3);
  await page.clock.resume();
  await expect(game.bar).toContainText("Round 2 of 5");
});

test("a translator's changes crash nothing, and the numbers stay true", async ({ game, page }) => {
  const translate = () =>
    page.evaluate(() => {
      const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
      const found = [];
      while (texts.nextNode()) found.push(texts.currentNode);
      for (const text of found)
        text.replaceWith(Object.assign(document.createElement("font"), { textContent: text.data }));
    });
  await game.open(undefined, WIN);
  for (let press = 0; press < 15; press++) {
    await translate();
    await game.press();
  }
  await expect(game.bar).toHaveText(/Round 5 of 5Won 5–0Rounds won: You 5, Computer 0.*Record 1–0/);
  expect((await game.rows("tfoot"))[1]).toEqual(["Grand total", "90", "15", ""]);
  await page.getByRole("link", { name: "Odds" }).click();
  for (const fold of ["Every score", "Change the rules"]) await game.unfold(fold);
  await translate();
  await page.getByLabel("Dice", { exact: true }).selectOption("2");
  await expect(page.getByText("Ways out of 216")).toBeVisible();
});

test("a screen reader hears each throw, computer turn and result once, in order", async ({ game }) => {
  await game.open("rounds=2", `642-51-3-${LOW}${LOW}${HIGH}`);
  await game.status.evaluate((status) => {
    window.heard = [];
    new MutationObserver(() => window.heard.push(status.textContent)).observe(status, {
      subtree: true,
      childList: true,
      characterData: true,
    });
  });
  await game.press(6);
  await expect(game.newMatch).toBeEnabled();
  expect(await game.status.evaluate(() => window.heard)).toEqual([
    "You threw 6, 4, 2 and kept 6.",
    "You threw 5, 1 and kept 5.",
    "You threw 3 and scored 6 + 5 + 3 = 14. Computer’s turn.",
    "Computer scored 1 + 1 + 1 = 3. You take round 1, 14 to 3. Rounds won: You 1, Computer 0. Match point for you. Your turn.",
    "You threw 1, 1, 1 and kept 1.",
    "You threw 1, 1 and kept 1.",
    "You threw 1 and scored 1 + 1 + 1 = 3. Computer’s turn.",
    "Computer needs a 3, 4, 5 or 6 to win the match.",
    "Computer scored 6 + 6 + 6 = 18. A perfect turn! Computer takes round 2, 18 to 3. Computer wins the match: level on rounds, 21 to 17 on grand total. The button is now New match.",
  ]);
});

test("read down the page, the table makes sense by ear, and has a heading to jump to", async ({ game, page }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  await game.open("players=Ada,Ben,Cy&pace=instant", "642-51-3-621-43");
  await game.hurry(5);
  await expect(page.locator(".stage")).toMatchAriaSnapshot(`
    - heading "Round 1 of 5" [level=2]
    - paragraph: This turn 10
    - list "Rounds won":
      - listitem: "Ada: 0 rounds won. Scored 14."
      - listitem: "Ben: 0 rounds won."
      - listitem: "Cy: 0 rounds won."
    - paragraph: "To beat. Ada: 0 rounds won. Scored 14."
    - img "6, kept"
    - img "5, kept"
    - img "3, kept"
    - paragraph: "On the felt:"
    - img "3"
    - paragraph: Ben needs a 5 or 6 to beat 14
    - paragraph: "Ben: 0 rounds won. 10 so far."
    - img "6, kept"
    - img "4, kept"
    - status:
      - paragraph: Threw 4, 3 and kept 4. Ben needs a 5 or 6 to beat 14.
    - button "Roll last die"
  `);
  // Orca cannot get out of a status that is laid out as a table's cell, and reads by the line even what is hidden.
  await expect(game.status).not.toHaveCSS("display", "table-cell");
  expect(await game.status.locator("[data-spoken] > span").evaluate((unseen) => unseen.offsetHeight)).toBeLessThan(30);
  await expect(game.table.getByRole("columnheader")).toHaveText(["Round", "Ada", "Ben", "Cy", "Winner"]);
});

test("a throw that repeats the last is announced too", async ({ game }) => {
  await game.open("one-die=1&pace=instant", "4-4");
  await game.press();
  const first = await game.status.locator("span").first().elementHandle();
  await game.press();
  await expect(game.status).toHaveText(await first.textContent());
  expect(await first.evaluate((span) => span.isConnected)).toBe(false);
});

test("after a panic a message names it and offers a reload, which resumes the match", async ({
  game,
  page,
  errors,
}) => {
  await game.open();
  await game.press();
  await page.evaluate(() => {
    // Yew panics when the page refuses it an attribute.
    Element.prototype.setAttribute = new Proxy(Element.prototype.setAttribute, {
      apply(real, element, values) {
        if (values[0] === "aria-label") throw new Error("refused");
        return Reflect.apply(real, element, values);
      },
    });
  });
  await game.press();
  await expect(game.alert).toContainText(/Something went wrong.*attributes\.rs.*refused/s);
  expect(errors.splice(0).join()).toContain("unreachable");
  await game.button("Reload").click();
  await expect(game.roll).toHaveText("Roll last die");
});

test("sound plays only once it is switched on", async ({ game, page }) => {
  await game.open();
  await page.evaluate(() => {
    window.peaks = [];
    AudioBufferSourceNode.prototype.start = function () {
      window.peaks.push(Math.max(...this.buffer.getChannelData(0).map(Math.abs)));
    };
  });
  await game.press();
  await game.button("Settings").click();
  await page.getByLabel("Sound").check();
  await game.button("Close").click();
  await game.press();
  const peaks = await (await page.waitForFunction(() => window.peaks.length > 0 && window.peaks)).jsonValue();
  expect(peaks).toHaveLength(1);
  expect(peaks[0]).toBeGreaterThan(0.1);
  expect(peaks[0]).toBeLessThan(1);
});
