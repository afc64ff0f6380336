// Installing, and working offline. Every part of it is an extra: the game plays without.
// The loader fetches this once the table is up.

/**
 * @param {string} id
 * @param {boolean} shown
 */
function show(id, shown) {
  document.getElementById(id)?.toggleAttribute("hidden", !shown);
}

/** Browsers clear a mere website's storage when they please, but spare an app that asks. */
function keepStorage() {
  navigator.storage?.persist?.().catch(() => {});
}

/**
 * Chromium sends a download link's request past the service worker, so offline it would fail.
 * @param {Event} event
 */
async function downloadFromCache(event) {
  if (!navigator.serviceWorker?.controller) return;
  event.preventDefault();
  const download = "going-to-boston.html";
  const href = URL.createObjectURL(await (await fetch(download)).blob());
  Object.assign(document.createElement("a"), { href, download }).click();
}

addEventListener("appinstalled", () => {
  show("install", false);
  keepStorage();
});

/** @type {OfferOffline} */
async function offerOffline(fetchPages, installOffer) {
  const isInstalled = matchMedia("(display-mode: standalone)").matches;
  // An iPad says that it is a Mac, but a Mac has no touch screen.
  const isAppleTouch =
    /iPhone|iPad/.test(navigator.userAgent) || (/Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 1);
  if (isInstalled) keepStorage();
  show("install-steps", isAppleTouch && !isInstalled);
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
