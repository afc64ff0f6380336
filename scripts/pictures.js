// Redraws the icons from icon.svg, and the link preview and the docs' screenshots from dist/.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../tests/browser/support/chromium.js";
import { scriptDice, seeded } from "../tests/browser/support/dice.js";
import { ROOT, startHost } from "../tests/browser/support/host.js";

const MID_MATCH = "642513 531422 531422 642513 443625 531422 652";
const TABLE_OF_FOUR = "642513 531422 443625 321214 531422 664612 542 51";
const browser = await chromium.launch(chromiumOptions);
const host = await startHost();

/**
 * @param {string} name
 * @param {number} size
 * @param {boolean} square For a system that cuts the icon's corners itself.
 */
async function icon(name, size, square) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  const svg = readFileSync(join(ROOT, "static/icons/icon.svg"), "utf8");
  await page.setContent(`<body style="margin:0;display:grid">${square ? svg.replace('rx="14"', "") : svg}`);
  await page.screenshot({ path: join(ROOT, "static/icons", name), omitBackground: true });
}

/**
 * Plays `faces` with `presses` presses, and photographs the result.
 * @param {string} path
 * @param {{ width: number, height: number, options: string, faces: string, presses: number, scale?: number }} scene
 */
async function screenshot(path, { width, height, options, faces, presses, scale }) {
  const page = await browser.newPage({ viewport: { width, height }, deviceScaleFactor: scale });
  await page.goto(`${host.url}#pace=instant&${options}`);
  await page.locator("html[data-state=ready]").waitFor();
  await page.evaluate(scriptDice, faces);
  for (let press = 0; press < presses; press++) await page.locator(".roll").click();
  await page.mouse.move(0, 0);
  await page.screenshot({ path: join(ROOT, path), animations: "disabled" });
}

/** Photographs each snippet of the embedding guide that has a picture beside it, in a phone's column. */
async function embeds() {
  const guide = readFileSync(join(ROOT, "docs/embedding.md"), "utf8");
  const page = await browser.newPage({ viewport: { width: 800, height: 1000 }, deviceScaleFactor: 2 });
  for (const [, path, snippet] of guide.matchAll(/<td><img src="(.*?)".*?```html(.*?)```/gs)) {
    const column = `<main style="width:340px;padding:12px">${snippet}</main>`;
    host.files.set("guide.html", `<!doctype html><script src="embed.js"></script>${column}`);
    await page.goto(`${host.url}guide.html`);
    await page.locator("iframe[data-state=shown]").contentFrame().locator("html[data-state=ready]").waitFor();
    await page.locator("main").screenshot({ path: join(ROOT, "docs", path), animations: "disabled" });
  }
}

/** The example article, at its worked turn. */
async function article() {
  const page = await browser.newPage({ viewport: { width: 820, height: 796 } });
  await page.goto(`${host.url}example.html`);
  for (const embed of await page.locator("going-to-boston").all()) {
    await embed.scrollIntoViewIfNeeded();
    await embed.frameLocator("iframe").locator("html[data-state=ready]").waitFor();
  }
  await page.evaluate(() => scrollTo(0, 0));
  await page.screenshot({ path: join(ROOT, "docs/pictures/article.png"), animations: "disabled" });
}

/** A lesson at its reveal: some guesses, and a hundred turns against those expected. */
async function lesson() {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  const random = seeded(1894);
  await page.goto(`${host.url}#view=odds&reveal=off`);
  await page.evaluate(
    scriptDice,
    Array.from({ length: 600 }, () => Math.floor(random() * 6)),
  );
  for (const guess of [10, 10, 11, 10, 12, 11, 18, 12, 10, 15, 11, 13]) {
    await page.getByLabel("Guess", { exact: true }).selectOption(`${guess}`);
    await page.getByRole("button", { name: "Add" }).click();
  }
  await page.getByRole("button", { name: "Throw 100", exact: true }).click();
  await page.getByRole("switch").click();
  await page.screenshot({ path: join(ROOT, "docs/pictures/odds.png"), animations: "disabled" });
}

/** Practice, with twelve of fourteen pips counted. */
async function counting() {
  const page = await browser.newPage({ viewport: { width: 360, height: 660 }, deviceScaleFactor: 2 });
  await page.goto(`${host.url}#pace=instant&practice=on&one-die=1&players=Ada,Ben`);
  await page.locator("html[data-state=ready]").waitFor();
  await page.evaluate(scriptDice, "653");
  for (let press = 0; press < 3; press++) await page.locator(".roll").click();
  await page.locator(".counting").waitFor();
  for (let pip = 0; pip < 12; pip++) await page.keyboard.press("Space");
  await page.screenshot({ path: join(ROOT, "docs/pictures/counting.png"), animations: "disabled" });
}

/** The builder, with a worked turn for WordPress. */
async function builder() {
  const page = await browser.newPage({ viewport: { width: 1280, height: 690 } });
  await page.goto(`${host.url}#view=embed`);
  for (const name of ["A worked turn", "My own", "WordPress"]) await page.getByRole("radio", { name }).check();
  await page.frameLocator("iframe").getByRole("figure").waitFor();
  await page.screenshot({ path: join(ROOT, "docs/pictures/builder.png"), animations: "disabled" });
}

await icon("icon-192.png", 192, false);
await icon("icon-512.png", 512, false);
await icon("maskable-512.png", 512, true);
await icon("apple-touch-icon.png", 180, true);
const classic = { options: "", faces: MID_MATCH, presses: 10 };
await screenshot("static/icons/preview.png", { ...classic, width: 1200, height: 630 });
await screenshot("docs/pictures/desktop.png", { ...classic, width: 1200, height: 740 });
const phone = { width: 360, height: 660, scale: 2, faces: TABLE_OF_FOUR };
const table = "game=table&first=seat&players=Ada,Ben,Cy,Dee";
await screenshot("docs/pictures/handover.png", { ...phone, options: table, presses: 15 });
await screenshot("docs/pictures/phone.png", { ...phone, options: `${table}&theme=dark`, presses: 20 });
await embeds();
await article();
await builder();
await lesson();
await counting();
await browser.close();
await host.stop();
