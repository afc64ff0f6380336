//! Whether a row at the top or the foot is one more person, or a title, full marks or an average.

use super::Table;
use super::cell::{Cell, Kind};
use super::columns::Column;

pub(super) struct Edge<'a> {
    table: &'a Table,
    row: usize,
    /// The rows that it is set against, and their columns.
    others: &'a [usize],
    columns: Vec<Column<'a>>,
    has_heading: bool,
}

impl<'a> Edge<'a> {
    pub fn new(table: &'a Table, row: usize, others: &'a [usize], has_heading: bool) -> Edge<'a> {
        Edge { table, row, others, columns: table.columns(others), has_heading }
    }

    pub fn is_apart(&self) -> bool {
        let has_too_few = self.others.len() < 2 && !self.has_heading && self.table.width() == 1;
        if has_too_few || self.is_somebody() {
            return false;
        }
        self.has_odd_label()
            || self.is_title()
            || self.is_about_the_columns()
            || self.sums_up()
            || self.is_full_marks()
    }

    /// Whether it is the first of several rows at the foot that sum up, as an average over a highest mark.
    pub fn begins_summaries(&self) -> bool {
        self.others.len() > 4 && self.marks().len() > 1 && !self.is_somebody() && self.sums_up()
    }

    fn is_somebody(&self) -> bool {
        self.has_text() && self.ids().any(|id| self.cell(id).kind == id.kind())
    }

    fn cells(&self) -> &[Cell] {
        &self.table.rows[self.row]
    }

    fn cell(&self, column: &Column) -> &Cell {
        &self.cells()[column.place]
    }

    fn has_text(&self) -> bool {
        self.cells().iter().any(Cell::is_text)
    }

    fn is_first(&self) -> bool {
        self.row < self.others[0]
    }

    fn ids(&self) -> impl Iterator<Item = &Column<'a>> {
        self.columns.iter().filter(|column| column.identifies())
    }

    fn lacks_id(&self) -> bool {
        self.ids().any(|id| self.cell(id).is_blank())
    }

    /// The columns that may hold names.
    fn labels(&self) -> impl Iterator<Item = &Column<'a>> {
        let is_label = |column: &&Column| column.mostly(Cell::is_text) && !column.is_category();
        self.columns.iter().filter(|column| column.is_half_full()).filter(is_label)
    }

    /// The columns of marks in which this row has a number, each with that number.
    fn marks(&self) -> Vec<(&Column<'a>, f64)> {
        let is_marks = |column: &&Column| column.kind() == Kind::Number && !column.identifies();
        let marks = self.columns.iter().filter(is_marks);
        marks.filter_map(|column| Some((column, self.cell(column).number?))).collect()
    }

    /// Whether the only empty line is between this row and the others.
    fn is_set_off(&self) -> bool {
        let follows_gap = |row: usize| self.table.follows_gap[row];
        self.others.len() > 2
            && follows_gap(self.row.max(self.others[0]))
            && !self.others[1..].iter().any(|&other| follows_gap(other))
    }

    /// Whether anything but its numbers tells against it. Those may fit by luck.
    fn is_suspect(&self) -> bool {
        let stands_out = |column: &Column| {
            let (cell, column) = (self.cell(column), column.inner());
            column.all(|other| other.word_count() != cell.word_count())
                || (cell.is_spaced && column.all(|other| !other.is_spaced))
                || column.is_in_order_but_for(cell, self.is_first())
        };
        self.lacks_id() || self.is_set_off() || self.labels().next().is_some_and(stands_out)
    }

    fn has_odd_label(&self) -> bool {
        match self.labels().next() {
            Some(column) if self.cell(column).is_blank() => {
                self.others.len() > 1 && column.cells.len() == self.others.len()
            }
            Some(column) => is_odd_name(self.cell(column), &column.inner()),
            // Over bare numbers, words are a title unless they lead in to more: "Scores: 14, 12".
            None => {
                let leads_in = |cell: &Cell| self.is_first() && cell.text.ends_with(':');
                self.cells().iter().any(|cell| cell.is_text() && !leads_in(cell))
                    && self.columns.iter().all(|column| !column.mostly(Cell::is_text))
            }
        }
    }

    /// Words by themselves, where everybody else has more.
    fn is_title(&self) -> bool {
        let is_alone = self.table.filled(self.row) == 1 && self.has_text();
        if self.table.width() == 1 {
            // One word over more of the same is a name, whatever space was left after it.
            let is_first_name = self.cells()[0].word_count() == 1
                && !self.columns[0].all(|other| other.word_count() > 1);
            return is_alone && self.is_first() && self.is_set_off() && !is_first_name;
        }
        let lacks_much = !self.has_heading
            && (self.others.len() > 1 || self.cells()[0].text.ends_with(':'))
            && (self.lacks_id() || self.labels().count() > 1);
        is_alone
            && self.others.iter().all(|&other| self.table.filled(other) > 1)
            && (self.is_set_off() || (self.is_first() && lacks_much))
    }

    /// With no id, it has half a name, or dates where the others have marks.
    fn is_about_the_columns(&self) -> bool {
        let has_dates = self.columns.iter().any(|column| {
            column.mostly(|cell| cell.number.is_some())
                && matches!(self.cell(column).kind, Kind::Figures | Kind::Phrase | Kind::Code)
        });
        let has_half_a_name = self.labels().take(2).any(|column| self.cell(column).is_blank());
        self.has_heading && self.lacks_id() && (has_dates || has_half_a_name)
    }

    /// Whether each of its numbers is the sum or the mean of its column.
    fn sums_up(&self) -> bool {
        let marks = self.marks();
        let is_no_mark = |&(column, number): &(&Column, f64)| {
            number.fract() != 0.0 && column.all(|cell| cell.whole().is_some())
        };
        let is_suspect = self.is_suspect() || marks.iter().any(is_no_mark);
        let sums_up = |&(column, number): &(&Column, f64)| {
            let numbers = column.numbers();
            let sum: f64 = numbers.iter().sum();
            let off_mean = (number - sum / numbers.len() as f64).abs();
            let is_mean = (off_mean <= 0.5 && is_suspect)
                || (off_mean == 0.0 && numbers.len() > 4 && marks.len() > 1);
            let is_sum = number == sum && (is_suspect || numbers.len() > 2 || number > 18.0);
            column.distinct() > 1 && (is_sum || is_mean)
        };
        self.labels().next().is_some() && !marks.is_empty() && marks.iter().all(sums_up)
    }

    /// Whether it is the most that each column could hold, as a gradebook says above its pupils.
    fn is_full_marks(&self) -> bool {
        let marks = self.marks();
        let is_top = |&(column, number): &(&Column, f64)| {
            column.inner().numbers().iter().all(|&other| other <= number)
        };
        let is_round =
            |&(column, number): &(&Column, f64)| number % 5.0 == 0.0 && column.distinct() > 1;
        self.is_first()
            && self.has_heading
            && !marks.is_empty()
            && marks.iter().all(is_top)
            && (self.is_suspect() || (marks.len() > 1 && marks.iter().all(is_round)))
    }
}

/// Whether it is written as none of the names in its column is.
fn is_odd_name(cell: &Cell, column: &Column) -> bool {
    let oddities: [fn(&Cell) -> bool; 4] = [
        |cell| cell.kind != Kind::Words,
        |cell| cell.text.contains(':'),
        |cell| !cell.text.contains(','),
        // "Class average".
        |cell| {
            let last_word = cell.text.rsplit(' ').next().unwrap_or_default();
            cell.text.starts_with(char::is_uppercase) && last_word.chars().all(char::is_lowercase)
        },
    ];
    column.cells.len() > 1
        && oddities.iter().any(|has| has(cell) && column.all(|other| !has(other)))
}
