// The app's script: wasm-bindgen's, and what joins the later parts of the wasm to the first.

import init from "./bindings.js";
import { joinTo } from "./parts.js";

goingToBoston.run = async (wasm) => joinTo(await init({ module_or_path: wasm }));
