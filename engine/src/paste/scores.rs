//! A class's scores from real dice, from a list, a chat, a form's responses or a tally.

use super::cell::{Cell, Kind};
use super::prose::{self, Token};
use super::table::{separator, split};
use super::{MOST_CHARS, Pasted, Table, Ticks, TooLarge, check_length, score_ticks, tidied};
use crate::rules::Score;

/// As many as always fit in the box, each with a space after it.
pub const MOST_TURNS: usize = MOST_CHARS / 4;

pub type CanBeMade<'a> = &'a dyn Fn(Score) -> bool;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ScoreList {
    pub scores: Vec<Score>,
    /// Whatever has a digit, and is not a score that can be made.
    pub refused: Vec<String>,
    /// Mostly names.
    pub words: Vec<String>,
}

impl ScoreList {
    pub(super) fn of(text: &str, can_be_made: CanBeMade) -> ScoreList {
        let mut list = ScoreList::default();
        for token in text.lines().flat_map(prose::tokens) {
            match token {
                Token::Entry(entry) | Token::When(entry) => list.add(entry, can_be_made),
                Token::Word(word) => {
                    list.words.push(word.trim_matches(|c: char| !c.is_alphanumeric()).into())
                }
                Token::Marker(_) | Token::Break => {}
            }
        }
        list
    }

    fn add(&mut self, entry: String, can_be_made: CanBeMade) {
        match score(&Cell::new(&entry), can_be_made) {
            Some(score) => self.scores.push(score),
            None => self.refused.push(entry),
        }
    }

    /// As a plain list. A whole number that these rules cannot make stays in it, since others may.
    pub fn text(&self) -> String {
        let others = self.refused.iter().filter(|entry| entry.parse::<Score>().is_ok()).cloned();
        self.scores.iter().map(Score::to_string).chain(others).collect::<Vec<_>>().join(" ")
    }
}

pub(super) fn score(cell: &Cell, can_be_made: CanBeMade) -> Option<Score> {
    Score::try_from(cell.whole()?).ok().filter(|&score| can_be_made(score))
}

/// Text as it stands in the box. It is plain unless it has columns, or numbers that seem not to be scores.
pub fn read(text: &str, can_be_made: CanBeMade) -> Result<Pasted<ScoreList>, TooLarge> {
    read_with(text, can_be_made, false)
}

/// Text that is pasted. Rows of names and numbers are shown first too, since nobody has looked them over.
pub fn read_pasted(text: &str, can_be_made: CanBeMade) -> Result<Pasted<ScoreList>, TooLarge> {
    read_with(text, can_be_made, true)
}

fn read_with(
    text: &str,
    can_be_made: CanBeMade,
    is_pasted: bool,
) -> Result<Pasted<ScoreList>, TooLarge> {
    check_length(text)?;
    let text = with_tally_in_lines(tidied(text));
    let list = ScoreList::of(&text, can_be_made);
    let lines = text.lines().filter(|line| !line.trim().is_empty()).count();
    let mut tokens = text.lines().flat_map(prose::tokens);
    let is_chat = !list.words.is_empty() && tokens.any(|token| matches!(token, Token::When(_)));
    if lines < 2 && !is_chat {
        return Ok(Pasted::Plain(list));
    }
    let columns = with_columns(&text)?;
    let has_columns = columns.is_some();
    let mut table = columns.map_or_else(|| Table::of(prose::rows(&text)), Ok)?;
    if is_tally_across(&table) {
        table = table.transposed();
    }
    let ticks = score_ticks::guess(&table, can_be_made);
    let ticked = chosen(&table, &ticks, can_be_made).unwrap_or_default();
    let takes_every_number = ticks.how_many.is_none()
        && (&ticked.scores, &ticked.refused) == (&list.scores, &list.refused);
    let is_labelled = |row: &&Vec<Cell>| {
        row.iter().any(Cell::is_text) && row.iter().any(|cell| cell.number.is_some())
    };
    let has_labels = table.rows.iter().filter(is_labelled).count() > 1;
    match takes_every_number && !has_columns && !(is_pasted && has_labels) {
        true => Ok(Pasted::Plain(list)),
        false => Pasted::to_confirm(table, ticks),
    }
}

