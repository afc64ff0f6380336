import { embedded, embeds, expect, fits, hold, openArticle, test } from "./support/game.js";

const NAME = '"><i>A&B';
const RACE = `game=race&first=seat&pace=instant&players=Ada,${encodeURIComponent(NAME)}`;
const SUBJECTS = ["The game", "A worked turn", "Chart of the scores", "Table of the scores", "Table of the kept dice"];

async function openBuilder(game, ...before) {
  await game.button("Share").click();
  for (const choice of before) await game.choice(choice).check();
  await game.button("Embed this game").click();
}

const box = (page, label) => page.getByRole("textbox", { name: label }).inputValue();
const snippets = async (page) => [await box(page, /^Element/), await box(page, /^Plain iframe/)];

test("both snippets work when pasted, with the throws if Share was showing them", async ({ game, page, host }) => {
  await game.open(RACE, "642-51-3");
  await game.press(3);
  await openBuilder(game);
  expect((await snippets(page)).join()).not.toContain("throws");
  await game.close();
  await openBuilder(game, "This match");
  await openArticle(page, host, (await snippets(page)).join(""));
  for (const pasted of await embeds(page, 2)) {
    await expect(pasted.bar).toContainText("Race to 100");
    expect(await pasted.players()).toEqual(["Ada", NAME]);
    await expect(pasted.log.first()).toContainText("6 + 5 + 3 = 14");
  }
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
  await page.getByLabel("Turn", { exact: true }).selectOption({ label: `Round 1, ${NAME}: 5 + 4 + 4 = 13` });
  await page.getByLabel("Felt", { exact: true }).fill(" #530 ");
  await page.getByLabel("Pick the accent").fill("#ffee00");
  const preview = page.frameLocator("iframe[title=Preview]");
  await expect(preview.getByRole("figure")).toContainText(`${NAME}’s turn`);
  await expect(preview.locator(".sum")).toHaveCSS("color", "rgb(255, 238, 0)");
  await expect(preview.locator("body")).toHaveCSS("width", "340px");
  await game.choice("Desktop").check();
  await expect(preview.locator("body")).toHaveCSS("width", "680px");
  expect(await page.evaluate("history.length")).toBe(history);

  const [picture, [element]] = [await game.download("Download as SVG"), await snippets(page)];
  host.files.set("turn.svg", picture);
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

test("each figure downloads as an SVG that stands alone, and each table copies as plain HTML", async ({
  game,
  page,
}) => {
  await game.open();
  await openBuilder(game);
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
    await expect(game.button("Copy table")).toHaveCount(subject.startsWith("Table") ? 1 : 0);
    if (subject.startsWith("Table"))
      expect(await box(page, /^Plain HTML/)).toMatch(new RegExp(`^<table>.*<td>${text}.*</table>$`, "s"));
  }
});

test("a wrong entry is named, and what was typed stays", async ({ game, page }) => {
  await game.open();
  await openBuilder(game);
  for (const [subject, label, wrong, right, name] of [
    [SUBJECTS[0], "Paper", "beige", "fed", "paper"],
    [SUBJECTS[1], "Dice thrown", "642", "6 4 2, 5 1, 3", "throws"],
    [SUBJECTS[2], "Scores to mark", "high", "15 to 18", "mark"],
  ]) {
    await game.choice(subject).check();
    const field = page.getByLabel(label, { exact: true });
    await field.fill("");
    await field.pressSequentially(wrong);
    await expect(game.alert).toContainText(`“${name}”`);
    await expect(field).toHaveValue(wrong);
    await expect(game.button("Copy element")).toHaveCount(0);
    await field.fill(right);
    await expect(game.button("Copy element")).toBeVisible();
  }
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
