// Which language to speak, and in which region's way.

import { LANGUAGES } from "../built.js";

/** @param {string} tag */
const codeOf = (tag) => tag.trim().split(/[-_]/)[0].toLowerCase();

/** @param {string} tag */
const isKnown = (tag) => Object.keys(LANGUAGES).includes(codeOf(tag));

/** A frame of the article's own site can see it. The element tells any other. */
const articleLanguage = () => frameElement?.closest("[lang]")?.getAttribute("lang") ?? "";

/** @param {string} tag */
const regionOf = (tag) => tag.match(/[-_]([a-z]{2}|\d{3})(?=$|[-_])/i)?.[1];

/**
 * A locale for `Intl`, whose first part is one of the game's languages.
 * @param {string} asked Empty if neither the address nor the settings say.
 * @param {boolean} isEmbedded
 */
export function chooseLocale(asked, isEmbedded) {
  const tag = asked.trim() || (isEmbedded ? articleLanguage() : (navigator.languages.find(isKnown) ?? ""));
  const code = isKnown(tag) ? codeOf(tag) : "en";
  const region = [tag, ...navigator.languages]
    .filter((own) => codeOf(own) === code)
    .map(regionOf)
    .find(Boolean);
  // Dice, sums and charts have these digits, and a page must not have two kinds.
  return { code, locale: `${code}${region ? `-${region}` : ""}-u-nu-latn` };
}

/** The `lang` option, for the first paint. The wasm reads it again, with more care. */
export function linkedLanguage() {
  const given = [...`${location.search}${location.hash}`.matchAll(/[?#&;]lang(?:=|%3D)([\w-]*)/gi)];
  return given.pop()?.[1] ?? "";
}
