// The <going-to-boston> element: a frame of the game or of a figure, in the article's colours.
// The frame is in a shadow root. The element never changes its own children or style, which a framework may own.

import { FRAMES, HEIGHTS, ON_PAPER, SOURCE } from "./built.js";
import { ATTRIBUTES, gamePage, optionsOf } from "./element/attributes.js";
import { articleColours, watchArticle } from "./element/colours.js";

const TAG = "going-to-boston";
/** How long a frame that has loaded may say nothing. */
const PATIENCE_MILLIS = 3000;

// The transition tells of a change in the article's text colour, whatever caused it.
const STYLES = `
:host { display: block; width: 100%; width: -moz-available; width: -webkit-fill-available }
:host([hidden]) { display: none !important }
[data-state] { display: block; width: 100%; min-height: inherit; border: 0; transition: color .2s }
[data-state=waiting] { border-radius: 16px; background: #8882 }
[data-state] ~ * { display: none }
[data-state=late] { float: left; margin-right: -100%; visibility: hidden }
[data-state=late] ~ :not([hidden]) { display: block; background: none }
:host::after { content: ""; display: block; clear: both }
slot { background: Canvas }
@media print {
  :host { min-height: 0 !important; break-inside: avoid }
  [data-state]:not([data-state=shown]) { display: none }
  [data-state=waiting] ~ :not([hidden]) { display: block; background: none }
  ::slotted(span) { height: auto !important; padding: 0 !important }
}`;

function define() {
  /** The frames' names, by which a screen reader tells them apart, and each game finds its own match. */
  const names = new Set();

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
    #number = 1;
    #sent = "";
    /** @type {AbortController | undefined} */
    #watching;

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
        this.#sent = "";
        this.#followColours();
      }
      if (data.type === "title") frame.title = data.title;
      if (data.type === "failed") this.#giveUp(frame);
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
      this.#watching?.abort();
      names.delete(this.#frame?.name);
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
      const [first, later, height] = FRAMES[this.#kind()];
      const named = (/** @type {number} */ number) => (number > 1 ? later.replace("{number}", `${number}`) : first);
      // One that has been moved keeps its number.
      if (names.has(named(this.#number))) this.#number = 1;
      while (names.has(named(this.#number))) this.#number++;
      const frame = document.createElement("iframe");
      frame.title = frame.name = named(this.#number);
      names.add(frame.name);
      frame.dataset.state = this.#room.dataset.state = "waiting";
      frame.ontransitionend = this.#followColours;
      frame.onload = () => setTimeout(() => this.#giveUp(frame), PATIENCE_MILLIS);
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
      return ["theme", "paper", "ink"].some((name) => this.#options.get(name)) ? "" : articleColours(this, this.#slot);
    }

    #followColours = () => {
      const colours = this.#frame ? this.#colours() : "";
      if (colours && colours !== this.#sent) this.#frame?.contentWindow?.postMessage(`${SOURCE}:${colours}`, "*");
      this.#sent = colours;
    };

    /**
     * The children take its room, unless it comes after all.
     * @param {HTMLIFrameElement} frame
     */
    #giveUp({ dataset, offsetWidth }) {
      // One that the article has hidden has no height to tell.
      if (dataset.state === "waiting" && offsetWidth) dataset.state = "late";
    }

    #load() {
      this.#nearness.disconnect();
      const frame = this.#frame;
      if (!frame) return;
      // The article's language may have changed since it was drawn.
      this.#options = optionsOf(this);
      const address = this.#address("") + this.#colours();
      // A page of any other name is the single file, or has been renamed, and has no figure.html to go with it.
      frame.src = this.#kind() === "play" ? address : address.replace("/index.html#", "/figure.html#");
      // Given its address before it is in the page, the frame makes no entry in the history.
      this.#room.replaceWith(frame);
      this.#watching = new AbortController();
      watchArticle(() => {
        this.attributeChangedCallback();
        this.#followColours();
      }, this.#watching.signal);
    }
  }

  // React and Vue hand a value such as `false` to a property, if there is one, and otherwise lose it.
  for (const name of ATTRIBUTES.filter((name) => name !== "lang")) {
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
