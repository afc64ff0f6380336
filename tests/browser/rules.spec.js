import { expect, gameIn, ODDS, test } from "./support/game.js";

const SUMS = [
  "6 + 5 + 3 = 14",
  "5 + 6 + 6 = 17",
  "(6 + 5) × 3 = 33",
  "2 + 1 + 3 = 6",
  "6 + 7 + 3 = 16",
  "4 + 2 + 5 = 11",
  "Bonus = 30",
  "6 + 15 = 21",
  "6 + 3 = 9",
  "6 + 5 + 4 + 1 = 16",
];

test("the rules page has the rules in force, and a variant is one press away", async ({ game, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await game.open("game=low&view=rules");
  await expect(page.getByRole("heading", { name: "Now in force: Low Boston" })).toBeVisible();
  const links = page.getByRole("link", { name: /^Play this/ });
  await expect(page.getByText("keeping the lowest each time")).toBeVisible();
  await expect(page.locator(".felt-turn").first()).toBeInViewport({ ratio: 1 });
  await expect(links).toHaveCount(0);
  for (const part of ["throw", "win"]) await game.unfold(`other ways to ${part}`);
  await expect(links).toHaveCount(19);
  for (const place of [0, 18]) {
    await links.nth(place).click();
    await expect(game.roll).toBeInViewport();
    const [you, ...others] = await game.players();
    expect([you, ...new Set(others.map((name) => name.split(" ")[0]))]).toEqual(["You", "Computer"]);
    await game.press();
    await expect(game.status).toContainText(" threw ");
    await page.goBack();
  }
});

test("the worked turns play in the game, and the first can be stepped through from its start", async ({
  game,
  page,
}) => {
  await game.openStopped("view=rules");
  await game.runUntil(async () => (await page.locator(".sum").count()) > 0);
  await expect(page.locator(".sum")).toHaveText(SUMS);
  await game.unfold("other ways to throw");
  await game.button("Play this turn through").nth(1).click();
  await expect(page.locator(".sum").nth(2)).toHaveText("(▢ + ▢) × ▢");
  await game.runUntil(async () => (await page.locator(".sum").nth(2).textContent()) === SUMS[2]);
  await page.getByRole("link", { name: "Step through this turn" }).click();
  await game.runUntil(() => page.getByText("Throw 1 of 3").isVisible());
  expect(await game.dice()).toEqual(["6, kept", "4", "2"]);
});

test("the page prints with every part open, and is as it was afterwards", async ({ game, page }) => {
  await game.open("view=rules");
  await game.unfold("Glossary");
  await page.evaluate(() =>
    addEventListener("beforeprint", () => {
      window.foldedOnPaper = document.querySelectorAll("details:not([open])").length;
    }),
  );
  await page.pdf();
  expect(await page.evaluate("foldedOnPaper")).toBe(0);
  await expect(page.locator("details[open] h3")).toHaveText(["Glossary"]);
});

test("with no JavaScript and a strict policy, the pictures and the answers are all there", async ({
  browser,
  host,
}) => {
  host.headers["content-security-policy"] = "default-src 'self'";
  const page = await browser.newPage({ javaScriptEnabled: false, viewport: { width: 320, height: 640 } });
  await page.goto(`${host.url}rules.html`);
  await expect(page.locator(".sum")).toHaveText(SUMS);
  await expect(gameIn(page).button("Play this turn through")).toHaveCount(0);
  for (const die of await page.locator(".felt-turn").last().getByRole("img").all()) {
    const { x, width } = await die.boundingBox();
    expect([x > 10, width > 16, x + width < 310]).toEqual([true, true, true]);
  }
  for (const question of ["all luck", "highest score", "two dice tie", "How many can play", "other names"])
    await expect(page.getByRole("term").filter({ hasText: question })).toBeVisible();
  await expect(page.getByText(`once in ${Math.round(ODDS[0].outcomes / ODDS[0].ways[18])} turns`)).toBeVisible();
  await page.close();
});
