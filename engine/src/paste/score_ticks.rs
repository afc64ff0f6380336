//! The first ticks for a table of scores: which columns are turns, and not dice, ages, ids or totals.

use super::cell::{Cell, Kind};
use super::columns::{Column, prefer};
use super::rows::Body;
use super::scores::{CanBeMade, ScoreList, score};
use super::{Table, Ticks};

/// What a kept die is worth at most.
const HIGHEST_DIE: f64 = 7.0;
/// A wider table of numbers would take long to search for a total, and has none.
const MOST_COLUMNS_SUMMED: usize = 64;

struct Sheet<'a> {
    table: &'a Table,
    body: &'a Body,
    columns: Vec<Column<'a>>,
    can_be_made: CanBeMade<'a>,
}

pub(super) fn guess(table: &Table, can_be_made: CanBeMade) -> Ticks {
    let body = &Body::of(table);
    let sheet = Sheet { table, body, columns: table.columns(&body.rows), can_be_made };
    let mut ticks = Ticks { rows: body.ticks(table), heading: body.heading, ..Ticks::default() };
    let picked = if let Some(workings) = sheet.workings() {
        // One die with nothing added to it is a roll-off, and no turn.
        for (place, row) in
            table.rows.iter().enumerate().skip(body.heading.map_or(0, |row| row + 1))
        {
            ticks.rows[place] = row[workings].number.is_none_or(|number| number > HIGHEST_DIE)
                && !row[workings].is_blank();
        }
        vec![workings + 1]
    } else if let Some((scores, counts)) = sheet.tally() {
        ticks.how_many = Some(counts);
        for (row, tick) in table.rows.iter().zip(&mut ticks.rows) {
            *tick &= row[scores].number.is_some();
        }
        vec![scores, counts]
    } else {
        sheet.score_columns()
    };
    Ticks { columns: (0..table.width()).map(|place| picked.contains(&place)).collect(), ..ticks }
}

fn is_die(column: &Column) -> bool {
    column.numbers().iter().all(|&number| number <= HIGHEST_DIE)
}

/// Too even for throws, as ages are, or years at school.
fn is_level(column: &Column) -> bool {
    let numbers = column.numbers();
    let spread = numbers.iter().copied().fold(f64::MIN, f64::max)
        - numbers.iter().copied().fold(f64::MAX, f64::min);
    match numbers.len() {
        0 | 1 => false,
        2 | 3 => spread == 0.0,
        4..=9 => spread <= 1.0,
        _ => spread <= 2.0,
    }
}

impl<'a> Sheet<'a> {
    fn is_score(&self, cell: &Cell) -> bool {
        score(cell, self.can_be_made).is_some()
    }

    fn numeric(&self) -> Vec<&Column<'a>> {
        self.columns.iter().filter(|column| column.kind() == Kind::Number).collect()
    }

    /// A column of sums such as "6 + 5 + 3", with their answers beside it.
    fn workings(&self) -> Option<usize> {
        self.columns.windows(2).position(|pair| {
            pair[0].cells.iter().any(|cell| cell.kind == Kind::Working)
                && pair[1].kind() == Kind::Number
        })
    }

    /// The column of scores, each once and in order, and the column of how many made each.
    fn tally(&self) -> Option<(usize, usize)> {
        let [scores, counts, ref rest @ ..] = self.numeric()[..] else { return None };
        let (values, is_score) = (scores.numbers(), |cell: &Cell| self.is_score(cell));
        let has_people = self.columns.iter().any(|column| {
            column.kind() == Kind::Marker || (column.is_full() && column.mostly(Cell::is_text))
        });
        let has_its_shape = values.len() > 1
            && !has_people
            && !scores.has_repeats()
            && counts.all(|cell| cell.whole().is_some() || cell.is_text())
            && !rest.iter().any(|column| column.all(is_score));
        let is_in_order =
            values.is_sorted() || (values.len() > 2 && values.iter().rev().is_sorted());
        let is_tally = if scores.all(is_score) {
            let are_small = counts.numbers().iter().sum::<f64>() < 0.6 * values.iter().sum::<f64>();
            is_in_order || (are_small && !counts.all(is_score))
        } else {
            // A sheet may list scores that nobody can make, but then nobody made them.
            let are_counts = !counts.mostly(is_score) || counts.numbers().first() == Some(&0.0);
            is_in_order && scores.mostly(is_score) && are_counts
        };
        (has_its_shape && is_tally).then_some((scores.place, counts.place))
    }

    fn score_columns(&self) -> Vec<usize> {
        let mut found = self.numeric();
        let Some(first) = found.first().map(|column| column.place) else {
            return self.answers_in_words().into_iter().collect();
        };
        let is_numbering = |column: &Column| {
            column.is_numbering()
                && (column.numbers()[0] <= 1.0 || (column.place == first && column.cells.len() > 2))
        };
        let has_labels = self.body.heading.is_some()
            || self.columns.iter().any(|column| column.is_full() && column.kind() != Kind::Number);
        // Rows of bare numbers are only a list, unless they are dice with their total.
        let is_list = !has_labels && !found.iter().any(|column| self.is_total(column, &found));
        let dice = found.iter().filter(|column| is_die(column) && !is_numbering(column)).count();
        let is_all_dice =
            dice > 1 && found.iter().all(|column| is_die(column) || is_numbering(column));
        if has_labels && is_all_dice && self.body.rows.len() > 2 {
            return Vec::new();
        }
        prefer(&mut found, |column| !is_numbering(column));
        if !is_list {
            prefer(&mut found, |column| column.mostly(|cell| self.is_score(cell)));
            prefer(&mut found, |column| !is_die(column) || (dice < 2 && column.cells.len() < 3));
            prefer(&mut found, |column| !is_level(column));
        }
        let turns = found.iter().filter(|column| !self.is_total(column, &found));
        turns.map(|column| column.place).collect()
    }

    /// "I got 14".
    fn answers_in_words(&self) -> Option<usize> {
        let has_score = |cell: &Cell| {
            cell.kind == Kind::Phrase
                && ScoreList::of(&cell.text, self.can_be_made).scores.len() == 1
        };
        self.columns.iter().rposition(|column| column.mostly(has_score))
    }

    /// Whether in every row it is the sum, or the mean, of two or more columns that stand together beside it.
    fn is_total(&self, column: &Column, among: &[&Column]) -> bool {
        let others = among.iter().map(|other| other.place).filter(|&place| place != column.place);
        let (before, after): (Vec<usize>, Vec<usize>) =
            others.partition(|&place| place < column.place);
        let mut runs = (2..=before.len())
            .flat_map(|length| [&before[..length], &before[before.len() - length..]])
            .chain((after.len() > 1).then_some(&after[..]));
        let holds = |parts: &[usize], divisor: f64, slack: f64| {
            self.body.rows.iter().map(|&row| &self.table.rows[row]).all(|row| {
                let sum: f64 = parts.iter().filter_map(|&part| row[part].number).sum();
                row[column.place]
                    .number
                    .is_none_or(|number| (number - sum / divisor).abs() <= slack)
            })
        };
        // A mean may be rounded, but in a few rows that would let in too much.
        let slack = if column.cells.len() > 3 { 0.5 } else { 0.05 };
        among.len() <= MOST_COLUMNS_SUMMED
            && column.cells.len() > 1
            && runs.any(|parts| {
                holds(parts, 1.0, 0.0)
                    || (column.is_full() && holds(parts, parts.len() as f64, slack))
            })
    }
}
