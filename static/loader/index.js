// Starts the wasm, keeps an early press and reports a failure. It is part of the page, and runs before the first paint.

import { FILES, IS_RELEASE } from "../built.js";
import { reportHeight } from "../frame-height.js";
import { askForLanguage, spoken, waitForWords } from "../language/speaking.js";
import { attach, compile, fetchAhead, located } from "./files.js";
import { chooseFirstLanguage, handOver, showFirstScreen } from "./first-screen.js";
import { afterFrame, asksForFigure, isFramed, parsed, root } from "./page.js";
import { explain, explainStart, isOutdated, panicked, watchForErrors } from "./trouble.js";

/**
 * The browser may make it before offline.js has come.
 * @type {Promise<InstallOffer>}
 */
const installOffer = new Promise((resolve) =>
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    resolve(/** @type {InstallOffer} */ (event));
  }),
);

/** Whether offline.js has yet to come or fail. */
let awaitsOffline = IS_RELEASE && FILES !== null;

async function startOffline() {
  await attach("offline.js").catch(() => {});
  if (awaitsOffline) goingToBoston.offerOffline?.(installOffer);
  awaitsOffline = false;
}

// With no network the download link works only through offline.js, so an early press is made again once that is here.
addEventListener("click", (click) => {
  const link = click.target;
  if (!awaitsOffline || !(link instanceof HTMLAnchorElement) || link.id !== "one-file") return;
  click.preventDefault();
  startOffline().then(() => link.click());
});

/** An iframe may name this page for a figure. Offline, this page is what comes in the place of figure.html. */
function belongsInFigurePage() {
  return asksForFigure && FILES !== null && !/\/figure(\.html)?$/.test(location.pathname);
}

async function start() {
  if (!globalThis.WebAssembly) return explain("noWasm");
  if (FILES && location.protocol === "file:") return explain("fromDisk");
  if (belongsInFigurePage()) {
    return located.then(() => location.replace(`figure.html${location.search}${location.hash}`));
  }
  const [wasm] = await Promise.all([compile("app"), attach("app.js"), parsed]);
  await waitForWords();
  await goingToBoston.run(wasm);
}

Object.assign(globalThis, {
  goingToBoston: {
    compile,
    fetchStyles: (/** @type {string} */ part) => attach(`${part}.css`),
    fetchAhead,
    panicked,
    spoken,
    /** @type {typeof askForLanguage} */
    askForLanguage(tag, isEmbedded) {
      askForLanguage(tag, isEmbedded);
      waitForWords();
    },
    isSingleFile: () => !FILES,
    /** @param {(name: string) => void} open */
    started(open) {
      goingToBoston.open = open;
      root.dataset.state = "ready";
      if (isFramed) reportHeight();
      // A press that was waiting is answered first.
      afterFrame()
        .then(afterFrame)
        .then(() => (awaitsOffline && !("embed" in root.dataset) ? startOffline() : undefined));
      return handOver();
    },
  },
});

root.dataset.state = isOutdated() ? "outdated" : "loading";
chooseFirstLanguage();
if (root.dataset.state === "loading") start().catch(explainStart);
root.toggleAttribute("data-framed", isFramed);
watchForErrors();
showFirstScreen();
