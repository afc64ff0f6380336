// The table on the screens, and with the settings, that people have.

import { PNG } from "pngjs";
import { expect, HIGH, LOW, test } from "./support/game.js";

const PUPILS = ["Muhammad Khan", "Muhammad Ali", "Sophia Papadopoulos"].concat(
  ["Amelia", "George", "Olivia", "Charlie", "Isabella"].flatMap((first) =>
    ["Clarke", "Fernandez", "Okafor", "Richardson", "Nakamura"].map((last) => `${first} ${last}`),
  ),
);

/** Runs in the page: the text of every one of these elements that is cut short, broken mid-word or set sideways. */
function spoiled(elements) {
  const isSpoiled = (element) => {
    const [range, text] = [new Range(), document.createTreeWalker(element, NodeFilter.SHOW_TEXT).nextNode()];
    const isBroken = ({ 0: word, index }) => {
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      return range.getClientRects().length > 1;
    };
    return (
      element.scrollWidth > element.clientWidth ||
      getComputedStyle(element).writingMode !== "horizontal-tb" ||
      [...(text?.data ?? "").matchAll(/\p{L}+/gu)].some(isBroken)
    );
  };
  return elements.filter((element) => element.checkVisibility() && isSpoiled(element)).map((part) => part.textContent);
}

