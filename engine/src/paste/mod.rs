//! The one reader of pasted text, for names and for scores.
//!
//! Text becomes a [`Table`] of cells. A plain list is taken at once. Anything else gets first [`Ticks`],
//! guessed from what its cells hold, and a person confirms or changes them.

mod cell;
mod columns;
mod edge;
mod name_lines;
mod name_ticks;
pub mod names;
mod prose;
mod rows;
mod score_ticks;
pub mod scores;
mod table;
#[cfg(test)]
mod tests;

use std::rc::Rc;

pub use table::Table;

pub const MOST_CHARS: usize = 100_000;
/// Every row and cell of a table is shown, so there are limits to these too.
pub const MOST_ROWS: usize = 1_000;
pub const MOST_CELLS: usize = 20_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TooLarge {
    Chars,
    Rows,
    Cells,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Pasted<T> {
    Plain(T),
    Table(Rc<Table>, Ticks),
}

/// How the ticked cells of one row make names.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Layout {
    #[default]
    OneName,
    SurnameFirst,
    NameInEachCell,
}

/// Which parts of a table are to be used.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Ticks {
    pub columns: Vec<bool>,
    pub rows: Vec<bool>,
    /// The row that names the columns, if one seems to.
    pub heading: Option<usize>,
    /// For scores: the column that says how many times each was made.
    pub how_many: Option<usize>,
    pub layout: Layout,
}

impl<T> Pasted<T> {
    fn to_confirm(table: Table, ticks: Ticks) -> Result<Pasted<T>, TooLarge> {
        table.check_size()?;
        Ok(Pasted::Table(Rc::new(table), ticks))
    }
}

pub fn check_length(text: &str) -> Result<(), TooLarge> {
    text.chars().nth(MOST_CHARS).map_or(Ok(()), |_| Err(TooLarge::Chars))
}

/// One spelling for what keyboards and word processors write in several, and nothing that is unseen.
fn tidied(text: &str) -> String {
    let plain = |typed: char| {
        Some(match typed {
            '\u{feff}' | '\u{61c}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\0' | '\u{1a}' => {
                return None;
            }
            '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' => return None,
            '\r' | '\u{b}' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
            '\u{a0}' | '\u{202f}' | '\u{3000}' => ' ',
            '，' | '、' | '،' => ',',
            '；' | '؛' => ';',
            '：' => ':',
            // Word writes its bullets in a symbol font's private characters.
            '\u{f0b7}' => '•',
            _ => typed,
        })
    };
    text.replace("\r\n", "\n").chars().filter_map(plain).collect()
}
