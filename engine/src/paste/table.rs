//! Text as rows of cells.

use super::cell::Cell;
use super::{MOST_CELLS, MOST_ROWS, TooLarge};

/// Every row is as wide as the widest, and no row or column is wholly blank.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Table {
    pub rows: Vec<Vec<Cell>>,
    /// For each row, whether an empty line came before it.
    pub(super) follows_gap: Vec<bool>,
}

/// What a table's cells seem to be parted by: a tab, unless it is a stray, or else a mark that is in most lines.
pub(super) fn separator(text: &str) -> Option<u8> {
    let lines: Vec<&str> = text.lines().filter(|line| !line.trim().is_empty()).collect();
    let is_usual = |mark: u8, times: usize| {
        let has_it = |line: &&&str| line.trim_end().matches(char::from(mark)).count() >= times;
        2 * lines.iter().filter(has_it).count() >= lines.len().max(1)
    };
    // Commas come last, since a cell may hold one: "Okafor, Jo;501".
    let usual = [b';', b'|', b','].into_iter().find(|&mark| is_usual(mark, 1));
    let is_stray = !is_usual(b'\t', 1) && usual.is_some_and(|mark| is_usual(mark, 2));
    if text.contains('\t') && !is_stray { Some(b'\t') } else { usual }
}

pub(super) fn split(text: &str, separator: u8) -> Vec<Vec<String>> {
    let mark = char::from(separator);
    // The CSV reader skips empty lines, and takes a quote as one only at the very start of a cell.
    let text = text.replace("\n\n", "\n \n").replace(&format!("{mark} \""), &format!("{mark}\""));
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(separator)
        .has_headers(false)
        .flexible(true)
        // A stray one would swallow the rest of the table.
        .quoting(text.matches('"').count().is_multiple_of(2))
        .from_reader(text.as_bytes());
    reader.records().flatten().map(|record| record.iter().map(String::from).collect()).collect()
}

impl Table {
    /// Refuses more cells than any plain list within the limit could have.
    pub(super) fn of(texts: Vec<Vec<String>>) -> Result<Table, TooLarge> {
        let (mut table, mut gap) = (Table::default(), false);
        for texts in texts {
            let row: Vec<Cell> = texts.iter().map(|text| Cell::new(text)).collect();
            if row.iter().all(Cell::is_blank) {
                gap = !table.rows.is_empty();
            } else {
                table.rows.push(row);
                table.follows_gap.push(std::mem::take(&mut gap));
            }
        }
        let mut is_used = vec![false; table.rows.iter().map(Vec::len).max().unwrap_or(0)];
        for row in &table.rows {
            is_used.iter_mut().zip(row).for_each(|(is_used, cell)| *is_used |= !cell.is_blank());
        }
        let used: Vec<usize> = (0..is_used.len()).filter(|&column| is_used[column]).collect();
        if used.len() * table.rows.len() > super::MOST_CHARS {
            return Err(TooLarge::Cells);
        }
        for row in &mut table.rows {
            *row = used
                .iter()
                .map(|&column| row.get(column).cloned().unwrap_or_else(|| Cell::new("")))
                .collect();
        }
        Ok(table)
    }

    pub fn width(&self) -> usize {
        self.rows.first().map_or(0, Vec::len)
    }

    pub(super) fn filled(&self, row: usize) -> usize {
        self.rows[row].iter().filter(|cell| !cell.is_blank()).count()
    }

    pub(super) fn check_size(&self) -> Result<(), TooLarge> {
        match self.rows.len() {
            rows if rows > MOST_ROWS => Err(TooLarge::Rows),
            rows if rows * self.width() > MOST_CELLS => Err(TooLarge::Cells),
            _ => Ok(()),
        }
    }

    pub(super) fn transposed(&self) -> Table {
        let column = |column: usize| self.rows.iter().map(|row| row[column].clone()).collect();
        Table {
            rows: (0..self.width()).map(column).collect(),
            follows_gap: vec![false; self.width()],
        }
    }
}
