//! Names from a list as people paste it: out of a spreadsheet, a document or a message.

const LINE_ENDS: [char; 5] = ['\n', '\r', '\u{b}', '\u{2028}', '\u{2029}'];
const COMMAS: [char; 5] = [',', ';', '，', '、', '،'];
const BULLETS: [char; 7] = ['-', '–', '—', '*', '•', '·', '◦'];
/// What a register's columns are headed with, in words.
const HEADINGS: [&str; 14] = [
    "no.", "#", "number", "name", "names", "first", "last", "full", "forename", "surname", "pupil",
    "student", "player", "players",
];

#[derive(Debug, PartialEq)]
pub struct NameList {
    pub names: Vec<String>,
    /// Whether each name was put together from two columns.
    pub is_joined: bool,
}

impl NameList {
    /// Whether the text is to be read as a list, and not as one name.
    pub fn is_in(text: &str) -> bool {
        text.contains(LINE_ENDS) || text.contains(is_between_cells)
    }

    pub fn read(text: &str) -> NameList {
        let cells = |line| str::split(line, is_between_cells).map(unmarked).collect();
        let mut rows: Vec<Vec<&str>> = text.split(LINE_ENDS).map(cells).collect();
        rows.retain(|row| row.iter().any(|cell| !cell.is_empty()));
        let is_register = keep_name_columns(&mut rows);
        rows.iter_mut().for_each(|row| row.retain(|cell| !cell.is_empty()));
        // Beside names, a number is a row's place or a date. Alone, it is what a player is called.
        if !rows.iter().flatten().all(|cell| is_figures(cell)) {
            rows.iter_mut().for_each(|row| row.retain(|cell| !is_figures(cell)));
        }
        rows.retain(|row| !row.is_empty());

        // A register has first names and surnames in columns. Two short lines may just be four names.
        let pairs = rows.iter().filter(|row| row.len() == 2).count();
        let is_joined = rows.iter().all(|row| row.len() <= 2)
            && 2 * pairs > rows.len()
            && rows.len() >= if text.contains(COMMAS) && !is_register { 3 } else { 2 };
        let mut names: Vec<String> = if is_joined {
            rows.iter().map(|row| row.join(" ")).collect()
        } else {
            rows.into_iter().flatten().map(String::from).collect()
        };

        // With no stop after it, a number is only told from "50 Cent" by every name having one.
        let unnumbered = |name: &String| {
            let (number, rest) = name.split_once(' ')?;
            is_figures(number).then(|| unmarked(rest).to_string())
        };
        if let Some(bare) =
            names.iter().map(unnumbered).collect::<Option<Vec<_>>>().filter(|bare| bare.len() > 1)
        {
            names = bare;
        }
        NameList { names, is_joined }
    }
}

fn is_between_cells(c: char) -> bool {
    c == '\t' || COMMAS.contains(&c)
}

/// Under a row of headings, keeps only the columns of names. Answers whether it found columns.
fn keep_name_columns(rows: &mut Vec<Vec<&str>>) -> bool {
    // Below a title, one such word alone might be somebody's name.
    let heads = |(place, row): (usize, &Vec<&str>)| {
        row.iter().filter(|cell| is_heading(cell)).count() > place.min(1)
    };
    let Some(place) =
        rows.iter().enumerate().position(heads).filter(|place| place + 1 < rows.len())
    else {
        return false;
    };
    let headings = rows[place].clone();
    rows.drain(..=place);
    // A heading with no others beside it is over a list, and not over a column.
    for row in rows.iter_mut().filter(|_| headings.len() > 1) {
        *row = row
            .iter()
            .zip(&headings)
            .filter(|(_, heading)| is_heading(heading))
            .map(|(cell, _)| *cell)
            .collect();
    }
    headings.len() > 1
}

fn is_heading(cell: &str) -> bool {
    let mut words = cell.trim_end_matches(':').split([' ', '_']);
    words.all(|word| HEADINGS.iter().any(|heading| heading.eq_ignore_ascii_case(word)))
}

