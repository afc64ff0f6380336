//! The second wasm, loaded later: set-up, odds, rules, record, sharing and settings.

fn main() {
    going_to_boston::start_pages();
}
