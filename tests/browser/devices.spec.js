// What particular phones and browsers do to the game.

import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, hold, test } from "./support/game.js";
import { DIST } from "./support/host.js";

/** Leaves hidden text out of a match. */
const SHOWN = { useInnerText: true };

/** No parser takes this, as an old one does not take the loader's newer syntax. */
const unreadable = (text) => String(text).replaceAll('"use strict";', "???");

const OLD_BROWSERS = {
  "with no dialogs": ({ page }) => page.addInitScript("delete HTMLDialogElement.prototype.showModal"),
  "with no dialog element": ({ page }) => page.addInitScript("delete window.HTMLDialogElement"),
  "with an early WebAssembly": ({ page }) =>
    page.addInitScript("WebAssembly.Table = class { constructor() { throw new TypeError('must be anyfunc') } }"),
  "that reads neither the loader nor :is()": ({ host }) => {
    for (const name of ["index.html", "going-to-boston.html", host.find(/^loader/)])
      host.files.set(name, unreadable(host.files.get(name)).replaceAll(":is(", ":unknown("));
  },
};
for (const [what, arrange] of Object.entries(OLD_BROWSERS)) {
  test(`a browser ${what} is told that it is too old, over the rules`, async ({ game, page, host, errors }) => {
    await arrange({ page, host });
    for (const name of ["going-to-boston.html", "#view=odds", ""]) {
      await page.goto("about:blank");
      await page.goto(host.url + name);
      await expect(game.alert).toContainText("This browser is too old");
      await expect(page.getByText("Throw three dice and keep the highest.")).toBeVisible();
      expect(await page.locator("body").innerText()).not.toMatch(/JavaScript|download/i);
      await expect(page.getByRole("button")).toHaveCount(0);
    }
    await page.getByRole("link", { name: "All the rules" }).click();
    await expect(page.getByText("Maskelyne")).toBeVisible();
    // The page's own preload is all.
    expect(host.requests.filter((path) => path.endsWith(".wasm") && !path.includes("/app-"))).toEqual([]);
    // Scripts that such a browser cannot read are errors, and so are those that wait on them.
    if (what.includes("neither")) errors.length = 0;
  });
}

test("a wasm that will not compile is not blamed on the download", async ({ game, page, host }) => {
  const name = host.find(/^app.*wasm/);
  host.files.set(name, Buffer.concat([host.files.get(name), Buffer.from([99, 0])]));
  await page.goto(host.url);
  await expect(game.alert).toContainText("too old to run the game, or its WebAssembly was damaged");
});

test.describe("on an iPhone", () => {
  test.use({
    userAgent: "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X)",
    viewport: { width: 390, height: 664 },
  });

  test("Install warns of both ways to lose the record, with Export at hand", async ({ game, page }) => {
    await game.open();
    await page.locator("summary", { hasText: "Install" }).click();
    await expect(page.locator("footer")).toContainText(/seven days.*starts empty.*Add to Home Screen.*Import/);
    await game.button("Export your record").click();
    await expect(game.dialog).toContainText(/seven days.*does not share it/, SHOWN);
    expect(JSON.parse(await game.download("Export")).format).toBe("going-to-boston");
  });

  test("the installed app says how to bring Safari's record", async ({ game, page }) => {
    await page.addInitScript(() => {
      const real = matchMedia;
      window.matchMedia = (query) => real(query.includes("standalone") ? "all" : query);
    });
    await game.open();
    await game.button("More").click();
    await game.button("Record").click();
    await expect(game.dialog).toContainText("does not share Safari’s record", SHOWN);
    await expect(game.dialog).not.toContainText("seven days", SHOWN);
    await expect(page.getByText("Add to Home Screen")).toHaveCount(0);
  });

  test("Record warns even if it was opened before the device was known", async ({ game, page }) => {
    const script = await hold(page, /offline-.*js/);
    await game.open();
    await game.button("More").click();
    await game.button("Record").click();
    await expect(game.button("Export")).toBeVisible();
    script.release();
    await expect(game.dialog).toContainText("seven days", SHOWN);
    await expect(game.dialog).not.toContainText("does not share Safari’s record", SHOWN);
  });
});

test.describe("in Safari on a Mac", () => {
  test.use({ userAgent: "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) Version/18.0 Safari/605.1.15" });

  test("Install and Record give the same warning, with the Dock for the Home Screen", async ({ game, page }) => {
    await game.open();
    await page.locator("summary", { hasText: "Install" }).click();
    await expect(page.locator("footer")).toContainText(/seven days.*starts empty.*Add to Dock.*Import/);
    await game.button("Export your record").click();
    await expect(game.dialog).toContainText(/seven days.*the Dock does not share it/, SHOWN);
    await expect(game.dialog).not.toContainText("Home Screen", SHOWN);
  });
});

