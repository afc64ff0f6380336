// Installing, and working offline. Every part of it is an extra: the game plays without.
// This is packaged into the loader.

/** @type {(Event & { prompt(): Promise<unknown> }) | undefined} */
let installOffer;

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

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  installOffer = /** @type {typeof installOffer} */ (event);
  show("install", true);
});

addEventListener("appinstalled", () => {
  show("install", false);
  keepStorage();
});

/** @param {() => unknown} fetchPages */
// biome-ignore lint/correctness/noUnusedVariables: loader.js calls it.
async function offerOffline(fetchPages) {
  const isInstalled = matchMedia("(display-mode: standalone)").matches;
  // An iPad says that it is a Mac, but a Mac has no touch screen.
  const isAppleTouch =
    /iPhone|iPad/.test(navigator.userAgent) || (/Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 1);
  if (isInstalled) keepStorage();
  show("install-steps", isAppleTouch && !isInstalled);
  show("install", installOffer !== undefined);
  document.getElementById("one-file")?.addEventListener("click", downloadFromCache);
  document.getElementById("install")?.addEventListener("click", () => {
    installOffer?.prompt();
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
