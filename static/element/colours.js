// The colours of an article, read from its styles. A canvas would be simpler, but some browsers spoil what it gives.

/** @typedef {number[]} Rgba Red, green and blue up to 255, and alpha up to 1. */

/** @type {Record<string, Rgba>} */
const known = {};

/**
 * @param {string} colour As a computed style gives it.
 * @param {HTMLElement} probe One of our own. Mixing is how a browser is made to turn any other space into sRGB.
 */
function rgba(colour, probe) {
  if (!known[colour]) {
    const isPlain = colour.startsWith("rgb");
    probe.style.outlineColor = `color-mix(in srgb,${colour},${colour})`;
    const text = isPlain ? colour : getComputedStyle(probe).outlineColor;
    const [red, green, blue, alpha = 1] = (text.match(/-?[\d.]+(e-\d+)?/g) ?? []).map(Number);
    const scaled = (/** @type {number} */ part) =>
      Math.min(Math.max(text.startsWith("rgb") ? part : part * 255, 0), 255);
    known[colour] = [...[red, green, blue].map(scaled), alpha];
  }
  return known[colour];
}

/** @param {Rgba[]} layers From the bottom, which is opaque. */
function hex(layers) {
  const mixed = layers.reduce((under, over) => under.map((part, place) => part + (over[place] - part) * over[3]));
  return mixed
    .slice(0, 3)
    .map((part) => Math.round(part).toString(16).padStart(2, "0"))
    .join("");
}

/**
 * The colours behind an element, from the bottom, or none if a picture hides them.
 * @param {Element | null | undefined} element
 * @param {HTMLElement} probe
 * @returns {Rgba[] | undefined}
 */
function grounds(element, probe) {
  if (!element) return [];
  const { backgroundColor, backgroundImage } = getComputedStyle(element);
  const ground = rgba(backgroundColor, probe);
  if (ground[3] === 1) return [ground];
  if (backgroundImage !== "none") return undefined;
  const parent = element.assignedSlot ?? element.parentElement ?? /** @type {ShadowRoot} */ (element.parentNode).host;
  return grounds(parent, probe)?.concat([ground]);
}

/**
 * Those around an element, as options.
 * @param {Element} element
 * @param {HTMLElement} probe Its background is the browser's own, which is under everything.
 */
export function articleColours(element, probe) {
  const layers = grounds(element, probe);
  const under = [rgba(getComputedStyle(probe).backgroundColor, probe), ...(layers ?? [])];
  return `&paper=${layers ? hex(under) : ""}&ink=${hex([...under, rgba(getComputedStyle(element).color, probe)])}`;
}

/** A page that is always changing is looked at no more often than this. */
const PAUSE_MILLIS = 100;

/**
 * No one event tells that an article's colours have changed, so this calls after whatever might change them.
 * @param {() => void} look
 * @param {AbortSignal} signal
 */
export function watchArticle(look, signal) {
  let isDue = false;
  const soon = () => {
    if (isDue) return;
    isDue = true;
    setTimeout(() => {
      isDue = false;
      look();
    }, PAUSE_MILLIS);
  };
  const options = { capture: true, signal };
  for (const kind of ["transitionend", "animationend", "click", "load"]) document.addEventListener(kind, soon, options);
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", soon, options);
  const observer = new MutationObserver(soon);
  observer.observe(document, { attributes: true, childList: true, subtree: true });
  signal.onabort = () => observer.disconnect();
}
