import AxeBuilder from "@axe-core/playwright";
import { GRADEBOOK, paste, RESPONSES } from "./support/classroom.js";
import { embeds, expect, HIGH, LOW, MATCHES, test, WIN } from "./support/game.js";

const press =
  (...names) =>
  async (game) => {
    for (const name of names) await game.button(name).click();
  };
const disclose = (summary) => (game) => game.unfold(summary);
const waitFor = (selector) => (_, page) => page.locator(selector).first().waitFor();
const finish = (game) => game.playOut();

/** Each screen's options, and the steps that lead to it. */
const SCREENS = {
  "a new match": [""],
  "the computer's turn": ["throws=642-51-3-442"],
  "an ending": [`throws=${WIN}`],
  "a game of lives": [`${MATCHES[11].options}&throws=${MATCHES[11].throws}`],
  "forty seats": ["game=table&players=40&computers=2,3", (game) => game.press(2)],
  "picking a die": ["practice=on", (game) => game.press()],
  "the number pad": ["practice=on&one-die=1", (game) => game.press(3)],
  towers: ["practice=on", (game) => game.script("642"), (game) => game.press(), press("Keep 2"), waitFor(".tower")],
  "an array": [
    "practice=on&one-die=1&scoring=multiplication",
    (game) => game.press(3),
    press("0", "Check"),
    waitFor(".hint h2"),
  ],
  levels: ["players=2&learners=1", press("Games"), disclose("Who practises?")],
  guesses: [
    "view=odds&reveal=off",
    (_, page) => page.getByLabel("Guess", { exact: true }).selectOption("9"),
    press("Add"),
  ],
  "a lesson plan": ["view=teach", (_, page) => page.getByText("QR code for tablets").first().click()],
  "a lesson's sheet": ["view=teach&plan=odds", (game) => game.button("Pupils’ sheet").first().click()],
  "real dice": ["real-dice=on", press("6")],
  "a handover": ["players=4", (game) => game.press(12)],
  "a roll-off": ["game=table&players=8"],
  "a deciding die": ["players=2&rounds=1&throws=642-51-3-621-43"],
  "a clinched match": ["", (game) => game.script(WIN), (game) => game.hurry(9)],
  "the classic ending": ["", finish],
  "a result to share": [`throws=${WIN}`, press("Share", "Copy result")],
  "a verdict": [`throws=${HIGH}${LOW}`],
  "a race": [`game=race&first=seat&throws=${HIGH}${LOW}642`],
  "a crowd's ending": [`players=12&rounds=1&throws=${HIGH}${LOW.repeat(11)}`],
  details: [`throws=${HIGH}${LOW}`, (game) => game.details(), (game) => game.dialog.waitFor()],
  "a wrong link": ["dice=9", (game) => game.alert.waitFor()],
  odds: [
    "view=odds&one-die=1&compare=plain",
    disclose("Change the rules"),
    press("Throw 10"),
    ...["The tally", "Head to head", "Every score"].map(disclose),
  ],
  "a class's scores": [
    "view=odds&reveal=off&mark=12-14",
    (_, page) => page.getByLabel("Class scores").check(),
    (_, page) => page.getByLabel("Scores from real dice").fill("Ada 12, Ben 19"),
  ],
  "pasted scores": [
    "",
    async (game) => paste(await game.openClassScores(), RESPONSES),
    (game) => game.button("Use these").waitFor(),
  ],
  "pasted names": [
    "game=table&players=2",
    press("Games"),
    (game) => paste(game.seat(1), GRADEBOOK),
    (game) => game.button("Use these").waitFor(),
  ],
  "a corrected name": ["players=Ada,Bne", (game) => game.press(), press("Games"), (game) => game.seat(2).fill("Ben")],
  "starting afresh": ["", (game) => game.press(), press("Games", "Start afresh")],
  "removing matches": [
    "players=2",
    finish,
    press("Record"),
    disclose("Remove or erase"),
    press("Remove matches"),
    (_, page) => page.getByLabel("Tick all").check(),
  ],
  rules: ["view=rules", (_, page) => page.getByText("Glossary").click(), disclose("other ways to throw")],
  games: ["", press("Games"), disclose("More games"), disclose("House rules")],
  "games for friends": [
    "",
    (game) => game.press(),
    (game) => game.open("game=race&players=Ada,Ben,Cy&computers=3&pace=instant"),
    press("Games", "Order and computers"),
    disclose("Waiting for you"),
    (game) => game.seat(1).fill("A name that is far too long for a seat"),
  ],
  "a match on offer": [
    "game=lives",
    (game) => game.press(),
    (game) => game.open(),
    (game) => game.button("Resume").waitFor(),
  ],
  record: ["", finish, press("Record"), disclose("Dice check"), disclose("Remove or erase"), press("Reset record")],
  "Arabic rules with no script": ["", (_, page) => page.goto(new URL("rules-ar.html", page.url()).href)],
  "an Arabic table": [`lang=ar&players=Ada,نور,Cy&throws=${HIGH}${LOW}642`],
  settings: ["", press("Settings")],
  share: ["", (game) => game.press(), press("Share", "Copy link")],
  builder: ["view=embed", press("Copy"), disclose("Rules"), disclose("Exact colours"), disclose("Loads from")],
  "a table to embed": [
    "",
    press("Share", "Embed this game"),
    (game) => game.choice("Scores").check(),
    (game) => game.choice("Picture").check(),
    press("Copy table"),
  ],
  "a worked turn": ["view=turn&throws=642-51-3", (_, page) => page.getByRole("figure").waitFor()],
  "score sheet": ["game=table", press("Share", "Score sheet")],
  "a pupil's sheet": ["", press("Share", "Score sheet"), (game) => game.choice("For a pupil").check()],
  "ending early": [
    "players=2",
    (game) => game.press(),
    (game) => game.details(),
    press("End match"),
    (game) => game.dialog.waitFor(),
  ],
};

