//! A class's scores from real dice, as they are typed or pasted.

use super::plain_digit;
use crate::rules::Score;

/// What a column of these holds, and the number after one, is no score.
const LABELS: &str =
    "# no number id name pupil student player seat group table class year age round turn date";
/// A row that begins with one of these sums up the others.
const SUMMARIES: [&str; 4] = ["total", "sum", "mean", "average"];
const BETWEEN_CELLS: [char; 4] = [',', ';', '\t', '|'];
const SIGNS: [char; 4] = ['+', '×', '*', '='];

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ScoreList {
    pub scores: Vec<Score>,
    /// Whatever has a digit, and is not a score that can be made.
    pub refused: Vec<String>,
    /// Mostly names.
    pub words: Vec<String>,
}

impl ScoreList {
    pub const MOST_CHARS: usize = 100_000;

    /// None if the text is too long.
    pub fn read(typed: &str, can_be_made: &dyn Fn(Score) -> bool) -> Option<ScoreList> {
        typed.chars().nth(ScoreList::MOST_CHARS).is_none().then_some(())?;
        let text: String = typed.chars().filter_map(plain).collect();
        let lines: Vec<&str> = text.lines().filter(|line| !line.trim().is_empty()).collect();
        let cells = under_headings(&lines).unwrap_or_else(|| without_numbering(&lines));
        let mut list = ScoreList::default();
        for entry in cells.into_iter().flat_map(entries) {
            match whole_number(&entry).filter(|&score| can_be_made(score)) {
                Some(score) => list.scores.push(score),
                None if entry.contains(char::is_numeric) => list.refused.push(entry),
                None => list.words.push(entry),
            }
        }
        Some(list)
    }
}

/// One spelling for what keyboards and word processors write in several. None for what is unseen.
fn plain(typed: char) -> Option<char> {
    Some(match typed {
        '\u{feff}' | '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' => return None,
        '\u{2060}'..='\u{2069}' => return None,
        '\r' | '\u{2028}' | '\u{2029}' => '\n',
        '，' | '、' | '،' | '·' | '•' | '&' => ',',
        '；' | '؛' => ';',
        '：' => ':',
        '．' | '。' | '٫' => '.',
        '\u{2010}'..='\u{2015}' | '−' => '-',
        _ => plain_digit(typed),
    })
}

fn is_label(word: &str) -> bool {
    LABELS.split(' ').any(|label| label.eq_ignore_ascii_case(word.trim_end_matches('.')))
}

fn cells(line: &str, separator: char) -> Vec<&str> {
    let mut is_quoted = false;
    let ends_cell = move |c| {
        is_quoted ^= c == '"';
        !is_quoted && c == separator
    };
    line.split(ends_cell).map(|cell| cell.trim_matches([' ', '"'])).collect()
}

/// If `line` heads a table: its separator, and which columns to read. Those are the ones of
/// scores, or else all but labels and totals, or else the totals.
fn headings(line: &str) -> Option<(char, Vec<bool>)> {
    let separator = BETWEEN_CELLS.into_iter().max_by_key(|&mark| line.matches(mark).count())?;
    let line = line.to_lowercase();
    let headings = cells(&line, separator);
    let is_score = |heading: &str| heading.starts_with("score") && !heading.contains(':');
    let is_heading_row = headings.len() > 1
        && headings.iter().any(|heading| is_label(heading) || is_score(heading))
        && !headings.iter().any(|heading| heading.starts_with(char::is_numeric));
    let preferred: [&dyn Fn(&str) -> bool; 3] =
        [&is_score, &|heading| !is_label(heading) && !heading.contains("total"), &|heading| {
            !is_label(heading)
        }];
    let choices = preferred.map(|is_read| headings.iter().map(|one| is_read(one)).collect());
    let columns: Vec<bool> = choices.into_iter().find(|read: &Vec<bool>| read.contains(&true))?;
    is_heading_row.then_some((separator, columns))
}

/// The cells of a table's chosen columns, and whole any line that is no part of it.
fn under_headings<'a>(lines: &[&'a str]) -> Option<Vec<&'a str>> {
    let mut above_last = lines.split_last()?.1.iter().enumerate();
    let (top, (separator, columns)) =
        above_last.find_map(|(place, line)| Some((place, headings(line)?)))?;
    let mut read = lines[..top].to_vec();
    for row in lines[top + 1..].iter().map(|line| cells(line, separator)) {
        if !SUMMARIES.iter().any(|word| word.eq_ignore_ascii_case(row[0])) {
            let is_read = |place: &usize| row.len() == 1 || columns.get(*place) != Some(&false);
            read.extend((0..row.len()).filter(is_read).map(|place| row[place]));
        }
    }
    Some(read)
}

/// The lines, less their first numbers if those run 1, 2, 3.
fn without_numbering<'a>(lines: &[&'a str]) -> Vec<&'a str> {
    let rest = |(number, line): (usize, &&'a str)| {
        let rest = line.trim_start().strip_prefix(&number.to_string())?;
        (!rest.starts_with(char::is_numeric)).then_some(rest)
    };
    let is_title = |line: &&&str| !line.contains(char::is_numeric);
    let rests: Option<Vec<&str>> = (1..).zip(lines.iter().skip_while(is_title)).map(rest).collect();
    rests.filter(|rests| rests.len() > 1 && !rests[0].trim().is_empty()).unwrap_or(lines.to_vec())
}

