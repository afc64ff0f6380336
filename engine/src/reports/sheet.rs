//! How a score sheet is laid out. Lengths are in millimetres, and fit both A4 and Letter.

use std::rc::Rc;

use super::scores::Scores;
use crate::game::Game;
use crate::odds::length::rounds_enough;
use crate::rules::Setup;
use crate::words;

const PAGE_WIDTH: f64 = 180.0;
/// What the first page has left under its heading and the longest rules.
const PAGE_HEIGHT: f64 = 196.0;
/// The column of round numbers, and the least for that of winners and for a seat's.
const ROUND_WIDTH: f64 = 22.0;
const RESULT_WIDTH: f64 = 26.0;
const SEAT_WIDTH: f64 = 14.0;
const ROUNDS_ACROSS: usize = 10;
/// A row's height: the most, the least that suits handwriting, and what a sheet of several pages takes.
const ROOMY_ROW: f64 = 12.0;
const TIGHT_ROW: f64 = 6.0;
const USUAL_ROW: f64 = 8.0;
/// On a pupil's sheet: the room under the pictured turn, each match's headings, and a row of boxes
/// at its usual and its least.
const PUPIL_HEIGHT: f64 = 166.0;
const PUPIL_HEADINGS: f64 = 10.0;
const PUPIL_ROW: f64 = 14.0;
const TIGHT_PUPIL_ROW: f64 = 10.5;

#[derive(Debug, PartialEq)]
pub struct Layout {
    /// Names that would not fit across the page go down its side, and the rounds across.
    pub is_by_seat: bool,
    pub tables: Vec<Rc<Scores>>,
    pub row_height: f64,
    /// Of the column of winners.
    pub result_width: f64,
}

impl Layout {
    /// With the scores of `game`, and rows for the rest of it.
    pub fn of(game: &Game) -> Layout {
        let setup = game.setup();
        let rounds = if game.is_over() { 0 } else { rounds_enough(setup) };
        let mut scores = Scores::of(game, rounds, usize::MAX);
        if game.throw_count() == 0 {
            scores.sums.iter_mut().for_each(|(_, figures)| figures.fill(String::new()));
        }
        let on_one_page = |rows: usize| (PAGE_HEIGHT / rows as f64).min(ROOMY_ROW);
        let seat_width = seat_width(setup);
        let result_width = seat_width.max(RESULT_WIDTH);
        if ROUND_WIDTH + seat_width * setup.seats.len() as f64 + result_width <= PAGE_WIDTH {
            let height = on_one_page(1 + scores.rounds.len() + scores.sums.len());
            let row_height = if height < TIGHT_ROW { USUAL_ROW } else { height };
            return Layout {
                is_by_seat: false,
                tables: vec![scores.into()],
                row_height,
                result_width,
            };
        }
        let tables = cut_by_rounds(scores);
        // A row more for the gap after each.
        let rows = setup.seats.len() + 2;
        let row_height = match on_one_page(rows * tables.len()) {
            // No table is split between pages, however many seats it has.
            ..TIGHT_ROW => on_one_page(rows).min(USUAL_ROW),
            height => height,
        };
        Layout { is_by_seat: true, tables, row_height, result_width }
    }
}

/// For a column in which no word of any name has to be broken.
fn seat_width(setup: &Setup) -> f64 {
    // In bold at 9 points, in the widest of the usual system fonts.
    let letter = |c: char| match c {
        'm' | 'w' | 'M' | 'W' => 3.5,
        'f' | 'i' | 'j' | 'l' | 'r' | 't' => 1.6,
        'a'..='z' | '0'..='9' => 2.3,
        'A'..='Z' | '\u{c0}'..='\u{24f}' => 2.7,
        _ => 4.0,
    };
    let names: Vec<String> = setup.seats.iter().map(|seat| words::name(&seat.name)).collect();
    let words = names.iter().flat_map(|name| name.split(' '));
    let widths = words.map(|word| word.chars().map(letter).sum::<f64>() + 2.0);
    widths.fold(SEAT_WIDTH, f64::max)
}

/// Into tables of even widths, of which the last has the sums.
fn cut_by_rounds(mut scores: Scores) -> Vec<Rc<Scores>> {
    let (rounds, sums) = (std::mem::take(&mut scores.rounds), std::mem::take(&mut scores.sums));
    let across = rounds.len().div_ceil(rounds.len().div_ceil(ROUNDS_ACROSS));
    let table = |skipped: usize| {
        let end = rounds.len().min(skipped + across);
        let sums = if end == rounds.len() { sums.clone() } else { Vec::new() };
        Rc::new(Scores { skipped, rounds: rounds[skipped..end].to_vec(), sums, ..scores.clone() })
    };
    (0..rounds.len()).step_by(across).map(table).collect()
}

#[derive(Debug, PartialEq)]
pub struct PupilLayout {
    /// As many as fit on the page, and at least one.
    pub matches: usize,
    pub rounds: usize,
    pub row_height: f64,
}

impl PupilLayout {
    pub fn of(setup: &Setup) -> PupilLayout {
        let rounds = rounds_enough(setup);
        let fitting = PUPIL_HEIGHT / (PUPIL_HEADINGS + PUPIL_ROW * rounds as f64);
        let row_height = match (PUPIL_HEIGHT - PUPIL_HEADINGS) / rounds as f64 {
            squeezed @ TIGHT_PUPIL_ROW..PUPIL_ROW => squeezed,
            _ => PUPIL_ROW,
        };
        PupilLayout { matches: (fitting as usize).max(1), rounds, row_height }
    }
}
