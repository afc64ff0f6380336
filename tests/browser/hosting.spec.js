// The ways in which hosts and locked-down browsers break a page.

import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { embedded, embedScript, expect, gameIn, HIGH, LOW, openArticle, test } from "./support/game.js";
import { DIST, FOLDER } from "./support/host.js";

const onDisk = (name) => pathToFileURL(join(DIST, name)).href;

/** Plays, and opens something of every kind. */
async function tour(game, page) {
  await game.press(3);
  await page.getByRole("link", { name: "Odds" }).click();
  await expect(page.getByText("12.93", { exact: true })).toBeVisible();
  await page.getByRole("link", { name: "Rules", exact: true }).click();
  await expect(page.getByRole("heading", { name: "Glossary" })).toBeVisible();
  await game.button("Share").click();
  await expect(game.button("Score sheet")).toBeVisible();
}

const STRICT = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";

test("a strict content security policy blocks only what is inline, and no request leaves the folder", async ({
  game,
  page,
  host,
}) => {
  host.headers["content-security-policy"] = STRICT;
  const [complaints, requests] = [[], []];
  page.on("console", (message) => message.type() === "error" && complaints.push(message.text()));
  page.on("request", (request) => requests.push(request.url()));
  await game.open("game=race&first=seat");
  await game.press();
  await expect(game.roll).toHaveText("Roll 2 dice");
  expect(
    await page
      .locator(".lane")
      .first()
      .evaluate((lane) => lane.style.getPropertyValue("--x")),
  ).toMatch(/\d%/);
  await game.open();
  await tour(game, page);
  // The page's own loader and styles, at each of two loads.
  expect(complaints.map((text) => text.match(/inline (script|style)/)?.[1])).toEqual([
    "script",
    "style",
    "script",
    "style",
  ]);
  expect(requests.filter((url) => !url.startsWith(host.url))).toEqual([]);
  expect(host.requests.filter((path) => !path.startsWith(FOLDER))).toEqual([]);
});

for (const allowed of ["script-src 'self' 'wasm-unsafe-eval' 'unsafe-inline'", "style-src 'self' 'unsafe-inline'"]) {
  test(`a policy with ${allowed} gets one of each`, async ({ game, page, host }) => {
    host.headers["content-security-policy"] = `${allowed}; ${STRICT}`;
    await game.open();
    await game.press();
    await expect(game.log).toHaveCount(1);
    await expect(page.locator("html")).toHaveCSS("background-color", "rgb(246, 240, 226)");
    expect(host.requests.filter((path) => /loader-|table-.*css/.test(path))).toHaveLength(1);
  });
}

test.describe("on a host that sends index.html on to the folder's name, with no slash", () => {
  test.use({ serviceWorkers: "allow" });
  test.beforeEach(({ host }) => Object.assign(host, { dropsIndex: true }));

  test("the game plays, shares its true address and works offline", async ({ game, page, host }) => {
    await page.goto(`${host.url}index.html#game=lives&first=seat&pace=instant`);
    await tour(game, page);
    await expect(page.getByLabel("Link", { exact: true })).toHaveValue(`${host.url}#game=lives&first=seat&view=rules`);
    const manifest = await (await page.context().newCDPSession(page)).send("Page.getAppManifest");
    expect([manifest.url, manifest.errors]).toEqual([`${host.url}manifest.webmanifest`, []]);
    await expect(page.getByText("Ready to work offline")).toBeVisible();
    await host.stop();
    await game.open();
    await game.press();
  });

  test("under a strict policy, where nothing can be found, the page says what to do", async ({ page, host }) => {
    host.headers["content-security-policy"] = STRICT;
    await page.goto(`${host.url}index.html`);
    await expect(page.getByText("put a / at the end of its address")).toBeVisible();
    await expect(page.getByRole("button")).toHaveCount(0);
  });

  test("embeds play", async ({ page, host }) => {
    const elements =
      '<going-to-boston pace="instant"></going-to-boston><going-to-boston view="chart"></going-to-boston>';
    await openArticle(page, host, embedScript(host) + elements);
    const game = await embedded(page);
    await game.playOut();
    await expect(game.newMatch).toBeVisible();
    await expect((await embedded(page, 1)).frame.getByRole("figure")).toBeVisible();
  });
});

test("a renamed page plays with its .html dropped", async ({ game, page, host }) => {
  host.fallback = host.files.get("index.html");
  await page.goto(`${host.url}play#pace=instant`);
  await tour(game, page);
  expect(page.url()).toContain(`${host.url}play#`);
});

test("Rocket Loader, which holds back every script that does not opt out, finds none", async ({ game, page, host }) => {
  for (const name of ["index.html", "going-to-boston.html"]) {
    const held = String(host.files.get(name)).replace(/<script(?! data-cfasync="false")/g, '<script type="held"');
    host.files.set(name, held);
    await page.goto(`${host.url}${name}#pace=instant`);
    await tour(game, page);
  }
});

