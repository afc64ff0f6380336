// The <going-to-boston> element: a frame of the game or of a figure, in the article's colours.
// The frame is in a shadow root. The element never changes its own children or style, which a framework may own.

import { FRAMES, HEIGHTS, ON_PAPER, OPTIONS, SOURCE, SWITCHES } from "./built.js";

const TAG = "going-to-boston";
const ATTRIBUTES = [...OPTIONS, "src"];

// The transition is how a change of the article's text colour is noticed, whatever caused it.
const STYLES = `
:host { display: block; width: 100%; width: -moz-available; width: -webkit-fill-available }
:host([hidden]) { display: none !important }
[data-state] { display: block; width: 100%; min-height: inherit; border: 0; transition: color .2s }
[data-state=waiting] { border-radius: 16px; background: #8882 }
[data-state] ~ * { display: none }
slot { background: Canvas }
@media print {
  :host { min-height: 0 !important; break-inside: avoid }
  [data-state=waiting] { display: none }
  [data-state=waiting] ~ :not([hidden]) { display: block; background: none }
  ::slotted(span) { height: auto !important; padding: 0 !important }
}`;

/** Where this script came from. A server has no document, and a module has no current script. */
const script = /** @type {HTMLScriptElement | null | undefined} */ (
  globalThis.document?.currentScript ?? globalThis.document?.querySelector('script[src*="embed.js"]')
);

/** @type {CanvasRenderingContext2D | null} */
let sharedCanvas = null;

/**
 * Browsers spell colours in many ways, and only a canvas gives them all as numbers.
 * @param {string[]} layers From the bottom.
 */
function hex(layers) {
  sharedCanvas ??= document.createElement("canvas").getContext("2d", { willReadFrequently: true });
  const canvas = /** @type {CanvasRenderingContext2D} */ (sharedCanvas);
  canvas.clearRect(0, 0, 1, 1);
  for (const layer of layers) {
    canvas.fillStyle = layer;
    canvas.fillRect(0, 0, 1, 1);
  }
  return [...canvas.getImageData(0, 0, 1, 1).data].map((part) => part.toString(16).padStart(2, "0")).join("");
}

/**
 * The colours behind an element, from the bottom, or none if a picture hides them.
 * @param {Element | null | undefined} element
 * @returns {string[] | undefined}
 */
function grounds(element) {
  if (!element) return [];
  const { backgroundColor, backgroundImage } = getComputedStyle(element);
  if (hex([backgroundColor]).endsWith("ff")) return [backgroundColor];
  if (backgroundImage !== "none") return undefined;
  const parent = element.assignedSlot ?? element.parentElement ?? /** @type {ShadowRoot} */ (element.parentNode).host;
  return grounds(parent)?.concat(backgroundColor);
}

/**
 * An element's options. A word processor's quotes do not hold a value together, so the words after
 * the first come as attributes of their own, in lower case.
 * @param {Element} element
 */
function optionsOf(element) {
  const options = new URLSearchParams({ embed: "on" });
  const attributes = [...element.attributes];
  for (let attribute = attributes.shift(); attribute; attribute = attributes.shift()) {
    let { name, value } = attribute;
    while (/^[“”„″‘’‚«»][^“”″»]*$/.test(value) && !/.[‘’]$/.test(value) && attributes[0]?.value === "") {
      value += ` ${attributes.shift()?.name.replace(/(^|,)./g, (initial) => initial.toUpperCase())}`;
    }
    value = value.replace(/^[“”„″«»]([^“”″]*)[“”″«»]$|^[‘’‚](.*)[‘’′]$/, "$1$2");
    if (ATTRIBUTES.includes(name)) options.set(name, value || (SWITCHES.includes(name) ? "on" : ""));
  }
  return options;
}

/**
 * The game's page, if there is any way to know it.
 * @param {string | null} src Its folder, or a page in that.
 */
function gamePage(src) {
  try {
    const page = src
      ? new URL(src.endsWith(".html") ? src : src.replace(/\/?$/, "/index.html"), document.baseURI)
      : new URL("index.html", script?.src);
    return /^(https?|file):/.test(page.protocol) ? page : undefined;
  } catch {
    return undefined;
  }
}

