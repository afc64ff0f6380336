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

/** An iPhone has no way to offer installing, and gives the app a storage of its own. */
function installSteps() {
  const record = make("button", { type: "button" }, "Export your record");
  record.dataset.open = "record";
  const why =
    "Safari clears your record after seven days of browsing without a visit here. " +
    "An app on the Home Screen keeps its own, but starts empty.";
  const steps = [
    make("li", {}, record, ", if you have one."),
    make("li", {}, "Tap the browser’s Share button, then “Add to Home Screen”."),
    make("li", {}, "In the app, open Record and tap Import."),
  ];
  return make("details", {}, make("summary", {}, "Install"), make("p", {}, why), make("ol", {}, ...steps));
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

addEventListener("appinstalled", () => {
  show("install", false);
  settleIn();
});

/** @type {OfferOffline} */
async function offerOffline(fetchPages, installOffer) {
  const isInstalled = matchMedia("(display-mode: standalone)").matches;
  // An iPad says that it is a Mac, but a Mac has no touch screen.
  const isAppleTouch =
    /iPhone|iPad/.test(navigator.userAgent) || (/Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 1);
  if (isInstalled) settleIn();
  // By this, Record says what such a device does with storage.
  if (isAppleTouch) document.documentElement.dataset.ios = isInstalled ? "app" : "browser";
  if (isAppleTouch && !isInstalled) document.querySelector(".offline")?.append(installSteps());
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
    if (registration.active) await registration.update();
  } catch {
    // Plain HTTP, a private window, or simply no network for the update check.
  }
}

goingToBoston.offerOffline = offerOffline;
