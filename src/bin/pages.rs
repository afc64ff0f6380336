//! The wasm that no roll waits for: set-up, odds, rules, figures, record, sharing and settings.

/// Smaller than the standard allocator.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

fn main() {
    going_to_boston::start_pages();
}
