import { PNG } from "pngjs";
import {
  clickInFrame,
  embedded,
  embedScript,
  expect,
  HIGH,
  hold,
  LOW,
  openArticle,
  test,
  WIN,
} from "./support/game.js";

const tag = (attributes = "") => `<going-to-boston pace="instant" ${attributes}></going-to-boston>`;
const root = (game) => game.frame.locator("html");

function luminance(rgb) {
  const [red, green, blue] = rgb
    .map((part) => part / 255)
    .map((c) => (c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** Runs in the page: each piece of text that shows, with its colour and its middle. */
function textsInSight() {
  const isLive = (element) =>
    element.checkVisibility({ opacityProperty: true, visibilityProperty: true }) &&
    !element.closest("[aria-disabled=true]");
  const leaves = [...document.querySelectorAll("body *")].filter(
    (element) => !element.children.length && element.textContent.trim(),
  );
  return leaves.filter(isLive).flatMap((element) => {
    const range = new Range();
    range.selectNodeContents(element);
    const { x, y, width, height } = range.getBoundingClientRect();
    const at = [x + width / 2, y + height / 2].map(Math.floor);
    const colour = getComputedStyle(element)[element instanceof SVGElement ? "fill" : "color"];
    const isOnTop = document.elementsFromPoint(...at).includes(element);
    return isOnTop ? { text: element.textContent, rgb: colour.match(/\d+/g).slice(0, 3).map(Number), at } : [];
  });
}

/** axe cannot judge text on a gradient, so this reads the pixels that lie behind it. */
async function faintTexts(page) {
  const texts = await page.evaluate(textsInSight);
  expect(texts.length).toBeGreaterThan(4);
  const style =
    "* { -webkit-text-fill-color: #0000 !important; text-decoration: none !important } text, .confetti { opacity: 0 }";
  const { data, width } = PNG.sync.read(await page.screenshot({ style }));
  return texts.flatMap(({ text, rgb, at: [x, y] }) => {
    const behind = [...data.subarray((y * width + x) * 4).subarray(0, 3)];
    const [dark, light] = [rgb, behind].map((colour) => luminance(colour) + 0.05).sort((a, b) => a - b);
    return light / dark < 4.5 ? `${text}: ${rgb} on ${behind}` : [];
  });
}

for (const look of [
  "paper=fff&ink=fff&felt=fff&accent=fff",
  "paper=000&ink=000&felt=000&accent=000",
  "paper=777&ink=888&felt=888&accent=777",
  "paper=f00&ink=0a0&felt=ff0&accent=00f",
  "ink=ddd&felt=0cf",
  "accent=ff0&theme=dark",
]) {
  test(`text passes AA with ${look}`, async ({ game, page }) => {
    await page.setViewportSize({ width: 700, height: 700 });
    for (const scene of [
      "",
      `throws=${WIN}`,
      `game=lives&players=3&first=seat&throws=${HIGH}${LOW}642`,
      `game=table&players=3&rounds=1&first=seat&throws=${HIGH}${LOW}${LOW}`,
      "view=turn&throws=642-51-3",
      "view=chart&mark=9-14",
      "view=scores&mark=9-14",
      "view=odds",
    ]) {
      await game.open(`embed=on&pace=instant&${look}&${scene}`);
      await page.locator("html :is(.tray, figure):visible").first().waitFor();
      expect(await faintTexts(page), scene).toEqual([]);
    }
  });
}

test("the element takes the article's ground and text colour, however they are written", async ({ page, host }) => {
  for (const [css, attributes, paper, ink] of [
    ["", "", "rgb(255, 255, 255)", "rgb(0, 0, 0)"],
    ["html { color-scheme: dark }", "", "rgb(18, 18, 18)", "rgb(255, 255, 255)"],
    [
      "body { background: #000; color: #fff } main { background: #0000ff33 }",
      "",
      "rgb(0, 0, 51)",
      "rgb(255, 255, 255)",
    ],
    ["main { background: oklch(0 0 0); color: color(srgb 1 1 0) }", 'view="chart"', "rgb(0, 0, 0)", "rgb(255, 255, 0)"],
    ["main { background: linear-gradient(#000, #003); color: #fff }", "", "rgb(15, 15, 15)", "rgb(255, 255, 255)"],
    ["main { background: #000 }", 'theme="light"', "rgb(246, 240, 226)", "rgb(38, 33, 26)"],
    ["main { background: #000 }", 'paper="#FED" ink="123"', "rgb(255, 238, 221)", "rgb(17, 34, 51)"],
  ]) {
    await openArticle(page, host, `<style>${css}</style>${embedScript(host)}${tag(attributes)}`);
    const game = await embedded(page);
    await expect(root(game), css).toHaveCSS("background-color", paper);
    await expect(root(game), css).toHaveCSS("color", ink);
  }
});

test("when the article goes dark, so do its embeds, and the match goes on", async ({ page, host }) => {
  const style = "<style>.dark { background: #123; color: #eee }</style>";
  await openArticle(page, host, style + embedScript(host) + tag('view="chart"') + tag());
  const [chart, game] = [await embedded(page, 0), await embedded(page, 1)];
  await clickInFrame(game.roll);
  await page.locator("body").evaluate((body) => body.classList.add("dark"));
  for (const each of [chart, game]) await expect(root(each)).toHaveCSS("background-color", "rgb(17, 34, 51)");
  await game.details();
  await expect(game.dialog).toHaveCSS("background-color", "rgb(17, 34, 51)");
  await expect(game.roll).toHaveText("Roll 2 dice");
});

test("it follows a slow change, and one of the ground alone", async ({ page, host }) => {
  const style = "<style>body { background: #fff; transition: background-color 1s } .dark { color: #eee }</style>";
  await openArticle(page, host, style + embedScript(host) + tag('view="chart"'));
  const chart = await embedded(page);
  await page.addStyleTag({ content: "html body { background: #fed }" });
  await expect(root(chart)).toHaveCSS("background-color", "rgb(255, 238, 221)");
  await page.locator("body").evaluate((body) => Object.assign(body, { className: "dark", style: "background: #123" }));
  await expect(root(chart)).toHaveCSS("background-color", "rgb(17, 34, 51)");
  await expect(root(chart)).toHaveCSS("color", "rgb(238, 238, 238)");
});

test("a browser that spoils what is read from a canvas changes no colour", async ({ page, host }) => {
  await page.addInitScript(() => {
    CanvasRenderingContext2D.prototype.getImageData = () => ({ data: [9, 200, 77, 255] });
  });
  await openArticle(page, host, `<style>main { background: hsl(210 50% 13.33%) }</style>${embedScript(host)}${tag()}`);
  await expect(root(await embedded(page))).toHaveCSS("background-color", "rgb(17, 34, 51)");
});

test("a bare iframe takes the colours and the font, and shows no others before the table has come", async ({
  page,
  host,
}) => {
  const wasm = await hold(page, /app-.*wasm/);
  const frame = `<iframe src="${host.url}#embed=on&accent=%23a03&felt=204060&font=serif"></iframe>`;
  await openArticle(page, host, frame, { waitUntil: "commit" });
  const inside = page.frameLocator("iframe");
  await inside.locator("html[data-state=loading] #foot").waitFor({ state: "attached" });
  await expect(inside.locator(".roll")).toBeHidden();
  await wasm.release();
  await expect(inside.getByRole("button", { name: /^Roll/ })).toHaveCSS("background-color", "rgb(170, 0, 51)");
  await expect(inside.locator("html")).toHaveCSS("--felt", "#204060");
  await expect(inside.locator("html")).toHaveCSS("font-family", /Palatino/);
});

test("a wrong colour or font gets the alert, and reaches no style", async ({ game, page, host }) => {
  const code = encodeURIComponent("fff;background:url(icons/preview.png)}");
  for (const view of ["play", "chart"]) {
    for (const name of ["accent", "felt", "paper", "ink", "font"]) {
      await game.open(`embed=on&view=${view}&${name}=${code}`);
      await expect(game.alert).toContainText(
        `“${name}” takes ${name === "font" ? "sans or serif" : "a colour of three or six hex digits"}`,
      );
      expect(await page.locator("html").evaluate((html) => html.style.cssText)).toBe("");
    }
  }
  expect(host.requests.filter((path) => path.includes("preview"))).toEqual([]);
});
