import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** @param {string} program */
const onPath = (program) =>
  (process.env.PATH ?? "")
    .split(delimiter)
    .map((folder) => join(folder, program))
    .find(existsSync);

/** `cargo xtask` says where Chromium is. Run by hand, this looks on PATH, and then leaves it to Playwright. */
export const chromiumOptions = {
  executablePath: process.env.BOSTON_CHROMIUM ?? onPath("chromium"),
  args: ["--disable-background-networking"],
};

/** The same engine with no windows to build, in which tests take half as long. */
export const headlessShellOptions = {
  ...chromiumOptions,
  executablePath:
    process.env.BOSTON_HEADLESS_SHELL ?? onPath("chromium-headless-shell") ?? chromiumOptions.executablePath,
};
