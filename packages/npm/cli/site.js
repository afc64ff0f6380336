// The site that this package carries.

import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const FOLDER = fileURLToPath(new URL("../site", import.meta.url));

export const VERSION = readFileSync(join(FOLDER, "VERSION.txt"), "utf8").trim();

/** Every file, by its path in an address. */
export function readSite() {
  const paths = readdirSync(FOLDER, { recursive: true, encoding: "utf8" });
  const files = paths.filter((path) => statSync(join(FOLDER, path)).isFile());
  return new Map(files.map((path) => [path.replaceAll("\\", "/"), readFileSync(join(FOLDER, path))]));
}
