import { evaluate } from "@mdx-js/mdx";
import { createElement } from "react";
import * as runtime from "react/jsx-runtime";
import { renderToString } from "react-dom/server";
import { clickInFrame, embedded, embeds, expect, fits, hold, openArticle, storageIn, test } from "./support/game.js";

const NAME = '"><i>{*A*}&B';
const RACE = `game=race&first=seat&pace=instant&players=Ada,${encodeURIComponent(NAME)}`;
const SUBJECTS = ["The game", "A worked turn", "Chart", "Scores", "Kept dice"];
const FORMS = { "Any HTML page": "Element", "Frame only": "Iframe", "React, MDX": "JSX", WordPress: "Shortcode" };

async function openBuilder(game) {
  await game.button("Share").click();
  await game.button("Embed this game").click();
}

const field = (page, name) => page.getByRole("textbox", { name, exact: true });
const preview = (page) => page.frameLocator("iframe[title=Preview]");

async function snippet(page, form) {
  await page.getByRole("radio", { name: form }).check();
  return field(page, FORMS[form]).inputValue();
}

const snippets = async (page) => [await snippet(page, "Any HTML page"), await snippet(page, "Frame only")];

async function asMdx(jsx) {
  const { default: Page } = await evaluate(`Some *text*.\n\n${jsx}\n`, runtime);
  return renderToString(createElement(Page));
}

test("after a match it starts from a new game, and every snippet works when pasted", async ({ game, page, host }) => {
  await game.open(`${RACE}&target=10`, "642-51-3 111-11-1");
  await game.playOut();
  await openBuilder(game);
  await expect(page.getByRole("heading", { name: "Put it on your site" })).toBeFocused();
  expect(page.url()).toContain("view=embed");
  await expect(preview(page).getByRole("button", { name: "Roll 3 dice" })).toBeVisible();
  expect((await snippets(page)).join()).not.toContain("throws");
  await page.getByLabel("Replay my match").check();
  const pasted = [...(await snippets(page)), await asMdx(await snippet(page, "React, MDX"))];
  await game.button("Leave out the players’ names").click();
  expect((await snippets(page)).join()).not.toContain("Ada");
  await game.button("Back to the game").click();
  await expect(game.newMatch).toBeVisible();
  for (const body of pasted) {
    await openArticle(page, host, body);
    const embed = await embedded(page);
    await expect(embed.bar).toContainText("Race to 10");
    expect(await embed.players()).toEqual(["Ada", NAME]);
    await expect(embed.log.filter({ hasText: "6 + 5 + 3 = 14" })).toHaveCount(1);
  }
});

test("it remembers every choice, through the table and a reload", async ({ game, page }) => {
  await game.open();
  await openBuilder(game);
  for (const choice of ["A worked turn", "My own", "WordPress"]) await game.choice(choice).check();
  const shortcode = field(page, "Shortcode");
  await expect(shortcode).toHaveValue('[going-to-boston view="turn" throws="462-51-3" accent="c62f5e" felt="35305f"]');
  await game.unfold("Rules");
  await page.getByLabel("Keep", { exact: true }).selectOption("low");
  await page.getByLabel("Pick the felt").fill("#204060");
  const chosen = '[going-to-boston view="turn" keep="low" throws="462-51-3" accent="c62f5e" felt="204060"]';
  await expect(preview(page).getByRole("figure")).toContainText("2 + 1 + 3 = 6");
  await page.goBack();
  await expect(game.tray).toContainText("highest");
  await openBuilder(game);
  await expect(shortcode).toHaveValue(chosen);
  await game.open("view=embed");
  await expect(shortcode).toHaveValue(chosen);
  await game.choice("Felt green").check();
  await expect(shortcode).not.toHaveValue(/felt/);
  await game.choice("My own").check();
  await expect(shortcode).toHaveValue(chosen);
  await game.openWith(storageIn("v2-builder.txt"), "view=embed");
  await expect(shortcode).toHaveValue(chosen);
});

