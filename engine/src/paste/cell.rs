//! One cell, and what kind of thing it holds.

use crate::options::plain_digits;

const BULLETS: [char; 7] = ['-', '–', '—', '*', '•', '·', '◦'];
pub(super) const SIGNS: [char; 4] = ['+', '×', '*', '='];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    /// With no letter or digit.
    Blank,
    /// Letters and no digit.
    Words,
    /// Words with a number among them: "Die 1".
    Phrase,
    /// Letters and digits run together: "4B".
    Code,
    Number,
    /// A sum with no answer: "6 + 5 + 3".
    Working,
    /// A list's numbering: "3." or "(3)".
    Marker,
    /// Other figures: a date, a time, a percentage.
    Figures,
    Address,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Cell {
    pub text: String,
    pub(super) kind: Kind,
    pub(super) number: Option<f64>,
    /// Whether a space came before it, as after the comma of "Okafor, Jo".
    pub(super) is_spaced: bool,
}

impl Cell {
    pub(super) fn new(raw: &str) -> Cell {
        let words: Vec<&str> =
            raw.trim().trim_matches(['"', '“', '”']).split_whitespace().collect();
        let text = words.join(" ");
        let figures = plain_digits(&text);
        let number = number(&figures);
        let kind = if number.is_some() { Kind::Number } else { kind(&figures) };
        Cell { text, kind, number, is_spaced: raw.starts_with(' ') }
    }

    pub(super) fn is_blank(&self) -> bool {
        self.kind == Kind::Blank
    }

    pub(super) fn is_text(&self) -> bool {
        matches!(self.kind, Kind::Words | Kind::Phrase)
    }

    pub(super) fn may_be_name(&self) -> bool {
        self.is_text() || self.kind == Kind::Code
    }

    pub(super) fn whole(&self) -> Option<u64> {
        self.number
            .filter(|number| number.fract() == 0.0 && *number >= 0.0)
            .map(|number| number as u64)
    }

    pub(super) fn word_count(&self) -> usize {
        self.text.split(' ').count()
    }
}

/// A spreadsheet may write 14 as 14.00 or 14,00, and a pupil as 6 + 5 + 3 = 14.
fn number(text: &str) -> Option<f64> {
    let answer = text.rsplit('=').next()?.trim().trim_start_matches('\'');
    let is_figures = answer.chars().all(|c| c.is_ascii_digit() || "-.,".contains(c));
    let has_one_decimal_comma = answer
        .split_once(',')
        .is_none_or(|(_, decimals)| decimals.starts_with('0') || decimals.len() <= 2);
    (is_figures && has_one_decimal_comma && answer.ends_with(|c: char| c.is_ascii_digit()))
        .then(|| answer.replace(',', ".").parse().ok())?
}

fn kind(text: &str) -> Kind {
    let has_digit = |text: &str| text.contains(|c: char| c.is_ascii_digit());
    let is_letter = |c: char| {
        !c.is_ascii_digit()
            && !c.is_whitespace()
            && !c.is_ascii_punctuation()
            && !BULLETS.contains(&c)
            && !SIGNS.contains(&c)
    };
    let (marker, rest) = split_marker(text);
    // As in "10:14 AM", "2026-12-03T10:05Z" and "10:05 GMT+1".
    let is_time = text
        .as_bytes()
        .windows(4)
        .any(|four| four[1] == b':' && [four[0], four[2], four[3]].iter().all(u8::is_ascii_digit));
    match () {
        () if is_address(text) => Kind::Address,
        () if !has_digit(text) => {
            if text.contains(is_letter) {
                Kind::Words
            } else {
                Kind::Blank
            }
        }
        () if !marker.is_empty() && rest.is_empty() => Kind::Marker,
        () if is_time => Kind::Figures,
        () if !text.contains(is_letter) && text.contains(SIGNS) => Kind::Working,
        () if !text.contains(is_letter) => Kind::Figures,
        () if text.contains(' ') => Kind::Phrase,
        () => Kind::Code,
    }
}

pub(super) fn is_address(text: &str) -> bool {
    !text.contains(' ')
        && (text.contains("://")
            || text
                .split_once('@')
                .is_some_and(|(user, host)| !user.is_empty() && host.contains('.')))
}

/// A bullet or a number such as "3." or "(3)", and what follows it.
pub(super) fn split_marker(text: &str) -> (&str, &str) {
    let text = text.trim();
    let unbulleted = text.trim_start_matches(BULLETS).trim_start();
    let number = unbulleted.trim_start_matches(['(', '#']);
    let after_number = number.trim_start_matches(char::is_numeric);
    let rest = match after_number.trim_start().strip_prefix(['.', ')', ':']) {
        _ if after_number.len() == number.len() => unbulleted,
        Some(rest) if !rest.starts_with(char::is_numeric) => rest.trim_start(),
        _ if unbulleted.starts_with('#') => after_number.trim_start(),
        _ => unbulleted,
    };
    (text[..text.len() - rest.len()].trim_end(), rest)
}
