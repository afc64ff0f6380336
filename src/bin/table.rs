//! The first wasm: all that playing a match needs.

fn main() {
    going_to_boston::start_table();
}
