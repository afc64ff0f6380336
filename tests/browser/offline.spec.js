import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "./support/chromium.js";
import { embedded, expect, test } from "./support/game.js";
import { readSite } from "./support/host.js";
import { nextBuild } from "./support/next-build.js";

test.use({ serviceWorkers: "allow" });

async function install(game, page) {
  await game.open();
  await expect(page.getByText("Ready to work offline")).toBeVisible();
}

/** Installs the game as an app, which stores the single file too. */
async function installAsApp(game, page) {
  await install(game, page);
  await page.evaluate(() => dispatchEvent(new Event("appinstalled")));
  await expect.poll(() => page.evaluate(async () => !!(await caches.match("going-to-boston.html")))).toBe(true);
}

/** Waits until an update has been taken or turned down. */
const settled = (page) =>
  page.evaluate(async () => {
    const registration = await navigator.serviceWorker.getRegistration();
    const atRest = async () => {
      while (registration.installing || registration.waiting || registration.active.state !== "activated") {
        await new Promise((resolve) => setTimeout(resolve, 50));
      }
    };
    // Chromium joins a check to one under way, which may have read the host's earlier files.
    await atRest();
    await registration.update();
    await atRest();
  });

test("Chromium finds nothing against installing", async ({ host }, info) => {
  // A private window, which an ordinary test's is, can install nothing.
  const context = await chromium.launchPersistentContext(info.outputPath("profile"), chromiumOptions);
  const page = await context.newPage();
  await page.goto(host.url);
  const session = await context.newCDPSession(page);
  expect((await session.send("Page.getAppManifest")).errors).toEqual([]);
  expect((await session.send("Page.getInstallabilityErrors")).installabilityErrors).toEqual([]);
  await context.close();
  const named = `${host.files.get("index.html")}${host.files.get("manifest.webmanifest")}`.match(/icons\/[\w.-]+/g);
  expect(named.filter((name) => !host.files.has(name))).toEqual([]);
});

test("after one visit everything works with the server stopped", async ({ game, page, host }) => {
  await install(game, page);
  await host.stop();
  await page.goto(`${host.url}index.html?game=lives&utm=1#pace=instant`);
  await game.ready();
  await game.playOut();
  await page.getByText("Download as one file").click();
  await expect(game.alert).toContainText("needs a connection, until the game is installed");
  await page.goto(`${host.url}?paper=fff0f5`);
  await expect(page.locator("html")).toHaveCSS("background-color", "rgb(255, 240, 245)");
  for (const [address, text] of [
    ["#view=odds", "931/72 ≈ 12.93"],
    ["?view=rules", "Step through this turn"],
    ["rules.html", "Maskelyne"],
    ["example.html", "How to play Going to Boston"],
  ]) {
    await page.goto(host.url + address);
    await expect(page.getByText(text)).toBeVisible();
  }
  await expect((await embedded(page)).frame.getByRole("figure")).toContainText("6 + 5 + 3 = 14");
});

test("a first visit downloads nothing large twice, and leaves the single file alone", async ({ game, page, host }) => {
  await install(game, page);
  expect(host.requests.filter((path) => /going-to-boston|figure|\.png/.test(path))).toEqual([]);
  expect(host.requests.filter((path) => /app-.*wasm/.test(path))).toHaveLength(1);
  expect(await game.download("Download as one file")).toEqual(host.files.get("going-to-boston.html"));
});

test("only the language in use is kept offline, with English behind it, after an update too", async ({
  game,
  page,
  host,
}) => {
  await game.open("lang=de");
  await expect(page.getByText("Läuft jetzt auch offline")).toBeVisible();
  const fetched = host.requests.flatMap((path) => path.match(/(words|rules|manifest)-[a-z]{2}\b/)?.[0] ?? []);
  expect([...new Set(fetched)].sort()).toEqual(["manifest-de", "rules-de", "words-de"]);
  expect(fetched.filter((name) => name === "words-de")).toHaveLength(1);
  await page.goto(`${host.url}rules.html`);
  host.files = nextBuild();
  await settled(page);
  await host.stop();
  await game.open("lang=de");
  await expect(game.button("3 Würfel werfen")).toBeVisible();
  await game.button("Optionen").click();
  await page.getByLabel("Sprache").selectOption("fr");
  await expect(game.dialog.getByRole("alert")).toContainText("Le français n’a pas pu être téléchargé");
  await page.getByLabel("Language").selectOption("de");
  await expect(game.alert).toHaveCount(0);
  await page.goto(`${host.url}rules-de.html`);
  await expect(page.getByText("So wird gespielt")).toBeVisible();
});

test("once the game is installed the single file downloads offline, after an update too", async ({
  game,
  page,
  host,
}) => {
  await installAsApp(game, page);
  host.files = nextBuild();
  await settled(page);
  await host.stop();
  await game.reload();
  expect(String(await game.download("Download as one file"))).toContain("<title>B: ");
});

test("the single file downloads offline at a press that comes before the game has started", async ({
  game,
  page,
  host,
}) => {
  await installAsApp(game, page);
  await host.stop();
  await page.addInitScript(() =>
    addEventListener("DOMContentLoaded", () => document.getElementById("one-file").click()),
  );
  const [download] = await Promise.all([page.waitForEvent("download"), page.reload()]);
  expect(readFileSync(await download.path())).toEqual(host.files.get("going-to-boston.html"));
});

