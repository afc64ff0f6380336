//! Names for the seats, from a list, a register or a row of addresses.

use super::cell::{Cell, Kind, is_address};
use super::rows::Body;
use super::{Layout, Pasted, Table, Ticks, TooLarge, check_length, name_lines, name_ticks, tidied};

/// Whether the text is to be read as a list, and not as one name.
pub fn is_list(text: &str) -> bool {
    tidied(text).contains(['\n', '\t', ',', ';']) || name_lines::has_bracketed_address(text)
}

/// A plain list of more than `room` names is shown as a table too, so that some can be left out.
pub fn read(text: &str, room: usize) -> Result<Pasted<Vec<String>>, TooLarge> {
    check_length(text)?;
    let (mut table, is_commas) = name_lines::table_of(&tidied(text))?;
    let is_one_line = table.rows.len() == 1;
    if is_one_line && are_all_names(&table) {
        table = table.transposed();
    }
    table.check_size()?;
    if table.width() > 1 {
        let ticks = name_ticks::guess(&table, is_commas);
        return Pasted::to_confirm(table, ticks);
    }
    let (columns, rows) = (vec![true], vec![true; table.rows.len()]);
    let mut ticks = Ticks { columns, rows, ..Ticks::default() };
    if !is_one_line {
        let body = Body::of(&table);
        (ticks.rows, ticks.heading) = (body.ticks(&table), body.heading);
    }
    if !are_all_names(&table) {
        let cells = table.rows.iter().flatten();
        ticks.rows.iter_mut().zip(cells).for_each(|(tick, cell)| *tick &= cell.may_be_name());
    }
    let has_addresses = table.rows.iter().any(|row| row[0].text.split(' ').any(is_address));
    match ticks.rows.contains(&false) || has_addresses || table.rows.len() > room {
        true => Pasted::to_confirm(table, ticks),
        false => Ok(Pasted::Plain(chosen(&table, &ticks))),
    }
}

/// Players may go by their numbers, if they all do.
fn are_all_names(table: &Table) -> bool {
    let cells = || table.rows.iter().flatten();
    cells().all(Cell::may_be_name) || cells().all(|cell| cell.kind == Kind::Number)
}

/// The names that these ticks give.
pub fn chosen(table: &Table, ticks: &Ticks) -> Vec<String> {
    let mut names = Vec::new();
    for (row, _) in table.rows.iter().zip(&ticks.rows).filter(|(_, is_ticked)| **is_ticked) {
        let cells = row
            .iter()
            .zip(&ticks.columns)
            .filter(|(cell, is_ticked)| **is_ticked && !cell.is_blank());
        let mut parts: Vec<String> = cells.map(|(cell, _)| in_spoken_order(&cell.text)).collect();
        if ticks.layout == Layout::SurnameFirst && !parts.is_empty() {
            parts.rotate_left(1);
        }
        match ticks.layout {
            Layout::NameInEachCell => names.append(&mut parts),
            _ => names.push(parts.join(" ")),
        }
    }
    names.retain(|name| !name.is_empty());
    names
}

/// "Okafor, Jo" is Jo Okafor, with or without an address after it.
fn in_spoken_order(cell: &str) -> String {
    let words: Vec<&str> =
        cell.split(' ').filter(|word| !cell.contains(' ') || !is_address(word)).collect();
    let name = words.join(" ");
    let mut parts: Vec<&str> =
        name.split(',').map(str::trim).filter(|part| !part.is_empty()).collect();
    if !parts.is_empty() {
        parts.rotate_right(1);
    }
    parts.join(" ").replace(';', " ")
}
