import {
  clickInFrame,
  embedded,
  embedScript,
  embeds,
  expect,
  fits,
  hold,
  MATCHES,
  openArticle,
  sample,
  test,
} from "./support/game.js";

test.use({ serviceWorkers: "allow" });

const element = (attributes = "") => `<going-to-boston pace="instant" ${attributes}><p>Fallback</p></going-to-boston>`;
const LISTEN = `<script>states = []; addEventListener("boston-state", (event) => states.push(event.detail))</script>`;

test("the element plays its article's rules, and reports once at first and after every throw", async ({
  page,
  host,
}) => {
  const { throws, round, winners, totals, points } = MATCHES[4];
  await openArticle(page, host, LISTEN + embedScript(host) + embedScript(host) + element('scoring="Multiplication"'));
  const game = await embedded(page);
  await expect(page.getByTitle("Going to Boston")).toHaveCount(1);
  await expect(page.getByText("Fallback")).toBeHidden();
  await game.script(throws);
  await game.playOut();
  await expect.poll(() => page.evaluate("states.length")).toBe(31);
  const states = await page.evaluate("states");
  const message = { source: "going-to-boston", type: "state" };
  expect(states[0]).toEqual({
    ...message,
    round: 1,
    over: false,
    winners: [],
    totals: [0, 0],
    points: [0, 0],
    throws: "",
  });
  expect(states[30]).toEqual({ ...message, round, over: true, winners, totals, points, throws });
});

test("it loads only near the viewport, and shows its children until the script runs", async ({ page, host }) => {
  await openArticle(page, host, `<div style="height: 2000px"></div>${element()}`);
  await expect(page.getByText("Fallback")).toBeVisible();
  await page.addScriptTag({ url: `${host.url}embed.js` });
  // Observers are told in the order that they were made, so by now the element's own has answered.
  await page
    .locator("[data-state=waiting]")
    .evaluate((room) => new Promise((told) => new IntersectionObserver(told).observe(room)));
  await expect(page.locator("iframe")).toHaveCount(0);
  expect(host.requests.filter((path) => /index|wasm/.test(path))).toEqual([]);
  await embedded(page);
});

test("it follows attributes and cleans up, taking no focus, scroll or history", async ({ page, host }) => {
  await openArticle(page, host, `<input autofocus aria-label="Notes">${LISTEN}${embedScript(host)}${element()}`);
  const pageState = () => page.evaluate(() => [history.length, scrollY, document.activeElement.tagName]);
  await page.frameLocator("iframe").locator("html[data-state=ready]").waitFor();
  const before = await pageState();
  expect(before[2]).toBe("INPUT");
  await page.locator("going-to-boston").evaluate((game) => {
    game.setAttribute("game", "lives");
    game.setAttribute("computers", "1,2,3,4");
    game.setAttribute("theme", "dark");
  });
  await expect(page.frameLocator("iframe").getByRole("status")).toContainText("wins the match");
  await expect(page.frameLocator("iframe").locator("html")).toHaveAttribute("data-theme", "dark");
  expect(await pageState()).toEqual(before);
  await clickInFrame((await embedded(page)).toggle);
  expect((await pageState())[0]).toBe(before[0]);
  expect(await page.locator("going-to-boston").evaluate((game) => game.remove() ?? game.innerHTML)).toBe(
    "<p>Fallback</p>",
  );
});

/** Plays to the ending, and answers every height that the frame's content had on the way. */
async function heightsInPlay(game) {
  await game.frame.evaluate(() => {
    window.heights = new Set();
    const note = () => window.heights.add(Math.ceil(document.body.getBoundingClientRect().height));
    new MutationObserver(note).observe(document.body, { subtree: true, childList: true, attributes: true });
  });
  for (const choice of await game.button("Play on from here").all()) await choice.press("Enter");
  await game.playOut();
  return game.frame.evaluate(() => [...window.heights]);
}

for (const [width, panels, height] of [
  [300, "on", 940],
  [340, "off", 560],
  [640, "on", 560],
]) {
  test(`in ${width} px with panels ${panels}, any game is ${height} px from first paint to the ending`, async ({
    page,
    host,
  }) => {
    for (const rules of [
      "",
      'game="lives" players="6"',
      'game="race" players="8" target="30" computers="7,8" font="serif"',
      'dice="4" players="4" rounds="12" scoring="multiplication"',
      'game="table" players="28" rounds="1"',
      'game="race" target="30" first="seat" throws="642-51-3"',
    ]) {
      const wasm = await hold(page, /app-.*wasm/);
      const column = `<div style="width: ${width}px">${element(`panels="${panels}" ${rules}`)}</div>`;
      await openArticle(page, host, embedScript(host) + column);
      await page.frameLocator("iframe").locator("html[data-state=loading]").waitFor({ state: "attached" });
      expect((await page.locator("iframe").boundingBox()).height).toBe(height);
      await wasm.release();
      const game = await embedded(page);
      await expect(game.table).toHaveCount(panels === "on" ? 1 : 0);
      expect(await heightsInPlay(game), rules).toEqual([height]);
      await fits(game);
    }
  });
}

