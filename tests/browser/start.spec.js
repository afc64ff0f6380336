import { expect, test } from "./support/game.js";

/** Opens the page with its wasm held back, and gives the function that lets it through. */
async function openWithoutWasm(page, url) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route("**/table-*.wasm", async (route) => route.continue(await released));
  await page.goto(url, { waitUntil: "domcontentloaded" });
  return () => release();
}

/** Every element of the table, with its attributes, text and place. */
const layout = (page) =>
  page.locator("#table *").evaluateAll((all) =>
    all.map((element) => {
      const attributes = [...element.attributes].filter(({ name }) => !/checked|selected/.test(name));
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
  test(`the static table is exactly what the wasm draws, at ${width} px`, async ({ game, page, host }) => {
    await page.setViewportSize({ width, height: 720 });
    const release = await openWithoutWasm(page, host.url);
    await expect(game.roll).toBeVisible();
    const before = await layout(page);
    await game.roll.focus();
    release();
    await game.ready();
    expect(await layout(page)).toEqual(before);
    await expect(game.roll).toBeFocused();
  });
}

test("a press before the wasm arrives is played", async ({ game, page, host }) => {
  const release = await openWithoutWasm(page, host.url);
  await game.press();
  release();
  await expect(game.roll).toHaveText("Roll 2 dice");
});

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

test("the pages are not fetched for the first roll", async ({ game, host }) => {
  await game.open();
  expect(host.requests.filter((path) => /pages-/.test(path))).toEqual([]);
  expect(host.requests.filter((path) => /\.wasm/.test(path))).toHaveLength(1);
});
