//! What a column is, going by its cells in some of the rows.

use std::collections::{BTreeMap, BTreeSet};

use super::Table;
use super::cell::{Cell, Kind};

pub(super) struct Column<'a> {
    pub place: usize,
    /// Those that are not blank.
    pub cells: Vec<&'a Cell>,
    rows: usize,
}

impl Table {
    pub(super) fn column(&self, place: usize, rows: &[usize]) -> Column<'_> {
        let cells = rows.iter().map(|&row| &self.rows[row][place]).filter(|cell| !cell.is_blank());
        Column { place, cells: cells.collect(), rows: rows.len() }
    }

    pub(super) fn columns(&self, rows: &[usize]) -> Vec<Column<'_>> {
        (0..self.width()).map(|place| self.column(place, rows)).collect()
    }
}

/// Keeps the columns that pass, unless none does.
pub(super) fn prefer(columns: &mut Vec<&Column>, passes: impl Fn(&Column) -> bool) {
    if columns.iter().any(|column| passes(column)) {
        columns.retain(|column| passes(column));
    }
}

impl Column<'_> {
    /// The commonest.
    pub fn kind(&self) -> Kind {
        let mut counts = BTreeMap::new();
        self.cells.iter().for_each(|cell| *counts.entry(cell.kind).or_insert(0) += 1);
        counts.into_iter().max_by_key(|&(_, count)| count).map_or(Kind::Blank, |(kind, _)| kind)
    }

    pub fn all(&self, test: impl Fn(&Cell) -> bool) -> bool {
        !self.cells.is_empty() && self.cells.iter().all(|cell| test(cell))
    }

    pub fn mostly(&self, test: impl Fn(&Cell) -> bool) -> bool {
        2 * self.cells.iter().filter(|cell| test(cell)).count() > self.cells.len()
    }

    /// Whether two rows in three have something in it.
    pub fn is_full(&self) -> bool {
        3 * self.cells.len() >= 2 * self.rows.max(1)
    }

    /// Less the ends of a long one, where one title or summary could hide another.
    pub fn inner(&self) -> Column<'_> {
        let skipped = if self.cells.len() < 8 { 0 } else { 2 };
        let cells = self.cells[skipped..self.cells.len() - skipped].to_vec();
        Column { place: self.place, cells, rows: self.rows - 2 * skipped }
    }

    pub fn is_half_full(&self) -> bool {
        2 * self.cells.len() >= self.rows.max(1)
    }

    pub fn has_repeats(&self) -> bool {
        self.distinct() < self.cells.len()
    }

    /// Whether it is a long list in the order of the alphabet, which `cell` at its top or foot would break.
    pub fn is_in_order_but_for(&self, cell: &Cell, is_first: bool) -> bool {
        let by_word = |word: fn(&str) -> Option<&str>| {
            let initial = |cell: &Cell| word(&cell.text)?.to_lowercase().chars().next();
            let mut initials: Vec<_> = self.cells.iter().map(|cell| initial(cell)).collect();
            let was_in_order = initials.len() > 4 && initials.is_sorted();
            initials.insert(if is_first { 0 } else { initials.len() }, initial(cell));
            was_in_order && !initials.is_sorted()
        };
        by_word(|name| name.split(' ').next()) || by_word(|name| name.rsplit(' ').next())
    }

    pub fn distinct(&self) -> usize {
        self.cells.iter().map(|cell| &cell.text).collect::<BTreeSet<_>>().len()
    }

    /// A few values over and over, such as a class or a house.
    pub fn is_category(&self) -> bool {
        2 * self.distinct() <= self.cells.len()
    }

    pub fn numbers(&self) -> Vec<f64> {
        self.cells.iter().filter_map(|cell| cell.number).collect()
    }

    /// Whether it numbers the rows: it rises, from 1 or by ones, with perhaps a few numbers missed.
    pub fn is_numbering(&self) -> bool {
        let numbers = self.numbers();
        let (Some(&first), Some(&last)) = (numbers.first(), numbers.last()) else {
            return self.kind() == Kind::Marker;
        };
        let missed = last - first + 1.0 - numbers.len() as f64;
        numbers.len() > 1
            && numbers.is_sorted_by(|one, next| one < next)
            && (missed == 0.0 || (first <= 1.0 && missed <= numbers.len() as f64))
    }

    /// Whether it gives each person a mark of their own: an address, an id or a number in the list.
    pub fn identifies(&self) -> bool {
        let is_id = |cell: &Cell| match cell.kind {
            Kind::Number => cell.whole().is_some_and(|id| id > 100),
            kind => matches!(kind, Kind::Address | Kind::Code | Kind::Marker | Kind::Figures),
        };
        self.is_half_full() && !self.is_category() && (self.mostly(is_id) || self.is_numbering())
    }
}
