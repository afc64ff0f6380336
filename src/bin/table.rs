//! The first wasm: all that playing a match needs.

// The wrapper around an ordinary `main` would bring code to flush a console that is not there.
#![cfg_attr(target_family = "wasm", no_main)]

/// A third of the size of the standard allocator.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

#[cfg_attr(target_family = "wasm", wasm_bindgen::prelude::wasm_bindgen(start))]
fn main() {
    going_to_boston::start_table();
}
