// Installing, and working offline. Every part of it is an extra: the game plays without.
// The loader fetches this once the table is up, or at a press of the download link.

/**
 * @param {string} id
 * @param {boolean} shown
 */
function show(id, shown) {
  document.getElementById(id)?.toggleAttribute("hidden", !shown);
}

/**
 * @param {string} tag
 * @param {object} properties
 * @param {(Node | string)[]} children
 */
function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** @param {string} label */
function recordButton(label, className = "") {
  const button = make("button", { type: "button", className }, label);
  button.dataset.open = "record";
  return button;
}

const SAFARI_STEPS = {
  ios: [
    "An app on the Home Screen keeps its own, but starts empty.",
    "Tap the browser’s Share button, then “Add to Home Screen”.",
    "In the app, open Record and tap Import.",
  ],
  mac: [
    "An app in the Dock keeps its own, but starts empty.",
    "In the File menu, choose “Add to Dock”.",
    "In the app, open Record and choose Import.",
  ],
};

/** Every browser on an iPhone is Safari underneath. An iPad says that it is a Mac, but a Mac has no touch screen. */
function kindOfSafari() {
  const { userAgent, maxTouchPoints } = navigator;
  if (/iPhone|iPad/.test(userAgent) || (/Macintosh/.test(userAgent) && maxTouchPoints > 1)) return "ios";
  return /Macintosh.*Version\/.*Safari/.test(userAgent) ? "mac" : undefined;
}

/**
 * Safari has no way to offer installing, and gives the app a storage of its own.
 * @param {keyof typeof SAFARI_STEPS} kind
 */
function installSteps(kind) {
  const [app, ...steps] = SAFARI_STEPS[kind];
  return make(
    "details",
    {},
    make("summary", {}, "Install"),
    make("p", {}, `Safari clears your record after seven days of browsing without a visit here. ${app}`),
    make(
      "ol",
      {},
      make("li", {}, recordButton("Export your record"), ", if you have one."),
      ...steps.map((step) => make("li", {}, step)),
    ),
  );
}

/** Browsers clear a mere website's storage when they please, but spare an app that asks. */
function settleIn() {
  navigator.storage?.persist?.().catch(() => {});
  navigator.serviceWorker?.ready.then(({ active }) => active?.postMessage("installed"));
}

/**
 * Chromium sends a download link's request past the service worker, so offline it would fail.
 * @param {Event} event
 */
async function downloadFromCache(event) {
  if (!navigator.serviceWorker?.controller) return;
  event.preventDefault();
  const download = "going-to-boston.html";
  const response = await fetch(download).catch(() => undefined);
  document.querySelector(".offline .alert")?.remove();
  if (!response?.ok) {
    const alert = make("p", { className: "alert" }, "That file needs a connection, until the game is installed.");
    alert.setAttribute("role", "alert");
    return document.querySelector(".offline")?.prepend(alert);
  }
  const href = URL.createObjectURL(await response.blob());
  make("a", { href, download }).click();
}

/** The worker has stepped aside, so this page is the last from which anything can be exported. */
function sayGone() {
  const words = "The game has gone from this address, and will not open here again. Export your matches to keep them.";
  const alert = make("p", { className: "alert" }, words);
  alert.setAttribute("role", "alert");
  document.getElementById("gone")?.remove();
  document
    .querySelector("main")
    ?.prepend(make("div", { id: "gone", className: "card" }, alert, recordButton("Export in Record", "quiet")));
  show("offline-ready", false);
}

/**
 * A look that fails may mean no network, or that the site has gone. The worker finds out which.
 * @param {ServiceWorkerRegistration} registration
 * @param {() => unknown} fetchPages
 */
async function lookForUpdate(registration, fetchPages) {
  try {
    await registration.update();
  } catch {
    // Export is among the pages, which must be in hand before their cache goes.
    await Promise.allSettled([fetchPages()]);
    registration.active?.postMessage("unanswered");
  }
}

addEventListener("appinstalled", () => {
  show("install", false);
  settleIn();
});

/** @type {OfferOffline} */
async function offerOffline(fetchPages, installOffer) {
  const isInstalled = matchMedia("(display-mode: standalone)").matches;
  const safari = kindOfSafari();
  if (isInstalled) settleIn();
  // By this, Record says what Safari does with storage.
  if (safari) document.documentElement.dataset.safari = isInstalled ? "app" : safari;
  if (safari && !isInstalled) document.querySelector(".offline")?.append(installSteps(safari));
  installOffer.then(() => show("install", true));
  document.getElementById("one-file")?.addEventListener("click", downloadFromCache);
  document.getElementById("install")?.addEventListener("click", () => {
    installOffer.then((offer) => offer.prompt());
    // The button goes, and the focus must not go with it.
    /** @type {HTMLElement | null} */ (document.querySelector(".roll,.ending button,.page h2"))?.focus();
    show("install", false);
  });
  try {
    const workers = navigator.serviceWorker;
    if (workers.controller) fetchPages();
    const registration = await workers.register("sw.js");
    // `workers.ready` would also answer for another app's worker in a folder above ours.
    const worker = registration.active ?? registration.waiting ?? registration.installing;
    const report = () => show("offline-ready", registration.active?.state === "activated");
    worker?.addEventListener("statechange", report);
    report();
    workers.addEventListener("message", ({ data }) => data === "gone" && sayGone());
    if (registration.active) lookForUpdate(registration, fetchPages);
    // An installed app may be resumed for weeks, and never be loaded again.
    document.addEventListener("visibilitychange", () => document.hidden || lookForUpdate(registration, fetchPages));
  } catch {
    // Plain HTTP, or a private window.
  }
}

goingToBoston.offerOffline = offerOffline;
