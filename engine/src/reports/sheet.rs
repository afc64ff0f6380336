//! How a score sheet is laid out. Lengths are in millimetres, and fit both A4 and Letter.

use std::rc::Rc;

use super::scores::Scores;
use crate::game::Game;
use crate::odds::length::rounds_enough;
use crate::rules::{Scoring, Seat, SeatName, Setup};
use crate::{say, words};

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
/// A sheet stops at a few pages, and is printed again if a match outlasts it.
const MOST_ROUNDS: usize = 100;
const MOST_ROWS_BY_SEAT: usize = 130;
/// Room to write a name in.
const BLANK_WIDTH: f64 = 22.0;

#[derive(Debug, PartialEq)]
pub struct Layout {
    /// Names that would not fit across the page go down its side, and the rounds across.
    pub is_by_seat: bool,
    pub tables: Vec<Rc<Scores>>,
    pub row_height: f64,
    /// Of the column of winners.
    pub result_width: f64,
    /// What is not on it, if anything.
    pub note: Option<String>,
}

impl Layout {
    /// With the scores of `game`, and rows for the rest of it.
    pub fn of(game: &Game) -> Layout {
        let setup = game.setup();
        let (is_blank, seats) = (game.throw_count() == 0, setup.seats.len());
        let seat_width = seat_width(setup, is_blank);
        let result_width = seat_width.max(RESULT_WIDTH);
        let is_by_seat = ROUND_WIDTH + seat_width * seats as f64 + result_width > PAGE_WIDTH;
        // A row more for the headings, and one for the gap after each.
        let rows = seats + 2;
        let most = if is_by_seat {
            MOST_ROUNDS.min(MOST_ROWS_BY_SEAT / rows * ROUNDS_ACROSS)
        } else {
            MOST_ROUNDS
        };
        let wanted = if game.is_over() { 0 } else { rounds_enough(setup) };
        let mut scores = Scores::of(game, wanted.min(most), MOST_ROUNDS);
        let note = match scores.skipped {
            0 => (wanted > scores.rounds.len()).then(|| say!(sheet_print_again)),
            count => Some(say!(rounds_left_out, count)),
        };
        if is_blank {
            scores.sums.iter_mut().for_each(|(_, figures)| figures.fill(String::new()));
        }
        let on_one_page = |rows: usize| (PAGE_HEIGHT / rows as f64).min(ROOMY_ROW);
        if !is_by_seat {
            let height = on_one_page(1 + scores.rounds.len() + scores.sums.len());
            let row_height = if height < TIGHT_ROW { USUAL_ROW } else { height };
            return Layout {
                is_by_seat,
                tables: vec![scores.into()],
                row_height,
                result_width,
                note,
            };
        }
        let tables = cut_by_rounds(scores);
        let row_height = match on_one_page(rows * tables.len()) {
            // No table is split between pages, however many seats it has.
            ..TIGHT_ROW => on_one_page(rows).min(USUAL_ROW),
            height => height,
        };
        Layout { is_by_seat, tables, row_height, result_width, note }
    }
}

/// The table for a blank sheet. Whoever plays on paper is neither "You" nor the computer.
pub fn on_paper(setup: &Setup) -> Setup {
    let seat = |(number, seat): (usize, &Seat)| match seat.name {
        SeatName::Typed(_) => seat.clone(),
        _ => Seat { name: SeatName::Player(number), ..seat.clone() },
    };
    Setup { seats: (1..).zip(&setup.seats).map(seat).collect(), ..setup.clone() }
}

/// For a column in which no word of any name has to be broken.
fn seat_width(setup: &Setup, is_blank: bool) -> f64 {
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
    let is_unnamed = setup.seats.iter().any(|seat| !matches!(seat.name, SeatName::Typed(_)));
    widths.fold(if is_blank && is_unnamed { BLANK_WIDTH } else { SEAT_WIDTH }, f64::max)
}

/// Into tables of even widths, of which the last has the sums.
fn cut_by_rounds(mut scores: Scores) -> Vec<Rc<Scores>> {
    let (rounds, sums) = (std::mem::take(&mut scores.rounds), std::mem::take(&mut scores.sums));
    let across = rounds.len().div_ceil(rounds.len().div_ceil(ROUNDS_ACROSS));
    let table = |skipped: usize| {
        let end = rounds.len().min(skipped + across);
        let sums = if end == rounds.len() { sums.clone() } else { Vec::new() };
        Rc::new(Scores {
            skipped: scores.skipped + skipped,
            rounds: rounds[skipped..end].to_vec(),
            sums,
            ..scores.clone()
        })
    };
    (0..rounds.len()).step_by(across).map(table).collect()
}

#[derive(Debug, PartialEq)]
pub struct PupilLayout {
    /// As many as fit on the page, and at least one.
    pub matches: usize,
    pub rounds: usize,
    pub row_height: f64,
    /// Whether each sum has ten-frames beside it, which hold twenty.
    pub has_frames: bool,
    pub note: Option<String>,
}

impl PupilLayout {
    pub fn of(setup: &Setup) -> PupilLayout {
        let (wanted, turn) = (rounds_enough(setup), setup.rules.turn());
        let rounds = wanted.min(((PUPIL_HEIGHT - PUPIL_HEADINGS) / TIGHT_PUPIL_ROW) as usize);
        let fitting = PUPIL_HEIGHT / (PUPIL_HEADINGS + PUPIL_ROW * rounds as f64);
        let row_height = match (PUPIL_HEIGHT - PUPIL_HEADINGS) / rounds as f64 {
            squeezed @ TIGHT_PUPIL_ROW..PUPIL_ROW => squeezed,
            _ => PUPIL_ROW,
        };
        PupilLayout {
            matches: (fitting as usize).max(1),
            rounds,
            row_height,
            has_frames: turn.scoring == Scoring::Addition
                && !turn.bonuses
                && turn.highest_sum() <= 20,
            note: (wanted > rounds).then(|| say!(sheet_print_again)),
        }
    }
}
