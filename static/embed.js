// The <going-to-boston> element: an iframe of the game, kept as tall as its content.

const TAG = "going-to-boston";

const OPTIONS = (
  "game players computers one-die dice keep ace scoring goal rounds lives target ties level first " +
  "finish throws step view theme pace bonuses rotate practice real-dice sound odds"
).split(" ");

/** From here on the options are switches, which are on when the attribute is bare. */
const FIRST_SWITCH = OPTIONS.indexOf("bonuses");

/** About the height of a classic match, so that the article moves little when it arrives. */
const FIRST_HEIGHT = 880;

const script = /** @type {HTMLScriptElement | null} */ (
  document.currentScript ?? document.querySelector('script[src*="embed.js"]')
);
const game = new URL("index.html", script?.src);

let made = 0;

class GoingToBoston extends HTMLElement {
  static observedAttributes = OPTIONS;

  /** Numbered after the first, so that a screen reader can tell several apart. */
  #title = ++made === 1 ? "Going to Boston, a dice game" : `Going to Boston, dice game ${made}`;

  /** @type {HTMLIFrameElement | undefined} */
  #frame;

  /** The element's own children, put aside while the game is shown. @type {ChildNode[]} */
  #fallback = [];

  // The browser's own lazy loading begins thousands of pixels early, and not at all in some.
  #nearness = new IntersectionObserver(
    (entries) => {
      if (entries.some((entry) => entry.isIntersecting)) this.#load();
    },
    { rootMargin: "400px" },
  );

  #children = new MutationObserver(() => this.#putChildrenAside());

  /** @param {MessageEvent} event */
  #onMessage = ({ source, origin, data }) => {
    const frame = this.#frame;
    // A page that is itself sandboxed hands that on, and its frames have no origin.
    const isOurs = source === frame?.contentWindow && (origin === game.origin || origin === "null");
    if (!frame || !isOurs || data?.source !== TAG) return;
    if (data.type === "height" && data.height > 0) frame.style.height = `${data.height}px`;
    if (data.type === "state")
      this.dispatchEvent(new CustomEvent("boston-state", { detail: data, bubbles: true, composed: true }));
  };

  connectedCallback() {
    addEventListener("message", this.#onMessage);
    this.#children.observe(this, { childList: true });
    this.#draw();
  }

  disconnectedCallback() {
    removeEventListener("message", this.#onMessage);
    this.#nearness.disconnect();
    this.#children.disconnect();
    this.#frame = undefined;
    this.replaceChildren(...this.#fallback.splice(0));
  }

  /**
   * @param {string} _name
   * @param {string | null} before
   * @param {string | null} after
   */
  attributeChangedCallback(_name, before, after) {
    if (this.#frame && before !== after) this.#draw();
  }

  /** Always a new frame: sending the old one to a new address would add to the page's history. */
  #draw() {
    const frame = document.createElement("iframe");
    frame.title = this.#title;
    frame.name = this.#title;
    frame.loading = "lazy";
    // Set as properties, which a content security policy allows where it forbids inline styles.
    Object.assign(frame.style, {
      display: "block",
      width: "100%",
      border: "0",
      height: this.#frame?.style.height ?? `${FIRST_HEIGHT}px`,
    });
    if (getComputedStyle(this).display === "inline") this.style.display = "block";
    this.#frame?.remove();
    this.#frame = frame;
    this.#putChildrenAside();
    this.append(frame);
    this.#nearness.disconnect();
    this.#nearness.observe(frame);
  }

  #load() {
    const options = new URLSearchParams({ embed: "on" });
    OPTIONS.forEach((name, place) => {
      const value = this.getAttribute(name);
      if (value !== null) options.set(name, value || (place < FIRST_SWITCH ? "" : "on"));
    });
    this.#nearness.disconnect();
    const frame = this.#frame;
    if (!frame) return;
    // Given its address while out of the page, the frame makes no entry in the history.
    frame.remove();
    frame.src = `${game}#${options}`;
    this.append(frame);
  }

  #putChildrenAside() {
    for (const child of [...this.childNodes]) {
      if (child !== this.#frame) this.#fallback.push(this.removeChild(child));
    }
  }
}

if (!customElements.get(TAG)) customElements.define(TAG, GoingToBoston);
