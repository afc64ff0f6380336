// The released zip in a real WordPress: uploaded by its administrator, and used by an Author.

import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { clickInFrame, embeds, fits, gameIn, hold, WIN } from "../browser/support/game.js";
import { ROOT } from "../browser/support/host.js";
import { PASSWORD, startWordPress } from "./server.js";

test.describe.configure({ mode: "serial" });

let site;
test.beforeAll(async () => {
  site = await startWordPress();
});
test.afterAll(() => site?.stop());
test.afterEach(() => expect(site.complaints()).toEqual([]));

async function logIn(page, name) {
  await page.request.get(`${site.url}/wp-login.php`);
  await page.request.post(`${site.url}/wp-login.php`, { form: { log: name, pwd: PASSWORD }, maxRedirects: 0 });
}

/** Where the post is, in the editor. In later versions that is a frame. */
const canvas = (page) => page.frame("editor-canvas") ?? page;

async function newPost(page) {
  await logIn(page, "author");
  await page.goto(`${site.url}/wp-admin/post-new.php`);
  await page.waitForFunction(() => window.wp?.data?.select("core/editor").getCurrentPostId());
  await page.evaluate(() => wp.data.dispatch("core/preferences").set("core/edit-post", "welcomeGuide", false));
  expect(await page.evaluate(() => wp.data.select("core/editor").canUserUseUnfilteredHTML())).toBe(false);
  await expect(() => canvas(page).getByRole("textbox", { name: "Add title" }).fill("Dice", { timeout: 1000 })).toPass();
}

/** Then reads the post as a visitor would. Answers the hosts that it asked anything of. */
async function publish(page) {
  await page.getByRole("button", { name: "Publish", exact: true }).click();
  const panel = page.getByRole("region", { name: "Editor publish" });
  await panel.getByRole("button", { name: "Publish", exact: true }).click();
  const address = await panel.getByRole("link", { name: "View Post" }).getAttribute("href");
  await page.context().clearCookies();
  const hosts = new Set();
  page.on("request", (request) => request.url().startsWith("http") && hosts.add(new URL(request.url()).origin));
  await page.goto(address);
  return hosts;
}

/** Adds text to the post, as the classic editor would. */
const write = (page, text) =>
  page.evaluate((text) => {
    const block = wp.blocks.createBlock("core/freeform", { content: text });
    wp.data.dispatch("core/block-editor").insertBlocks([block]);
  }, text);

async function addBlock(page) {
  await page.getByRole("button", { name: /^(Toggle )?block inserter$/i }).click();
  await page.getByRole("searchbox").fill("boston");
  await page.getByRole("option", { name: "Going to Boston" }).click();
  await page.getByRole("button", { name: /^(Toggle )?block inserter$/i }).click();
}

async function winAcrossAReload(page, place) {
  let game = (await embeds(page, place + 1))[place];
  await game.script("666");
  await clickInFrame(game.roll);
  await expect(game.roll).toHaveText("Roll 2 dice");
  await page.reload();
  game = (await embeds(page, place + 1))[place];
  await game.script(WIN.slice(4));
  await game.details();
  await game.choosePace("Instant");
  await game.playOut();
  await expect(game.status).toContainText("You win the match");
  await fits(game);
}

test("the zip is uploaded and activated in the admin screen, and a page without it loads nothing", async ({ page }) => {
  await logIn(page, "admin");
  await page.goto(`${site.url}/wp-admin/plugin-install.php?tab=upload`);
  await page.locator("#pluginzip").setInputFiles(join(ROOT, "release/going-to-boston-wordpress.zip"));
  await page.getByRole("button", { name: "Install Now" }).click();
  await page.getByRole("link", { name: "Activate Plugin" }).click();
  await expect(page.getByText("Plugin activated")).toBeVisible();
  await expect(page.getByRole("row", { name: /Going to Boston/ })).toContainText(/Version \d+\.\d+\.\d+/);
  expect(await (await fetch(`${site.url}/?p=1`)).text()).not.toContain("going-to-boston");
});

test("an Author publishes a figure and a game with the block, which shows each live", async ({ page }) => {
  await newPost(page);
  await addBlock(page);
  const preview = canvas(page).locator(".is-selected going-to-boston iframe").contentFrame();
  await expect(preview.getByRole("button", { name: "Roll 3 dice" })).toBeVisible();
  await page.getByLabel("Show", { exact: true }).selectOption("A worked turn");
  await page.getByLabel("Dice thrown").fill("1 2 3, 4 5, 6");
  await page.getByLabel("Scoring").selectOption("Multiplication");
  await expect(preview.getByRole("figure")).toContainText("(3 + 5) × 6 = 48");
  await addBlock(page);
  await page.getByLabel("Round Table and log").uncheck();
  await page.getByRole("button", { name: "Felt" }).click();
  await page.locator(".components-circular-option-picker__option").nth(3).click();
  await expect(preview.locator("html")).toHaveAttribute("data-own-table");
  const felt = await preview.locator("html").evaluate((html) => html.style.getPropertyValue("--felt"));

  const hosts = await publish(page);
  const [turn, game] = await embeds(page, 2);
  await expect(turn.frame.getByRole("figure")).toContainText("(3 + 5) × 6 = 48");
  await expect(game.table).toHaveCount(0);
  await expect(game.frame.locator("html")).toHaveCSS("--felt", felt);
  await winAcrossAReload(page, 1);
  expect([...hosts]).toEqual([site.url]);
});

