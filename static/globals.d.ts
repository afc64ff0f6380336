// What scripts that are in different files share.

type InstallOffer = Event & { prompt(): Promise<unknown> };

/** The loader's global. src/browser/loader.rs has the wasm's side of it. */
declare const goingToBoston: {
  compile(name: string): Promise<WebAssembly.Module>;
  /** Adds a part's style sheet to the page, if it has one. */
  fetchStyles(part: string): Promise<unknown>;
  fetchAhead(): Promise<unknown>;
  /** Asks the app for a page or a dialog, by name. */
  open(name: string): void;
  /** From app.js. */
  run(wasm: WebAssembly.Module): Promise<unknown>;
  /** From offline.js. */
  offerOffline?(installOffer: Promise<InstallOffer>): Promise<void>;
};

/** From wasm-bindgen's script for the figure. */
declare function wasm_bindgen(options: { module_or_path: string }): Promise<unknown>;