/// The things in a line or a cell that may each be a score.
fn entries(text: &str) -> Vec<String> {
    let is_gap = |c: char| c.is_whitespace() || BETWEEN_CELLS.contains(&c) || "()[]{}".contains(c);
    // A sum is one thing, however it is spaced.
    let mut things: Vec<String> = Vec::new();
    for word in text.split(is_gap).filter(|word| !word.is_empty()) {
        let word = if word == "x" { "×" } else { word };
        match things.last_mut() {
            Some(sum) if sum.ends_with(SIGNS) || word.starts_with(SIGNS) => *sum += word,
            _ => things.push(word.into()),
        }
    }
    let (mut entries, mut follows_label) = (Vec::new(), false);
    for thing in &things {
        let is_label = is_label(thing);
        if !(std::mem::replace(&mut follows_label, is_label) || is_label || thing.ends_with(':')) {
            entries.extend(pieces(thing.rsplit('=').next().unwrap_or(thing)).map(String::from));
        }
    }
    entries.retain(|entry| !entry.is_empty() && !entry.eq_ignore_ascii_case("and"));
    entries
}

/// "12-14-9" is three scores, but -3, 12.5, a date and Mary-Jane each stay whole.
fn pieces(thing: &str) -> impl Iterator<Item = &str> {
    let thing = thing.trim_start_matches(|c: char| !c.is_alphanumeric() && c != '-');
    let thing = thing.trim_end_matches(|c: char| !c.is_alphanumeric());
    let has_year = thing.split(|c: char| !c.is_ascii_digit()).any(|digits| digits.len() == 4);
    let is_whole = has_year || thing.starts_with('-') || !thing.contains(char::is_numeric);
    let has_stops = thing.matches('.').count() > 1;
    thing.split(move |c| !is_whole && (matches!(c, '-' | '/' | ':') || (c == '.' && has_stops)))
}

/// A spreadsheet may write 14 as 14.00.
fn whole_number(entry: &str) -> Option<Score> {
    let (whole, decimals) = entry.split_once('.').unwrap_or((entry, ""));
    whole.parse().ok().filter(|_| decimals.bytes().all(|digit| digit == b'0'))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(typed: &str) -> ScoreList {
        ScoreList::read(typed, &|score| (3..=18).contains(&score)).unwrap()
    }

    #[test]
    fn a_list_is_the_same_however_it_is_typed_or_pasted() {
        for typed in [
            "14 12 9 18",
            "14,12,9,18,",
            " 14 ;12;  9 ; 18 ",
            "\u{feff}14\r\n12\r\n\r\n9\r\n18\r\n",
            "14\r12\r9\r18",
            "14\t12\n9\t18",
            "14, 12, 9 and 18.",
            "14. 12. 9. 18.",
            "14.12.9.18",
            "14-12–9 - 18",
            "14/12/9 | 18",
            "14:12:9:18",
            "[\"14\", '12', “9”, 18]",
            "14.0 12.00 09 18",
            "۱۴، ۱۲، ۹، \u{200f}۱۸",
            "１４，１２、９\u{3000}１８",
            "14\u{a0}12\u{202f}9 & 18",
            "- 14\n* 12\n• 9\n18",
            "1. 14\n2. 12\n3) 9\n4. 18\n5.",
            "Class four\n1\t14\n2\t12\n3\t9\n4\t18",
            "Scores: 14, 12\n9, 18",
            "Ada 14, Ben: 12, Mary-Jane - 9, Cy=18",
            "Pupil 3: 14\nPlayer 4\t12\nGroup 5 9\nNo. 6 18",
            "6 + 5 + 3 = 14\n6+5+1=12 (2 + 1) x 3 = 9; (4+2)×3 =18",
            "No.,Name,Age,Score\n7,\"Khan, M\",11,14\n8,Ben,12,12\n9,Cy,11,9\n10,Di,11,18",
            "Name\tRound 1\tRound 2\tTotal\nAda 4\t14\t12\t26\nBen\t9\t18\t27",
            "Class 4\n\nName\tGoals\tScore\nKhan, M\t5\t14\nBen\t6\t12\nMean\t\t13\n9 18",
            "Name;Total\nAda;14\nBen;12\nCy;9\nDi;18",
        ] {
            let list = read(typed);
            assert_eq!((list.scores, list.refused), (vec![14, 12, 9, 18], vec![]), "{typed:?}");
        }
    }

    #[test]
    fn what_cannot_be_a_score_is_named_and_the_rest_are_kept() {
        let list = read("14 19 2 -5 12.5 300 99999999999999999999 1O 6+5 12/03/2026 twelve 9");
        assert_eq!(list.scores, [14, 9]);
        assert_eq!(
            list.refused.join(" "),
            "19 2 -5 12.5 300 99999999999999999999 1O 6+5 12/03/2026"
        );
        assert_eq!(list.words, ["twelve"]);
        assert_eq!(read("1\n2\n3").refused, ["1", "2"]);
    }

    #[test]
    fn a_list_is_read_up_to_its_limit() {
        let longest = "9 ".repeat(ScoreList::MOST_CHARS / 2);
        assert_eq!(read(&longest).scores.len(), ScoreList::MOST_CHARS / 2);
        assert_eq!(ScoreList::read(&(longest + "9"), &|_| true), None);
    }
}
