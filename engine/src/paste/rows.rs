//! Which rows are of people, and which are titles, headings and summaries.

use super::Table;
use super::cell::{Cell, Kind};
use super::edge::Edge;

/// Titles and summaries are looked for this far in from either end.
const MOST_ROWS_APART: usize = 8;

pub(super) struct Body {
    pub heading: Option<usize>,
    pub rows: Vec<usize>,
}

impl Body {
    pub fn of(table: &Table) -> Body {
        let heading = heading(table);
        let below: Vec<usize> = (heading.map_or(0, |row| row + 1)..table.rows.len()).collect();
        let edge = |row, others| Edge::new(table, row, others, heading.is_some());
        let mut rows = &below[..];
        for _ in 0..MOST_ROWS_APART {
            rows = match rows {
                [] | [_] => break,
                [first, rest @ ..] if edge(*first, rest).is_apart() => rest,
                [rest @ .., last] if edge(*last, rest).is_apart() => rest,
                [rest @ .., row, _] if edge(*row, rest).begins_summaries() => rest,
                [rest @ .., row, _, _] if edge(*row, rest).begins_summaries() => rest,
                _ => break,
            };
        }
        Body { heading, rows: rows.to_vec() }
    }

    pub fn ticks(&self, table: &Table) -> Vec<bool> {
        (0..table.rows.len()).map(|row| self.rows.binary_search(&row).is_ok()).collect()
    }
}

/// Only titles may stand above it.
fn heading(table: &Table) -> Option<usize> {
    let count = table.rows.len();
    let mut widths: Vec<usize> = (0..count).map(|row| table.filled(row)).collect();
    widths.sort_unstable();
    let usual = *widths.get(count / 2)?;
    for row in 0..MOST_ROWS_APART.min(count - 1) {
        let is_preamble = is_over_wider(table, row);
        if table.filled(row) >= usual.min(2) && !is_preamble && is_heading(table, row) {
            return Some(row);
        }
        let is_label = table.rows[row][0].text.ends_with(':') && !is_like_next(table, row);
        if !(is_preamble || is_label || 2 * table.filled(row) <= usual) {
            break;
        }
    }
    None
}

fn is_like_next(table: &Table, row: usize) -> bool {
    let kinds = |row: usize| table.rows[row].iter().map(|cell| cell.kind);
    kinds(row).eq(kinds(row + 1))
}

/// As "Teacher, Ms Lind" is, over a row of four headings.
fn is_over_wider(table: &Table, row: usize) -> bool {
    row + 2 < table.rows.len()
        && table.rows[row + 1].iter().all(Cell::is_text)
        && table.filled(row + 1) > table.filled(row)
        && !is_like_next(table, row + 1)
}

/// Whether the row is unlike the columns beneath it.
fn is_heading(table: &Table, row: usize) -> bool {
    let below: Vec<usize> = (row + 1..table.rows.len()).collect();
    let (mut votes, mut voters) = (0, 0);
    for column in table.columns(&below) {
        let cell = &table.rows[row][column.place];
        if cell.is_blank() || column.cells.is_empty() {
            continue;
        }
        if calls_itself_a_name(cell) {
            return true;
        }
        let is_unlike = match column.kind() {
            Kind::Words | Kind::Phrase if !cell.is_text() => {
                cell.kind != Kind::Code || table.width() > 1
            }
            Kind::Words | Kind::Phrase if column.is_category() && column.cells.len() > 3 => {
                column.cells.iter().all(|other| other.text != cell.text)
            }
            // "Student,ID" over "Okafor, Jo,501".
            Kind::Words
                if below.len() > 1 && !cell.is_spaced && column.all(|cell| cell.is_spaced) =>
            {
                true
            }
            // "Student" over whole names.
            Kind::Words
                if below.len() > 2
                    && cell.word_count() == 1
                    && column.all(|cell| cell.word_count() > 1) =>
            {
                true
            }
            // Words over words tell nothing.
            Kind::Words | Kind::Phrase => continue,
            kind => cell.is_text() || (cell.kind == Kind::Code && kind != Kind::Code),
        };
        (votes, voters) = (votes + usize::from(is_unlike), voters + 1);
    }
    counts_columns(&table.rows[row]) || (votes > 0 && 2 * votes >= voters)
}

/// Over rounds or weeks, the headings may be 1, 2, 3.
fn counts_columns(row: &[Cell]) -> bool {
    let numbers: Vec<u64> = row.iter().filter_map(Cell::whole).collect();
    numbers.len() > 1
        && numbers.iter().copied().eq(1..=numbers.len() as u64)
        && row[0].number.is_none()
}

/// Over a column of words, nothing else tells a heading from a person, and nobody is called Name.
fn calls_itself_a_name(cell: &Cell) -> bool {
    let text = cell.text.to_lowercase();
    text.split(|c: char| !c.is_alphabetic())
        .any(|word| word.trim_end_matches('s').ends_with("name"))
}
