// Installing, and working offline. Every part of it is an extra: the game plays without.
// The loader fetches this once the table is up, or at a press of the download link.

import { OFFLINE_TEXTS } from "./built.js";

const said = () => goingToBoston.spoken().words?.offline ?? OFFLINE_TEXTS;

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
  return make("button", { type: "button", className, onclick: () => goingToBoston.open("record") }, label);
}

/** @param {string} message */
function alertOf(message) {
  const alert = make("p", { className: "alert" }, message);
  alert.setAttribute("role", "alert");
  return alert;
}

/** Every browser on an iPhone is Safari underneath. An iPad says that it is a Mac, but a Mac has no touch screen. */
function kindOfSafari() {
  const { userAgent, maxTouchPoints } = navigator;
  if (/iPhone|iPad/.test(userAgent) || (/Macintosh/.test(userAgent) && maxTouchPoints > 1)) return "ios";
  return /Macintosh.*Version\/.*Safari/.test(userAgent) ? "mac" : undefined;
}

/**
 * Safari has no way to offer installing, and gives the app a storage of its own.
 * @param {"ios" | "mac"} kind
 */
function installSteps(kind) {
  const [[why, ...steps], [before, exporting, after]] = [said()[kind], said().exportFirst];
  const list = make(
    "ol",
    {},
    make("li", {}, before, recordButton(exporting), after),
    ...steps.map((step) => make("li", {}, step)),
  );
  return make("details", {}, make("summary", {}, said().install), make("p", {}, why), list);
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
  if (!response?.ok) return document.querySelector(".offline")?.prepend(alertOf(said().needsNetwork));
  const href = URL.createObjectURL(await response.blob());
  make("a", { href, download }).click();
}

/** The worker has stepped aside, so this page is the last from which anything can be exported. */
function sayGone() {
  document.getElementById("gone")?.remove();
  const card = make(
    "div",
    { id: "gone", className: "card" },
    alertOf(said().gone),
    recordButton(said().export, "quiet"),
  );
  document.querySelector("main")?.prepend(card);
  show("offline-ready", false);
}

/**
 * A look that fails may mean no network, or that the site has gone. The worker finds out which.
 * @param {ServiceWorkerRegistration} registration
 */
async function lookForUpdate(registration) {
  try {
    await registration.update();
  } catch {
    // Export is among the pages, which must be in hand before their cache goes.
    await goingToBoston.fetchAhead();
    registration.active?.postMessage("unanswered");
  }
}

/**
 * The game is ready to work offline only when the language in use is kept too.
 * @param {ServiceWorkerRegistration} registration
 */
function reportReadiness({ active }) {
  const { code, words, missing } = goingToBoston.spoken();
  const isWorking = active?.state === "activated";
  show("offline-ready", isWorking && !words && !missing);
  if (!isWorking || !words) return;
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => goingToBoston.spoken().code === code && show("offline-ready", true);
  active.postMessage({ language: code }, [port2]);
}

addEventListener("appinstalled", () => {
  show("install", false);
  settleIn();
});

/** @param {Promise<InstallOffer>} installOffer */
async function offerOffline(installOffer) {
  const isInstalled = matchMedia("(display-mode: standalone)").matches;
  const safari = kindOfSafari();
  if (isInstalled) settleIn();
  // By this, Record says what Safari does with storage.
  if (safari) document.documentElement.dataset.safari = isInstalled ? "app" : safari;
  if (safari && !isInstalled) {
    document.querySelector(".offline")?.append(installSteps(safari));
    addEventListener("boston-language", () =>
      document.querySelector(".offline details")?.replaceWith(installSteps(safari)),
    );
  }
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
    if (workers.controller) goingToBoston.fetchAhead();
    workers.addEventListener("controllerchange", goingToBoston.fetchAhead);
    const registration = await workers.register("sw.js");
    // `workers.ready` would also answer for another app's worker in a folder above ours.
    const worker = registration.active ?? registration.waiting ?? registration.installing;
    const report = () => reportReadiness(registration);
    worker?.addEventListener("statechange", report);
    for (const kind of ["boston-language", "online"]) addEventListener(kind, report);
    report();
    workers.addEventListener("message", ({ data }) => data === "gone" && sayGone());
    if (registration.active) lookForUpdate(registration);
    // An installed app may be resumed for weeks, and never be loaded again.
    document.addEventListener("visibilitychange", () => document.hidden || lookForUpdate(registration));
  } catch {
    // Plain HTTP, or a private window.
  }
}

goingToBoston.offerOffline = offerOffline;
