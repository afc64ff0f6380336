// Which language is spoken, how it comes, and what it leaves alone.

import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import {
  clickInFrame,
  embedded,
  embedScript,
  expect,
  fits,
  gameIn,
  hold,
  openArticle,
  storageIn,
  test,
  WIN,
} from "./support/game.js";

const ROLL = {
  en: "Roll 3 dice",
  ar: "رمي 3 أحجار نرد",
  de: "3 Würfel werfen",
  es: "Tirar 3 dados",
  fr: "Lancer 3 dés",
  pt: "Lançar 3 dados",
  zh: "掷3颗骰子",
};

async function expectLanguage(scope, code) {
  await expect(scope.locator(".roll")).toHaveText(ROLL[code]);
  await expect(scope.locator("html")).toHaveAttribute("lang", code);
  await expect(scope.locator("html")).toHaveAttribute("dir", code === "ar" ? "rtl" : "ltr");
}

async function choose(page, label) {
  if (!(await page.locator("dialog").count())) await page.locator("[data-open=settings]").click();
  await page.locator("#language").focus();
  await page.locator("#language").selectOption({ label });
}

const shown = async (page) => (await page.locator("body").innerText()).trim();
const wordsAsked = (host) => host.requests.flatMap((path) => path.match(/words-(\w+)-/)?.[1] ?? []);

for (const code of Object.keys(ROLL).slice(1)) {
  test(`lang=${code} plays a match, and fetches no other language`, async ({ game, page, host }) => {
    await game.open(`lang=${code}&pace=instant`, WIN);
    await expectLanguage(page, code);
    await game.playOut();
    await expect(page.locator(".ending h2")).toContainText("5–0");
    expect(await shown(page)).not.toMatch(/\b(You|Round|the)\b/);
    expect(wordsAsked(host)).toEqual([code]);
    const manifest = await page.locator("[rel=manifest]").getAttribute("href");
    const { lang, description } = JSON.parse(host.files.get(manifest));
    expect([lang, description.includes("Throw")]).toEqual([code, false]);
  });
}

test.describe("in a Mexican browser", () => {
  test.use({ locale: "es-MX" });

  test("the option comes first, then Settings, then the browser, and an unknown one is English", async ({
    game,
    page,
    host,
  }) => {
    await game.open("");
    await expectLanguage(page, "es");
    await choose(page, "Français");
    await expectLanguage(page, "fr");
    await expect(page.locator("#language")).toBeFocused();
    await expect(page.locator("#language option")).toHaveText([
      "Celle du navigateur",
      "English",
      "العربية",
      "Deutsch",
      "Español",
      "Français",
      "Português",
      "简体中文",
    ]);
    for (const [options, code] of [
      ["", "fr"],
      ["lang=DE_at", "de"],
      ["lang=tlh", "en"],
      ["lang=constructor", "en"],
      ["lang=", "fr"],
    ]) {
      host.requests.length = 0;
      await game.open(options);
      await expectLanguage(page, code);
      expect(wordsAsked(host).filter((asked) => asked !== code)).toEqual([]);
    }
    await page.goto(`${host.url}?lang=zh-Hans-CN`);
    await game.ready();
    await expectLanguage(page, "zh");
    await choose(page, "跟随浏览器");
    await expectLanguage(page, "es");
    expect(page.url()).not.toContain("lang");
  });

  test("numbers and the CSV are as the region has them", async ({ game, page }) => {
    for (const [lang, mean, headings] of [
      ["es", "≈ 12.93", "Ronda,Fase"],
      ["es-ES", "≈ 12,93", "Ronda;Fase"],
      ["en", "≈ 12.93", "Round,Stage"],
    ]) {
      await game.open(`lang=${lang}&view=odds&throws=642-51-3`);
      await expect(page.locator(".working")).toContainText(mean);
      await page.locator("[data-open=share]").click();
      expect(String(await game.download(await page.getByRole("button", { name: /CSV/ }).textContent()))).toContain(
        headings,
      );
    }
  });

  test("an embed takes its option, then its article's language, and never the browser's", async ({ page, host }) => {
    const frame = `<iframe src="${host.url}index.html#embed=on" title="Game" height="800"></iframe>`;
    await openArticle(
      page,
      host,
      `${embedScript(host)}<div lang="de-CH"><going-to-boston></going-to-boston><going-to-boston lang="ar"></going-to-boston><going-to-boston view="chart"></going-to-boston></div><p lang="it"><going-to-boston></going-to-boston></p>${frame}`,
    );
    for (const [place, code] of [
      [0, "de"],
      [1, "ar"],
      [3, "en"],
      [4, "en"],
    ])
      await expectLanguage((await embedded(page, place)).frame, code);
    const [game, chart] = [await embedded(page), await embedded(page, 2)];
    await expect(game.element).toHaveAttribute("title", "Going to Boston, ein Würfelspiel");
    await expect(chart.element).toHaveAttribute("title", "Going to Boston, ein Diagramm der Ergebnisse");
    await expect(chart.frame.getByRole("figure")).toContainText("Ein Zug bringt im Mittel 12.93.");
    await fits(chart);
    await expect(game.frame.getByRole("link", { name: "Das ganze Spiel öffnen" })).toHaveAttribute("href", /lang=de/);
  });
});

