// A class's sheets, as a school's software writes them, and the ways to hand them to the game.

const FIRSTS = "Maya Jo Omar Lena Kit Ravi Jo Noor Sam Inès Theo Zara Ben Yuki".split(" ");
const LASTS = `Abara Bell Chen Diaz Evans Fox Gray Hale Ito Jones Khan Lind Moss Nunez O'Neil Park Quinn Rossi Shah Tan
  Usman Vance Weiß Xu Young Zahid Zhou Zuma`.split(/\s+/);

export const PUPILS = LASTS.map((last, place) => ({
  first: FIRSTS[place % FIRSTS.length],
  last,
  score: 8 + ((place * 7) % 11),
}));
export const NAMES = PUPILS.map(({ first, last }) => `${first} ${last}`);

export const GRADEBOOK = [
  "Student,ID,SIS Login ID,Section,Quiz 1 (101),Fractions (102),Current Score",
  '"    Points Possible",,,,10.00,20.00,(read only)',
  ...PUPILS.map(
    ({ first, last, score }, place) =>
      `"${last}, ${first}",${5010 + 3 * place},p${place}@school.example,4B,${place % 11}.00,${score}.00,${50 + place}.5`,
  ),
].join("\r\n");

export const RESPONSES = [
  "Timestamp\tEmail Address\tYour name\tYour score",
  ...PUPILS.map(
    ({ score }, place) => `3/12/2026 10:${10 + place}:14\tp${place}@school.example\t${NAMES[place]}\t${score}`,
  ),
].join("\n");
export const PLOTTED = `28 turns, mean ${(PUPILS.reduce((sum, { score }) => sum + score, 0) / 28).toFixed(2)}`;

export async function paste(box, text) {
  const page = box.page();
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await box.press("ControlOrMeta+v");
}
