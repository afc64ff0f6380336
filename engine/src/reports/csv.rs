//! A match as a spreadsheet, a row for each turn.

use super::turns::{self, FinishedTurn};
use crate::game::{Game, Stage};
use crate::rules::dice::MAX_DICE;
use crate::say;
use crate::words::{self, language, numbers};

/// Tells a spreadsheet that the file is UTF-8.
const BYTE_ORDER_MARK: &str = "\u{feff}";
const FORMULA_SIGNS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

/// Whether there is a finished turn, to go under the headings.
pub fn has_rows(game: &Game) -> bool {
    game.throw_count() >= MAX_DICE || !turns::finished(game).is_empty()
}

pub fn of(game: &Game) -> String {
    let separator = say!(csv_separator, has_decimal_comma = numbers::decimal(1.5, 1).contains(','));
    let headings = say!(csv_headings).replace(',', &separator);
    let mut text = format!("{BYTE_ORDER_MARK}{headings}\r\n");
    for FinishedTurn { played, mut throws } in turns::finished(game) {
        throws.resize(MAX_DICE, String::new());
        let in_round = matches!(played.stage, Stage::Round | Stage::TieBreak);
        let fields = [
            if in_round { played.round.to_string() } else { String::new() },
            say!(stage_name, stage = played.stage),
            (played.seat + 1).to_string(),
            as_text(&words::name(game.setup().name(played.seat))),
            throws.join(&separator),
            numbers::sum(&played.turn),
            played.turn.total().to_string(),
        ];
        text += &(fields.join(&separator) + "\r\n");
    }
    text
}

/// A leading apostrophe keeps a cell as text. It shows, so a name gets one only if it needs it.
fn as_text(name: &str) -> String {
    // Where the list separator is a semicolon, a spreadsheet starts a new cell after each.
    let guarded = name.split(';').enumerate().map(|(place, piece)| {
        let needs_guard = is_formula(piece) || (place == 0 && is_value(name));
        format!("{}{piece}", if needs_guard { "'" } else { "" })
    });
    format!("\"{}\"", guarded.collect::<Vec<_>>().join(";").replace('"', "\"\""))
}

fn is_formula(text: &str) -> bool {
    let is_skipped = |c: char| c.is_whitespace() || matches!(c, '"' | '\u{200b}' | '\u{feff}');
    text.trim_start_matches(is_skipped).starts_with(FORMULA_SIGNS)
}

/// Whether a spreadsheet would make it a number, a date, a time, a truth value or an error.
fn is_value(name: &str) -> bool {
    let name = name.to_lowercase();
    // A spreadsheet in any language may know the English words too.
    let known = |words: fn() -> String| format!("{} {}", words(), language::in_english(words));
    let (months, truth_values) = (known(|| say!(csv_months)), known(|| say!(csv_truth_values)));
    let is_month = |word: &str| {
        months.split(' ').any(|month| word == month || word.chars().eq(month.chars().take(3)))
    };
    // As in 1e5 and 3 pm.
    let is_unit = |word| {
        !name.starts_with(char::is_alphabetic)
            && matches!(word, "e" | "a" | "p" | "am" | "pm" | "t")
    };
    let mut words = name.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
    (name.contains(char::is_numeric) && words.all(|word| is_month(word) || is_unit(word)))
        || truth_values.split(' ').chain(["#n/a"]).any(|value| name == value)
        || (name.starts_with('#') && name.ends_with(['!', '?']))
}