test("an embed follows its article into another language, through a shadow root, and keeps its match", async ({
  page,
  host,
}) => {
  await openArticle(page, host, `${embedScript(host)}<div id="app"></div>`);
  await page.locator("#app").evaluate((app) => {
    app.attachShadow({ mode: "open" }).innerHTML = '<going-to-boston pace="instant"></going-to-boston>';
  });
  const frame = page.frameLocator("iframe");
  await frame.locator("html[data-state=ready]").waitFor();
  await clickInFrame(frame.getByRole("button", { name: ROLL.en }));
  await expect(frame.locator(".roll")).toHaveText("Roll 2 dice");
  await page.evaluate(() => document.documentElement.setAttribute("lang", "pt-BR"));
  await expect(frame.locator(".roll")).toHaveText("Lançar 2 dados");
});

test("no English is shown before the first paint's own words, and an early press is kept", async ({
  game,
  page,
  host,
}) => {
  const [words, wasm] = [await hold(page, /words-/), await hold(page, /app-.*wasm/)];
  await page.goto(`${host.url}#lang=de&pace=instant`, { waitUntil: "domcontentloaded" });
  expect(await shown(page)).toBe("");
  words.release();
  await expect(page.locator(".roll")).toHaveText("Würfeln");
  expect(await shown(page)).not.toMatch(/Games|Rules|Nothing/);
  await page.locator(".roll").click();
  wasm.release();
  await game.ready();
  await expect(page.locator(".roll")).toHaveText("2 Würfel werfen");
});

test("a language chosen in Settings is known before the wasm has come", async ({ game, page, host }) => {
  await game.open("");
  await choose(page, "العربية");
  await expectLanguage(page, "ar");
  await hold(page, /app-.*wasm/);
  await page.goto("about:blank");
  await page.goto(host.url, { waitUntil: "domcontentloaded" });
  await expectLanguage(page, "ar");
  await expect(page).toHaveTitle("إلى بوسطن");
});

test("a start that fails says why in the reader's language", async ({ game, page, host }) => {
  host.files.delete(host.find(/^app-.*wasm/));
  await page.goto(`${host.url}#lang=fr`);
  await expect(game.alert).toContainText("Le jeu ne peut pas démarrer");
  await page.getByRole("link", { name: "Toutes les règles" }).click();
  await expect(page.getByRole("heading", { name: "Comment jouer" })).toBeVisible();
  await expect(page.getByRole("link", { name: "Jouer", exact: true })).toHaveAttribute("href", "index.html#lang=fr");
  await page.getByRole("link", { name: "العربية" }).click();
  await expect(page.locator("html")).toHaveAttribute("dir", "rtl");
});

