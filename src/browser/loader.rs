//! What static/loader.js offers, and the few words in which the table and the pages talk through it.

use js_sys::{Function, Map};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = goingToBoston)]
extern "C" {
    pub fn unsaved() -> Map;

    /// Says that there is now something to lose.
    pub fn stored();

    /// Says that the table is about to be drawn. Answers what was pressed before that, between commas.
    pub fn started() -> String;

    #[wasm_bindgen(js_name = isSingleFile)]
    pub fn is_single_file() -> bool;

    /// Hands the pages' wasm a request as text, loading it first if need be. `reply` takes a reply as text.
    #[wasm_bindgen(js_name = showPages)]
    pub fn show_pages(address: &str, table: &str, dialog: &str, reply: &Function);

    /// Gives the loader the pages' end of [`show_pages`].
    #[wasm_bindgen(js_name = pagesStarted)]
    pub fn pages_started(show: &Function);

    /// The standard rules, as HTML.
    #[wasm_bindgen(js_name = rulesArticle)]
    pub fn rules_article() -> String;
}