test("a game and its players are chosen on a phone, with nothing to scroll sideways", async ({ game, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await game.open("view=embed");
  for (const title of ["Rules", "Exact colours", "Loads from"]) await game.unfold(title);
  await page.getByLabel("Game", { exact: true }).selectOption("Lives");
  await page.getByLabel("Number of players").selectOption("3");
  await page.getByLabel("Round Table and log").uncheck();
  expect(await snippet(page, "WordPress")).toBe('[going-to-boston game="lives" players="3" panels="off"]');
  const embed = await embedded(page);
  await clickInFrame(embed.roll);
  await expect(embed.frame.getByRole("link", { name: "Open the full game" })).toHaveAttribute("href", /throws=/);
  await fits(embed);
  expect(await page.evaluate("sessionStorage.length")).toBe(0);
  for (const subject of SUBJECTS) {
    await game.choice(subject).check();
    for (const form of [...Object.keys(FORMS), "Picture"]) {
      await game.choice(form).check();
      expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
    }
  }
});

test("a snippet can be for the game's place on another site", async ({ game, page }) => {
  await game.open("view=embed");
  await expect(page.getByText("readers cannot reach")).toBeVisible();
  await game.unfold("Loads from");
  await field(page, "Address of the game’s folder").pressSequentially("javascript:x");
  await expect(game.alert).toContainText("takes an address on the web");
  await expect(game.button("Copy")).toHaveCount(0);
  await field(page, "Address of the game’s folder").fill("example.org/boston");
  await expect(page.getByText("readers cannot reach")).toHaveCount(0);
  expect((await snippets(page)).join().match(/https?:[^"#]*\//g)).toEqual(Array(4).fill("https://example.org/boston/"));
  await expect(preview(page).getByRole("button", { name: "Roll 3 dice" })).toBeVisible();
});

test("one of this match's turns becomes a live preview, a fallback link and a picture", async ({
  game,
  page,
  host,
}) => {
  await game.open(RACE, "642-51-3 225-14-4");
  await game.press(6);
  await openBuilder(game);
  const history = await page.evaluate("history.length");
  await game.choice("A worked turn").check();
  for (const title of ["Dice thrown", "Exact colours"]) await game.unfold(title);
  await page.getByLabel("A turn of my match").selectOption({ label: `Round 1, ${NAME}: 5 + 4 + 4 = 13` });
  await field(page, "Felt").fill(" #530 ");
  await page.getByLabel("Pick the accent").fill("#ffee00");
  await expect(preview(page).getByRole("figure")).toContainText(`${NAME}’s turn`);
  await expect(preview(page).locator(".sum")).toHaveCSS("color", "rgb(255, 238, 0)");
  expect(await page.evaluate("history.length")).toBe(history);

  const [element] = await snippets(page);
  await game.choice("Picture").check();
  host.files.set("turn.svg", await game.download("Download as SVG"));
  await page.goto(`${host.url}turn.svg`);
  await expect(page.locator("text")).toHaveText([
    `${NAME}’s turn`,
    /^3 dice/,
    "keep 5",
    "keep 4",
    "keep 4",
    "5 + 4 + 4 = 13",
  ]);
  await expect(page.locator("rect").first()).toHaveAttribute("fill", "#553300");

  await openArticle(page, host, element.replace(/<script.*<\/script>/, ""));
  await page.getByRole("link", { name: `${NAME}’s turn in Going to Boston: 5 + 4 + 4 = 13` }).click();
  await expect(page.getByRole("figure")).toContainText("5 + 4 + 4 = 13");
});

test("a one that counts seven, and a name in curly quotes, are the same live and in a picture", async ({
  game,
  page,
  host,
}) => {
  await game.open(`view=turn&ace=7&throws=142-51-4&players=${encodeURIComponent("“Ace”")}`);
  await openBuilder(game);
  const [element] = await snippets(page);
  await game.choice("Picture").check();
  host.files.set("turn.svg", await game.download("Download as SVG"));
  const said = /“Ace”’s turn.*keep 7.*keep 7.*keep 4.*7 \+ 7 \+ 4 = 18/;
  await openArticle(page, host, element);
  await expect((await embedded(page)).frame.getByRole("figure")).toContainText(said);
  await page.goto(`${host.url}turn.svg`);
  expect((await page.locator("text").allTextContents()).join()).toMatch(said);
});

test("a chart with a mark, or with many scores, downloads as a picture that a browser can draw", async ({
  game,
  page,
  host,
}) => {
  for (const options of ["mark=15-18&compare=plain", "dice=4", "scoring=multiplication&mark=30-72"]) {
    await game.open(`view=chart&${options}`);
    await openBuilder(game);
    await game.choice("Picture").check();
    host.files.set("chart.svg", await game.download("Download as SVG"));
    const drawn = (src) =>
      Object.assign(new Image(), { src })
        .decode()
        .then(() => "drawn", String);
    expect(await page.evaluate(drawn, `chart.svg?${options}`)).toBe("drawn");
  }
});

test("each figure downloads as an SVG that stands alone, and each table copies as plain HTML", async ({
  game,
  page,
}) => {
  await game.open();
  await openBuilder(game);
  await game.choice("Picture").check();
  await expect(page.getByText("cannot be a picture")).toBeVisible();
  const tagsOf = (text, type) =>
    page.evaluate(
      ([text, type]) =>
        [...new DOMParser().parseFromString(text, type).querySelectorAll("*")].map((node) => node.localName),
      [text, type],
    );
  for (const [subject, text] of [
    [SUBJECTS[1], "6 + 5 + 3 = 14"],
    [SUBJECTS[2], "15.6%"],
    [SUBJECTS[3], "7,259"],
    [SUBJECTS[4], "119/24"],
  ]) {
    await game.choice(subject).check();
    const picture = String(await game.download("Download as SVG"));
    expect(picture).toContain(`>${text}</text>`);
    expect(picture).not.toMatch(/href|url\(|style/);
    expect(["svg", "title", "desc", "rect", "g", "path", "line", "text"]).toEqual(
      expect.arrayContaining([...new Set(await tagsOf(picture, "image/svg+xml"))]),
    );
    const isTable = SUBJECTS.indexOf(subject) > 2;
    await expect(game.button("Copy table")).toHaveCount(isTable ? 1 : 0);
    if (isTable)
      expect(await field(page, "Plain HTML table").inputValue()).toMatch(
        new RegExp(`^<table>.*<td>${text}.*</table>$`, "s"),
      );
  }
});

test("a wrong entry is named by its label, in sight, and what was typed stays", async ({ game, page }) => {
  await page.setViewportSize({ width: 375, height: 560 });
  await game.open("view=embed");
  await game.unfold("Rules");
  for (const [subject, fold, label, wrong, right] of [
    [SUBJECTS[0], "Exact colours", "Paper", "beige", "fed"],
    [SUBJECTS[1], "Dice thrown", "Dice thrown", "642", "6 4 2, 5 1, 3"],
    [SUBJECTS[2], "Scores to mark", "Scores to mark", "high", "15 to 18"],
  ]) {
    await game.choice(subject).check();
    await game.unfold(fold);
    await field(page, label).pressSequentially(wrong);
    await expect(game.alert).toContainText(`“${label}”`);
    await expect(game.alert).not.toContainText("option");
    await expect(game.alert).toBeInViewport();
    await expect(field(page, label)).toHaveValue(wrong);
    await expect(game.button("Copy")).toHaveCount(0);
    await field(page, label).fill(right);
    await expect(game.button("Copy")).toBeVisible();
  }
});

test("the iframe is whole under a theme that gives every frame its own height", async ({ game, page, host }) => {
  await game.open("view=embed");
  const frame = await snippet(page, "Frame only");
  await openArticle(page, host, `<style>iframe { height: auto !important; width: 400px }</style>${frame}`);
  await fits(await embedded(page));
});

test("the element's snippet survives an optimiser that copies its script elsewhere", async ({ game, page, host }) => {
  await game.open("game=lives");
  await openBuilder(game);
  const [element] = await snippets(page);
  host.files.set("cache/min/all.js", `var before = 1;${host.files.get("embed.js")};document.title = "Running"`);
  await openArticle(page, host, element.replace(`${host.url}embed.js`, "cache/min/all.js"));
  await expect((await embedded(page)).tray).toContainText("Roll-off");
  await expect(page).toHaveTitle("Running");
});

test("at any width, no snippet moves its article however slowly it loads", async ({ game, page, host }) => {
  test.setTimeout(240_000);
  const pairs = [];
  for (const view of ["odds", "rules"]) {
    await game.open(`view=${view}&scoring=multiplication&dice=4&players=4`);
    await openBuilder(game);
    pairs.push(await snippets(page));
  }
  for (const subject of SUBJECTS.toReversed()) {
    await game.choice(subject).check();
    pairs.push(await snippets(page));
  }
  await page.getByLabel("Round Table and log").uncheck();
  pairs.push(await snippets(page));

  for (const width of [300, 390, 639, 640, 760]) {
    const stages = [
      await hold(page, /embed\.js/),
      await hold(page, /(index|figure)\.html/),
      await hold(page, /\.wasm/),
    ];
    // The bare iframe cannot change its height, so it is held to fitting a phone.
    const pasted = pairs.flatMap((pair) => (width < 640 ? pair : pair[0]));
    const body = pasted.map((snippet) => `${snippet}<p>The article goes on.</p>`).join("");
    await page.setViewportSize({ width: 800, height: 16_000 });
    await openArticle(page, host, `<div style="width: ${width}px">${body}</div>`, { waitUntil: "commit" });
    await expect(page.locator("p")).toHaveCount(pasted.length);
    const tops = () => page.locator("p").evaluateAll((all) => all.map((line) => line.offsetTop));
    const atFirst = await tops();
    await page.evaluate(() => {
      window.moves = 0;
      let last;
      (function watch() {
        const { offsetHeight } = document.body;
        window.moves += offsetHeight !== (last ?? offsetHeight);
        last = offsetHeight;
        requestAnimationFrame(watch);
      })();
    });
    stages[0].release();
    await expect(page.locator("iframe[src]")).toHaveCount(pasted.length);
    expect(await tops()).toEqual(atFirst);
    stages[1].release();
    await page.frameLocator("iframe").last().locator("html[data-state=loading]").waitFor({ state: "attached" });
    stages[2].release();
    for (const each of await embeds(page, pasted.length)) {
      await each.frame.locator(".tray:visible, .page, figure").first().waitFor();
      await fits(each);
    }
    expect([await tops(), await page.evaluate("moves")], `${width} px`).toEqual([atFirst, 0]);
    await page.unrouteAll();
  }
});
