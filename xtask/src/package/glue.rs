//! Narrows wasm-bindgen's script to the one way in which the loader starts a wasm.

use anyhow::{Result, ensure};

/// What it says, and what it is to say. The minifier then drops whatever is no longer called.
const EDITS: [(&str, &str); 2] = [
    // Here it works out its own address, which throws in a `srcdoc` or `blob:` frame.
    ("typeof document !== 'undefined' && document.currentScript !== null", "false"),
    (
        "return Object.assign(__wbg_init, { initSync }, exports);",
        "return async (instantiate) => __wbg_finalize_init((await instantiate(__wbg_get_imports())).instance);",
    ),
];

pub fn narrowed(script: &str) -> Result<String> {
    // This only describes a JavaScript value in a panic's message. A small wasm does not have it.
    let script = script
        .replace("function debugString(val) {", "function debugString(val) { return String(val);");
    EDITS.iter().try_fold(script, |script, (old, new)| {
        ensure!(script.contains(old), "wasm-bindgen's script no longer says `{old}`");
        Ok(script.replace(old, new))
    })
}
