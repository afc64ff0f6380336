// What an article's reader can count on: their match, their record, and an article that stays still.

import { headlessShellOptions } from "./support/chromium.js";
import {
  clickInFrame,
  embedded,
  embedScript,
  embeds,
  expect,
  gameIn,
  hold,
  openArticle,
  storageIn,
  test,
  WIN,
} from "./support/game.js";

// Playwright turns off the partitioning of a frame's storage, which readers have. Of two such flags, the last counts.
test.use({
  launchOptions: { ...headlessShellOptions, args: [...headlessShellOptions.args, "--disable-features=Translate"] },
});

const element = (attributes = "") => `<going-to-boston pace="instant" ${attributes}></going-to-boston>`;
const iframe = (host, attributes = "", options = "embed=on") =>
  `<iframe src="${host.url}index.html#${options}&pace=instant" width="700" height="560" ${attributes}></iframe>`;

async function throwIn(game, faces, next = "Roll 2 dice") {
  await game.script(faces);
  await clickInFrame(game.roll);
  await expect(game.roll).toHaveText(next);
}

async function openFullGame(page, game) {
  const opened = page.context().waitForEvent("page");
  await game.frame.getByRole("link", { name: "Open the full game" }).press("Enter");
  const tab = await opened;
  await gameIn(tab).ready();
  return Object.assign(gameIn(tab), { tab });
}

test("each of several like games finds its own match, after a reload or a move", async ({ page, host }) => {
  await openArticle(page, host, embedScript(host) + element() + element() + iframe(host) + iframe(host));
  for (const [place, game] of (await embeds(page, 4)).entries()) await throwIn(game, `${place + 2}11`);
  const kept = async () => {
    const all = [];
    for (const game of await embeds(page, 4)) all.push((await game.dice())[0]);
    return all.map((die) => die[0]).join("");
  };
  await page.reload();
  expect(await kept()).toBe("2345");
  await page.locator("main").evaluate((main) => main.append(main.querySelector("going-to-boston")));
  expect(await kept()).toBe("3452");
});

test("what a release kept of an embed's match opens", async ({ page, host }) => {
  await openArticle(page, host, embedScript(host) + element('game="lives" players="Ada,Ben" first="seat"'));
  const { frame } = await embedded(page);
  await frame.evaluate((entries) => void Object.assign(sessionStorage, entries), storageIn("v2-embed.txt"));
  await page.reload();
  const game = await embedded(page);
  await expect(game.toggle).toHaveText("Multiplication");
  await expect(game.log.first()).toContainText("(6 + 5) × 3 = 33");
});

test("the full game carries a match on and counts it, and its own waits", async ({ game, page, host }) => {
  await game.open("pace=instant", "321");
  await game.press();
  await openArticle(page, host, embedScript(host) + element());
  const embed = await embedded(page);
  await throwIn(embed, "666");
  const full = await openFullGame(page, embed);
  await expect(full.roll).toHaveText("Roll 2 dice");
  expect(full.tab.url()).not.toContain("throws");
  await full.reload();
  await full.script(WIN.slice(4));
  await full.playOut();
  await expect(full.bar).toContainText("Record 1–0");
  await full.openWaiting();
  await expect(full.waiting).toHaveCount(1);
});

test("an embed's record is the site's own, and is seen and erased there", async ({ game, page, host }) => {
  await openArticle(page, host, embedScript(host) + element());
  let embed = await embedded(page);
  await embed.script(WIN);
  await embed.playOut();
  await game.open();
  await expect(game.bar).toContainText("Record 0–0");
  await page.goto(`${host.otherSite}article.html`);
  embed = await embedded(page);
  await expect(embed.bar).toContainText("Record 1–0");
  await embed.details();
  await embed.button("Record").press("Enter");
  await expect(embed.dialog).toContainText(/Won1.*your record on this site/);
  for (const name of ["Reset record", "Yes, reset"]) await embed.button(name).press("Enter");
  await expect(embed.dialog).toContainText(/Won0.*has been reset/);
  expect(await embed.storage()).toEqual({});
  await page.reload();
  await expect((await embedded(page)).bar).toContainText("Record 0–0");
});