test("an update arrives by the next visit, forces no reload, keeps the match and spares other caches", async ({
  game,
  page,
  host,
}) => {
  await install(game, page);
  await page.evaluate(() => caches.open("another app").then((cache) => cache.put("/theirs", new Response("safe"))));
  await game.press(7);
  const rows = await game.rows();
  host.files = nextBuild();
  await game.reload();
  await settled(page);
  await expect(page).toHaveTitle("Going to Boston");
  await game.button("Record").click();
  await expect(game.dialog).toBeVisible();

  await host.stop();
  await game.reload();
  await expect(page).toHaveTitle("B: Going to Boston");
  expect(await game.rows()).toEqual(rows);
  expect(await page.evaluate(() => caches.keys())).toEqual(["another app", `going-to-boston ${host.url} b`]);
});

const resume = (page) => page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));

test("an app that is resumed after a deploy fetches the update", async ({ game, page, host }) => {
  await install(game, page);
  host.files = nextBuild();
  await resume(page);
  await expect.poll(() => page.evaluate(() => caches.keys())).toEqual([`going-to-boston ${host.url} b`]);
});

test("a host that will not serve the manifest still gives an offline game", async ({ game, page, host }) => {
  host.files.delete("manifest.webmanifest");
  await install(game, page);
  await host.stop();
  await game.reload();
  await game.playOut();
});

const OTHER_SITE = "<title>Another site</title>";
const SUCCESSORS = {
  "is removed": [{}, undefined],
  "gives way to another": [{ "index.html": OTHER_SITE }, undefined],
  "gives way to one that answers every address": [{}, OTHER_SITE],
};
for (const [what, [files, fallback]] of Object.entries(SUCCESSORS)) {
  test(`when the site ${what} the game steps aside, with Export at hand`, async ({ game, page, host }) => {
    await install(game, page);
    await game.press();
    Object.assign(host, { files: new Map(Object.entries(files)), fallback });
    await game.reload();
    await expect(game.alert).toContainText("The game has gone from this address");
    await game.button("Export in Record").click();
    expect(JSON.parse(await game.download("Export")).waiting).toHaveLength(1);
    expect(await page.evaluate(() => caches.keys())).toEqual([]);
    host.files.set("index.html", OTHER_SITE);
    await page.reload();
    await expect(page).toHaveTitle("Another site");
  });
}

const NOT_GONE = {
  "no network": (host) => host.stop(),
  "a server in trouble": (host) => Object.assign(host, { status: 503 }),
  "a network that refuses the site": (host) => Object.assign(host, { status: 403 }),
  "a deploy that has yet to bring sw.js": (host) => host.files.delete("sw.js"),
};
for (const [what, arrange] of Object.entries(NOT_GONE)) {
  test(`${what} is not the site having gone`, async ({ game, page, context, host }) => {
    await install(game, page);
    const [worker] = context.serviceWorkers();
    // It ends when the worker has made up its mind.
    await worker.evaluate(() => {
      const { waitUntil } = ExtendableEvent.prototype;
      self.decided = new Promise((resolve) => {
        ExtendableEvent.prototype.waitUntil = function (work) {
          waitUntil.call(this, work);
          resolve(work);
        };
      });
    });
    await arrange(host);
    await resume(page);
    await worker.evaluate("decided");
    await game.reload();
    await expect(page.getByText("Ready to work offline")).toBeVisible();
  });
}

const HALF_DEPLOYS = {
  "its wasm missing": (host) => host.files.delete(host.find(/^app.*wasm/)),
  "its wasm cut short": (host) =>
    host.files.set(host.find(/^pages.*wasm/), host.files.get(host.find(/^pages.*wasm/)).subarray(0, 9999)),
  "a page sent for a missing script": (host) => {
    host.fallback = host.files.get("index.html");
    host.files.delete(host.find(/^app.*js/));
  },
  "the old index.html": (host) => host.files.set("index.html", readSite().get("index.html")),
};
for (const [flaw, spoil] of Object.entries(HALF_DEPLOYS)) {
  test(`an update with ${flaw} is not taken, until it is whole`, async ({ game, page, host }) => {
    await install(game, page);
    await game.press();
    const caches = await page.evaluate(() => window.caches.keys());
    host.files = nextBuild();
    spoil(host);
    await settled(page);
    await game.reload();
    await settled(page);
    await expect(page).toHaveTitle("Going to Boston");
    expect(await page.evaluate(() => window.caches.keys())).toEqual(caches);
    await game.press();
    host.files = nextBuild();
    await settled(page);
    await game.reload();
    await expect(page).toHaveTitle("B: Going to Boston");
    await expect(game.roll).toHaveText("Roll last die");
  });
}

test("with no service worker, clipboard or wake lock, as on plain HTTP, the game plays", async ({ game, page }) => {
  await page.addInitScript(() => {
    for (const name of ["serviceWorker", "clipboard", "wakeLock", "storage"]) delete Navigator.prototype[name];
  });
  await game.open();
  await game.playOut();
  await expect(page.getByText("Ready to work offline")).toBeHidden();
  await game.button("Share").click();
  await game.button("Copy link").click();
  await expect(game.dialog).toContainText("Copied.");
  await page.evaluate(() => void Object.assign(document, { execCommand: () => false }));
  await game.button("Copy link").press("Enter");
  await expect(game.dialog).toContainText("copy it by hand");
});

test("Install shows where it is offered, and installing asks for persistent storage", async ({ game, page }) => {
  await game.open();
  await page.evaluate(() => {
    window.calls = [];
    navigator.storage.persist = async () => window.calls.push("persist");
    dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt: () => window.calls.push("prompt") }));
  });
  await game.button("Install").click();
  await expect(game.roll).toBeFocused();
  await page.evaluate(() => dispatchEvent(new Event("appinstalled")));
  expect(await page.evaluate(() => window.calls)).toEqual(["prompt", "persist"]);
  await expect(game.button("Install")).toHaveCount(0);
});
