//! A match's scores by round, for the Round Table and the score sheet.

use std::rc::Rc;

use crate::game::{Game, Round};
use crate::rules::Setup;
use crate::say;
use crate::words::sentences;
use crate::words::table::{self, Measure};

#[derive(Clone, Debug, PartialEq)]
pub struct Scores {
    pub setup: Rc<Setup>,
    /// How many earlier rounds are left out.
    pub skipped: usize,
    pub rounds: Vec<Round>,
    /// A heading, and a figure for each seat.
    pub sums: Vec<(String, Vec<String>)>,
    /// The last score made: its place in `rounds`, and its seat.
    pub latest: Option<(usize, usize)>,
    /// What the table has no row for.
    pub note: String,
}

impl Scores {
    /// Empty rounds make up `at_least`, and only the latest `at_most` are kept.
    pub fn of(game: &Game, at_least: usize, at_most: usize) -> Scores {
        let setup = game.setup();
        let skipped = game.round().saturating_sub(at_most);
        let mut rounds = game.rounds()[skipped..].to_vec();
        while rounds.len() < at_least {
            rounds.push(Round::default());
        }
        let by_seat =
            |figure: &dyn Fn(usize) -> String| (0..setup.seats.len()).map(figure).collect();
        let mut sums = Vec::new();
        let measure = Measure::of(setup.rules.goal());
        if measure != Measure::Total {
            sums.push((measure.name(), by_seat(&|seat| table::standing(game, seat))));
        }
        sums.push((say!(grand_total), by_seat(&|seat| game.standings().totals[seat].to_string())));
        let note = sentences([
            table::extra_scores(setup, game.extra_rounds()),
            (skipped > 0).then(|| say!(rounds_left_out, count = skipped)),
        ]);
        let latest = rounds
            .iter()
            .enumerate()
            .rev()
            .find_map(|(place, round)| Some((place, round.scores.last()?.0)));
        Scores { setup: setup.clone(), skipped, rounds, sums, latest, note }
    }
}
