import { clickInFrame, embedded, embedScript, expect, MATCHES, openArticle, test } from "./support/game.js";

test.use({ serviceWorkers: "allow" });

const element = (attributes = "") => `<going-to-boston pace="instant" ${attributes}><p>Fallback</p></going-to-boston>`;
const LISTEN = `<script>states = []; addEventListener("boston-state", (event) => states.push(event.detail))</script>`;
const fits = (game) =>
  expect
    .poll(() => game.frame.evaluate(() => innerHeight - Math.ceil(document.body.getBoundingClientRect().height)))
    .toBe(0);

test("the element plays its article's rules, and reports once at first and after every throw", async ({
  page,
  host,
}) => {
  const { throws, round, winners, totals, points } = MATCHES[4];
  await openArticle(page, host, LISTEN + embedScript(host) + embedScript(host) + element('scoring="Multiplication"'));
  const game = await embedded(page);
  await expect(page.getByTitle("Going to Boston")).toHaveCount(1);
  await expect(page.getByText("Fallback")).toHaveCount(0);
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
  await page.waitForTimeout(500);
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

test("it fits a 300 px column, and its height settles and shrinks again", async ({ page, host }) => {
  await openArticle(page, host, `${embedScript(host)}<div style="width: 300px">${element('game="lives"')}</div>`);
  const game = await embedded(page);
  await fits(game);
  const first = (await game.element.boundingBox()).height;
  await game.playOut();
  await fits(game);
  expect((await game.element.boundingBox()).height).toBeGreaterThan(first);
  expect(await game.frame.evaluate(() => document.documentElement.scrollWidth)).toBe(300);
  await clickInFrame(game.newMatch);
  await expect.poll(async () => (await game.element.boundingBox()).height).toBe(first);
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
  await page.evaluate(
    (message) => [window, frames[0], frames[1]].map((target) => target.postMessage(message, "*")),
    forged,
  );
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
    `<iframe title="Game" height="900" src="${host.url}index.html#embed=on&game=low&pace=instant"></iframe>`,
  );
  const game = await embedded(page);
  await game.playOut();
  expect(host.requests.filter((path) => path.endsWith("sw.js"))).toEqual([]);
  await expect(game.frame.getByText("Install").locator("visible=true")).toHaveCount(0);
  await expect(game.frame.getByRole("link", { name: "Open the full game" })).toHaveAttribute(
    "href",
    `${host.url}index.html#game=low&pace=instant`,
  );
});

test("both snippets from the app work when pasted", async ({ game, page, host }) => {
  await game.open(`game=race&players=${encodeURIComponent('"><i>A,B&C')}`);
  await game.button("Share").click();
  await game.button("Embed this game").click();
  await expect(page.getByRole("textbox")).toHaveCount(2);
  const snippets = await page.getByRole("textbox").evaluateAll((boxes) => boxes.map((box) => box.value));
  await openArticle(page, host, snippets.join(""));
  for (const place of [0, 1]) {
    const pasted = await embedded(page, place);
    await expect(pasted.bar).toContainText("Race to 100");
    await expect(pasted.tray.locator(".rail bdi")).toHaveText(["B&C", '"><i>A']);
  }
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
  const [classic, worked, table] = [await embedded(page, 0), await embedded(page, 1), await embedded(page, 2)];
  await clickInFrame(classic.roll);
  await expect(classic.roll).toHaveText("Roll 2 dice");
  await clickInFrame(worked.button("Previous"));
  await expect.poll(worked.dice).toEqual(["6, kept", "5, kept", "1"]);
  await expect(table.tray).toContainText("Roll-off");
  await fits(table);
});

test("the odds can be embedded and changed", async ({ page, host }) => {
  await openArticle(page, host, embedScript(host) + element('view="odds"'));
  const game = await embedded(page);
  await clickInFrame(game.frame.getByText("Change the rules"));
  await game.frame.getByLabel("Keep", { exact: true }).selectOption("low");
  await expect(game.frame.getByText("8.07")).toBeVisible();
  await fits(game);
});
