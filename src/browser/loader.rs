//! What static/loader/index.js offers.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = goingToBoston)]
extern "C" {
    /// Says that the app is about to be drawn, and answers what was pressed before that.
    /// From now on `on_press` hears of the controls that are outside the app.
    pub fn started(on_press: &Closure<dyn Fn(String)>) -> Vec<String>;

    /// A panic stops Yew from drawing, so the loader has to tell of it.
    pub fn panicked(cause: &str);

    /// Downloads the rest of the wasm, ahead of need.
    #[wasm_bindgen(js_name = fetchAhead)]
    pub fn fetch_ahead();

    #[wasm_bindgen(js_name = isSingleFile)]
    pub fn is_single_file() -> bool;
}