test("an Author publishes both with shortcodes, and the post never moves", async ({ page }) => {
  await newPost(page);
  const parts = ['view="turn" throws="462-51-3"', "view=“chart” mark=“15-18”", "", "practice panels=off"];
  await write(page, parts.map((part) => `[going-to-boston ${part}]\n\n`).join(""));
  const hosts = await publish(page);
  const script = await hold(page, /embed\.js/);
  await page.reload({ waitUntil: "commit" });
  await expect(page.getByRole("link", { name: "Open Going to Boston" })).toHaveCount(4);
  const heights = () => page.locator("going-to-boston").evaluateAll((all) => all.map((tag) => tag.offsetHeight));
  const atFirst = await heights();
  script.release();
  const [turn, chart, , practice] = await embeds(page, 4);
  await expect(turn.frame.getByRole("figure")).toContainText("6 + 5 + 3 = 14");
  await expect(chart.frame.getByRole("figure")).toContainText("15 to 18: 28.0%");
  await expect(practice.element).toHaveAttribute("src", /practice=on/);
  expect([atFirst, await heights()]).toEqual(Array(2).fill([184, 340, 560, 560]));
  await expect(page.locator("script[src*='embed.js']")).toHaveCount(1);
  await winAcrossAReload(page, 2);
  expect([...hosts]).toEqual([site.url]);
});

test("the builder's shortcode keeps a name as it was typed, as a shortcode and pasted into a block", async ({
  page,
}) => {
  const name = `“<b>[*a*]\\n &amp; '"%41”`;
  const builder = gameIn(page, { url: `${site.url}/wp-content/plugins/going-to-boston/game/index.html` });
  await builder.open("view=embed");
  for (const choice of ["A worked turn", "WordPress"]) await builder.choice(choice).check();
  await builder.unfold("Dice thrown");
  await page.getByLabel("Thrown by").fill(name);
  const shortcode = await page.getByLabel("Shortcode").inputValue();
  await builder.button("Copy").click();
  await expect(page.getByText("Copied.")).toBeVisible();

  await newPost(page);
  await page.keyboard.press("Enter");
  await page.keyboard.press("ControlOrMeta+v");
  await expect(canvas(page).locator("going-to-boston iframe").contentFrame().getByRole("figure")).toContainText(
    `${name}’s turn`,
  );
  await write(page, shortcode);
  await publish(page);
  for (const turn of await embeds(page, 2))
    await expect(turn.frame.getByRole("figure")).toContainText(`${name}’s turn`);
});

test("nothing but the element's own options gets into the page", async ({ page }) => {
  await newPost(page);
  const others = 'src="/elsewhere/" onclick="alert(1)" style="color:red" height="9px;color:red" onfocus';
  const block = { mark: '"><img src=x>', src: "/elsewhere/", onclick: "alert(1)", players: ["A"] };
  await write(page, `[going-to-boston ${others} mark='" onclick="alert(1)']`);
  await page.evaluate((attributes) => {
    const text = `<!-- wp:going-to-boston/embed ${JSON.stringify(attributes)} /-->`;
    wp.data.dispatch("core/block-editor").insertBlocks(wp.blocks.parse(text));
  }, block);
  await publish(page);
  const tags = page.locator("going-to-boston");
  await expect(tags).toHaveCount(2);
  for (const tag of await tags.all()) {
    expect(await tag.evaluate((tag) => tag.getAttributeNames())).toEqual(["mark", "lang", "src", "style"]);
    await expect(tag).toHaveAttribute("src", `${site.url}/wp-content/plugins/going-to-boston/game/`);
    await expect(tag).toHaveAttribute("style", /^display:block;min-height:\dpx$/);
  }
  await expect(page.locator("main img")).toHaveCount(0);
});

test("the game is in the site's language, unless a shortcode gives another", async ({ page }) => {
  site.speak("de_DE");
  await newPost(page);
  await addBlock(page);
  const preview = canvas(page).locator(".is-selected going-to-boston iframe").contentFrame();
  await expect(preview.getByRole("button", { name: "3 Würfel werfen" })).toBeVisible();
  await expect(page.getByLabel("Runden und Verlauf")).toBeChecked();
  await write(page, '[going-to-boston lang="fr"]');
  await publish(page);
  await expect(page.locator("going-to-boston a[href*=lang]")).toContainText([
    "Going to Boston öffnen",
    "Ouvrir Going to Boston",
  ]);
  const [block, shortcode] = await embeds(page, 2);
  await expect(block.button("3 Würfel werfen")).toBeVisible();
  await expect(shortcode.button("Lancer 3 dés")).toBeVisible();
});
