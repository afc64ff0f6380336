//! Figures as markup, wherever they are shown, and what an editor takes away.
//!
//! `turn`, `chart` and `table` draw each kind once. `markup` frames a drawing for a page, and `picture` for a file.

mod chart;
pub mod markup;
pub mod picture;
pub mod rules;
pub mod snippets;
pub mod table;
#[cfg(test)]
mod tests;
mod turn;
mod variants;

use maud::Render;

/// For text or a quoted attribute.
fn escaped(text: &str) -> String {
    in_xml(text.render().0)
}

/// XML has no way at all to write these two.
fn in_xml(text: String) -> String {
    text.replace(['\u{fffe}', '\u{ffff}'], "")
}

/// A drawing is laid out in percentages with no `viewBox`, so that its text keeps its size at any width.
fn at(percentage: f64) -> String {
    format!("{percentage:.2}%")
}