test("on a phone a dialog opens where the reader is looking, and the article scrolls under it", async ({
  page,
  host,
}) => {
  await page.setViewportSize({ width: 375, height: 480 });
  const tall = (options) => iframe(host, 'style="width: 100%; height: 1400px"', options);
  for (const [markup, scroll, open] of [
    [embedScript(host) + element(), 400, (game) => game.frame.getByRole("button", { name: /Details$/ })],
    [tall("game=classic"), 0, (game) => game.button("Games")],
  ]) {
    await openArticle(page, host, `${markup}<div style="height: 2000px"></div>`);
    const game = await embedded(page);
    await page.evaluate((top) => scrollTo(0, top), scroll);
    await clickInFrame(open(game));
    await expect(game.button("Close")).toBeVisible();
    const box = await game.dialog.boundingBox();
    expect([box.y >= 0, box.y + box.height <= 480, await page.evaluate("scrollY")]).toEqual([true, true, scroll]);
    await expect(async () => {
      await page.mouse.move(180, box.y + box.height / 2);
      await page.mouse.wheel(0, 200);
      expect(await page.evaluate("scrollY")).toBeGreaterThan(scroll);
    }).toPass();
  }
});

test("Copy link copies in another site's frame", async ({ page, host }) => {
  await openArticle(page, host, `${iframe(host, "", "game=lives")}<input aria-label="Notes">`);
  const game = await embedded(page);
  await clickInFrame(game.button("Share"));
  await game.button("Copy link").press("Enter");
  await expect(game.dialog).toContainText("Copied.");
  await page.getByLabel("Notes").press("ControlOrMeta+v");
  await expect(page.getByLabel("Notes")).toHaveValue(`${host.url}index.html#game=lives`);
});

test("the full game prints when opened from the documented sandbox, and from a tighter one says how", async ({
  page,
  host,
}) => {
  const tighter = "allow-scripts allow-same-origin allow-popups";
  for (const [sandbox, prints] of [
    [`${tighter} allow-popups-to-escape-sandbox`, true],
    [tighter, false],
  ]) {
    await openArticle(page, host, iframe(host, `sandbox="${sandbox}"`));
    const full = await openFullGame(page, await embedded(page));
    await full.tab.evaluate(() => addEventListener("beforeprint", () => Object.assign(window, { printed: true })));
    for (const name of ["Share", "Score sheet", "Print"]) await full.button(name).press("Enter");
    await expect.poll(() => full.tab.evaluate("!!window.printed")).toBe(prints);
    await expect(full.tab.getByText("choose Print in the browser’s menu")).toHaveCount(prints ? 0 : 1);
  }
});

test("where focus always scrolls, as on Android, a tap moves no focus and a keyboard's follows", async ({
  page,
  host,
}) => {
  await page.addInitScript(() => {
    const { focus } = HTMLElement.prototype;
    HTMLElement.prototype.focus = function () {
      focus.call(this);
    };
  });
  for (const [press, isFollowed] of [
    [clickInFrame, false],
    [(control) => control.press("Enter"), true],
  ]) {
    const sums = element(`practice one-die="1" rounds="${1 + isFollowed}"`);
    await openArticle(page, host, `${embedScript(host)}${sums}<div style="height: 3000px"></div>`);
    const game = await embedded(page);
    await press(game.roll);
    await page.evaluate(() => scrollTo(0, 2000));
    await game.hurry(2);
    await game.frame.locator(".answer").waitFor();
    await expect(game.frame.locator(".answer:focus")).toHaveCount(Number(isFollowed));
    await expect.poll(() => page.evaluate("scrollY < 2000")).toBe(isFollowed);
  }
});

test("a part that cannot load leaves its own children in its room, and the article stays still", async ({
  page,
  host,
}) => {
  const tag = (view) =>
    `<going-to-boston view="${view}" throws="642513"><a href="#there">Fallback</a></going-to-boston>`;
  for (const [view, missing, height] of [
    ["turn", /figure-.*wasm/, 184],
    ["chart", /figure-.*js/, 340],
    ["play", /index\.html/, 560],
  ]) {
    await page.route(missing, (route) => route.abort());
    await openArticle(page, host, embedScript(host) + tag(view));
    await expect(page.locator("iframe")).toHaveAttribute("data-state", "late");
    await expect(page.locator("iframe")).toBeHidden();
    await page.getByRole("link", { name: "Fallback" }).click();
    await expect(page.locator("going-to-boston")).toHaveCSS("height", `${height}px`);
    await page.unrouteAll();
  }

  await page.route(/app-.*wasm/, (route) => route.abort());
  await openArticle(page, host, embedScript(host) + tag("play"));
  await expect(page.frameLocator("iframe").getByRole("alert")).toContainText("did not download");
  await expect(page.locator("iframe")).toHaveAttribute("data-state", "shown");
  await expect(page.locator("iframe")).toHaveCSS("height", "560px");

  const slow = await hold(page, /figure-.*wasm/);
  await openArticle(page, host, embedScript(host) + tag("turn"), { waitUntil: "commit" });
  await expect(page.locator("iframe")).toHaveAttribute("data-state", "late");
  slow.release();
  await expect((await embedded(page)).frame.getByRole("figure")).toBeVisible();
  await expect(page.getByText("Fallback")).toBeHidden();
});