for (const [width, height] of [
  [1920, 1080],
  [1366, 768],
  [1024, 640],
]) {
  test(`28 pupils are all read in full at ${width} × ${height}, with the leader and the thrower plain`, async ({
    game,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await game.open(`game=table&first=seat&players=${PUPILS}&throws=${LOW}${HIGH}${LOW.repeat(28)}`);
    await expect(game.standings).toHaveCount(28);
    for (const seat of await game.standings.all()) await expect(seat).toBeInViewport({ ratio: 1 });
    expect(await page.locator("#table :is(bdi,th)").evaluateAll(spoiled)).toEqual([]);
    await expect(game.standings.first()).toContainText("Muhammad Ali: 1 round won. Scored 3. In the lead.");
    await expect(game.standings.and(page.locator("[aria-current]"))).toContainText("Sophia Papadopoulos");
    const size = await game.standings.first().evaluate((seat) => getComputedStyle(seat).fontSize);
    expect(Number.parseFloat(size)).toBeGreaterThanOrEqual(width > 1024 ? 24 : 17);
  });
}

const GAMES = [
  "",
  "game=lives&players=6",
  "game=race&players=8&computers=7,8",
  "game=table&players=40",
  "dice=4&scoring=multiplication&players=2",
];
for (const options of GAMES) {
  test(`on a phone, #${options} has its standings in sight, a felt of over half the height, and a Roll that stays put`, async ({
    game,
    page,
  }) => {
    await page.setViewportSize({ width: 390, height: 664 });
    await game.open(`${options}&pace=instant`);
    expect((await game.tray.boundingBox()).height).toBeGreaterThan(664 / 2);
    await page.setViewportSize({ width: 360, height: 640 });
    await page.evaluate(() => {
      window.places = new Set();
      addEventListener(
        "click",
        ({ target }) => window.places.add(JSON.stringify(target.getBoundingClientRect())),
        true,
      );
    });
    await game.hurry(29);
    expect(await page.evaluate("places.size")).toBe(1);
    for (const part of [game.bar, game.tray, game.toggle, ...(await page.locator(".glance li").all())]) {
      await expect(part).toBeInViewport({ ratio: 1 });
    }
  });
}

for (const width of [320, 360, 390]) {
  test(`at ${width} px Roll stays put when the chance beside the longest formula comes to 100%`, async ({
    game,
    page,
  }) => {
    await page.setViewportSize({ width, height: 640 });
    await game.open("dice=4&scoring=multiplication&players=2&pace=instant", "1111-111-11-1 6666-666-66");
    const place = await game.roll.boundingBox();
    await game.hurry(7);
    const chance = page.locator(".chance");
    await expect(chance).toContainText("100% this round");
    expect(await game.roll.boundingBox()).toEqual(place);
    const formula = await page.getByText("× fourth").boundingBox();
    expect(formula.x + formula.width).toBeLessThan((await chance.boundingBox()).x);
  });
}

for (const [width, height] of [
  [960, 484],
  [512, 384],
  [683, 384],
  [853, 540],
  [320, 480],
]) {
  test(`at ${width} × ${height}, as when zoomed in, the felt and Roll are seen together`, async ({ game, page }) => {
    await page.setViewportSize({ width, height });
    for (const options of ["", "players=4"]) {
      await game.open(`${options}&pace=instant`);
      await game.press(5);
      for (const part of [game.tray, game.roll]) await expect(part).toBeInViewport({ ratio: 1 });
    }
  });
}

test("the Round Table is whole beside the felt, with four seats or eight", async ({ game, page }) => {
  await page.setViewportSize({ width: 1280, height: 760 });
  for (const players of ["Ada,Ben,Cy,Dee", "8"]) {
    await game.open(`game=lives&first=seat&players=${players}&throws=${LOW}${HIGH.repeat(7)}`);
    expect(await game.table.locator("..").evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
    expect(await game.table.locator("tfoot th, thead th:last-child, td").evaluateAll(spoiled)).toEqual([]);
  }
});

test("eight seats at 320 px can be told apart, and a long name is not broken", async ({ game, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await game.open("players=Wolfeschlegelsteinhausen,Alexander,Alexandra,,,,,&computers=2,3,4,5,6,7,8");
  const ends = page.locator(".glance .parted > :last-child");
  await expect(ends).toHaveText(["er", "ra", "4", "5", "6", "7", "8"]);
  for (const end of await ends.all()) await expect(end).toBeInViewport({ ratio: 1 });
  const lines = (name) => new Set([...name.getClientRects()].map((line) => line.top)).size;
  expect(await page.locator(".near bdi").evaluate(lines)).toBe(1);
});

test("lives are counters, and a race is a track", async ({ game, page }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  await game.open(`game=lives&first=seat&players=6&throws=${LOW}${HIGH.repeat(5)}`);
  await expect(page.locator(".glance [data-marker=counter]:visible")).toHaveCount(17);
  await game.open(`game=race&first=seat&target=36&throws=${HIGH}`);
  const shareOfWayToLine = (track) =>
    track.firstElementChild.getBoundingClientRect().width /
    (track.getBoundingClientRect().width - Number.parseFloat(getComputedStyle(track).paddingRight));
  expect(await page.locator(".glance .track").first().evaluate(shareOfWayToLine)).toBeCloseTo(0.5);
});

test("zooming in leaves every text its size, and so enlarges it", async ({ game, page }) => {
  await game.open(`throws=${HIGH}${LOW}`);
  const sizes = async (zoom) => {
    await page.setViewportSize({ width: Math.round(1920 / zoom), height: Math.round(950 / zoom) });
    return page
      .locator("body :is(h1,h2,p,b,bdi,button,a,li,th,td)")
      .evaluateAll((all) => all.map((part) => getComputedStyle(part).fontSize));
  };
  const unzoomed = await sizes(1);
  for (const zoom of [1.1, 1.25, 1.5]) expect(await sizes(zoom)).toEqual(unzoomed);
});

test("a 32 px system font at 360 px cuts no word on the felt", async ({ game, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  for (const throws of ["", HIGH + LOW]) {
    await game.open(`throws=${throws}`);
    await page.addStyleTag({ content: "html { font-size: 32px !important }" });
    expect(await game.tray.locator("bdi,h2,.call > :not(:empty)").evaluateAll(spoiled)).toEqual([]);
    await expect(game.tray.locator("bdi").first()).toHaveCSS("font-size", "35.2px");
  }
});

test("a browser without svh has the same table", async ({ game, page, host }) => {
  const boxes = async () => {
    await game.open();
    return Promise.all([game.tray, game.roll, page.locator(".solid").first()].map((part) => part.boundingBox()));
  };
  const usual = await boxes();
  const source = String(host.files.get("index.html"));
  expect(source).toContain("svh");
  host.files.set("index.html", source.replaceAll("svh", "nosuchunit"));
  expect(await boxes()).toEqual(usual);
  expect(usual[2].width).toBeGreaterThan(40);
});

test("Chromium's automatic dark leaves the dice and the QR code as they are", async ({ game, page, context }) => {
  const session = await context.newCDPSession(page);
  await session.send("Emulation.setAutoDarkModeOverride", { enabled: true });
  const range = async (part) => {
    const { data, width, height } = PNG.sync.read(await part.screenshot());
    const middle = [...data.subarray(4 * width * (height >> 1), 4 * width * ((height >> 1) + 1))];
    const greens = middle.filter((_, place) => place % 4 === 1);
    return Math.max(...greens) - Math.min(...greens);
  };
  await game.open("theme=light&throws=511");
  expect(await range(page.locator(".die"))).toBeGreaterThan(200);
  await game.button("Share").click();
  await game.dialog.getByText("QR code").click();
  expect(await range(page.getByRole("img", { name: /QR code/ }))).toBe(255);
});
