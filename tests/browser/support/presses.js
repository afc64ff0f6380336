// Presses made inside the page, which are far quicker than real ones, for the tests and the benchmark.

/**
 * Runs in the page, at the instant pace: presses Roll, or New match, so many times or until so many endings.
 * @param {number | { endings: number }} goal
 */
export async function pressMain(goal) {
  let [presses, endings] = typeof goal === "number" ? [goal, Infinity] : [Infinity, goal.endings];
  const find = (/** @type {string} */ selector) => /** @type {HTMLElement | null} */ (document.querySelector(selector));
  const { port1, port2 } = new MessageChannel();
  /** Yew may answer late, and a press on a button that is about to go would be lost. */
  const until = async (/** @type {() => unknown} */ isSo) => {
    do {
      await new Promise((resolve) => {
        port1.onmessage = resolve;
        port2.postMessage(0);
      });
    } while (!isSo());
  };
  // The clock is run on through each ending's wait.
  const { setTimeout } = window;
  Object.assign(window, {
    setTimeout: (/** @type {Function} */ then, /** @type {number} */ wait) =>
      setTimeout(then, wait === 1500 ? 0 : wait),
  });
  for (; presses > 0 && endings > 0; presses--) {
    await until(() => !find(".new-match[aria-disabled=true]"));
    const told = find(".message span");
    find(".roll,.new-match")?.click();
    await until(() => !told?.isConnected);
    if (find(".ending")) endings--;
  }
  await until(() => !find(".new-match[aria-disabled=true]"));
  Object.assign(window, { setTimeout });
}
