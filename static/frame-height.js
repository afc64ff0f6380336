// Tells an article how tall its frame should be, from now on.

import { SOURCE } from "./built.js";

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
