//! A very small wasm, for a game in a host's colours. It has them right long before the table arrives.

#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

fn main() {
    going_to_boston::follow_host();
}
