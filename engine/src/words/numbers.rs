//! Numbers as they are shown.

use std::fmt::Display;

use super::{direction, in_a_row, language};
use crate::game::{Points, lowest_terms};
use crate::rules::{Bonus, Face, Scoring, Turn};

/// Stands for a die that is still to be thrown.
const BLANK: &str = "▢";

pub fn points(points: Points) -> String {
    let whole = if points.whole > 0 { points.whole.to_string() } else { String::new() };
    match points.fraction() {
        (0, _) => points.whole.to_string(),
        (1, 2) => whole + "½",
        (1, 3) => whole + "⅓",
        (2, 3) => whole + "⅔",
        (1, 4) => whole + "¼",
        (3, 4) => whole + "¾",
        (above, below) => direction::in_sentence(format!("{whole} {above}/{below}").trim().into()),
    }
}

pub fn fraction(above: u64, below: u64) -> String {
    match lowest_terms(above, below) {
        (whole, 1) => whole.to_string(),
        (above, below) => format!("{above}/{below}"),
    }
}

/// A half goes up, as it is taught. Formatting alone would take it to the even digit.
pub fn decimal(value: f64, places: usize) -> String {
    let value = rounded(value, places);
    match language::translation() {
        Some(translation) => translation.conventions.number(value, places),
        None => format!("{value:.places$}"),
    }
}

pub fn rounded(value: f64, places: usize) -> f64 {
    let scale = 10f64.powi(places as i32);
    (value * scale).round() / scale
}

/// "3–2", or "15–18".
pub fn dashed(first: impl Display, second: impl Display) -> String {
    direction::in_sentence(format!("{first}–{second}"))
}

/// A number of times that is only expected, and so need not be whole.
pub fn expected(times: f64) -> String {
    match times {
        _ if times > 0.0 && times < 0.05 => format!("<{}", decimal(0.1, 1)),
        ..9.95 => decimal(times, 1),
        _ => grouped(times.round() as u64),
    }
}

pub fn percent(chance: f64, places: usize) -> String {
    let (sign, shown) = hedged_percentage(chance, 10f64.powi(-(places as i32)));
    match language::translation() {
        Some(own) => format!("{sign}{}", own.conventions.percent(rounded(shown, places), places)),
        None => format!("{sign}{}%", decimal(shown, places)),
    }
}

/// The same, for under a heading that has the percent sign.
pub fn percentage(chance: f64, places: usize) -> String {
    let (sign, shown) = hedged_percentage(chance, 10f64.powi(-(places as i32)));
    format!("{sign}{}", decimal(shown, places))
}

/// The table shows only these, which spares its first download the code that formats a float.
pub fn whole_percent(chance: f64) -> String {
    let (sign, shown) = hedged_percentage(chance, 1.0);
    match language::translation() {
        Some(own) => format!("{sign}{}", own.conventions.percent(shown.round(), 0)),
        None => format!("{sign}{}%", shown.round() as u64),
    }
}

/// A chance is never rounded to "0%" or "100%" unless it is none or certain. `least` is the smallest step shown.
fn hedged_percentage(chance: f64, least: f64) -> (&'static str, f64) {
    // Sums of floats miss 0 and 1 by about this much.
    const NOISE: f64 = 1e-13;
    match chance * 100.0 {
        low if chance > 0.0 && low < least / 2.0 => ("<", least),
        high if chance < 1.0 - NOISE && high >= 100.0 - least / 2.0 => (">", 100.0 - least),
        plain => ("", plain),
    }
}

/// "46,656".
pub fn grouped(number: u64) -> String {
    match (number, language::translation()) {
        (0..1000, _) => number.to_string(),
        (_, Some(translation)) => translation.conventions.number(number as f64, 0),
        (_, None) => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

pub fn faces(faces: &[Face]) -> String {
    in_a_row(faces.iter().map(|face| face.pips().to_string()))
}

/// Joins one term for each die in the way that `scoring` asks: "(a + b) × c".
pub fn formula(terms: &[String], scoring: Scoring) -> String {
    match (scoring, terms) {
        (Scoring::Multiplication, [only, last]) => format!("{only} × {last}"),
        (Scoring::Multiplication, [first @ .., last]) => {
            format!("({}) × {last}", first.join(" + "))
        }
        _ => terms.join(" + "),
    }
}

/// The turn's sum without its answer: "6 + 5 + ▢".
pub fn sum(turn: &Turn) -> String {
    let mut terms: Vec<String> = turn.values().map(|value| value.to_string()).collect();
    match turn.bonus() {
        Some(bonus) => terms.push(bonus.worth().to_string()),
        None => terms.extend((terms.len()..turn.rules.dice).map(|_| BLANK.into())),
    }
    formula(&terms, turn.rules.scoring)
}

/// The turn's sum, with its answer once the turn is over: "6 + 5 + 3 = 14".
pub fn arithmetic(turn: &Turn) -> String {
    if turn.is_over() && turn.rules.dice > 1 && turn.bonus() != Some(Bonus::ThreeAlike) {
        format!("{} = {}", sum(turn), turn.total())
    } else {
        sum(turn)
    }
}
