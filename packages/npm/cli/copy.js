// Copies the site into a folder. A file there is ours only if it is just as we wrote it, or would write it.

import { createHash, randomUUID } from "node:crypto";
import { lstatSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { Refusal, say } from "./messages.js";
import { readSite, VERSION } from "./site.js";

/** Lists what was copied. It is no dotfile, since some tools leave those behind. */
const RECEIPT = "going-to-boston.json";
const FORMAT = "going-to-boston-copy";
const FORMAT_VERSION = 1;
/** A visitor who gets one of these then asks for all the rest. */
const LAST = ["index.html", "sw.js"];
/** The site is one folder deep, and a receipt may not lead out of it. */
const PLAIN_PATH = /^(\w[\w.-]*\/)?\w[\w.-]*$/;

/**
 * Git may change a checkout's line endings.
 * @param {Buffer} bytes
 */
const hash = (bytes) =>
  createHash("sha256").update(bytes.toString("latin1").replaceAll("\r\n", "\n"), "latin1").digest("hex");

/**
 * A file's bytes, or null for what is anything else or lies behind a link. Undefined if nothing is there.
 * @param {string} folder
 * @param {string} name
 */
function look(folder, name) {
  const entry = (/** @type {string} */ path) => lstatSync(join(folder, path), { throwIfNoEntry: false });
  if (name.includes("/") && entry(dirname(name))?.isDirectory() === false) return null;
  const found = entry(name);
  return found && (found.isFile() ? readFileSync(join(folder, name)) : null);
}

/**
 * The hash of each file of an earlier copy, if there is one.
 * @param {string} folder
 * @returns {Map<string, unknown> | undefined}
 */
function readReceipt(folder) {
  const bytes = look(folder, RECEIPT);
  if (bytes === undefined) return undefined;
  let receipt;
  try {
    receipt = JSON.parse(`${bytes}`.trim());
  } catch {}
  if (receipt?.format !== FORMAT) throw new Refusal(say.inTheWay(folder, [RECEIPT]));
  if (receipt.v > FORMAT_VERSION) throw new Refusal(say.newerCopy(folder));
  return new Map(Object.entries(receipt.files ?? {}).filter(([name]) => PLAIN_PATH.test(name)));
}

/**
 * Whole or not at all, so that a copy that is cut short can be made again.
 * @param {string} path
 * @param {Buffer | string} bytes
 */
function write(path, bytes) {
  const draft = `${path}.${randomUUID()}.tmp`;
  mkdirSync(dirname(path), { recursive: true });
  try {
    writeFileSync(draft, bytes, { flag: "wx" });
    renameSync(draft, path);
  } finally {
    rmSync(draft, { force: true });
  }
}

/** @param {string} folder */
function copyInto(folder) {
  mkdirSync(folder, { recursive: true });
  const site = [...readSite()].sort(([one], [other]) => LAST.indexOf(one) - LAST.indexOf(other));
  const hashes = new Map(site.map(([name, bytes]) => [name, hash(bytes)]));
  const earlier = readReceipt(folder);
  const isAnothers = (/** @type {string} */ name) => {
    const bytes = look(folder, name);
    return bytes === null || (bytes !== undefined && ![hashes.get(name), earlier?.get(name)].includes(hash(bytes)));
  };
  const inTheWay = [...hashes.keys()].filter(isAnothers);
  if (inTheWay.length > 0) throw new Refusal(say.inTheWay(folder, inTheWay));

  for (const [name, bytes] of site) write(join(folder, name), bytes);
  for (const name of earlier?.keys() ?? []) {
    if (!hashes.has(name) && !isAnothers(name)) rmSync(join(folder, name), { force: true });
  }
  const receipt = { format: FORMAT, v: FORMAT_VERSION, version: VERSION, files: Object.fromEntries(hashes) };
  write(join(folder, RECEIPT), `${JSON.stringify(receipt, null, 2)}\n`);
  return earlier ? say.updated(VERSION, folder) : say.copied(VERSION, folder);
}

/** @param {string} given */
export function copy(given) {
  const folder = resolve(given);
  try {
    return copyInto(folder);
  } catch (error) {
    const { code, message } = /** @type {NodeJS.ErrnoException} */ (error);
    if (!code) throw error;
    throw new Refusal(["EEXIST", "ENOTDIR"].includes(code) ? say.notAFolder(folder) : say.cannotWrite(folder, message));
  }
}
