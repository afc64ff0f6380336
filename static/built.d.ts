// What the build hands to the scripts. All but the last five come from src/bin/prerender.

/** Marks every message between the game and an article as ours. */
export const SOURCE: string;
export const FIRST_PAINT_KEY: string;
/** Keys that throw: those that press a button, and a presentation clicker's. */
export const BUTTON_KEYS: string[];
export const CLICKER_KEYS: string[];
export const FIGURE_VIEWS: string[];
/** The options that the element takes, and those that are on when the attribute is bare. */
export const OPTIONS: string[];
export const SWITCHES: string[];
/** By view, with no hyphen: a frame's name, that of a later one of its kind, and a figure's usual height. */
export const FRAMES: Record<string, [string, string, number | null]>;
export const HEIGHTS: { game: number; stacked: number; wide: number };

/** Messages for the loader. An argument stands in one as `{name}`. */
export type Texts = Record<
  | "rollUnknown"
  | "noWasm"
  | "fromDisk"
  | "sandboxed"
  | "wasmRefused"
  | "notDownloaded"
  | "panicked"
  | "matchKept"
  | "matchLost",
  string
>;

export type OfflineTexts = Record<"install" | "needsNetwork" | "gone" | "export", string> &
  Record<"exportFirst" | "ios" | "mac", string[]>;

// Messages, in English.
export const ON_PAPER: string;
export const TEXTS: Texts;
export const OFFLINE_TEXTS: OfflineTexts;

/** By code: a language's direction, and the file of its words. */
export const LANGUAGES: Record<string, [string, string | null]>;
/** Each file that a script needs, by its plain name. Null in the single file, which holds them all. */
export const FILES: Record<string, string> | null;
/** For each `wasm_split`, the plain names of the wasms that it needs. The last is its own. */
export const PARTS: Record<string, string[]>;
/** Only a release build is worth keeping offline. */
export const IS_RELEASE: boolean;
/** For the service worker. */
export const BUILD: {
  /** A hash of the build's final bytes. */
  version: string;
  /** What every visitor keeps. */
  files: string[];
  /** What is kept besides once the game is installed. */
  extras: string[];
  /** By code: what is kept of a language, once it has been used. */
  languages: Record<string, string[]>;
  /** A file name that this build's index.html holds, and no other's. */
  mark: string;
};