fn is_figures(cell: &str) -> bool {
    cell.contains(char::is_numeric)
        && cell.chars().all(|c| c.is_numeric() || c.is_ascii_punctuation())
}

/// Without quotes, a bullet, or a number such as "3." or "(3)".
fn unmarked(cell: &str) -> &str {
    // Word writes its bullets in a symbol font's private characters.
    let is_padding = |c: char| {
        c.is_whitespace() || matches!(c, '"' | '“' | '”' | '\u{feff}' | '\u{200b}' | '\u{f0b7}')
    };
    let cell = cell.trim_matches(is_padding).trim_start_matches(BULLETS).trim_start();
    let number = cell.trim_start_matches(['(', '#']);
    let after_number = number.trim_start_matches(char::is_numeric);
    match after_number.trim_start().strip_prefix(['.', ')', ':']) {
        Some(name) if after_number.len() < number.len() && !is_figures(cell) => {
            name.trim_matches(is_padding)
        }
        _ => cell,
    }
}

#[cfg(test)]
mod tests {
    use super::NameList;

    #[test]
    fn a_list_gives_the_same_names_however_it_was_written() {
        for text in [
            "Ada Byron\nBen\n李",
            "Ada Byron\r\nBen\r\n\r\n李\r\n",
            "\u{feff}Ada Byron\tBen\t李",
            "Ada Byron, Ben,李,",
            "Ada Byron; Ben、李",
            "Ada Byron,\n Ben,\n\u{a0}李\n",
            "Ada Byron, Ben\n李",
            "1. Ada Byron\n2. Ben\n10.李",
            "1) Ada Byron, 2) Ben, (3) 李",
            "1 Ada Byron\n2 Ben\n3 李",
            "1 - Ada Byron\n2 – Ben\n#3 李",
            "1.\tAda Byron\n2.\tBen\n\t\n3.\t李",
            "1\tAda Byron\t04/05/2019\n2\tBen\t\n3\t李\t",
            "No.\tPupil name\n1\tAda Byron\n2\tBen\n3\t李",
            "• Ada Byron\n- Ben\n\u{f0b7}\t李",
            "\"Ada Byron\",\"Ben\",“李”",
        ] {
            assert!(NameList::is_in(text));
            assert_eq!(NameList::read(text).names, ["Ada Byron", "Ben", "李"], "{text:?}");
        }
    }

    #[test]
    fn two_columns_are_one_name_a_row() {
        for (text, names) in [
            ("Ada\tByron\nBen\tOkri", vec!["Ada Byron", "Ben Okri"]),
            ("1\tAda\tByron\n2\tBen\tOkri\n3\t李\t", vec!["Ada Byron", "Ben Okri", "李"]),
            ("Byron, Ada\nOkri, Ben\nKhan, Cy", vec!["Byron Ada", "Okri Ben", "Khan Cy"]),
            (
                "Class 4\nFirst name,Surname,House\nAda,Byron,Red\nBen,Okri,",
                vec!["Ada Byron", "Ben Okri"],
            ),
            ("Players:\nAda, Ben, Cy", vec!["Ada", "Ben", "Cy"]),
            ("Ada, Ben\nCy, Dee", vec!["Ada", "Ben", "Cy", "Dee"]),
            ("A\tB\tC\nD\tE", vec!["A", "B", "C", "D", "E"]),
        ] {
            assert_eq!(NameList::read(text).names, names, "{text:?}");
        }
    }

    #[test]
    fn what_is_part_of_a_name_stays() {
        for names in [
            vec!["Player 1", "50 Cent", "Anne-Marie", "O'Neil", "Julia 2", "J. R.", "😀"],
            vec!["7", "23"],
            vec![],
        ] {
            assert_eq!(NameList::read(&(names.join("\n") + "\n")).names, names);
        }
    }
}