for (const [browser, userAgent, times] of [
  ["Safari", "Mozilla/5.0 (Macintosh) Version/18.0 Safari/605.1.15", 1],
  ["Firefox, which would prompt,", "Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0", 0],
]) {
  test.describe(browser, () => {
    test.use({ userAgent });

    test(`is asked ${times} times to keep storage, once there is something to lose`, async ({ game, page }) => {
      await page.addInitScript(
        "window.asked = 0; if (isSecureContext) navigator.storage.persist = async () => ++asked",
      );
      await game.open();
      expect(await page.evaluate("asked")).toBe(0);
      await game.press(2);
      expect(await page.evaluate("asked")).toBe(times);
    });
  });
}

test("elsewhere Record says nothing of Safari", async ({ game }) => {
  await game.open();
  await game.button("Record").click();
  await expect(game.button("Export")).toBeVisible();
  await expect(game.dialog).not.toContainText("Safari", SHOWN);
});

test.describe("the screen stays awake", () => {
  const MINUTE = 60_000;
  const locks = (page) => page.evaluate(() => window.locks);
  test.beforeEach(({ page }) =>
    page.addInitScript(() => {
      window.locks = 0;
      const request = async () => {
        window.locks++;
        return { release: () => window.locks-- };
      };
      Object.defineProperty(navigator, "wakeLock", { value: { request } });
    }),
  );

  test("during a match, and no longer", async ({ game, page }) => {
    await game.open();
    await game.press(5);
    await expect.poll(() => locks(page)).toBe(1);
    await game.press(10);
    await expect.poll(() => locks(page)).toBe(0);
  });

  test("until three idle minutes have passed, and again at the next press", async ({ game, page }) => {
    await game.openStopped();
    for (let press = 0; press < 2; press++) {
      await game.press();
      await page.clock.runFor(2.9 * MINUTE);
      expect(await locks(page)).toBe(1);
    }
    await page.clock.runFor(0.2 * MINUTE);
    await expect.poll(() => locks(page)).toBe(0);
    await game.press();
    await expect.poll(() => locks(page)).toBe(1);
  });

  test("never for a link that nobody has pressed", async ({ game, page }) => {
    await game.open("throws=642");
    await expect(game.roll).toHaveText("Roll 2 dice");
    expect(await locks(page)).toBe(0);
    await game.open("game=table&players=2&computers=1,2&first=seat");
    await expect(game.log.nth(1)).toBeAttached();
    expect(await locks(page)).toBe(0);
  });
});

test("rattles that the browser would not play are not saved up for the first tap", async ({ game, page }) => {
  await page.addInitScript(() => {
    // As a browser's autoplay rule: silence until there has been a tap, and a `resume` after it.
    let [mayPlay, state] = [false, "suspended"];
    window.started = [];
    addEventListener("pointerdown", () => {
      mayPlay = true;
    });
    Object.defineProperty(AudioContext.prototype, "state", { get: () => state });
    AudioContext.prototype.resume = async function () {
      await null;
      if (!mayPlay) return;
      state = "running";
      this.dispatchEvent(new Event("statechange"));
    };
    AudioBufferSourceNode.prototype.start = () => window.started.push(state);
  });
  await game.openStopped("game=table&rounds=20&players=4&computers=1,2,3,4&sound=on");
  await game.runUntil(async () => (await game.log.count()) > 20);
  expect(await page.evaluate("started")).toEqual([]);
  await page.locator("h1").click();
  await game.runUntil(() => page.evaluate("started.length > 0"));
  expect(await page.evaluate("started")).toEqual(["running"]);
});

test("the browser's bar follows the theme, however it is chosen", async ({ game, page }) => {
  const bar = () =>
    page.evaluate(
      () =>
        [...document.querySelectorAll("meta[name=theme-color]")].find((meta) => matchMedia(meta.media).matches).content,
    );
  const [LIGHT, DARK] = ["#f6f0e2", "#121715"];
  await game.open();
  await game.button("Settings").click();
  for (const [theme, colorScheme, colour] of [
    ["dark", "light", DARK],
    ["auto", "light", LIGHT],
    ["auto", "dark", DARK],
    ["light", "dark", LIGHT],
  ]) {
    await page.emulateMedia({ colorScheme });
    await page.getByRole("radio", { name: theme === "auto" ? "Follow" : theme }).check();
    await expect.poll(bar).toBe(colour);
  }
  await game.open("paper=123456");
  await expect.poll(bar).toBe("#123456");
  await page.emulateMedia({ colorScheme: "light" });
  await page.goto(`${pathToFileURL(join(DIST, "going-to-boston.html"))}#theme=dark`);
  await expect.poll(bar).toBe(DARK);
});
