import { clickInFrame, embedded, embedScript, expect, fits, ODDS, openArticle, test } from "./support/game.js";

const TURN = "view=turn&throws=462-51-3";
const VIEWS = [TURN, "view=chart&mark=15-18", "view=scores", "view=kept-dice"];
const rows = (page) =>
  page.getByRole("row").evaluateAll((all) => all.map((row) => [...row.cells].map((cell) => cell.textContent)));

test("an embedded figure loads its own wasm alone, and touches no storage", async ({ page, host }) => {
  await page.addInitScript(() => {
    window.touched = [];
    for (const name of ["localStorage", "sessionStorage", "indexedDB", "caches"]) {
      Object.defineProperty(window, name, { get: () => void window.touched.push(name) });
    }
  });
  const iframe = (address) => `<iframe src="${host.url}${address}&embed=on&accent=a03" height="400"></iframe>`;
  for (const markup of [
    ...VIEWS.map((view) => `${embedScript(host)}<going-to-boston ${view.replaceAll("&", " ")}></going-to-boston>`),
    ...["figure.html", "index.html", ""].map((name) => iframe(`${name}#${TURN}`)),
  ]) {
    host.requests.length = 0;
    await openArticle(page, host, markup);
    const { frame } = await embedded(page);
    await frame.getByRole("figure").click();
    await expect(frame.getByRole("navigation")).toHaveCount(0);
    // An iframe of index.html has begun that page's preload by the time that it is sent on.
    const counted =
      markup.includes("<iframe") && !markup.includes("figure.html")
        ? /(figure|pages)-.*wasm$|sw\.js$/
        : /wasm$|sw\.js$/;
    expect(host.requests.filter((path) => counted.test(path))).toEqual([expect.stringContaining("figure-")]);
    expect(await frame.evaluate("touched")).toEqual([]);
  }
});

test("a figure's own link stores nothing", async ({ game, page }) => {
  await game.open(TURN);
  await page.getByRole("figure").click();
  await expect(page.getByRole("navigation")).toHaveCount(1);
  await expect(game.roll).toHaveCount(0);
  expect(await game.storage()).toEqual({});
});

test("a tag written by hand starts at its figure's height, in a narrow column or a wide one", async ({
  page,
  host,
}) => {
  const tags = VIEWS.map((view) => `<going-to-boston ${view.replaceAll("&", " ")}></going-to-boston>`).join("");
  const heights = () => page.locator("going-to-boston").evaluateAll((all) => all.map((tag) => tag.offsetHeight));
  for (const width of [300, 340, 640]) {
    await openArticle(
      page,
      host,
      `${embedScript(host)}<div style="width: ${width}px; margin-top: 2000px">${tags}</div>`,
    );
    const atFirst = await heights();
    for (const place of VIEWS.keys()) await fits(await embedded(page, place));
    expect(await heights()).toEqual(atFirst);
    expect(atFirst[0]).toBeLessThanOrEqual(200);
    expect(atFirst[1]).toBeLessThanOrEqual(380);
  }
});

test("the longest names and rules fit the room that a figure asks for", async ({ game, page }) => {
  await page.setViewportSize({ width: 300, height: 600 });
  const rules = "embed=on&dice=4&ace=7&scoring=multiplication&players=Wolfeschlegelsteinhausen&mark=200-255";
  for (const font of ["sans", "serif"]) {
    for (const view of ["turn&throws=1111-111-11-1", "chart", "scores", "kept-dice"]) {
      await game.open(`${rules}&font=${font}&view=${view}`);
      const beyond = await page
        .getByRole("figure")
        .evaluate((figure) => [
          document.body.offsetHeight - getComputedStyle(figure).getPropertyValue("--pixels"),
          figure.scrollWidth - innerWidth,
        ]);
      expect(beyond, view).toEqual([0, 0]);
    }
  }
});

