import { scriptDice } from "./support/dice.js";
import { ENGINES } from "./support/engines.js";
import { embedScript, expect, MATCHES, test } from "./support/game.js";
import { nextBuild } from "./support/next-build.js";

/** Runs in the page: where each die is, how many pips are on top, and whether its body lies under all of the top's edge. */
function solids() {
  return [...document.querySelectorAll(".solid")].map((solid) => {
    const [body, top, pips] = [".body", ".top", ".top + .pips"].map((part) => solid.querySelector(part));
    const edge = Array.from({ length: 60 }, (_, step) =>
      DOMPoint.fromPoint(top.getPointAtLength((step / 60) * top.getTotalLength())),
    );
    const isWhole = edge.every((point) => body.isPointInFill(point) || body.isPointInStroke(point));
    const { left, right, bottom } = top.getBoundingClientRect();
    const depth = (body.getBoundingClientRect().bottom - bottom) / solid.offsetWidth;
    return {
      name: solid.getAttribute("aria-label"),
      pips: pips.getAttribute("d").split("M").length - 1,
      left,
      right,
      isWhole,
      depth,
    };
  });
}

for (const [name, launch] of Object.entries(ENGINES)) {
  test(`${name} plays a classic match with a reload, Games, the odds, and an embedded table game`, async ({
    host,
  }, info) => {
    test.skip(!launch && !process.env.CI, `${name} is not installed`);
    test.setTimeout(240_000);
    const browser = await launch();
    const text = (selector) =>
      expect.poll(() => browser.run(`document.querySelector("${selector}")?.textContent ?? ""`), { timeout: 30_000 });
    const play = async (throws, presses) => {
      await expect.poll(() => browser.run("document.documentElement.dataset.state"), { timeout: 30_000 }).toBe("ready");
      await browser.run(`(${scriptDice})("${throws.join("")}")`);
      await browser.click(".roll");
      // One real click shows that the pointer works, and the rest are far quicker from inside the page.
      await browser.run(`[...Array(${presses - 1})].forEach(() => document.querySelector(".roll").click())`);
    };
    try {
      const classic = MATCHES[2].throws.split("-");
      await browser.open(`${host.url}#pace=instant`);
      await play(classic.slice(0, 13), 7);
      await text(".roll").toBe("Roll 2 dice");
      await text(".status-bar").toContain("Round 3 of 5");
      await browser.reload();
      await play(classic.slice(13), 8);
      await text("[role=status]").toContain("Computer wins the match: level on rounds, 60 to 59 on grand total.");
      await text(".status-bar").toContain("Record 0–1");
      await browser.photograph(info.outputPath("classic.png"));
      await browser.click("[data-open=games]");
      await text("dialog").toContain("Who is playing?");
      await browser.click("[data-kind=switch] label:nth-child(2) input");
      await text(".seats").toContain("Order and computers");
      await browser.photograph(info.outputPath("games.png"));
      await browser.run("history.back()");
      await text("dialog").toBe("");
      await browser.click("[data-open=games]");
      await text(".seats").toContain("Order and computers");
      await browser.click(".dialog-foot button");
      await text(".tray").toContain("Roll-off");
      await browser.run("history.back()");
      await text(".status-bar").toContain("Record 0–1");
      await browser.click("[data-open=odds]");
      await text(".figures").toContain("12.93");

      // At the default pace, so that there are solids to draw: the dice left lie apart, each with its face uppermost.
      await browser.open(`${host.url}index.html#rounds=3`);
      await play(["462"], 1);
      await expect.poll(() => browser.run("document.querySelector('.tray').dataset.motion")).toBe("still");
      await text("[role=status]").toContain("You threw 4, 6, 2 and kept 6.");
      const [left, right] = await browser.run(`(${solids})()`);
      expect([left.name, left.pips, right.name, right.pips, left.isWhole, right.isWhole]).toEqual([
        "4",
        4,
        "2",
        2,
        true,
        true,
      ]);
      expect(left.right).toBeLessThan(right.left);
      expect(left.depth).toBeGreaterThan(0.1);
      await browser.photograph(info.outputPath("dice.png"));

      const table = MATCHES[8].throws.split("-");
      host.files.set(
        "article.html",
        `<!doctype html><title>Article</title>${embedScript(host)}<going-to-boston game="table" pace="instant"></going-to-boston>`,
      );
      await browser.open(`${host.otherSite}article.html`);
      await browser.enterFrame();
      // The roll-off is one press, and its throws are of one die where a turn's first is of three.
      await play(table, 1 + table.length - table.findIndex((faces) => faces.length === 3));
      await text("[role=status]").toContain("Player 2 wins the match: 3 to 2 on rounds.");
      await browser.photograph(info.outputPath("embed.png"));
      await browser.open(`${host.otherSite}article.html?again`);
      await browser.enterFrame();
      await text("[role=status]").toContain("Player 2 wins the match");
      await browser.click("[data-open=details]");
      await text("dialog[open]").toContain("This match");

      const [ground, script] = ["oklab(0.2462 -0.0138 -0.0374)", `<script type="module" src="embed.js"></script>`];
      const figure = `<going-to-boston view="turn" throws="642-51-3" felt="503"></going-to-boston>`;
      host.files.set(
        "dark.html",
        `<!doctype html><title>Article</title><body style="background: ${ground}; color: #eee">${script}${figure}`,
      );
      await browser.open(`${host.otherSite}dark.html`);
      await browser.enterFrame();
      await text("figure").toContain("6 + 5 + 3 = 14");
      const look = "[getComputedStyle(document.documentElement).backgroundColor, document.body.offsetHeight]";
      expect(await browser.run(look)).toEqual(["rgb(17, 34, 51)", 184]);
      await browser.photograph(info.outputPath("figure.png"));
    } finally {
      await browser.close();
    }
  });

  test(`${name} speaks Arabic, and writes German numbers and lists`, async ({ host }, info) => {
    test.skip(!launch && !process.env.CI, `${name} is not installed`);
    const browser = await launch();
    const shown = () => expect.poll(() => browser.run("document.body.innerText"), { timeout: 30_000 });
    try {
      await browser.open(`${host.url}#lang=ar&throws=642-51-3-111-11-1-552`);
      await shown().toContain("رمي نردين");
      await browser.photograph(info.outputPath("arabic.png"));
      await browser.open(`${host.url}figure.html#lang=de&view=scores&mark=18`);
      await shown().toMatch(/von 46\.656.*Ergebnis 18: 2,1\s%, etwa 1 von 47\./s);
      await browser.open(`${host.url}index.html#lang=de&keep=x`);
      await shown().toContain("erlaubt high oder low");
    } finally {
      await browser.close();
    }
  });

  test(`${name} joins the wasm's parts in the single file, across an update, and offline`, async ({ host }) => {
    test.skip(!launch && !process.env.CI, `${name} is not installed`);
    test.setTimeout(240_000);
    const browser = await launch();
    const value = (code) => expect.poll(() => browser.run(code), { timeout: 30_000 });
    const throwAndOpenRecord = async (nextThrow) => {
      await value("document.documentElement.dataset.state").toBe("ready");
      await browser.click(".roll");
      await value(`document.querySelector(".roll").textContent`).toBe(nextThrow);
      await browser.click("[data-open=record]");
      await value(`document.querySelector("dialog")?.textContent ?? ""`).toContain("Your data");
    };
    try {
      await browser.open(`${host.url}going-to-boston.html#pace=instant&rounds=3`);
      await throwAndOpenRecord("Roll 2 dice");

      await browser.open(`${host.url}#pace=instant`);
      await value(`document.getElementById("offline-ready").hidden`).toBe(false);
      host.files = nextBuild();
      await value(
        `navigator.serviceWorker.ready.then((it) => it.update()).catch(() => {}).then(() => caches.keys())`,
      ).toEqual([`going-to-boston ${host.url} b`]);
      await throwAndOpenRecord("Roll 2 dice");
      await browser.run("history.back()");
      await value(`document.querySelectorAll("dialog").length`).toBe(0);

      await host.stop();
      await browser.reload();
      await value("document.title").toBe("B: Going to Boston");
      await throwAndOpenRecord("Roll last die");
    } finally {
      await browser.close();
    }
  });
}
