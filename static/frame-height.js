// What a frame tells its article of the room that it needs.

import { SOURCE } from "./built.js";

/** The element then shows its own children in that room. */
export const reportFailure = () => parent.postMessage({ source: SOURCE, type: "failed" }, "*");

/** From now on. */
export function reportHeight() {
  let height = 0;
  // The body's own height, never the frame's: measuring the frame would let it grow but not shrink.
  const report = () => {
    const now = Math.ceil(document.body.getBoundingClientRect().height);
    if (now !== height) parent.postMessage({ source: SOURCE, type: "height", height: now }, "*");
    height = now;
  };
  new ResizeObserver(report).observe(document.body);
  // A frame that is out of sight is not drawn, and the observer waits for that.
  setTimeout(report);
}
