// Starts figure.html's wasm. The build puts wasm-bindgen's script for it in front of this.

import { FILES, TROUBLES } from "./built.js";
import { reportFailure, reportHeight } from "./frame-height.js";

/** @param {Error} error */
function explain(error) {
  const alert = Object.assign(document.createElement("p"), { className: "card alert" });
  alert.textContent = TROUBLES.notDownloaded.replace("{cause}", () => error.message);
  alert.setAttribute("role", "alert");
  document.querySelector("main")?.replaceChildren(alert);
  document.documentElement.dataset.state = "failed";
  reportFailure();
}

wasm_bindgen({ module_or_path: FILES?.["figure.wasm"] ?? "" }).then(() => {
  document.documentElement.dataset.state = "ready";
  reportHeight();
}, explain);
