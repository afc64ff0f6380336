// Starts figure.html's wasm. The build puts wasm-bindgen's script for it in front of this.

import { FILES } from "./built.js";
import { reportFailure, reportHeight } from "./frame-height.js";
import { linkedLanguage } from "./language/choice.js";
import { askForLanguage, spoken, texts, waitForWords } from "./language/speaking.js";

/** @param {Error} error */
function explain(error) {
  const alert = Object.assign(document.createElement("p"), { className: "card alert" });
  alert.textContent = texts().notDownloaded.replace("{cause}", () => error.message);
  alert.setAttribute("role", "alert");
  document.querySelector("main")?.replaceChildren(alert);
  document.documentElement.dataset.state = "failed";
  reportFailure();
}

async function start() {
  Object.assign(globalThis, { goingToBoston: { spoken } });
  askForLanguage(linkedLanguage(), true);
  const wasm = await fetch(FILES?.["figure.wasm"] ?? "").finally(waitForWords);
  document.title = spoken().words?.page.title ?? document.title;
  await wasm_bindgen({ module_or_path: wasm });
  document.documentElement.dataset.state = "ready";
  reportHeight();
}

start().catch(explain);
