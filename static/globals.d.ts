// What scripts that are in different files share.

type InstallOffer = Event & { prompt(): Promise<unknown> };

/** A language's file, from src/bin/prerender/texts.rs. */
type Words = {
  /** Every message, for the wasm. */
  catalogue: string;
  firstScreen: string;
  /** By `data-say`. */
  page: Record<string, string>;
  texts: import("./built.js").Texts;
  offline: import("./built.js").OfflineTexts;
  /** These two are files' names. */
  rules: string;
  manifest: string;
};

/** The language that the page is in. English has no words here. src/browser/language.rs reads it too. */
type Spoken = {
  code: string;
  locale: string;
  words?: Words;
  catalogue?: string;
  /** The code of one that was asked for, and did not come. */
  missing?: string;
};

/** The loader's global. src/browser/loader.rs has the wasm's side of it. */
declare const goingToBoston: {
  compile(name: string): Promise<WebAssembly.Module>;
  /** Adds a part's style sheet to the page, if it has one. */
  fetchStyles(part: string): Promise<unknown>;
  fetchAhead(): Promise<unknown>;
  spoken(): Spoken;
  /** Asks the app for a page or a dialog, by name. */
  open(name: string): void;
  /** From app.js. */
  run(wasm: WebAssembly.Module): Promise<unknown>;
  /** From offline.js. */
  offerOffline?(installOffer: Promise<InstallOffer>): Promise<void>;
};

/** From wasm-bindgen's script for the figure. */
declare function wasm_bindgen(options: { module_or_path: Response }): Promise<unknown>;
