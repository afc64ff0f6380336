//! Joining and shortening text.

/// The standard `join` is tuned for speed, and too large for the table's wasm.
pub fn joined(items: impl IntoIterator<Item = impl AsRef<str>>, joint: &str) -> String {
    let (mut text, mut before) = (String::new(), "");
    for item in items {
        text += std::mem::replace(&mut before, joint);
        text += item.as_ref();
    }
    text
}

pub fn shortened(text: &str, most_chars: usize) -> String {
    let start: String = text.chars().take(most_chars).collect();
    if start.len() < text.len() { start + "…" } else { start }
}
