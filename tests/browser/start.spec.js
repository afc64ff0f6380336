import { expect, hold, test } from "./support/game.js";

/** Opens the page as far as its first paint, with its wasm held back. Gives the function that lets that through. */
async function openWithoutWasm(page, url) {
  const { release } = await hold(page, "**/app-*.wasm");
  await page.goto(url, { waitUntil: "commit" });
  await page.waitForFunction(() => performance.getEntriesByName("first-contentful-paint").length > 0);
  return release;
}

/** Every element of the table, with its attributes, text and place. */
const layout = (page) =>
  page.locator("#table *").evaluateAll((all) =>
    all.map((element) => {
      const attributes = [...element.attributes];
      const { x, y, width, height } = element.getBoundingClientRect();
      const text = element.children.length ? "" : element.textContent;
      return [
        element.tagName,
        ...attributes.map(({ name, value }) => `${name}=${value}`).sort(),
        text,
        x,
        y,
        width,
        height,
      ].join(" ");
    }),
  );

for (const width of [360, 1280]) {
  test(`the first screen is exactly what the wasm draws, at ${width} px`, async ({ game, page, host }) => {
    await page.setViewportSize({ width, height: 720 });
    const release = await openWithoutWasm(page, host.url);
    await expect(game.roll).toBeVisible();
    await expect(game.table).toBeVisible();
    const before = await layout(page);
    await game.roll.focus();
    release();
    await game.ready();
    expect(await layout(page)).toEqual(before);
    await expect(game.roll).toBeFocused();
  });
}

const tumbling = (page) =>
  page.locator(".cube").evaluateAll((cubes) => cubes.filter((cube) => cube.getAnimations().length > 0).length);

const PRESSES = {
  Roll: (game) => game.roll.click({ force: true }),
  "the felt": (game) => game.tray.click(),
  Space: (_, page) => page.keyboard.press("Space"),
};
for (const [what, press] of Object.entries(PRESSES)) {
  test(`early presses of ${what} set the dice tumbling, and are one throw`, async ({ game, page, host }) => {
    const release = await openWithoutWasm(page, host.url);
    await page.locator("html[data-state=loading]").waitFor();
    await game.script("462");
    expect(await tumbling(page)).toBe(0);
    for (let again = 0; again < 3; again++) await press(game, page);
    expect(await tumbling(page)).toBe(3);
    await expect(game.roll).toHaveAttribute("aria-disabled", "true");
    release();
    await expect(game.status).toHaveText("You threw 4, 6, 2 and kept 6.");
    await expect.poll(() => tumbling(page)).toBe(0);
    await expect(game.roll).toHaveText("Roll 2 dice");
  });
}

test("several early presses are one throw at the instant pace too", async ({ game, page, host }) => {
  const release = await openWithoutWasm(page, `${host.url}#pace=instant`);
  for (let again = 0; again < 3; again++) await game.roll.click({ force: true });
  release();
  await expect(game.log).toHaveCount(1);
});

test("the first screen says nothing of a scoring or a record that it may have wrong", async ({ game, page, host }) => {
  await game.open();
  await game.playOut();
  await game.toggle.click();
  await page.goto("about:blank");
  const release = await openWithoutWasm(page, host.url);
  await expect(game.roll).toBeEnabled();
  expect(await page.locator("#table").innerText()).not.toMatch(/addition|multiplication|first \+|Record|%/i);
  await expect(game.toggle).toHaveCount(0);
  release();
  await expect(game.toggle).toHaveText("Multiplication");
});

for (const options of ["scoring=multiplication", "practice=on", "Real_Dice=on", "game=classic&rounds=3"]) {
  test(`the first screen does not pass for #${options}`, async ({ game, page, host }) => {
    await openWithoutWasm(page, `${host.url}#${options}`);
    await page.locator("html[data-state=loading]").waitFor();
    await expect(game.toggle).toHaveCount(0);
  });
}

test("an early press is dropped if another match opens", async ({ game, page, host }) => {
  await game.open();
  await game.press();
  const release = await openWithoutWasm(page, host.url);
  await expect(game.roll).toHaveAttribute("aria-disabled", "true");
  await game.roll.click({ force: true });
  release();
  await game.ready();
  await expect(game.log).toHaveCount(1);
});

test("the first screen, and its tumbling dice, need nothing but the page", async ({ game, page, host }) => {
  await hold(page, /\.(js|css|wasm)$/);
  await page.goto(host.url, { waitUntil: "commit" });
  await game.roll.click();
  expect(await tumbling(page)).toBe(3);
});

test("the first roll needs nothing of the pages", async ({ game, page, host }) => {
  await game.open();
  expect(host.requests.filter((path) => /pages-/.test(path))).toEqual([]);
  expect(host.requests.filter((path) => /\.wasm/.test(path))).toHaveLength(1);
  const holders = (text) =>
    [/^app.*wasm/, /^pages.*wasm/].map((name) => host.files.get(host.find(name)).includes(text));
  const teaching = ["tried in a classroom", "Which tower is", "Count a pip", "no keeping", "for each guess"];
  for (const text of ["Who is playing?", "Maskelyne", "Your data", ...teaching])
    expect(holders(text), text).toEqual([false, true]);
  await page.route("**/pages-*", () => {});
  await game.press();
  await expect(game.roll).toHaveText("Roll 2 dice");
});
