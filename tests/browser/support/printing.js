/** How many it takes on A4, and on Letter. */
export async function pages(page) {
  const counts = [];
  for (const format of ["A4", "Letter"])
    counts.push((await page.pdf({ format })).toString("latin1").match(/\/Type \/Page\b/g).length);
  return counts;
}
