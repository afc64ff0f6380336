#!/usr/bin/env node
// `npx going-to-boston`: reads the command, and says how it went.

import { parseArgs } from "node:util";
import { copy } from "./copy.js";
import { Refusal, say } from "./messages.js";
import { serve } from "./serve.js";
import { VERSION } from "./site.js";

/** @param {string[]} args */
function read(args) {
  const options = /** @type {const} */ ({
    port: { type: "string", short: "p" },
    help: { type: "boolean", short: "h" },
    version: { type: "boolean", short: "v" },
  });
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true, strict: false });
  const unknown = Object.keys(values).find((name) => !(name in options));
  if (unknown) throw new Refusal(say.unknownOption(unknown));
  return { ...values, words: positionals };
}

/** @param {string | boolean} given */
function readPort(given) {
  if (!/^\d+$/.test(`${given}`) || Number(given) > 65535)
    throw new Refusal(say.wrongPort(given === true ? "" : `${given}`));
  return Number(given);
}

/** @param {string[]} args */
async function run(args) {
  const { port, help, version, words } = read(args);
  const [command, ...folders] = words;
  if (help || command === "help") return say.usage();
  if (version) return VERSION;
  if (command === undefined) return serve(port === undefined ? undefined : readPort(port));
  if (command !== "copy") throw new Refusal(say.unknownCommand(command));
  if (folders.length !== 1 || !folders[0].trim() || port !== undefined) throw new Refusal(say.oneFolder());
  return copy(folders[0]);
}

try {
  console.log(await run(process.argv.slice(2)));
} catch (error) {
  if (!(error instanceof Refusal)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