test("the frame follows its content when the column changes", async ({ page, host }) => {
  await openArticle(page, host, embedScript(host) + element());
  const game = await embedded(page);
  for (const [width, height] of [
    [400, 940],
    [656, 560],
    [900, 560],
  ]) {
    await page.setViewportSize({ width, height: 800 });
    await expect(game.element).toHaveCSS("height", `${height}px`);
    const lines = game.table.getByText("Computer").evaluate((heading) => {
      const range = new Range();
      range.selectNodeContents(heading);
      return range.getClientRects().length;
    });
    expect(await lines).toBe(1);
  }
});

test("the element hears only its own frame, and the frame takes no orders", async ({ page, host }) => {
  await openArticle(
    page,
    host,
    `${LISTEN}${embedScript(host)}${element()}<iframe src="${host.url}rules.html"></iframe>`,
  );
  const game = await embedded(page);
  const forged = { source: "going-to-boston", type: "state", round: 9, throws: "666" };
  await page
    .frames()
    .find((frame) => frame.url().endsWith("rules.html"))
    .evaluate((message) => parent.postMessage(message, "*"), forged);
  await game.element.evaluate((frame, message) => {
    for (const target of [window, frame.contentWindow]) target.postMessage(message, "*");
  }, forged);
  await game.script("123");
  await clickInFrame(game.roll);
  await expect.poll(() => page.evaluate("states.map((state) => state.throws)")).toEqual(["", "123"]);
});

test("embeds are independent, keep their record, and leave the full game alone", async ({ game, page, host }) => {
  await game.open();
  await game.toggle.click();
  await game.press();
  const saved = await game.storage();
  host.files.set("same-site.html", embedScript(host) + element() + element());
  await page.goto(`${host.url}same-site.html`);
  const [first, second] = [await embedded(page, 0), await embedded(page, 1)];
  await expect(first.toggle).toHaveText("Addition");
  await first.playOut();
  await first.toggle.click();
  await first.toggle.click();
  await expect(second.log).toHaveCount(0);
  expect(await game.storage()).toMatchObject(saved);
  await game.open();
  await expect(game.roll).toHaveText("Roll 2 dice");
  expect(await game.counted()).toBe(1);
});

test("with storage blocked it plays, with no service worker or install, and links to the full game", async ({
  page,
  host,
}) => {
  await page.addInitScript(`Object.defineProperty(window, "localStorage", { get() { throw new Error("blocked") } })`);
  await openArticle(
    page,
    host,
    `<iframe title="Game" height="900" src="${host.url}index.html#embed=on&game=low&pace=instant&accent=a03"></iframe>`,
  );
  const game = await embedded(page);
  await game.playOut();
  await expect(game.frame.getByText(/being saved/)).toHaveCount(0);
  expect(host.requests.filter((path) => path.endsWith("sw.js"))).toEqual([]);
  await expect(game.frame.getByText("Install").locator("visible=true")).toHaveCount(0);
  await expect(game.frame.getByRole("link", { name: "Open the full game" })).toHaveAttribute(
    "href",
    `${host.url}index.html#game=low&pace=instant`,
  );
});

test("blocked storage is mentioned only when a classic result could not be kept", async ({ page, host }) => {
  await page.addInitScript(`Object.defineProperty(window, "localStorage", { get() { throw new Error("blocked") } })`);
  await openArticle(page, host, embedScript(host) + element());
  const game = await embedded(page);
  await clickInFrame(game.roll);
  await expect(game.roll).toHaveText("Roll 2 dice");
  await expect(game.frame.getByText(/being saved/)).toHaveCount(0);
  expect(await heightsInPlay(game)).toEqual([560]);
  await expect(game.frame.getByText(/nothing is being saved/)).toBeVisible();
});

