// What `cargo xtask package` puts in front of the scripts, and what they share.

/** One of the two wasm modules, with wasm-bindgen's script for it. */
interface Part {
  init(instantiate: (imports: WebAssembly.Imports) => Promise<unknown>): Promise<unknown>;
  /** The rules article, which comes with the pages. */
  article?: string;
}

/** A request to the pages, and the way to reply: see src/bridge.rs. */
type ShowPages = (
  address: string,
  table: string,
  dialog: string,
  reply: (name: string, detail: string) => void,
) => void;

type InstallOffer = Event & { prompt(): Promise<unknown> };
type OfferOffline = (fetchPages: () => unknown, installOffer: Promise<InstallOffer>) => Promise<void>;

/** The loader's global, as far as offline.js has a part in it. */
declare const goingToBoston: { offerOffline?: OfferOffline };

/** For the loader: each built file by its plain name. Null in the single file, which holds them all. */
declare const FILES: Record<string, string> | null;

/** For the loader: whether this is a release build, which alone is worth keeping offline. */
declare const RELEASE: boolean;

/** For rescue.js: the files that hold what index.html has inline. */
declare const INLINED: { sheet: string; loader: string };

/** For the service worker. */
declare const BUILD: {
  /** A hash of the build's final bytes. */
  version: string;
  /** What every visitor keeps. */
  files: string[];
  /** What is kept besides once the game is installed. */
  extras: string[];
  /** A file name that this build's index.html holds, and no other's. */
  mark: string;
};
