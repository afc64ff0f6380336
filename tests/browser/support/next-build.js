import { readSite } from "./host.js";

/** The site as a later build would be: every hashed file under a new name, and a new version. */
export function nextBuild() {
  const rename = (text) =>
    text
      .replace(/\b(app|table|pages|figure|loader|rescue|words-\w+)-[0-9a-f]{8}\./g, "$1-0b0b0b0b.")
      .replace(/version:`\w+`/, "version:`b`");
  const rewrite = (name, body) =>
    /\.(html|js)$/.test(name) ? rename(String(body)).replace("<title>", "<title>B: ") : body;
  return new Map([...readSite()].map(([name, body]) => [rename(name), rewrite(name, body)]));
}
