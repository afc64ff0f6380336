//! Cutting a list of names into cells, however it was laid out.

use super::cell::{is_address, split_marker};
use super::table::{separator, split};
use super::{Table, TooLarge};

/// The table, without a list's numbers and bullets, and whether commas part its cells.
pub(super) fn table_of(text: &str) -> Result<(Table, bool), TooLarge> {
    let text = &text.replace("•\t", "• ");
    let lines: Vec<&str> = text.lines().map(str::trim).filter(|line| !line.is_empty()).collect();
    let (mark, has_tabs) = (separator(text), text.contains('\t'));
    let is_spaced_out = lines.len() > 1 && lines.iter().all(|line| line.contains("  "));
    let (mut rows, mark) = match mark {
        _ if !has_tabs && has_bracketed_address(text) => (mailing_list(text), b'>'),
        _ if !has_tabs && is_surnames_first(&lines) => {
            (split(&text.replace(';', "\n"), b','), b',')
        }
        _ if !has_tabs && is_one_run(&lines) => {
            (split(&lines.join(",").replace(';', ","), b','), b',')
        }
        None if is_spaced_out => (lines.iter().map(|line| between_spaces(line)).collect(), b' '),
        _ => (split(text, mark.unwrap_or(b',')), mark.unwrap_or(b',')),
    };
    // A space sets off a title, but not the first item of a list.
    if lines.first().is_some_and(|line| !split_marker(line).0.is_empty()) {
        rows.retain(|row| row.iter().any(|cell| !cell.trim().is_empty()));
    }
    unmark(&mut rows);
    Ok((Table::of(rows)?, mark == b','))
}

pub(super) fn has_bracketed_address(text: &str) -> bool {
    let mut bracketed = text.split('<').skip(1).filter_map(|rest| rest.split_once('>'));
    bracketed.any(|(inside, _)| is_address(inside.trim()))
}

/// "Okafor, Jo; Lind, Kit".
fn is_surnames_first(lines: &[&str]) -> bool {
    matches!(lines, [line] if line.contains(';')
        && line.split(';').all(|name| name.contains(',') || name.trim().is_empty()))
}

/// One line, or one that has been wrapped after its commas. A table's rows may end in commas too.
fn is_one_run(lines: &[&str]) -> bool {
    let Some((_, earlier)) = lines.split_last() else { return false };
    let is_wrapped = |line: &&str| line.ends_with([',', ';']) && !line.ends_with(",,");
    let is_prose = |line: &&str| {
        (line.contains(", ") && !line.contains('"'))
            || (!line.contains(char::is_numeric) && line.matches([',', ';']).count() != 2)
    };
    earlier.is_empty() || (earlier.iter().all(is_wrapped) && lines.iter().all(is_prose))
}

fn between_spaces(line: &str) -> Vec<String> {
    line.split("  ").map(str::trim).filter(|cell| !cell.is_empty()).map(String::from).collect()
}

/// As mail programs write them: `Okafor, Jo <jo@school.example>; Kit Lind <kit@school.example>`.
fn mailing_list(text: &str) -> Vec<Vec<String>> {
    let person = |entry: &str| {
        let (name, address) = entry.split_once('<').unwrap_or((entry, ""));
        let is_edge = |c: char| c.is_whitespace() || ",;'".contains(c);
        vec![name.trim_matches(is_edge).into(), address.into()]
    };
    let entries =
        text.split(['>', ';', '\n']).filter(|entry| entry.contains(char::is_alphanumeric));
    entries.map(person).collect()
}

fn unmark(rows: &mut [Vec<String>]) {
    // With no stop after it, a number is only told from "50 Cent" by every name having one.
    let unnumbered = |cell: &str| {
        let (number, rest) = cell.trim().trim_start_matches('#').split_once(' ')?;
        number.chars().all(char::is_numeric).then(|| rest.to_string())
    };
    let firsts =
        || rows.iter().filter_map(|row| row.first()).filter(|cell| !cell.trim().is_empty());
    let is_numbered = firsts().count() > 1 && firsts().all(|cell| unnumbered(cell).is_some());
    for row in rows {
        if let Some(first) = row.first_mut().filter(|_| is_numbered) {
            *first = unnumbered(first).unwrap_or_default();
        }
        for cell in row {
            let (marker, rest) = split_marker(cell);
            if !marker.is_empty() && !rest.starts_with(char::is_numeric) {
                *cell = rest.into();
            }
        }
    }
}
