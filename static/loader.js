// Starts the wasm, and stands in for it until then: it keeps early presses and explains failures.
// It is part of the page and runs before the first paint, so that the theme is right and no press is missed. Keep it small.

const root = document.documentElement;
const isSingleFile = !FILES;

/** @type {Record<string, Part>} */
const parts = {};
/** @type {string[]} */
const presses = [];
/** @type {ShowPages | undefined} */
let showPages;
/** @type {Parameters<ShowPages> | undefined} */
let wantedPage;
/** @type {Promise<() => Promise<unknown>> | undefined} */
let pagesFetch;
let pagesStarting = false;
/** A figure starts the table only if the reader goes on to the game. */
let tableStarting = false;
let hasTable = false;
/** @type {Promise<unknown> | undefined} */
let lookStart;
/** @type {Promise<unknown> | undefined} */
let offlineStart;

/** @type {Promise<unknown>} */
const parsed = new Promise((resolve) => {
  if (document.readyState === "loading") addEventListener("DOMContentLoaded", resolve);
  else resolve(null);
});

/** Hidden pages draw no frames, so this does not wait long for one. */
const afterFrame = () =>
  new Promise((resolve) => {
    const late = setTimeout(resolve, 250);
    requestAnimationFrame(() => {
      clearTimeout(late);
      setTimeout(resolve);
    });
  });

/** @param {string} selector */
const find = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

/** @param {(storage: Storage) => string | null} read */
function fromStorage(read) {
  try {
    return read(localStorage) ?? "";
  } catch {
    return "";
  }
}

/** @param {string} key */
const stored = (key) => fromStorage((storage) => storage.getItem(`going-to-boston:${key}`));

const address = () => `${location.search.slice(1)}&${location.hash.slice(1)}`;

// Only a first guess, so that the page does not flash. The wasm reads the options properly.
/** @param {string} text */
const parse = (text) =>
  new URLSearchParams(
    text
      .toLowerCase()
      .replace(/%20|\+|amp;|[.,;!)]+$/g, "")
      .replace(/\?/g, "&"),
  );
const asked = parse(address());
const isEmbedded = /^(on|true|yes|1)$/.test(asked.get("embed") ?? "");
const isFigure = /^(turn|chart|scores|kept.?dice)$/.test(asked.getAll("view").pop() ?? "");
const hasStorage = !isEmbedded && !isFigure;
/** Whether offline.js is wanted here, and has yet to come or fail. */
let awaitsOffline = RELEASE && !isSingleFile && !isEmbedded;
const chosen = parse(hasStorage ? (stored("settings").match(/"data":"(.*)"/)?.[1] ?? "") : "");
/** @param {string} name */
const guess = (name) => asked.getAll(name).pop() ?? chosen.get(name);

/** Options that leave the match a new classic one, and the tags that newsletters and social sites add. */
const HARMLESS =
  /^(game=classic$|(scoring|view|embed|theme|pace|sound|odds|panels|reveal|accent|felt|paper|ink|font|utm_\w+|\w+clid)=)/;
const scoring = guess("scoring") ?? "addition";

