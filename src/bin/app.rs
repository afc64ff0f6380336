//! The app. The build cuts its wasm at each `wasm_split`: whatever only that function leads to is fetched later.

use going_to_boston::ui::{self, Later};
use wasm_split_helpers::{SplitLoaderError, wasm_split};

#[wasm_split(pages, fallible)]
fn pages() -> Result<Later, SplitLoaderError> {
    Ok(Later::linked())
}

fn main() {
    ui::start(|| Box::pin(async { pages().await.ok() }));
}
