//! What an editor takes away: snippets, a figure as a picture, and a table as plain HTML.

pub mod picture;
pub mod plain_table;
pub mod snippets;
#[cfg(test)]
mod tests;

/// For text or a quoted attribute, in HTML or XML.
fn escaped(text: &str) -> String {
    // XML has no way at all to write these two.
    let text = text.replace(['\u{fffe}', '\u{ffff}'], "");
    html_escape::encode_double_quoted_attribute(&text).into()
}