for (const kind of ["srcdoc", "blob"]) {
  test(`the single file plays in a ${kind} frame`, async ({ page, host }) => {
    await openArticle(page, host, '<iframe title="Game" width="900" height="700"></iframe>');
    await page.evaluate(async (kind) => {
      const [file, frame] = [await (await fetch("going-to-boston.html")).blob(), document.querySelector("iframe")];
      if (kind === "blob") frame.src = URL.createObjectURL(file);
      else frame.srcdoc = await file.text();
    }, kind);
    const game = await embedded(page);
    await tour(game, game.frame);
    await expect(game.button("Copy link")).toHaveCount(0);
    await game.close();
    await game.button("Back to the game").click();
    await expect(game.bar).toContainText("Round 2 of 5");
  });
}

test("the wasm may come with the wrong MIME type", async ({ game, page }) => {
  await page.route("**/*.wasm", async (route) =>
    route.fulfill({ response: await route.fetch(), contentType: "text/plain" }),
  );
  await game.open();
  await tour(game, page);
});

test("a CDN may rewrite scripts and styles", async ({ game, page, host }) => {
  for (const [name, body] of host.files) if (/\.(js|css)$/.test(name)) host.files.set(name, `/* optimised */${body}`);
  await game.open();
  await tour(game, page);
});

test("the single file is offered, plays from disk with no request, and shares no address", async ({
  game,
  page,
  host,
}) => {
  await game.open();
  expect((await game.download("Download as one file")).equals(host.files.get("going-to-boston.html"))).toBe(true);
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.goto(`${onDisk("going-to-boston.html")}#pace=instant`);
  await tour(game, page);
  await expect(page.getByText(/Copy link|Embed this game|Download as one file|Install/)).toHaveCount(0);
  expect(requests.filter((url) => !url.startsWith("data:"))).toEqual([onDisk("going-to-boston.html")]);
});

test("index.html opened from disk points to the single file", async ({ game, page }) => {
  await page.goto(onDisk("index.html"));
  await expect(game.alert).toContainText("cannot run from disk");
  await page.getByRole("link", { name: "The game in one file" }).click();
  await game.press();
  await expect(game.roll).toHaveText("Roll 2 dice");
});

test.describe("in a sandbox", () => {
  // Playwright's own way of blocking service workers throws in one.
  test.use({ serviceWorkers: "allow" });

  test("the single file plays, and index.html says what is wrong", async ({ page, host }) => {
    const frame = (name) =>
      `<iframe sandbox="allow-scripts" width="500" height="700" src="${host.url}${name}#pace=instant"></iframe>`;
    await openArticle(page, host, frame("going-to-boston.html") + frame("index.html"));
    const game = await embedded(page);
    await game.playOut();
    await expect(game.newMatch).toBeVisible();
    await expect(gameIn(page.frameLocator("iframe >> nth=1")).alert).toContainText("sandbox");
  });
});

const FAILURES = {
  "WebAssembly is turned off": ({ page }) => page.addInitScript("delete window.WebAssembly"),
  "HTTP 404": ({ host }) => host.files.delete(host.find(/^app.*wasm/)),
  "did not download": ({ host }) => host.files.delete(host.find(/^app.*js/)),
  "was blocked": ({ host }) => Object.assign(host.headers, { "content-security-policy": "default-src 'self'" }),
  "its script did not download": ({ host }) => {
    host.headers["content-security-policy"] = STRICT;
    host.files.delete(host.find(/^loader/));
  },
};
for (const [cause, arrange] of Object.entries(FAILURES)) {
  test(`a start that fails says "${cause}", with the rules and no dead button`, async ({ game, page, host }) => {
    await arrange({ page, host });
    await page.goto(host.url);
    await expect(page.getByText(cause)).toBeVisible();
    await expect(page.getByRole("heading", { name: "How to play" })).toBeVisible();
    await expect(game.roll).toHaveCount(0);
  });
}

test("if the pages fail to download the match goes on, and they can be tried again", async ({ game, host }) => {
  const name = host.find(/^pages.*wasm/);
  const wasm = host.files.get(name);
  host.files.delete(name);
  await game.open();
  await game.button("Games").click();
  await expect(game.alert).toContainText("did not download");
  await game.press(3);
  await expect(game.bar).toContainText("Round 2 of 5");
  host.files.set(name, wasm);
  await game.button("Games").click();
  await expect(game.dialog).toBeVisible();
});

test("a table game that ends while the pages cannot be had is in the history at the next visit", async ({
  game,
  host,
}) => {
  const whole = new Map(host.files);
  host.files.delete(host.find(/^pages.*wasm/));
  await game.open("game=single-turn&first=seat&players=Ada,Ben&pace=instant", HIGH + LOW);
  await game.playOut();
  await game.newMatch.click();
  await expect(game.alert).toHaveCount(0);
  host.files = whole;
  await game.reload();
  await game.button("Record").click();
  await expect(game.dialog).toContainText("Ada wins");
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("the cause is named, and the rules can be read, under a strict policy too", async ({ game, page, host }) => {
    await page.goto(host.url);
    await expect(page.getByText("JavaScript is off")).toBeVisible();
    host.headers["content-security-policy"] = STRICT;
    await page.goto("about:blank");
    await page.goto(`${host.url}#view=rules`);
    await expect(page.getByText("JavaScript is off")).toBeVisible();
    await expect(game.roll).toHaveCount(0);
    await page.getByRole("link", { name: "All the rules" }).click();
    await expect(page.getByText("Maskelyne")).toBeVisible();
  });
});