/** Only a page with frames needs axe's slower way of running, which opens a page of its own. */
async function expectNoViolations(page) {
  const { violations } = await new AxeBuilder({ page })
    .options({ rules: { "target-size": { enabled: true } }, resultTypes: ["violations"] })
    .setLegacyMode(page.frames().length === 1)
    .analyze();
  expect(violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.target}`))).toEqual([]);
}

/** Runs in the page: controls too small for a finger. Links in a sentence are exempt, as in WCAG. */
function smallTargets() {
  const controls = [...document.querySelectorAll("button,a,select,input,summary,textarea")];
  const targets = controls.filter((control) => control.checkVisibility() && !control.matches(".prose p a"));
  const isSmall = (target) => Math.min(target.offsetWidth, target.offsetHeight) < 44;
  return targets
    .map((control) => control.closest("label") ?? control)
    .filter(isSmall)
    .map((target) => target.outerHTML);
}

/** Runs in the page: how far the page, or an open dialog, scrolls sideways. */
function overflow() {
  const boxes = [document.documentElement, ...document.querySelectorAll("dialog")];
  return Math.max(...boxes.map((box) => box.scrollWidth - box.clientWidth));
}

for (const [name, [options, ...steps]] of Object.entries(SCREENS)) {
  test(`${name}: no violation in either theme, large targets, and no sideways scroll`, async ({ game, page }) => {
    await game.open(`${options}&pace=instant`);
    for (const step of steps) await step(game, page);
    await expectNoViolations(page);
    await page.setViewportSize({ width: 320, height: 640 });
    await page.emulateMedia({ colorScheme: "dark" });
    await expectNoViolations(page);
    expect(await page.evaluate(smallTargets)).toEqual([]);
    expect(await page.evaluate(overflow)).toBe(0);
    await page.setViewportSize({ width: 360, height: 640 });
    await page.addStyleTag({ content: "html { font-size: 200% !important }" });
    expect(await page.evaluate(overflow), "at 200% text size").toBe(0);
  });
}

for (const colorScheme of ["light", "dark"]) {
  test(`the static pages and their embeds have no violation, in ${colorScheme}`, async ({ page, host }) => {
    await page.emulateMedia({ colorScheme });
    await page.goto(`${host.url}rules.html`);
    await expectNoViolations(page);
    await page.goto(`${host.url}index.html#embed=on`);
    await page.getByText("Open the full game").waitFor();
    await expectNoViolations(page);
    await page.goto(`${host.url}example.html`);
    await embeds(page, 8);
    await expectNoViolations(page);
  });
}

test("dialogs take the focus and give it back", async ({ game, page }) => {
  await game.open();
  for (const name of ["Games", "Record", "Share", "Settings"]) {
    for (const close of [() => page.keyboard.press("Escape"), () => game.button("Close").click()]) {
      await game.button(name).press("Enter");
      await expect(page.getByRole("dialog", { name }).locator(":focus")).toHaveCount(1);
      await close();
      await expect(game.dialog).toHaveCount(0);
      await expect(game.button(name)).toBeFocused();
    }
  }
});

test("a phone on its side shows the dice and the button together", async ({ game, page }) => {
  await page.setViewportSize({ width: 640, height: 360 });
  await game.open();
  await game.press(4);
  for (const part of [game.bar, game.tray, game.status, game.roll]) await expect(part).toBeInViewport({ ratio: 1 });
});

test("in forced colours the pips show, and so do a winning score and whose turn it is", async ({ game, page }) => {
  await page.emulateMedia({ forcedColors: "active", colorScheme: "dark" });
  await game.open(`players=4&throws=${HIGH}${LOW.repeat(3)}642`);
  const [IVORY, PIP] = ["rgb(253, 248, 236)", "rgb(35, 31, 26)"];
  await expect(page.locator(".die").first()).toHaveCSS("background-color", IVORY);
  await expect(page.locator(".die").first()).toHaveCSS("stroke", PIP);
  await expect(page.locator(".cube .top").first()).toHaveCSS("fill", IVORY);
  await expect(page.locator(".cube .pips").first()).toHaveCSS("fill", PIP);
  for (const part of [page.locator("mark"), game.roll, game.roll.locator(".token"), game.standings.first()]) {
    const [ink, ground] = await part.evaluate((part) => {
      const { color, fill, backgroundColor } = getComputedStyle(part);
      return [part.matches("svg") ? fill : color, backgroundColor];
    });
    expect(ink).not.toBe(ground);
  }
  await expect(game.tray.locator("[aria-current]")).toHaveCSS("outline-style", "solid");
});

test("on a phone the header is Games, Rules and More, which works by keyboard", async ({ game, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await game.open();
  await expect(page.getByRole("navigation").locator(":is(a,button):visible")).toHaveText(["Games", "Rules", "More"]);
  const more = game.button("More");
  await more.press("Enter");
  await expect(more).toHaveAttribute("aria-expanded", "true");
  await expectNoViolations(page);
  await page.keyboard.press("Escape");
  await expect(game.button("Settings")).toHaveCount(0);
  await more.press("Enter");
  await game.button("Settings").press("Tab");
  await expect(more).toHaveAttribute("aria-expanded", "false");
  await more.press("Enter");
  await game.button("Settings").press("Enter");
  await game.button("Close").click();
  await expect(more).toBeFocused();
  await expect(more).toHaveAttribute("aria-expanded", "false");
});
