import jsQR from "jsqr";
import { PNG } from "pngjs";
import { expect, LOW, test, WIN } from "./support/game.js";

test("a match link opens as it stood, steps throw by throw, and never counts", async ({ game }) => {
  await game.open(`throws=${WIN}`);
  await expect(game.status).toContainText("You win the match");
  await game.button("First").click();
  await expect.poll(game.dice).toEqual([]);
  for (let step = 0; step < 4; step++) await game.button("Next").click();
  await expect(game.status).toHaveText("Computer threw 1, 1, 1 and kept 1.");
  await game.button("Previous").click();
  await expect.poll(game.dice).toEqual(["6, kept", "6, kept", "6, kept"]);
  await game.button("Last").click();
  await expect(game.bar).toContainText("Record 0–0");
  expect(await game.storage()).toEqual({});
});

test("an unfinished link plays on, survives a reload, and spares the match in progress", async ({ game }) => {
  await game.open(undefined, "123");
  await game.press();
  await game.playOnFrom("throws=642-51&pace=instant");
  await game.press();
  await expect(game.bar).toContainText("Round 2 of 5");
  const rows = await game.rows();
  await game.reload();
  expect(await game.rows()).toEqual(rows);
  await game.playOut();
  expect(await game.counted()).toBe(0);
  await game.open();
  expect(await game.dice()).toEqual(["3, kept", "1", "2"]);
});

test("a link of a million faces opens", async ({ game }) => {
  await game.open(`goal=first-to&throws=${"1".repeat(999_996)}`);
  await expect(game.bar).toContainText("Round 83334");
});

test("a wrong option is named at once, with a way to the classic match", async ({ game, page }) => {
  await page.route("**/pages-*", () => {});
  await game.open("game=lives&lives=<i>12");
  await expect(game.alert).toHaveText("The option “lives” takes a whole number from 1 to 9, not “<i>12”.");
  await game.button("Play the classic match").click();
  await expect(game.roll).toBeFocused();
  await page.goBack();
  await expect(game.alert).toBeVisible();
});

test("a query works, and so do editing the address and Back", async ({ game, page, host }) => {
  await page.goto(`${host.url}?game=LIVES&players=Ada,+Ben&utm_source=x#pace=instant`);
  await game.press();
  await page.goto(`${host.url}#game=race`);
  await expect(game.bar).toContainText("Race to 100");
  await expect(game.standings).toHaveCount(4);
  await page.getByRole("link", { name: "Odds" }).click();
  await game.unfold("Head to head");
  await expect(page.getByText("A round of 4 players is tied for best")).toBeVisible();
  await page.goBack();
  await expect(game.bar).toContainText("Race to 100");
  await page.goBack();
  await expect(game.log.last()).toHaveText(/^Ada threw/);
});

for (const worn of [
  "#game=lives&players=Ada,Ben,Cy.",
  "#players=Ada,Ben,Cy&game=lives).",
  "#game=lives&players=Ada,Ben,Cy?utm_source=news",
  "#game=lives&#038;players=Ada,Ben,Cy",
  "?game=lives&#038;players=Ada,Ben,Cy",
]) {
  test(`${worn} opens the game that was meant, and a reload keeps it`, async ({ game, page, host }) => {
    await page.goto(host.url + worn);
    await game.press();
    await game.reload();
    await expect.poll(game.players).toEqual(["Ada", "Ben", "Cy"]);
    await expect(page.getByRole("list", { name: "Counters" })).toBeVisible();
    await expect(game.log.first()).toBeAttached();
  });
}

test("a figure's link may end a sentence, and a name's own full stop is shared", async ({ game, page, host }) => {
  await page.goto(`${host.url}#keep=low&#038;view=chart.`);
  await expect(page.getByRole("figure")).toContainText("8.07");
  await game.open("game=lives&players=Ada,Mr%2E");
  await game.button("Share").click();
  await expect(page.getByLabel("Link", { exact: true })).toHaveValue(`${host.url}#game=lives&players=Ada,Mr%2E`);
});

test("Share gives links to the rules and to the match, with a QR code that scans", async ({
  game,
  page,
  host,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await game.open("game=lives&players=Zoë,A%26B&first=seat&pace=instant", "642");
  await game.press();
  await game.button("Share").click();
  const rules = `${host.url}#game=lives&players=Zo%C3%AB,A%26B&first=seat`;
  await expect(page.getByLabel("Link", { exact: true })).toHaveValue(rules);
  await page.getByLabel("This match").check();
  await game.button("Copy link").click();
  await expect(game.dialog).toContainText("Copied.");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(`${rules}&throws=642`);
  await page.setViewportSize({ width: 390, height: 664 });
  await game.dialog.getByText("QR code").click();
  await expect(page.getByRole("img", { name: /QR code/ })).toBeInViewport({ ratio: 1 });
  const { data, width, height } = PNG.sync.read(await page.getByRole("img", { name: /QR code/ }).screenshot());
  expect(jsQR(data, width, height).data).toBe(`${rules}&throws=642`);
});

test("a link too long for a QR code says so", async ({ game, page }) => {
  await game.open(`goal=first-to&throws=${LOW.repeat(400)}`);
  await game.button("Share").click();
  await page.getByLabel("This match").check();
  await expect(game.dialog).toContainText("too long for a QR code");
});
