//! The wasm that no roll waits for: set-up, odds, rules, figures, record, sharing and settings.

fn main() {
    going_to_boston::start_pages();
}