/// A tally may be written along one line: "12: 4, 13: 6".
fn with_tally_in_lines(text: String) -> String {
    let is_number = |text: &str| Cell::new(text).whole().is_some();
    let is_pair = |part: &str| {
        part.split_once(':').is_some_and(|(score, times)| is_number(score) && is_number(times))
    };
    let is_tally = text.trim().split_terminator([',', ';']).all(is_pair);
    if is_tally { text.replace([',', ';'], "\n") } else { text }
}

/// None unless its writer gave it columns. In "Ada 14, Ben 12" and "14, 12, 9", commas only part scores.
fn with_columns(text: &str) -> Result<Option<Table>, TooLarge> {
    let Some(mark) = separator(text) else { return Ok(None) };
    let table = Table::of(split(text, mark))?;
    let is_label = |cell: &Cell| {
        matches!(cell.kind, Kind::Words | Kind::Address | Kind::Code) || cell.text.contains('/')
    };
    let labelled = table.rows.iter().filter(|row| row.iter().any(is_label)).count();
    let is_heading =
        |row: &Vec<Cell>| row.iter().filter(|cell| cell.kind == Kind::Words).count() > 1;
    let has_labels = 2 * labelled >= table.rows.len() || table.rows.iter().take(3).any(is_heading);
    let has_numbers = table.rows.iter().flatten().any(|cell| cell.number.is_some());
    Ok((table.width() > 1 && (mark == b'\t' || (has_labels && has_numbers))).then_some(table))
}

/// A row of the scores in order, over a row of how many made each.
fn is_tally_across(table: &Table) -> bool {
    let numbers: Vec<u64> =
        table.rows.first().into_iter().flatten().filter_map(Cell::whole).collect();
    table.rows.len() == 2
        && numbers.len() > 3
        && numbers[0] > 1
        && numbers.windows(2).all(|pair| pair[0].checked_add(1) == Some(pair[1]))
}

/// The scores that these ticks give. None if they are more than [`MOST_TURNS`].
pub fn chosen(table: &Table, ticks: &Ticks, can_be_made: CanBeMade) -> Option<ScoreList> {
    let mut list = ScoreList::default();
    for (row, _) in table.rows.iter().zip(&ticks.rows).filter(|(_, is_ticked)| **is_ticked) {
        let times = match ticks.how_many.map(|column| &row[column]) {
            Some(cell) if cell.is_blank() => 0,
            Some(cell) => cell.whole().unwrap_or_else(|| {
                list.refused.push(format!("× {}", cell.text));
                0
            }),
            None => 1,
        };
        let is_read = |&(column, _): &(usize, &Cell)| {
            ticks.columns[column] && Some(column) != ticks.how_many && times > 0
        };
        for (_, cell) in row.iter().enumerate().filter(is_read) {
            let mut found = ScoreList::default();
            match cell.kind {
                Kind::Number => found.add(cell.text.clone(), can_be_made),
                _ => found = ScoreList::of(&cell.text, can_be_made),
            }
            let turns = times
                .saturating_mul(found.scores.len() as u64)
                .saturating_add(list.scores.len() as u64);
            if ticks.how_many.is_some() && turns > MOST_TURNS as u64 {
                return None;
            }
            found.scores.iter().for_each(|&score| list.scores.extend((0..times).map(|_| score)));
            list.refused.append(&mut found.refused);
        }
    }
    Some(list)
}

/// The text with nobody's name in it, and never longer. It is read as it was before.
pub fn without_names(text: &str) -> String {
    if !text.contains(char::is_alphabetic) {
        return text.into();
    }
    if let Ok(Pasted::Plain(list)) = read(text, &|_| true) {
        return list.text();
    }
    let mut blanked: Vec<char> =
        text.chars().map(|c| if c.is_alphabetic() { 'N' } else { c }).collect();
    blanked.dedup_by(|one, next| (*one, *next) == ('N', 'N'));
    blanked.into_iter().collect()
}
