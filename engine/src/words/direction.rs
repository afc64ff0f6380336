//! Keeping names, sums and scores the right way round among words that run the other way.

use super::language;

const LEFT_TO_RIGHT: char = '\u{2066}';
/// Its direction is that of its first letter.
pub(super) const OWN_WAY: char = '\u{2068}';
const END: char = '\u{2069}';

pub fn is_right_to_left() -> bool {
    language::in_use().direction == "rtl"
}

pub(super) fn has_right_to_left(text: &str) -> bool {
    text.contains(
        |c| matches!(c, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}'),
    )
}

/// Or it would reorder the numbers and the other names beside it.
pub fn typed_name(name: &str) -> String {
    match is_right_to_left() || has_right_to_left(name) {
        true => format!("{OWN_WAY}{name}{END}"),
        false => name.into(),
    }
}

/// A sum, a score such as 3–2, a range or a Latin word is read from the left in any language.
pub fn in_sentence(text: String) -> String {
    let is_turned = is_right_to_left()
        && !text.chars().all(|c| c.is_ascii_digit() || matches!(c, '.' | ','))
        && !text.contains(END)
        && !has_right_to_left(&text);
    if is_turned { format!("{LEFT_TO_RIGHT}{text}{END}") } else { text }
}
