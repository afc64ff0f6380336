// Setting up: who plays, which game, the seats and the house rules.

import { paste } from "./support/classroom.js";
import { expect, HIGH, LOW, test } from "./support/game.js";

const PHONE = { width: 360, height: 640 };

test("a race against the computer is three taps on a phone, with no scrolling, and ends on Roll", async ({
  game,
  page,
}) => {
  await page.setViewportSize(PHONE);
  await game.open("");
  await game.button("Games").click();
  await expect(game.choice("Against the computer")).toBeChecked();
  for (const control of [game.choice("Race to 100"), game.choice("Multiplication"), game.button("Start")])
    await expect(control).toBeInViewport({ ratio: 1 });
  await game.choice("Race to 100").click();
  await game.button("Start").click();
  await expect(game.bar).toContainText("Race to 100");
  expect(await game.players()).toEqual(["You", "Computer"]);
  await expect(game.roll).toBeFocused();
  await page.goBack();
  await expect(game.bar).toContainText("Record 0–0");
  await game.button("Games").click();
  await expect(game.choice("Classic match")).toBeChecked();
});

test("for four friends Games is one phone screen, even with a match waiting", async ({ game, page }) => {
  await page.setViewportSize(PHONE);
  await game.open("game=table&players=Lucía,Abuela,Papá,Mamá&pace=instant");
  await game.press();
  await game.button("Games").click();
  await expect(game.dialog).toContainText("This carries on your match");
  await expect(page.locator(".picture")).toHaveCount(4);
  await expect(page.locator("summary")).toHaveText([/^More games/, /^House rules/, /^Waiting for you/]);
  expect(await game.dialog.evaluate((dialog) => dialog.scrollHeight - dialog.clientHeight)).toBe(0);
  await game.unfold("More games");
  await expect(game.choice("Carry-over")).toBeInViewport({ ratio: 1 });
  await game.choice("Carry-over").check();
  await game.button("Start").click();
  await expect(page).toHaveURL(/game=carry-over/);
});

test("Games opens on the table in hand", async ({ game, page }) => {
  await game.open("game=lives&players=Ada,Ben,Cy,Dee,Eve&computers=5&dice=4");
  await game.button("Games").click();
  await expect(game.choice("Lives")).toBeChecked();
  expect(await game.typed()).toEqual(["Ada", "Ben", "Cy", "Dee", "Eve"]);
  await expect(page.getByLabel("Computer in seat 5")).toBeChecked();
  await expect(game.dialog).toContainText("Throw 4 dice");
  await game.open("practice=on");
  await game.button("Games").click();
  for (const title of ["Practising sums", "Add three dice"]) await expect(game.choice(title)).toBeChecked();
});

test("a family types its names, plays twice, and sees its tally", async ({ game, page }) => {
  await game.openForFriends();
  await game.unfold("House rules");
  await game.choice("Single turn").check();
  await game.seat(1).click();
  for (const name of ["Ada", "Ada", "<b>李</b>", "", "Eve"]) {
    await page.keyboard.type(name);
    await page.keyboard.press("Enter");
  }
  await expect(page.getByLabel("Add a player")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(game.button("Start")).toBeFocused();
  await game.button("Order and computers").click();
  await page.getByLabel("Computer in seat 4").check();
  await game.button("Start").click();
  await expect.poll(game.players).toEqual(["Ada", "Ada 2", "<b>李</b>", "Computer", "Eve"]);

  await game.script(`61111${HIGH}${LOW.repeat(4)}`.repeat(2));
  await game.playOut();
  await game.button("Games").click();
  await game.button("Start").click();
  await expect(game.tray).toContainText("Matches won: Ada 1");
  await expect(game.roll).toBeFocused();
  await game.playOut();
  await expect(game.tray).toContainText("Matches won: Ada 2");

  await game.open();
  await game.button("Games").click();
  await game.choice("With friends").check();
  await expect(game.seat(3)).toHaveValue("<b>李</b>");
  await expect(game.dialog).toContainText("1 round, 3 dice");
});

test("a list gives one name a seat, by the clipboard, a phone's keyboard or typing", async ({ game, page }) => {
  const ways = [
    [() => paste(game.seat(1), "1. Ada\r\n\r\n2. Ben\r\n3. Cy\r\n4. Dee\r\n5. Eve\r\n"), "Ada Ben Cy Dee Eve"],
    [() => paste(game.seat(1), "Ada, Ben, Cy"), "Ada Ben Cy"],
    [() => page.keyboard.insertText("Ada\nBen\nCy"), "Ada Ben Cy"],
    [() => page.keyboard.type("Ada,Ben,Cy,Dee,Eve"), "Ada Ben Cy Dee Eve"],
  ];
  for (const [enter, names] of ways) {
    await game.openWith({});
    await game.openForFriends();
    await game.seat(1).focus();
    await enter();
    await expect.poll(game.typed).toEqual(names.split(" "));
  }
});

test("keys that come faster than the form is drawn are all kept", async ({ game, page }) => {
  await game.openForFriends();
  await game.seat(1).focus();
  // All in one task, so that nothing can be drawn in between.
  await page.evaluate(() => {
    for (const name of ["Ada", "Ben", "Cy", "Dee", "Eve", "Flo", "Gus"]) {
      const box = document.activeElement;
      box.value = name;
      box.dispatchEvent(new InputEvent("input", { bubbles: true }));
      box.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true }));
    }
  });
  await expect.poll(game.typed).toEqual(["Ada", "Ben", "Cy", "Dee", "Eve", "Flo", "Gus"]);
  await expect(page.getByLabel("Add a player")).toBeFocused();
});