/** What the first screen may have wrong, and so leaves unsaid. */
const unsure = {
  match:
    [...asked].some((option) => !HARMLESS.test(option.join("="))) ||
    (hasStorage && /"throws":"\d/.test(stored(`classic:${scoring}`))),
  scoring: scoring !== "addition",
  odds: (guess("odds") ?? "on") !== "on",
  record: !isFigure && fromStorage((storage) => Object.keys(storage).join()).includes("going-to-boston:result"),
};

/** The oldest browsers in .browserslistrc are the first with both dialogs and WebAssembly's reference types. */
function isOutdated() {
  try {
    if (globalThis.WebAssembly) new WebAssembly.Table({ element: "externref", initial: 0 });
    return !HTMLDialogElement.prototype.showModal;
  } catch {
    return true;
  }
}

root.dataset.state = isOutdated() ? "outdated" : "loading";
root.dataset.unsure = Object.entries(unsure)
  .flatMap(([what, isUnsure]) => (isUnsure ? what : []))
  .join(" ");
root.dataset.theme = guess("theme") ?? "auto";
root.dataset.view = guess("view") ?? "play";
root.dataset.panels = /^(off|false|no|0)$/.test(guess("panels") ?? "") ? "off" : "on";
root.toggleAttribute("data-first-frame", !isEmbedded);
root.toggleAttribute("data-embed", isEmbedded);

/**
 * @param {string} message
 * @param {string} [state] "failed" takes the table away, and "hampered" leaves it.
 */
async function explain(message, state = "failed") {
  await parsed;
  if (root.dataset.state === "failed") return;
  root.dataset.state = state;
  const alert = find("#trouble .alert");
  alert.setAttribute("role", "alert");
  alert.textContent = message;
}

/** Some hosts send "boston/index.html" on to "boston", from where nothing beside the page can be found. */
async function enterFolder() {
  if (!FILES || /(\/|\.html)$/.test(location.pathname)) return;
  const inside = new URL(location.href);
  inside.pathname += "/";
  // Or it is this page under another name, with its ".html" dropped.
  const answer = await fetch(new URL(FILES["table.js"], inside));
  if (answer.ok && !answer.headers.get("content-type")?.includes("html"))
    history.replaceState(history.state, "", inside);
}
const located = enterFolder().catch(() => {});

/**
 * @param {"script" | "link"} tag
 * @param {object} properties
 */
async function attach(tag, properties) {
  await located;
  return new Promise((onload, onerror) => {
    document.head.append(Object.assign(document.createElement(tag), properties, { onload, onerror }));
  });
}

/** @param {string} name */
const fetchSheet = (name) => FILES && attach("link", { rel: "stylesheet", href: FILES[`${name}.css`] });

/** @param {string} name */
async function fetchWasm(name) {
  if (!FILES) {
    await parsed;
    const text = atob(find(`#${name}-wasm`).textContent ?? "");
    return new Uint8Array(text.length).map((_, place) => text.charCodeAt(place));
  }
  await located;
  const response = await fetch(FILES[`${name}.wasm`]);
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  // Browsers compile a wasm as it comes only if the host gives it exactly this type.
  return response.headers.get("content-type") === "application/wasm" ? response : response.arrayBuffer();
}

/**
 * Downloads a part, and gives the function that runs it.
 * @param {string} name
 */
async function fetchPart(name) {
  const [wasm] = await Promise.all([
    fetchWasm(name),
    FILES && attach("script", { src: FILES[`${name}.js`] }),
    name === "pages" && fetchSheet(name),
    parsed,
  ]);
  return () =>
    parts[name].init((imports) =>
      wasm instanceof Response
        ? WebAssembly.instantiateStreaming(wasm, imports)
        : WebAssembly.instantiate(wasm, imports),
    );
}

/** Fetched ahead, the pages open at once, and an update cannot take them from under an open tab. */
function fetchPages() {
  pagesFetch ??= fetchPart("pages");
  pagesFetch.catch(() => {
    pagesFetch = undefined;
  });
  return pagesFetch;
}

/** What a reload would do to the match in hand. An embed's is only in memory, and so is one that could not be saved. */
const onReload = () =>
  isEmbedded || unsaved.size > 0 ? "Reloading would start the match again." : "Reload if need be: your match is kept.";

async function startPages() {
  pagesStarting = true;
  try {
    await (await fetchPages())();
  } catch {
    pagesFetch = undefined;
    pagesStarting = false;
    explain(`That page did not download. Check the connection and try again. ${onReload()}`, "hampered");
    const [, , dialog, reply] = wantedPage ?? [];
    if (dialog) reply?.("close", "");
  }
}

/** Only for an address with a host's colours or font. Without it, the game has its own. */
function startLook() {
  if (/(accent|felt|paper|ink|font)=/i.test(address()))
    lookStart ??= fetchPart("look")
      .then((run) => run())
      .catch(() => {});
  return lookStart;
}

function startOffline() {
  if (FILES)
    offlineStart ??= attach("script", { src: FILES["offline.js"] })
      .catch(() => {})
      .then(() => {
        awaitsOffline = false;
        goingToBoston.offerOffline?.(fetchPages, installOffer);
      });
  return offlineStart;
}

/** @param {() => Promise<() => Promise<unknown>>} download */
async function start(download) {
  if (root.dataset.state === "outdated") return;
  if (!globalThis.WebAssembly) {
    return explain("The game cannot start, because WebAssembly is turned off in this browser.");
  }
  if (FILES && location.protocol === "file:") {
    return explain("This page cannot run from disk. Open going-to-boston.html, the game in one file, instead.");
  }
  try {
    await (await download())();
  } catch (error) {
    if (FILES && origin === "null") {
      explain(
        "This frame’s sandbox blocks the game’s download. Add allow-same-origin to it, or frame going-to-boston.html instead.",
      );
    } else if (error instanceof WebAssembly.CompileError && !/policy|CSP|embedder/i.test(error.message)) {
      explain("This browser is too old to run the game, or its WebAssembly was damaged on the way.");
    } else {
      const detail = error instanceof Error ? ` (${error.message})` : "";
      explain(`The game cannot start, because its WebAssembly did not download or was blocked${detail}.`);
    }
  }
}

function startTable() {
  if (!tableStarting) start(() => fetchPart("table"));
  tableStarting = true;
}

function startFigure() {
  pagesStarting = true;
  wantedPage = [address(), "", "", () => {}];
  return start(fetchPages);
}

/**
 * A panic stops Yew from drawing, so the message has to come from out here.
 * @param {unknown} error
 */
function onError(error) {
  if (error instanceof Error && /wasm/i.test(`${error.stack}`) && root.dataset.state !== "failed") {
    explain(`Something went wrong in the game. ${onReload()}`);
  }
}

addEventListener("error", (event) => onError(event.error));
addEventListener("unhandledrejection", (event) => onError(event.reason));

/** However many early presses there are, they are one throw. Its dice tumble until the wasm lands them. */
function rollEarly() {
  if (unsure.match || presses.includes("roll")) return;
  presses.push("roll");
  find(".roll").setAttribute("aria-disabled", "true");
  find(".toggle").setAttribute("aria-disabled", "true");
  if (guess("pace") !== "instant") root.dataset.early = "on";
}

addEventListener("click", (event) => {
  const control = /** @type {Element} */ (event.target).closest?.(
    "#reload,#one-file,.roll,.tray,.toggle,.faces,[data-open]",
  );
  if (!(control instanceof HTMLElement)) return;
  if (control.id === "reload") {
    location.reload();
  } else if (control.id === "one-file") {
    // With no network the link works only through offline.js, so an early press is made again once that is here.
    if (!awaitsOffline) return;
    event.preventDefault();
    startOffline()?.then(() => control.click());
  } else if (hasTable) {
    if (control.id === "dismiss") root.dataset.state = "ready";
    if (FILES) fetchPages();
  } else if (control.dataset.open) {
    event.preventDefault();
    presses.push(control.dataset.open);
    startTable();
  } else if (!control.matches(".toggle")) {
    rollEarly();
  } else if (!presses.includes("roll")) {
    presses.push("scoring");
    root.dataset.unsure += " scoring";
  }
});

// The same keys as in src/ui/table/events.rs.
addEventListener("keydown", (event) => {
  const isThrow =
    /^(PageDown|ArrowRight)$/.test(event.key) || (/^( |Enter)$/.test(event.key) && event.target === document.body);
  const isPlain = !(event.ctrlKey || event.metaKey || event.altKey || event.shiftKey);
  if (
    isThrow &&
    isPlain &&
    root.dataset.state === "loading" &&
    root.dataset.view === "play" &&
    !isEmbedded &&
    find(".toggle")
  ) {
    event.preventDefault();
    rollEarly();
  }
});

parsed.then(() => {
  if (unsure.match && root.dataset.state === "loading") {
    find(".roll").setAttribute("aria-disabled", "true");
    find(".roll").textContent = "Roll dice";
  }
  if (!isEmbedded) return;
  // The article has its own banner and main part, so the game is one landmark with the frame's name.
  const main = find("main");
  main.setAttribute("aria-label", window.name || document.title);
  main.prepend(find("h1"));
});

function reportHeight() {
  let height = 0;
  // The body's own height, never the frame's: measuring the frame would let it grow but not shrink.
  const report = () => {
    const now = Math.ceil(document.body.getBoundingClientRect().height);
    if (now !== height) parent.postMessage({ source: "going-to-boston", type: "height", height: now }, "*");
    height = now;
  };
  new ResizeObserver(report).observe(document.body);
  // A frame that is out of sight is not drawn, and the observer waits for that.
  setTimeout(report);
}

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

const unsaved = new Map();
/** Firefox would put the question to the player, so there it waits until the game is installed. */
let mayAskToPersist = !isEmbedded && !navigator.userAgent.includes("Firefox/");

// The wasm's side of this is src/browser/loader.rs.
Object.assign(globalThis, {
  goingToBoston: {
    parts,
    unsaved: () => unsaved,
    stored() {
      if (mayAskToPersist) navigator.storage?.persist?.().catch(() => {});
      mayAskToPersist = false;
    },
    isSingleFile: () => isSingleFile,
    rulesArticle: () => parts.pages.article,
    started() {
      hasTable = true;
      root.dataset.state = "ready";
      delete root.dataset.unsure;
      delete root.dataset.firstFrame;
      // A press that was waiting is answered first.
      if (awaitsOffline) afterFrame().then(afterFrame).then(startOffline);
      return presses.join();
    },
    /** @type {ShowPages} */
    showPages(...request) {
      const [address, , dialog] = request;
      wantedPage = request;
      if (showPages) showPages(...request);
      else if ((address || dialog) && !pagesStarting) startPages();
    },
    /** @param {ShowPages} show */
    pagesStarted(show) {
      showPages = show;
      if (root.dataset.state === "hampered" || !hasTable) root.dataset.state = "ready";
      if (wantedPage) show(...wantedPage);
    },
  },
});

/** The browser's own bar takes the page's colour, whether the system, the player or the link chose it. */
function paintBar() {
  const paper = getComputedStyle(root).getPropertyValue("--paper").trim();
  if (paper) for (const bar of document.querySelectorAll("[name=theme-color]")) bar.setAttribute("content", paper);
}

// What is below the fold waits a moment, for an early press or a wasm that is already here.
parsed.then(afterFrame).then(() => {
  paintBar();
  setTimeout(() => delete root.dataset.firstFrame, 300);
});
new MutationObserver(paintBar).observe(root, { attributeFilter: ["data-theme", "style"] });
matchMedia("(prefers-color-scheme: dark)").onchange = paintBar;
addEventListener("popstate", () => {
  startTable();
  startLook();
});

const dressing = [isEmbedded && fetchSheet("guest"), isFigure ? startFigure() : startLook()].filter(Boolean);
root.toggleAttribute("data-veiled", dressing.length > 0);
Promise.allSettled([...dressing, parsed]).then(() => {
  root.removeAttribute("data-veiled");
  if (isEmbedded) reportHeight();
});
if (!isFigure) startTable();
