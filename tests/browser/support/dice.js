// Scripted dice, for the tests and the pictures.

/**
 * Runs in the page: the next random bytes give these faces, and after them the real source is back.
 * @param {string | number[]} faces Digits with anything between them, or the bytes themselves.
 */
export function scriptDice(faces) {
  const bytes = typeof faces === "string" ? Array.from(faces.matchAll(/\d/g), ([face]) => Number(face) - 1) : faces;
  Object.assign(crypto, {
    /** @param {Uint8Array<ArrayBuffer>} array */
    getRandomValues(array) {
      Crypto.prototype.getRandomValues.call(crypto, array);
      array.set(bytes.splice(0, array.length));
      return array;
    },
  });
}

/**
 * A stream of numbers from 0 to 1. It runs in the page too.
 * @param {number} seed
 */
export function seeded(seed) {
  return () => {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    return seed / 2 ** 32;
  };
}
