// Measures dist/, the floor app and any peer, and prints each figure beside its target.

import { cpus } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import lighthouse from "lighthouse";
import { chromiumOptions } from "../tests/browser/support/chromium.js";
import { DIST, ROOT } from "../tests/browser/support/host.js";
import { measureFigures } from "./figures.js";
import { measureHoard } from "./hoard.js";
import { measureCalm, measureMemory, measureOpenings } from "./play.js";
import { measureDroppedFrames, measureMoves, measurePresses } from "./presses.js";
import { median, serve } from "./rig.js";
import { measureStarts, measureWholeVisit } from "./start.js";

const DEBUGGING_PORT = 9339;
const AUDITS = 5;
const [peerFolder] = process.argv.slice(2);

/** @param {number} time */
const ms = (time) => `${Math.round(time)} ms`;
/** @param {number} bytes */
const kB = (bytes) => `${(bytes / 1000).toFixed(1)} kB`;

/**
 * @param {string} measure
 * @param {string} figure
 * @param {string} target
 * @param {boolean} isMet
 */
function report(measure, figure, target, isMet) {
  console.log(`| ${measure} | ${figure} | ${target} | ${isMet ? "met" : "MISSED"} |`);
}

/**
 * @param {string} measure
 * @param {number} value
 * @param {number} base
 * @param {number} most
 * @param {(value: number) => string} unit
 */
function reportRatio(measure, value, base, most, unit = ms) {
  report(
    measure,
    `${(value / base).toFixed(2)} × (${unit(value)} to ${unit(base)})`,
    `≤ ${most} ×`,
    value / base <= most,
  );
}

/**
 * @param {string} measure
 * @param {number} time
 * @param {number} withNone
 */
function reportDelay(measure, time, withNone) {
  report(`${measure}, and with none`, `${ms(time)}, ${ms(withNone)}`, "≤ 100 ms more", time - withNone <= 100);
}

const game = await serve(DIST);
const peerHost = peerFolder ? await serve(peerFolder) : undefined;
const sites = [
  { name: "Going to Boston", host: game, address: "#pace=instant", playable: ".hand [role=img]" },
  { name: "The same, until dice move", host: game, address: "", playable: "[data-early=on],[data-motion=flying]" },
  { name: "In Arabic", host: game, address: "#pace=instant&lang=ar", playable: ".hand [role=img]" },
  { name: "Floor", host: await serve(join(ROOT, "bench/floor/dist")), address: "", playable: "output" },
  ...(peerHost ? [{ name: "Peer", host: peerHost, address: "", playable: ".tile" }] : []),
];
const browser = await chromium.launch({
  ...chromiumOptions,
  args: [...chromiumOptions.args, `--remote-debugging-port=${DEBUGGING_PORT}`],
});
console.log(
  `Chromium ${browser.version()} on ${cpus().length} cores of ${cpus()[0].model}. This takes about twenty minutes.\n`,
);

const starts = await measureStarts(browser, sites);
console.log("| Site | Transfer | First paint | Playable | Playable on return |\n|---|---|---|---|---|");
for (const { name, first, again } of starts) {
  console.log(`| ${name} | ${kB(first.bytes)} | ${ms(first.paint)} | ${ms(first.playable)} | ${ms(again.playable)} |`);
}

console.log("\n| Measure | Figure | Target | |\n|---|---|---|---|");
const [ours, moving, arabic, , peer] = starts;
report("Transfer before the first roll", kB(ours.first.bytes), "≤ 175 kB", ours.first.bytes <= 175_000);
reportRatio("First roll in Arabic, to English", arabic.first.playable, ours.first.playable, 1.1);
const whole = await measureWholeVisit(browser, game);
report("A whole first visit, offline copy included", kB(whole), "≤ 380 kB", whole <= 380_000);
if (peer) {
  reportRatio("First paint, to the peer's", ours.first.paint, peer.first.paint, 0.85);
  reportRatio("Dice moving, to the peer's time to playable", moving.first.playable, peer.first.playable, 1);
  reportRatio("First roll played, to the same", ours.first.playable, peer.first.playable, 1.7);
  reportRatio("The same on a return visit", ours.again.playable, peer.first.playable, 0.85);
}

const figures = await measureFigures(browser, game);
report("All that an article of figures downloads", kB(figures.bytes), "≤ 70 kB", figures.bytes <= 70_000);
reportRatio("An article with five figures is drawn, to the same with SVG files", figures.live, figures.still, 2.5);
const element = game.files.get("embed.js")?.length ?? Infinity;
report("embed.js", kB(element), "≤ 3 kB", element <= 3_000);

const { classic, firstRound, lastRound } = await measurePresses(browser, game.url);
const PRESS = "Press to changed frame, 95th percentile";
if (peerHost) reportRatio(`${PRESS}, to the peer's move`, classic, await measureMoves(browser, peerHost.url), 1.5);
else console.log(`| ${PRESS} | ${ms(classic)} | | |`);
reportRatio("A press with 40 seats, round 99 to round 1", lastRound, firstRound, 2);
report("The same in round 99", ms(lastRound), "≤ 100 ms", lastRound <= 100);
const { dropped, due } = await measureDroppedFrames(browser, game.url);
report("Frames dropped in a throw", `${((100 * dropped) / due).toFixed(1)}% of ${due}`, "≤ 5%", dropped / due <= 0.05);

const openings = await measureOpenings(browser, game.url);
reportRatio("Opening a link, 100,000 faces to 10,000", openings.longLink, openings.shortLink, 12);
reportDelay("Start-up with 10,000 results", openings.longRecord, openings.noRecord);
for (const { what, many, none } of await measureHoard(browser, game.url)) {
  reportDelay(`${what}, with 200 waiting and 5,000 finished`, many, none);
}

const { shift, wakeUps } = await measureCalm(browser, game.url);
report("Layout shift, loading and playing a classic match", String(shift), "0", shift === 0);
report("Timers, frames and animations while waiting for a person", String(wakeUps), "0", wakeUps === 0);

const { early, late } = await measureMemory(browser, game.url);
reportRatio("Wasm memory, after 200 matches to after 20", late.wasm, early.wasm, 1.1, kB);
reportRatio("JavaScript heap, likewise", late.heap, early.heap, 1.1, kB);
reportRatio("DOM nodes, likewise", late.nodes, early.nodes, 1.1, String);
report("Wasm memory", kB(late.wasm), "≤ 8 MB", late.wasm <= 8_000_000);

const audits = [];
for (let run = 0; run < AUDITS; run++) {
  const audit = await lighthouse(game.url, { port: DEBUGGING_PORT, logLevel: "error" });
  if (!audit) throw new Error("Lighthouse gave no result");
  audits.push(audit.lhr.categories);
}
for (const { id, title } of Object.values(audits[0])) {
  const points = Math.round(100 * median(audits.map((categories) => categories[id].score ?? 0)));
  const least = id === "performance" ? 98 : 100;
  report(`Lighthouse, mobile: ${title}`, String(points), `≥ ${least}`, points >= least);
}

await browser.close();
await Promise.all([...new Set(sites.map(({ host }) => host))].map((host) => host.stop()));