test("a name that is too long is named, and the rest are kept", async ({ game, page }) => {
  await page.setViewportSize(PHONE);
  await game.openForFriends();
  const pupils = Array.from({ length: 40 }, (_, place) => `Pupil ${place + 1}`);
  await paste(game.seat(1), pupils.join("\n"));
  await expect.poll(game.typed).toEqual(pupils);
  await paste(game.seat(2), "Ben\nWolfeschlegelsteinhausen Junior");
  await expect(game.alert).toContainText("“Wolfeschlegelsteinhausen Junior” in seat 3");
  await expect(game.button("Start")).toBeDisabled();
  await game.seat(3).fill("Wolf");
  await game.button("Start").click();
  await expect(game.standings.filter({ hasText: "Pupil 1" }).first()).toBeVisible();
  await game.button("More").click();
  expect(await game.link()).toMatch(/Pupil\+1,Ben,Wolf,Pupil\+4,.*,Pupil\+40(&|$)/);
});

test("a seat is moved or removed with all that it is, and the focus goes along", async ({ game, page }) => {
  await game.open("game=table&players=Ada,Ben,Cy,Dee&computers=3");
  await game.button("Games").click();
  await game.button("Order and computers").click();
  await game.button("Move seat 3 up").press("Enter");
  await expect(game.button("Move seat 2 up")).toBeFocused();
  await page.keyboard.press("Enter");
  await game.button("Move seat 2 down").click();
  await expect.poll(game.typed).toEqual(["Cy", "Ben", "Ada", "Dee"]);
  await expect(page.getByLabel("Computer in seat 1")).toBeChecked();
  await game.button("Remove seat 4").click();
  await expect(game.button("Remove seat 3")).toBeFocused();
  await game.button("Remove seat 1").click();
  await expect(game.button("Remove seat 1")).toBeDisabled();
  await game.button("Start").click();
  await expect.poll(game.players).toEqual(["Ben", "Ada"]);
});

test("nothing typed is lost by closing, by the count, or by another choice", async ({ game, page }) => {
  await game.openForFriends();
  await paste(game.seat(1), "Ada,Ben,Cy,Dee");
  await page.getByText("House rules", { exact: true }).click();
  await page.getByLabel("Dice", { exact: true }).selectOption("4");
  await game.button("Order and computers").click();
  const count = page.getByLabel("Number of players");
  await count.selectOption("2");
  await game.choice("Best of five").check();
  await count.selectOption("4");
  await expect(game.choice("First to 3")).toBeChecked();
  for (const title of ["Against the computer", "Classic match", "Practising sums", "With friends", "Lives"])
    await game.choice(title).check();
  for (const close of [() => page.keyboard.press("Escape"), () => page.mouse.click(3, 300), () => page.goBack()]) {
    await close();
    await expect(game.dialog).toHaveCount(0);
    await game.button("Games").click();
    await expect.poll(game.typed).toEqual(["Ada", "Ben", "Cy", "Dee"]);
  }
  await game.button("Start").click();
  await expect(page).toHaveURL(/#game=lives&players=4&dice=4&pace=instant&names=\d+$/);
  await expect.poll(game.players).toEqual(["Ada", "Ben", "Cy", "Dee"]);
});

test("Classic match always starts the match that counts, in the scoring chosen", async ({ game }) => {
  await game.open("real-dice=on&rounds=3&pace=instant");
  await game.button("Games").click();
  await game.choice("Classic match").check();
  await game.choice("Multiplication").check();
  await game.button("Start").click();
  await expect(game.toggle).toHaveText("Multiplication");
  await game.playOut();
  expect(await game.counted()).toBe(1);
});

test("house rules show only what applies, are read back, and refuse a mix in their own words", async ({
  game,
  page,
}) => {
  await game.openForFriends();
  await page.getByText("House rules", { exact: true }).click();
  await expect(page.getByLabel("Bonuses")).toHaveCount(0);
  await page.getByLabel("Played for").selectOption("race");
  await expect(game.choice("Race to 100")).toBeChecked();
  await expect(page.getByLabel("A tied round")).toHaveCount(0);
  await page.getByLabel("Keep", { exact: true }).selectOption("low");
  await expect(game.alert).toHaveText(/^The lowest die cannot be kept in a race[^=]*$/);
  await expect(game.button("Start")).toBeDisabled();
  await page.getByLabel("Keep", { exact: true }).selectOption("high");
  await page.getByLabel("Target", { exact: true }).fill("30");
  await expect(game.dialog).toContainText("When a total reaches 30");
  await page.getByLabel("When the target is reached").selectOption("at-once");
  await expect(page.getByLabel("A level match")).toHaveCount(0);
  await game.button("Start").click();
  await expect(game.bar).toContainText("Race to 30");
  expect(page.url()).toContain("#game=race&target=30&finish=at-once");
  await page.getByRole("button", { name: /Details$/ }).press("Enter");
  await expect(game.dialog).toContainText("The first total to reach 30 wins at once");
  await game.close();
  await game.script(`6111${HIGH}${LOW.repeat(3)}${HIGH}`);
  await game.playOut();
  await expect(game.status).toContainText("Player 1 wins the match: first to 30, with 36.");
  expect((await game.rows())[1].slice(1, 5)).toEqual(["18", "", "", ""]);
});

test("on the odds page a refused mix starts nothing", async ({ game, page }) => {
  await game.open("game=race&view=odds");
  await page.getByText("Change the rules").click();
  await page.getByLabel("Keep", { exact: true }).selectOption("low");
  await expect(game.alert).toContainText("The lowest die cannot be kept in a race");
  await expect(game.button("Play these rules")).toBeDisabled();
});