function define() {
  /** How many of each kind there have been, so that a screen reader can tell several apart. @type {Record<string, number>} */
  const made = {};

  class GoingToBoston extends HTMLElement {
    static observedAttributes = ATTRIBUTES;

    #shadow = this.attachShadow({ mode: "open" });
    #slot = document.createElement("slot");
    /** Stands in for the children on paper, if there are none. */
    #link = document.createElement("a");
    /** Holds the frame's room until that is near. Even an empty frame is a whole document to set up. */
    #room = document.createElement("div");
    /** An upgrade tells of every attribute before it tells of this. */
    #isInPage = false;
    /** @type {HTMLIFrameElement | undefined} */
    #frame;
    /** @type {URL | undefined} */
    #page;
    #options = new URLSearchParams();
    /** @type {Record<string, number>} */
    #numbers = {};

    // The browser's own lazy loading begins thousands of pixels early, and not at all in some.
    #nearness = new IntersectionObserver(
      (entries) => {
        if (entries.some((entry) => entry.isIntersecting)) this.#load();
      },
      { rootMargin: "400px" },
    );

    constructor() {
      super();
      // A content security policy allows the first, but Safari before 16.4 has only the second.
      if (this.#shadow.adoptedStyleSheets) {
        const sheet = new CSSStyleSheet();
        sheet.replaceSync(STYLES);
        this.#shadow.adoptedStyleSheets = [sheet];
      } else {
        this.#shadow.append(Object.assign(document.createElement("style"), { textContent: STYLES }));
      }
      this.#shadow.append(this.#slot, this.#link);
      this.#slot.addEventListener("slotchange", () => this.#offerLink());
    }

    /** @param {MessageEvent} event */
    #onMessage = ({ source, origin, data }) => {
      const frame = this.#frame;
      // A page that is itself sandboxed hands that on, and its frames have no origin.
      const isOurs = source === frame?.contentWindow && (origin === this.#page?.origin || origin === "null");
      if (!frame || !isOurs || data?.source !== SOURCE) return;
      if (data.type === "height" && data.height > 0) {
        frame.style.height = `${data.height}px`;
        frame.dataset.state = "shown";
        this.#sendColours();
      }
      if (data.type === "state")
        this.dispatchEvent(new CustomEvent("boston-state", { detail: data, bubbles: true, composed: true }));
    };

    connectedCallback() {
      addEventListener("message", this.#onMessage);
      this.#isInPage = true;
      this.#draw();
    }

    disconnectedCallback() {
      removeEventListener("message", this.#onMessage);
      this.#isInPage = false;
      this.#clear();
    }

    attributeChangedCallback() {
      if (this.#isInPage && `${optionsOf(this)}` !== `${this.#options}`) this.#draw();
    }

    #clear() {
      this.#nearness.disconnect();
      this.#room.remove();
      this.#frame?.remove();
      this.#frame = undefined;
    }

    /** Always a new frame: sending the old one to a new address would add to the page's history. */
    #draw() {
      this.#options = optionsOf(this);
      this.#page = gamePage(this.#options.get("src"));
      this.#clear();
      this.#offerLink();
      if (!this.#page) return console.warn(`<${TAG}> needs a src attribute: the address of the game’s folder.`);
      const kind = this.#kind();
      const [name, laterName, height] = FRAMES[kind];
      this.#numbers[kind] ??= made[kind] = (made[kind] ?? 0) + 1;
      const frame = document.createElement("iframe");
      frame.title = this.#numbers[kind] > 1 ? laterName.replace("{number}", `${this.#numbers[kind]}`) : name;
      frame.name = frame.title;
      frame.dataset.state = this.#room.dataset.state = "waiting";
      frame.ontransitionend = () => this.#sendColours();
      // A snippet gives a figure's own height, as the element's least.
      const isStacked = this.clientWidth < HEIGHTS.wide && !/^(off|false|no|0)$/.test(this.#word("panels"));
      frame.style.height = `${height ? Number.parseFloat(getComputedStyle(this).minHeight) || height : isStacked ? HEIGHTS.stacked : HEIGHTS.game}px`;
      this.#frame = frame;
      this.#room.style.height = frame.style.height;
      this.#shadow.prepend(this.#room);
      this.#nearness.observe(this.#room);
    }

    /** @param {string} name */
    #word(name) {
      return (this.#options.get(name) ?? "").toLowerCase().replace(/[\s_-]/g, "");
    }

    /** Its key in `FRAMES`. */
    #kind() {
      return Object.keys(FRAMES).find((kind) => kind === this.#word("view")) ?? "play";
    }

    /** @param {string} without */
    #address(without) {
      const options = new URLSearchParams(this.#options);
      for (const name of ["src", without]) options.delete(name);
      return `${this.#page}#${options}`;
    }

    #offerLink() {
      const hidden = !this.#page || !!this.textContent?.trim();
      Object.assign(this.#link, {
        hidden,
        href: this.#address("embed"),
        textContent: ON_PAPER.replace("{address}", () => `${this.#page}`),
      });
    }

    /** The article's, as options, unless the element has a look of its own. */
    #colours() {
      if (["theme", "paper", "ink"].some((name) => this.#options.get(name))) return "";
      const layers = grounds(this);
      const under = [getComputedStyle(this.#slot).backgroundColor, ...(layers ?? [])];
      const ink = hex([...under, getComputedStyle(this).color]);
      return `&paper=${layers ? hex(under).slice(0, 6) : ""}&ink=${ink.slice(0, 6)}`;
    }

    #sendColours() {
      const colours = this.#colours();
      if (colours) this.#frame?.contentWindow?.postMessage(`${SOURCE}:${colours}`, "*");
    }

    #load() {
      this.#nearness.disconnect();
      const frame = this.#frame;
      if (!frame) return;
      const address = this.#address("") + this.#colours();
      // A page of any other name is the single file, or has been renamed, and has no figure.html to go with it.
      frame.src = this.#kind() === "play" ? address : address.replace("/index.html#", "/figure.html#");
      // Given its address before it is in the page, the frame makes no entry in the history.
      this.#room.replaceWith(frame);
    }
  }

  // React and Vue hand a value such as `false` to a property, if there is one, and otherwise lose it.
  for (const name of ATTRIBUTES) {
    Object.defineProperty(GoingToBoston.prototype, name, {
      get() {
        return this.getAttribute(name);
      },
      set(value) {
        if (value === null || value === undefined) this.removeAttribute(name);
        else this.setAttribute(name, value);
      },
    });
  }
  customElements.define(TAG, GoingToBoston);
}

if (globalThis.customElements && !customElements.get(TAG)) define();
