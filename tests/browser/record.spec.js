// The Record dialog: what it shows, importing into it, and forgetting.

import { expect, gameIn, HIGH, LOW, sample, storageIn, test, WIN } from "./support/game.js";

const PHONE = { width: 360, height: 640 };
const FAMILY = "game=lives&players=Ada,Ben,Cy&pace=instant";

test("Record opens on wins, losses, form and best turn, and lists matches with their scores", async ({
  game,
  page,
}) => {
  await game.open(undefined, WIN + WIN + (LOW + HIGH).repeat(5));
  await game.playOut(3);
  await game.open("game=single-turn&players=Ada,Ben,Cy&first=seat&pace=instant", LOW + HIGH + LOW);
  await game.playOut();
  await page.setViewportSize(PHONE);
  await game.button("More").click();
  await game.button("Record").click();
  await expect(page.locator(".summary dl > div")).toHaveText(["Won2", "Lost1", "Best turn18"]);
  const form = page.getByRole("list", { name: /^Recent form/ }).getByRole("listitem");
  await expect(form).toHaveText([/Win/, /Win/, /Loss/]);
  const history = page.getByRole("list", { name: "History" }).getByRole("button");
  await expect(history).toHaveText([
    /Ben wins Totals: Ben 18, Ada 3, Cy 3 Single turn.* · Today/,
    /Computer wins 5–0 Totals: Computer 90, You 15 Classic match, addition/,
    /You win 5–0/,
    /You win 5–0/,
  ]);
  await expect(history.first()).toBeInViewport({ ratio: 1 });
  await expect(page.getByRole("table", { name: "Faces thrown" })).toHaveCount(0);
  await game.unfold("Dice check");
  await expect(page.getByRole("table", { name: "Faces thrown" })).toBeVisible();
});

test("on a phone the answer to an import is seen, and has the focus", async ({ game, page }) => {
  await page.setViewportSize(PHONE);
  await game.open();
  await game.button("More").click();
  await game.button("Record").click();
  for (const [file, said] of [
    ["name,score", "was not imported"],
    [sample("v1-export.json"), "Added 52 classic results"],
  ]) {
    await game.import(file);
    await expect(page.getByText(said)).toBeFocused();
    await expect(page.getByText(said)).toBeInViewport({ ratio: 1 });
  }
  await expect(page.locator(".summary dd").first()).toHaveText("29");
  await expect(page.getByText("Added 52")).toBeInViewport({ ratio: 1 });
  await page.getByLabel("Import").dispatchEvent("cancel");
  await game.button("Export").focus();
});

test("a second tab reads an import of 10,000 results a few times, not once for each write", async ({
  game,
  context,
  host,
}) => {
  const file = JSON.parse(sample("v1-export.json"));
  const [model] = file.results;
  file.results = Array.from({ length: 10_000 }, (_, id) => String(id).padStart(8, "A") + model.slice(8));
  const watching = await context.newPage();
  const other = gameIn(watching, host);
  await other.open();
  await watching.evaluate(() => {
    const { getItem } = Storage.prototype;
    window.reads = 0;
    Storage.prototype.getItem = function (key) {
      window.reads++;
      return getItem.call(this, key);
    };
  });
  await game.open();
  await game.button("Record").click();
  await game.import(JSON.stringify(file));
  await expect(other.bar).toContainText("10000");
  // They are 200 entries.
  expect(await watching.evaluate(() => window.reads)).toBeLessThan(2000);
});

test("clearing names holds in every tab, in addresses and in a form left half filled", async ({
  game,
  page,
  context,
  host,
}) => {
  const pages = [page, await context.newPage(), await context.newPage()];
  const [, playing, idle] = pages.map((page) => gameIn(page, host));
  await playing.open(FAMILY);
  await playing.press();
  await idle.open("game=race&players=Ada,Dee&pace=instant");
  await idle.button("Games").click();
  await idle.seat(2).fill("Adam");
  await idle.close();
  await game.open("game=single-turn&players=Ada,Ben&pace=instant");
  await game.playOut();
  await game.forget("Clear names", "Yes, clear");

  await expect(playing.log.last()).toHaveText(/^Player 1 threw/);
  await expect.poll(idle.players).toEqual(["Player 1", "Player 2"]);
  await Promise.all([playing.press(), idle.press()]);
  await idle.button("Games").click();
  await expect(idle.seat(2)).toHaveValue("");
  const everywhere = await Promise.all(pages.map(async (page) => page.url() + (await page.content())));
  expect(JSON.stringify([everywhere, await game.storage()])).not.toContain("Ada");
});

test("resetting and erasing hold in another tab, which writes nothing back", async ({ game, context, host }) => {
  const other = gameIn(await context.newPage(), host);
  await game.openWith(storageIn("v1-storage.txt"));
  await other.open();
  await game.forget("Reset record", "Yes, reset");
  await expect(other.bar).toContainText("Record 0–0");
  await other.open("game=lives&players=Ada,Ben,Cy&computers=1,2,3");
  await other.log.first().waitFor();
  await game.forget("Erase everything", "Yes, erase");
  await expect.poll(other.players).toEqual(["You", "Computer"]);
  await expect.poll(game.storage).toEqual({});
});
