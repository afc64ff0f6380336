//! Scores among words, as people type them or a chat shows them: "10:14 Jo: 14", "Red table 14 12 9".

use super::cell::{Cell, Kind, SIGNS};
use crate::options::plain_digit;

/// A line's numbering, its time, its words, and then its numbers.
const FIRST_NUMBER: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Token {
    Marker(String),
    When(String),
    Word(String),
    /// Anything else with a digit in it, whether or not it is a score.
    Entry(String),
    /// A comma or the like.
    Break,
}

fn plain(typed: char) -> char {
    match typed {
        '·' | '•' | '&' | ';' | '|' | '\t' => ',',
        '．' | '。' | '٫' => '.',
        '\u{2010}'..='\u{2015}' | '−' => '-',
        _ => plain_digit(typed),
    }
}

/// The line between its spaces, with each comma by itself. A sum is one thing, however it is spaced.
fn things(line: &str) -> Vec<String> {
    let line: String = line.chars().map(plain).collect();
    let mut things: Vec<String> = Vec::new();
    for word in line.trim_start().trim_start_matches("* ").replace(',', " , ").split_whitespace() {
        let word = if word == "x" { "×" } else { word };
        let is_figures = |text: &str| !text.contains(char::is_alphabetic) && text != ",";
        match things.last_mut() {
            Some(sum)
                if is_figures(sum)
                    && is_figures(word)
                    && (sum.ends_with(SIGNS) || word.starts_with(SIGNS)) =>
            {
                *sum += word
            }
            _ => things.push(word.into()),
        }
    }
    things
}

fn is_digits(text: &str, counts: std::ops::RangeInclusive<usize>) -> bool {
    counts.contains(&text.len()) && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// "12-14-9" and "14/12/9" are three scores each, but a time, or a date with its year, is not.
fn is_when(thing: &str, is_beside_words: bool) -> bool {
    let thing = thing.to_lowercase();
    let thing = thing.trim_end_matches(['a', 'p', 'm']);
    let is_time = match thing.split(':').collect::<Vec<_>>()[..] {
        [hours, minutes] | [hours, minutes, _] => {
            is_digits(hours, 1..=2) && is_digits(minutes, 2..=2)
        }
        _ => false,
    };
    let parts: Vec<&str> = thing.split(['/', '-', '.']).collect();
    let has_year = parts.iter().any(|part| is_digits(part, 4..=4));
    let is_date = parts.len() == 3
        && parts.iter().all(|part| is_digits(part, 1..=4))
        && (has_year || (is_beside_words && parts[2].len() == 2 && parts[2] > "24"));
    is_date || (is_time && (is_beside_words || thing.starts_with('0') || thing.contains(":0")))
}

pub(super) fn tokens(line: &str) -> Vec<Token> {
    let things = things(line);
    let has_words = line.contains(char::is_alphabetic);
    let has_numbers_after = |place: usize| {
        things[place + 1..].iter().take(3).any(|thing| thing.contains(char::is_numeric))
    };
    let is_marker = |place: usize| {
        things
            .get(place)
            .is_some_and(|thing| Cell::new(thing).kind == Kind::Marker && !thing.ends_with(':'))
    };
    let mut tokens = Vec::new();
    for (place, thing) in things.iter().enumerate() {
        let bare = thing
            .trim_start_matches(|c: char| !c.is_alphanumeric() && c != '-')
            .trim_end_matches(|c: char| !c.is_alphanumeric());
        let follows_word = matches!(tokens.last(), Some(Token::Word(word)) if !word.ends_with(':'));
        match () {
            () if thing == "," || bare.eq_ignore_ascii_case("and") => tokens.push(Token::Break),
            () if bare.is_empty() => {}
            () if is_when(bare, has_words) => tokens.push(Token::When(bare.into())),
            () if matches!(tokens.last(), Some(Token::When(_)))
                && ["am", "pm"].contains(&&*bare.to_lowercase()) =>
            {
                tokens.push(Token::When(bare.into()))
            }
            () if !bare.contains(char::is_numeric) => tokens.push(Token::Word(thing.clone())),
            () if place == 0 && is_marker(0) && !is_marker(1) && things.len() > 1 => {
                tokens.push(Token::Marker(thing.clone()))
            }
            // The 7 of "Pupil 7: 14".
            () if follows_word && thing.ends_with([':', ')']) && has_numbers_after(place) => {
                tokens.push(Token::Word(thing.clone()))
            }
            () => tokens.extend(entries(bare)),
        }
    }
    tokens
}

/// "12-14-9" and "Cy=18" come apart, but -3 and 12.5 stay whole.
fn entries(thing: &str) -> Vec<Token> {
    let (label, thing) = match thing
        .rsplit_once(['=', ':'])
        .filter(|(before, _)| thing.contains('=') || before.contains(char::is_alphabetic))
    {
        Some((before, answer)) => (
            before
                .contains(char::is_alphabetic)
                .then_some(before)
                .filter(|before| !before.contains(SIGNS)),
            answer,
        ),
        None => (None, thing),
    };
    let (is_whole, has_stops) = (thing.starts_with('-'), thing.matches('.').count() > 1);
    let pieces =
        thing.split(|c| !is_whole && (matches!(c, '-' | '/' | ':') || (c == '.' && has_stops)));
    let token = |piece: &str| match piece.contains(char::is_numeric) {
        true => Token::Entry(piece.into()),
        false => Token::Word(piece.into()),
    };
    label
        .map(|label| Token::Word(label.into()))
        .into_iter()
        .chain(pieces.filter(|piece| !piece.is_empty()).map(token))
        .collect()
}

/// Whether words come again between its numbers, as in "Ada 14 Ben 12" and "Grade 5 Period 3".
fn alternates(tokens: &[Token]) -> bool {
    let mut kinds: Vec<bool> = tokens
        .iter()
        .filter(|token| matches!(token, Token::Word(_) | Token::Entry(_)))
        .map(|token| matches!(token, Token::Word(_)))
        .collect();
    kinds.dedup();
    kinds.len() > 3
}

/// A row for each line, or for each person in it.
pub(super) fn rows(text: &str) -> Vec<Vec<String>> {
    let lines: Vec<(&str, Vec<Token>)> =
        text.trim().lines().map(|line| (line, tokens(line))).collect();
    let mut rows = Vec::new();
    for (place, (line, tokens)) in lines.iter().enumerate() {
        let is_title = place == 0
            && lines.len() > 1
            && !tokens.contains(&Token::Break)
            && !lines[1..].iter().any(|(_, other)| alternates(other));
        match alternates(tokens) {
            true if is_title => rows.push(vec![String::new(), String::new(), line.to_string()]),
            true => {
                let people = tokens.chunk_by(|before, token| {
                    matches!(before, Token::Word(_)) || !matches!(token, Token::Word(_))
                });
                rows.extend(people.map(row));
            }
            false => rows.push(row(tokens)),
        }
    }
    rows
}

fn row(tokens: &[Token]) -> Vec<String> {
    let mut cells = vec![String::new(); FIRST_NUMBER];
    for (place, token) in tokens.iter().enumerate() {
        let (column, text) = match token {
            Token::Marker(text) => (0, text),
            // The 1 of "1 Jo 14".
            Token::Entry(text)
                if place == 0 && matches!(tokens[1..], [Token::Word(_), .., Token::Entry(_)]) =>
            {
                (0, text)
            }
            Token::When(text) => (1, text),
            Token::Word(text) => (2, text),
            Token::Entry(text) => {
                cells.push(text.clone());
                continue;
            }
            Token::Break => continue,
        };
        cells[column] += &format!(" {text}");
    }
    cells
}
