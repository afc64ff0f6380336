//! A match as a spreadsheet, a row for each turn.

use crate::game::{Event, Game, Stage};
use crate::rules::dice::MAX_DICE;
use crate::words::{numbers, table};

/// Tells a spreadsheet that the file is UTF-8.
const BYTE_ORDER_MARK: &str = "\u{feff}";
const HEADINGS: &str = "Round,Stage,Seat,Name,Throw 1,Throw 2,Throw 3,Throw 4,Sum,Score";

pub fn of(game: &Game) -> String {
    let setup = game.setup();
    let mut text = format!("{BYTE_ORDER_MARK}{HEADINGS}\r\n");
    let mut throws: Vec<String> = Vec::new();
    let mut add = |event| {
        let Event::Threw(played) = event else { return };
        throws.push(played.throw.digits());
        if played.turn.is_over() {
            throws.resize(MAX_DICE, String::new());
            let in_round = matches!(played.stage, Stage::Round | Stage::TieBreak);
            let fields = [
                if in_round { played.round.to_string() } else { String::new() },
                table::stage(played.stage).into(),
                (played.seat + 1).to_string(),
                as_text(setup.name(played.seat)),
                std::mem::take(&mut throws).join(","),
                numbers::sum(&played.turn),
                played.turn.total().to_string(),
            ];
            text += &(fields.join(",") + "\r\n");
        }
    };
    // The faces are a game's own, so they cannot fail to replay.
    let _ = Game::replay(setup.clone(), &game.faces(), usize::MAX, &mut add);
    text
}

/// A leading apostrophe stops a spreadsheet reading a name as a formula, a number or a date.
fn as_text(name: &str) -> String {
    const MONTHS: [&str; 12] =
        ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];
    let lower = name.to_ascii_lowercase();
    let could_be_date = MONTHS.iter().any(|month| lower.starts_with(month))
        && name.contains(|c: char| c.is_ascii_digit());
    let is_plain = name.starts_with(char::is_alphabetic)
        && !could_be_date
        && lower != "true"
        && lower != "false";
    // Where the list separator is a semicolon, a spreadsheet starts a new cell after each.
    let mut guarded = String::from(if is_plain { "" } else { "'" });
    for (place, piece) in name.split(';').enumerate() {
        if place > 0 {
            guarded += if piece.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@']) {
                ";'"
            } else {
                ";"
            };
        }
        guarded += piece;
    }
    format!("\"{}\"", guarded.replace('"', "\"\""))
}
