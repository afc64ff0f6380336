//! The first ticks for a register: which columns make whole names, and in which order.

use super::cell::{Cell, Kind};
use super::columns::{Column, prefer};
use super::rows::Body;
use super::{Layout, Table, Ticks};

pub(super) fn guess(table: &Table, is_commas: bool) -> Ticks {
    let body = Body::of(table);
    let columns = table.columns(&body.rows);
    let mut ticks = Ticks { rows: body.ticks(table), heading: body.heading, ..Ticks::default() };
    if body.heading.is_none() && is_grid_of_names(table, &body, &columns) {
        return Ticks {
            columns: vec![true; table.width()],
            layout: Layout::NameInEachCell,
            ..ticks
        };
    }
    let named = name_columns(&columns);
    ticks.columns = (0..table.width()).map(|at| named.iter().any(|one| one.place == at)).collect();
    for (row, tick) in table.rows.iter().zip(&mut ticks.rows) {
        *tick &= named.iter().any(|column| row[column.place].may_be_name());
    }
    if let [first, second] = named[..] {
        let is_heading_spaced =
            body.heading.is_some_and(|row| table.rows[row][second.place].is_spaced);
        let is_written_so = is_commas && !is_heading_spaced && second.mostly(|cell| cell.is_spaced);
        if is_written_so
            || (is_in_capitals(first) && !is_in_capitals(second))
            || addresses_begin_with(table, &body, second.place, first.place)
        {
            ticks.layout = Layout::SurnameFirst;
        }
    }
    ticks
}

fn is_in_capitals(column: &Column) -> bool {
    column.all(|cell| {
        cell.text.contains(char::is_uppercase) && !cell.text.contains(char::is_lowercase)
    })
}

fn has_whole_names(column: &Column) -> bool {
    column.mostly(|cell| cell.word_count() > 1)
}

/// As a seating plan is, or a list that runs over several lines.
fn is_grid_of_names(table: &Table, body: &Body, columns: &[Column]) -> bool {
    let pairs = body.rows.iter().filter(|&&row| table.filled(row) == 2).count();
    let are_pairs = table.width() == 2 && 2 * pairs > body.rows.len();
    // First, middle and last names leave gaps in the middle.
    let has_gap = |&row: &usize| table.rows[row][..table.filled(row)].iter().any(Cell::is_blank);
    let is_all_names = |column: &Column| column.all(Cell::is_text) && !column.has_repeats();
    // "Away", beside a few of the whole names.
    let is_notes = |column: &Column| {
        has_whole_names(&columns[0]) && !column.is_half_full() && !has_whole_names(column)
    };
    columns.iter().all(|column| is_all_names(column) && !is_notes(column))
        && !body.rows.iter().any(has_gap)
        && (!are_pairs || columns.iter().all(has_whole_names))
}

/// The first that holds names, and the next too if it takes both to make whole ones.
fn name_columns<'a>(columns: &'a [Column<'a>]) -> Vec<&'a Column<'a>> {
    let is_initial = |cell: &Cell| cell.text.len() == 1;
    let is_user_name = |cell: &Cell| {
        cell.text.contains(char::is_lowercase) && !cell.text.contains(char::is_uppercase)
    };
    // "Needs help with sums".
    let is_remark = |cell: &Cell| {
        cell.word_count() > 1
            && cell.text.starts_with(char::is_uppercase)
            && cell
                .text
                .split(' ')
                .skip(1)
                .filter(|word| word.starts_with(char::is_lowercase))
                .count()
                * 2
                >= cell.word_count()
    };
    let mut found: Vec<&Column> =
        columns.iter().filter(|column| column.is_full() && column.mostly(Cell::is_text)).collect();
    prefer(&mut found, |column| column.distinct() > 1 && !column.mostly(is_initial));
    prefer(&mut found, |column| column.kind() == Kind::Words);
    prefer(&mut found, |column| !column.mostly(is_user_name) && !column.mostly(is_remark));
    prefer(&mut found, |column| !column.is_category() || column.distinct() > 6);
    let Some(&first) = found.first().filter(|first| !has_whole_names(first)) else {
        return found.into_iter().take(1).collect();
    };

    // Only a column of middle names may stand between the two, unless namesakes need telling apart.
    let is_beside = |next: &Column| {
        let between = &columns[first.place + 1..next.place];
        between.iter().all(|column| matches!(column.kind(), Kind::Words | Kind::Blank))
    };
    let has_it_all = |next: &Column| {
        let mut pairs = next.cells.iter().zip(&first.cells);
        has_whole_names(next) && pairs.all(|(whole, part)| whole.text.contains(&part.text))
    };
    match found.get(1).filter(|next| is_beside(next) || first.has_repeats()) {
        Some(&next) if has_it_all(next) => vec![next],
        Some(&next) => vec![first, next],
        // Among a few who share a first name or a surname, that column looks like a category.
        None => {
            let is_words = |cell: &Cell| cell.kind == Kind::Words && !is_initial(cell);
            let beside = [first.place.wrapping_sub(1), first.place + 1].into_iter();
            let other = beside.filter_map(|place| columns.get(place)).find(|column| {
                column.cells.len() < 4 && column.all(is_words) && !has_whole_names(column)
            });
            let mut both: Vec<&Column> = other.into_iter().chain([first]).collect();
            both.sort_by_key(|column| column.place);
            both
        }
    }
}

/// Addresses such as jo.okafor@ and jokafor@ begin with the first name.
fn addresses_begin_with(table: &Table, body: &Body, place: usize, other: usize) -> bool {
    let initial = |cell: &Cell| cell.text.to_lowercase().chars().next();
    let agreeing = |place: usize| {
        let agrees = |row: &&Vec<Cell>| {
            row.iter()
                .any(|cell| cell.kind == Kind::Address && initial(cell) == initial(&row[place]))
        };
        body.rows.iter().map(|&row| &table.rows[row]).filter(agrees).count()
    };
    2 * agreeing(place) > body.rows.len() && agreeing(place) > agreeing(other)
}