for (const [fault, body] of [["missing"], ["a page", "<!doctype html>"], ["an error in JSON", "{}"]]) {
  test(`with its words ${fault}, the game and a figure work in English and say so in both`, async ({
    game,
    page,
    host,
  }) => {
    const name = host.find(/^words-de/);
    const words = host.files.get(name);
    if (body) host.files.set(name, body);
    else host.files.delete(name);
    await page.goto(`${host.url}figure.html#view=chart&lang=de`);
    await expect(game.alert).toContainText("Deutsch konnte nicht geladen werden");
    await expect(page.getByRole("figure")).toContainText("on average");
    await game.open("lang=de&pace=instant");
    await expectLanguage(page, "en");
    await expect(game.alert).toContainText(/Deutsch konnte nicht geladen werden.*in English for now/);
    await game.press();
    host.files.set(name, words);
    await page.evaluate(() => dispatchEvent(new Event("online")));
    await expect(page.locator(".roll")).toHaveText("2 Würfel werfen");
    await expect(game.alert).toHaveCount(0);
  });
}

test("words that are very slow are not waited for, and are taken up when they come", async ({ game, page, host }) => {
  const words = await hold(page, /words-/);
  await page.clock.install();
  await page.goto(`${host.url}#lang=zh`);
  await game.runUntil(() => game.alert.isVisible());
  await expectLanguage(page, "en");
  words.release();
  await expectLanguage(page, "zh");
});

test("a change in mid-match keeps the match and its names, and retells the log of this one and the last", async ({
  game,
  page,
}) => {
  await game.open("players=Winner,&computers=2&rounds=1&pace=instant", "666-66-6 111-11-1 642");
  await game.playOut();
  await game.hurry(2);
  const stored = Object.entries(await game.storage()).filter(([key]) => key.includes(":table:"));
  await choose(page, "Español");
  await page.keyboard.press("Escape");
  for (const visit of [async () => {}, game.reload]) {
    await visit();
    await expect(page.locator(".log li")).toContainText([
      "Winner saca 6, 4, 2 y aparta el 6.",
      "Nueva partida, con suma.",
      "Winner gana la partida",
      "Máquina saca 1 y anota 1 + 1 + 1 = 3.",
    ]);
    await expect(game.status).toHaveText("Winner saca 6, 4, 2 y aparta el 6.");
    await expect(page.locator("[data-open=settings]")).toHaveText("Ajustes");
  }
  expect(await game.storage()).toMatchObject(Object.fromEntries(stored));
  await choose(page, "English");
  await expect(page.locator("footer")).toContainText("Nothing leaves this device.");
  await game.close();
  await expect(game.button("Settings")).toBeFocused();
  expect(await game.link()).not.toContain("lang");
});

test("lines that a release stored as sentences stay as they are", async ({ game, page }) => {
  await game.openWith(storageIn("v1-storage.txt"), "lang=de");
  await expect(page.locator(".log li")).toContainText(["Du wirfst 5, 1", "Du wirfst 6, 4, 2", "New match, scored by"]);
});

test("the builder's frame, picture and table are in its language, and its element in the article's", async ({
  game,
  page,
}) => {
  await game.open("lang=ar&view=embed");
  await page.getByRole("radio", { name: "النتائج", exact: true }).check();
  await expect(page.frameLocator("iframe").getByRole("figure")).toContainText("احتمال كل نتيجة");
  expect(await page.locator("#snippet").inputValue()).not.toMatch(/ lang=/);
  await page.getByRole("radio", { name: "إطار فقط" }).check();
  await expect(page.locator("#snippet")).toHaveValue(/&amp;lang=ar"/);
  await page.getByRole("radio", { name: "صورة" }).check();
  expect(String(await game.download("تنزيل بصيغة SVG"))).toMatch(/lang="ar" direction="rtl".*احتمال كل نتيجة/);
  await expect(page.locator("#plain-table")).toHaveValue(/الاحتمال/);
});

test("a lesson's links for tablets keep its language", async ({ game, page }) => {
  await game.open("lang=fr&view=teach");
  await expect(page.getByRole("link", { name: /à deux sur une tablette/ })).toHaveAttribute("href", /lang=fr/);
});

test("the single file has every language, and asks for nothing", async ({ page, host }, info) => {
  writeFileSync(info.outputPath("game.html"), host.files.get("going-to-boston.html"));
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.goto(`${pathToFileURL(info.outputPath("game.html"))}#lang=pt`);
  await gameIn(page).ready();
  await expectLanguage(page, "pt");
  await page.locator("[data-open=settings]").click();
  for (const code of Object.keys(ROLL)) {
    await page.locator("#language").selectOption(code);
    await expectLanguage(page, code);
  }
  expect(requests).toHaveLength(1);
});
