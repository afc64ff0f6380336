import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const onPath = (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, "chromium"));

/** `cargo xtask` says where Chromium is. Run by hand, this looks on PATH, and then leaves it to Playwright. */
export const chromiumOptions = {
  executablePath: process.env.BOSTON_CHROMIUM ?? onPath.find(existsSync),
  args: ["--disable-background-networking"],
};