test("an embedded match goes on across a deploy, and is said to be kept", async ({ page, host }) => {
  const deploy = () =>
    [...host.files.keys()].filter((name) => /^pages-/.test(name)).map((name) => host.files.delete(name));
  await openArticle(page, host, embedScript(host) + element('players="2"'));
  const game = await embedded(page);
  await clickInFrame(game.roll);
  await game.frame.waitForFunction(
    () => performance.getEntriesByType("resource").filter(({ name }) => /pages-/.test(name)).length === 2,
  );
  deploy();
  await game.details();
  await game.button("End match").click();
  await game.button("End the match").click();
  await expect(game.roll).toHaveText("Roll 3 dice");

  await page.reload();
  const late = await embedded(page);
  await clickInFrame(late.roll);
  await late.details();
  await expect(late.alert).toHaveText(/did not download.*your match is kept\.$/);
  await late.button("Back to the game").click();
  await late.roll.click();
  await expect(late.roll).toHaveText("Roll last die");
});

test("the snippets of version 1 go on working", async ({ page, host }) => {
  await openArticle(page, host, sample("v1-snippets.html").replaceAll("https://example.org/boston/", host.url));
  const [classic, worked, lives, odds, framed] = await embeds(page, 5);
  await expect(classic.toggle).toHaveText("Multiplication");
  await clickInFrame(worked.button("Previous"));
  await expect.poll(worked.dice).toEqual(["6, kept", "5, kept", "1"]);
  expect(await lives.players()).toEqual(["Ada", "Ben", "Cy"]);
  await expect(odds.frame.getByText("8.07", { exact: true })).toBeVisible();
  await clickInFrame(framed.roll);
  await expect(framed.roll).toHaveText("Roll 2 dice");
});

test("the example article works from another site, under the documented policy", async ({ page, host }) => {
  const game = new URL(host.url).origin;
  const policy = `<meta http-equiv="Content-Security-Policy" content="default-src 'self'; script-src ${game}; frame-src ${game}">`;
  const article = String(host.files.get("example.html")).replace(
    '<script src="embed.js"',
    `${policy}<script src="${host.url}embed.js"`,
  );
  host.files.set("example.html", article);
  await page.goto(`${host.otherSite}example.html`);
  const [turn, , classic, chart, keptDice, scores, product, low] = await embeds(page, 8);
  await clickInFrame(classic.roll);
  await expect(classic.roll).toHaveText("Roll 2 dice");
  // What the article says, and what its figures count.
  for (const [part, text] of [
    [turn, "6 + 5 + 3 = 14"],
    [chart, "15 to 18: 28.0%"],
    [keptDice, "91/216"],
    [scores, "of 46,656"],
    [product, "(5 + 6) × 4 = 44"],
    [low, "1 + 2 + 2 = 5"],
  ]) {
    await expect(part.frame.getByRole("figure")).toContainText(text);
    await fits(part);
  }
});

test("the odds can be embedded, tried, changed and played, and the article stays still", async ({ page, host }) => {
  await openArticle(page, host, `${embedScript(host)}<div style="width: 300px">${element('view="odds"')}</div>`);
  const game = await embedded(page);
  const isStill = async () => {
    await fits(game);
    await expect(game.element).toHaveCSS("height", "940px");
    const boxes = game.frame.locator(".page, .page .scroller");
    expect(await boxes.evaluateAll((all) => all.filter((box) => box.scrollWidth > box.clientWidth).length)).toBe(0);
  };
  await clickInFrame(game.button("Throw 10"));
  await clickInFrame(game.frame.getByText("The tally"));
  await isStill();
  await clickInFrame(game.frame.getByText("Change the rules"));
  await game.frame.getByLabel("Keep", { exact: true }).selectOption("low");
  await expect(game.frame.getByText("8.07", { exact: true })).toBeVisible();
  await game.unfold("Every score");
  await expect(game.frame.getByRole("columnheader", { name: "Wins" })).toHaveCount(1);
  await clickInFrame(game.button("Play these rules"));
  await expect(game.tray).toContainText("lowest");
  await isStill();
  await game.button("Back").click();
  await expect(game.frame.getByText("8.07", { exact: true })).toBeVisible();
});

test("the widest odds never scroll sideways, and keep every column", async ({ game, page }) => {
  await game.open("embed=on&view=odds&dice=4&players=4&scoring=multiplication");
  await game.unfold("Every score");
  for (const width of [300, 390, 480, 481]) {
    await page.setViewportSize({ width, height: 940 });
    for (const name of ["That or better", "Loses"])
      await expect(page.getByRole("columnheader", { name })).toHaveCount(1);
    const spill = page
      .locator(".page, .scroller")
      .evaluateAll((all) => all.map((box) => box.scrollWidth - box.clientWidth));
    expect(Math.max(...(await spill)), `${width} px`).toBe(0);
  }
});
