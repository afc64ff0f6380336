// Keeps one whole build in a cache, and answers from it.

import { BUILD } from "./built.js";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// With the scope in the name, neither other apps nor other copies of this one are touched.
const OURS = `going-to-boston ${worker.registration.scope} `;
const CACHE = OURS + BUILD.version;

const SINGLE_FILE = "going-to-boston.html";
const LANGUAGE_FILES = Object.values(BUILD.languages);
const KNOWN = [...BUILD.files, ...BUILD.extras, ...LANGUAGE_FILES.flat()];
/** The game plays without these, and some hosts will not serve a kind of file that they do not know. */
const DISPENSABLE = /\.(webmanifest|svg|png)$/;

/**
 * Fetches a file, and refuses whatever a half-finished deploy might send in its place. Scripts and
 * styles are not hashed, because a CDN may rewrite them.
 * @param {string} file
 * @param {RequestCache} cache
 */
async function fetchWhole(file, cache, address = file) {
  const response = await fetch(address, { cache });
  const body = await response.arrayBuffer();
  const isPage = response.headers.get("content-type")?.includes("html") ?? false;
  let isWhole = response.ok && (file.endsWith(".html") || !isPage);
  if (file.endsWith(".wasm")) isWhole = response.ok && WebAssembly.validate(body);
  if (file === "index.html") isWhole &&= new TextDecoder().decode(body).includes(BUILD.mark);
  if (!isWhole) throw new Error(`${file} is missing, or from another build`);
  // A copy forgets any redirect, which a page may not be answered with.
  return new Response(body, { headers: response.headers });
}

/**
 * A first visit has just downloaded much of the build, which need not come twice.
 * @param {string} file
 */
function fetchOnce(file) {
  const afresh = () => fetchWhole(file, "no-cache");
  if (worker.registration.active && !file.startsWith("words-")) return afresh();
  return fetchWhole(
    file,
    /^(index|app-|pages-|words-)/.test(file) ? "force-cache" : "no-cache",
    file.replace("index.html", "./"),
  ).catch(afresh);
}

/** @param {string[]} files */
async function keep(files) {
  const fetched = files.map((file) => (DISPENSABLE.test(file) ? fetchOnce(file).catch(() => {}) : fetchOnce(file)));
  const responses = await Promise.all(fetched);
  const cache = await caches.open(CACHE);
  await Promise.all(responses.map((response, place) => response && cache.put(files[place], response)));
}

async function install() {
  const files = [...BUILD.files];
  // Whoever had the extras or a language offline keeps them. A language's first file has the same name in every build.
  if (await caches.match(SINGLE_FILE)) files.push(...BUILD.extras);
  for (const own of LANGUAGE_FILES) if (await caches.match(own[0])) files.push(...own);
  await keep(files);
  // Open pages already hold all that they need, so they are neither waited for nor reloaded.
  await worker.skipWaiting();
}

async function keepExtras() {
  if (!(await caches.match(SINGLE_FILE, { cacheName: CACHE }))) await keep(BUILD.extras);
}

/**
 * @param {string} code
 * @param {MessagePort} asker It is told once that is done.
 */
async function keepLanguage(code, asker) {
  const files = BUILD.languages[code];
  if (!(await caches.match(files[0], { cacheName: CACHE }))) await keep(files);
  asker.postMessage("kept");
}

/** @param {string} [kept] */
async function deleteCaches(kept) {
  const old = (await caches.keys()).filter((name) => name.startsWith(OURS) && name !== kept);
  await Promise.all(old.map((name) => caches.delete(name)));
}

async function activate() {
  await deleteCaches(CACHE);
  await worker.clients.claim();
}

/**
 * "gone" if the host itself says that there is no such file, or sends something else under its name.
 * No answer, a server's error, a refusal and a redirect to a sign-in page say nothing of the kind.
 * @param {string} file
 */
async function ask(file) {
  try {
    const response = await fetch(file, { cache: "no-store", redirect: "manual" });
    if (response.ok) return (await response.text()).includes("goingToBoston") ? "ours" : "gone";
    return [404, 410].includes(response.status) ? "gone" : "unknown";
  } catch {
    return "unknown";
  }
}

/** Browsers keep a worker for ever when its site is removed. One missing file may be only a deploy under way. */
async function stepAsideIfGone() {
  const [script, ...page] = await Promise.all(["sw.js", "./", "index.html"].map(ask));
  if (script !== "gone" || page.includes("ours") || !page.includes("gone")) return;
  const pages = await worker.clients.matchAll();
  await worker.registration.unregister();
  await deleteCaches();
  for (const page of pages) page.postMessage("gone");
}

/**
 * @param {Request} request
 * @param {string} file
 * @returns {Promise<Response>}
 */
async function answer(request, file) {
  const cached = await caches.match(file, { cacheName: CACHE });
  if (cached) return cached;
  // Another app on the origin may have cleared every cache.
  if (file === "index.html") install().catch(() => {});
  // With no network the app draws a figure, as it does in the single file.
  return file === "figure.html" ? fetch(request).catch(() => answer(request, "index.html")) : fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
// offline.js says which language is in use, when the game is installed, and when a look for an update went unanswered.
worker.addEventListener("message", (event) => {
  const { data, ports } = event;
  if (data.language) event.waitUntil(keepLanguage(data.language, ports[0]));
  else event.waitUntil(data === "installed" ? keepExtras() : stepAsideIfGone());
});
worker.addEventListener("fetch", (event) => {
  const { scope } = worker.registration;
  const { url, method } = event.request;
  const path = url.slice(scope.length).split(/[?#]/)[0];
  // Some hosts drop ".html" from addresses.
  const file = KNOWN.find((name) => name === (path || "index.html") || name === `${path}.html`);
  if (method === "GET" && url.startsWith(scope) && file) event.respondWith(answer(event.request, file));
});