test("a worked turn reads in order, and a tap plays it through, telling nothing early", async ({ game, page }) => {
  await game.openStopped(`embed=on&game=table&players=Ada&${TURN}`);
  const figure = page.getByRole("figure");
  await expect(figure).toMatchAriaSnapshot(`
    - figure /Ada’s turn/:
      - list "Throws":
        - listitem:
          - img "4"
          - img "6, kept"
          - img "2"
          - text: keep 6
        - listitem:
          - img "5, kept"
          - img "1"
        - listitem:
          - img "3, kept"
      - paragraph: 6 + 5 + 3 = 14
      - button "Play this turn through"
  `);
  const place = await figure.getByRole("list").boundingBox();
  await figure.click();
  await expect(figure.getByRole("img")).toHaveCount(0);
  expect(await figure.getByRole("list").boundingBox()).toEqual(place);
  // A live region that was hidden until it spoke might not be heard.
  await expect(figure.locator("[aria-live]")).toHaveCSS("display", "block");
  const seen = [];
  await game.runUntil(async () => {
    const now = `${await figure.getByRole("img").count()}: ${await page.locator(".sum").textContent()}`;
    if (now !== seen.at(-1)) seen.push(now);
    return now.includes("=");
  });
  expect(seen).toEqual(["0: ▢ + ▢ + ▢", "3: 6 + ▢ + ▢", "5: 6 + 5 + ▢", "6: 6 + 5 + 3 = 14"]);
  await expect(page.locator("[aria-live]").locator("visible=true")).toHaveText("3: keep 3. 6 + 5 + 3 = 14");
  await game.button("Play this turn through").press("Enter");
  await expect(figure.getByRole("img")).toHaveCount(0);
});

test("the table of scores has the reference counts, under every kind of turn", async ({ game, page }) => {
  for (const { options, ways } of ODDS) {
    await game.open(`embed=on&view=scores&${options}`);
    await page.getByRole("table").waitFor();
    const counted = (await rows(page)).slice(1).map(([score, count]) => [score, Number(count.replaceAll(",", ""))]);
    expect(Object.fromEntries(counted), options).toEqual(ways);
  }
});

test("a mark is picked out with its chance, in the chart, the table and the odds page", async ({ game, page }) => {
  for (const view of ["chart", "odds", "scores"]) {
    await game.open(`view=${view}&mark=17 – 18`);
    await expect(page.getByText("A score of 17 to 18: 7.5%, about 1 in 13.")).toBeVisible();
    if (view !== "scores") await expect(page.locator(".bars").first().locator("> g:not([data-dimmed])")).toHaveCount(2);
  }
  await expect(page.locator("th mark")).toHaveText(["17", "18"]);
  await game.open("view=chart");
  await expect(page.getByRole("img")).toHaveAccessibleName(/^Bar chart\. 3: <0\.1%, .* 13: 15\.6%, .* 18: 2\.1%$/);
});

test("a wrong figure gets the alert, and its button still leads to a match", async ({ page, host }) => {
  await openArticle(page, host, `${embedScript(host)}<going-to-boston view="turn" throws="642-51"></going-to-boston>`);
  const game = await embedded(page);
  await expect(game.alert).toHaveText(/“throws” takes one whole turn.* 6 faces, not 5\./);
  await fits(game);
  await clickInFrame(game.button("Play the classic match"));
  await expect(game.roll).toHaveText("Roll 3 dice");
  await fits(game);
});

test("a figure's own link leads on to the game, the dialogs and back", async ({ game, page }) => {
  await game.open(`game=lives&${TURN}`);
  await game.button("Share").click();
  await expect(page.getByLabel("Link", { exact: true })).toHaveValue(/#game=lives&view=turn&throws=462-51-3$/);
  await game.close();
  await game.button("Back to the game").click();
  await expect(game.tray).toContainText("Roll-off");
  await page.goBack();
  await expect(page.getByRole("figure")).toContainText("6 + 5 + 3 = 14");
});
