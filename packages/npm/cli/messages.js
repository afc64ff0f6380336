// All that the command says.

/** Something that the user can put right. Its message is all that is shown. */
export class Refusal extends Error {}

const MOST_LISTED = 5;

/** @param {string[]} names */
const list = (names) => names.slice(0, MOST_LISTED).join(", ") + (names.length > MOST_LISTED ? ", …" : "");

const USAGE = `Usage:
  npx going-to-boston [--port N]   serve the game on this computer
  npx going-to-boston copy DIR     copy the site into a folder, or update an earlier copy`;

export const say = {
  usage: () => USAGE,
  /** @param {string} name */
  unknownOption: (name) => `There is no option “${name}”.\n\n${USAGE}`,
  /** @param {string} word */
  unknownCommand: (word) => `There is no command “${word}”.\n\n${USAGE}`,

  /** @param {string} address */
  serving: (address) => `Play at ${address}\nBuild an embed at ${address}#view=embed\nCtrl+C stops the server.`,
  /** @param {number} port */
  usingAnother: (port) =>
    `Port ${port} is in use, so this is another. A browser keeps a separate record for each port.`,
  /** @param {string} given */
  wrongPort: (given) => `--port takes a number up to 65535, not “${given}”.`,
  /** @param {number} port */
  busyPort: (port) => `Port ${port} is in use by another program. Stop that, or choose another with --port.`,
  /** @type {(port: number, cause: string) => string} */
  cannotListen: (port, cause) => `Port ${port} cannot be used (${cause}). Choose another with --port.`,

  oneFolder: () => "copy takes one folder, such as: npx going-to-boston copy public/boston",
  /** @type {(version: string, folder: string) => string} */
  copied: (version, folder) => `Copied Going to Boston ${version} to ${folder}`,
  /** @type {(version: string, folder: string) => string} */
  updated: (version, folder) => `The copy in ${folder} is now Going to Boston ${version}.`,
  /** @param {string} folder */
  notAFolder: (folder) => `${folder} is not a folder: there is a file in its way. Nothing was copied.`,
  /** @type {(folder: string, names: string[]) => string} */
  inTheWay: (folder, names) =>
    `Nothing was copied. These are in the way in ${folder}, and are not the game’s or have been changed: ${list(names)}
Move them, or give the game a folder of its own.`,
  /** @param {string} folder */
  newerCopy: (folder) => `The copy in ${folder} is from a newer version. Nothing was copied.`,
  /** @type {(folder: string, cause: string) => string} */
  cannotWrite: (folder, cause) => `The game could not be copied to ${folder} (${cause}).`,
};
