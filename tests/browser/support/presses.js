// Presses made inside the page, for the tests and the benchmark.

/**
 * Runs in the page, at the instant pace: presses Roll so many times, or until the match is over.
 * @param {number} times
 */
export async function pressRoll(times) {
  for (; times > 0; times--) {
    const [roll, before] = [document.querySelector(".roll"), document.querySelector(".message span")];
    if (!(roll instanceof HTMLElement)) return;
    roll.click();
    await null;
    while (before?.isConnected) await new Promise((resolve) => setTimeout(resolve));
  }
}
