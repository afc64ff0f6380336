//! A seat's chance in the contest in hand, at any table.

use std::rc::Rc;

use super::Ways;
use crate::game::{Game, Stage};
use crate::rules::{Keep, Setup, Turn};

/// A seat's prospects. Seats come in two kinds, and `kind` is 1 for those that throw one die.
struct Prospect<'a> {
    ways: &'a Ways,
    kind: usize,
}

pub struct TableOdds {
    setup: Rc<Setup>,
    /// A whole turn, for each kind of seat.
    turns: [Ways; 2],
    /// By kind, then by the number of rivals of each kind: the chance of being picked in a
    /// tie-break. Empty at a table of one kind, where every seat has the same chance.
    tie_breaks: [Vec<Vec<f64>>; 2],
}

impl TableOdds {
    pub fn new(setup: Rc<Setup>) -> TableOdds {
        let turns = [false, true].map(|one_die| Ways::of(Turn::new(setup.rules.turn(), one_die)));
        let mut odds = TableOdds { setup, turns, tie_breaks: Default::default() };
        let handicapped = odds.setup.one_die().count();
        let kinds = [odds.setup.seats.len() - handicapped, handicapped];
        if !kinds.contains(&0) {
            for kind in 0..2 {
                odds.solve_tie_breaks(kind, kinds);
            }
        }
        odds
    }

    pub fn turn(&self, seat: usize) -> &Ways {
        &self.turns[self.kind(seat)]
    }

    fn kind(&self, seat: usize) -> usize {
        self.setup.seats[seat].one_die.into()
    }

    /// How `seat` may yet score in the contest in hand, if it is in it.
    pub fn prospects(&self, game: &Game, seat: usize) -> Option<Ways> {
        let contest = game.contest();
        let place = contest.order.iter().position(|&other| other == seat)?;
        Some(match (contest.scores.get(place), game.due()) {
            (Some(&score), _) => Ways::certain(score),
            (None, Some(due)) if due.seat == seat && !due.turn.kept().is_empty() => {
                Ways::of(due.turn)
            }
            _ => self.turn(seat).clone(),
        })
    }

    /// The chance that the contest picks `seat` alone, after any tie-break that the rules call for.
    /// None in a roll-off, after the match, and for a seat that has no part in the contest.
    pub fn round_chance(&self, game: &Game, seat: usize) -> Option<f64> {
        let (contest, stage) = (game.contest(), game.due()?.stage);
        let mine = self.prospects(game, seat).filter(|_| stage != Stage::RollOff)?;
        let others = contest.order.iter().filter(|&&other| other != seat);
        let ways: Vec<(Ways, usize)> = others
            .filter_map(|&other| Some((self.prospects(game, other)?, self.kind(other))))
            .collect();
        let rivals: Vec<Prospect> =
            ways.iter().map(|(ways, kind)| Prospect { ways, kind: *kind }).collect();

        let shared = chances_of_sharing_top(&mine, &rivals, contest.seeks);
        let breaks_tie =
            stage != Stage::Round || self.setup.rules.goal().breaks_tie_in(game.round());
        Some(if breaks_tie {
            self.after_tie_breaks(self.kind(seat), &shared)
        } else {
            shared[0][0]
        })
    }

    fn after_tie_breaks(&self, kind: usize, shared: &[Vec<f64>]) -> f64 {
        let mut picked = 0.0;
        for (plain, row) in shared.iter().enumerate() {
            for (handicapped, chance) in row.iter().enumerate() {
                let solved = self.tie_breaks[kind].get(plain).map(|row| row[handicapped]);
                picked += chance * solved.unwrap_or(1.0 / (1 + plain + handicapped) as f64);
            }
        }
        picked
    }

    /// Works up from the smallest tie-break, since each ends in a smaller one or repeats itself.
    fn solve_tie_breaks(&mut self, kind: usize, mut rivals: [usize; 2]) {
        let seeks = self.setup.rules.round_seeks();
        rivals[kind] -= 1;
        self.tie_breaks[kind] = vec![vec![0.0; rivals[1] + 1]; rivals[0] + 1];
        self.tie_breaks[kind][0][0] = 1.0;
        for plain in 0..=rivals[0] {
            for handicapped in usize::from(plain == 0)..=rivals[1] {
                let kinds = (0..plain + handicapped).map(|place| usize::from(place >= plain));
                let field: Vec<Prospect> =
                    kinds.map(|kind| Prospect { ways: &self.turns[kind], kind }).collect();
                let shared = chances_of_sharing_top(&self.turns[kind], &field, seeks);
                let repeats = shared[plain][handicapped];
                self.tie_breaks[kind][plain][handicapped] =
                    self.after_tie_breaks(kind, &shared) / (1.0 - repeats);
            }
        }
    }
}

/// The chance that nobody beats `mine`, by how many rivals of each kind equal it.
fn chances_of_sharing_top(mine: &Ways, rivals: &[Prospect], seeks: Keep) -> Vec<Vec<f64>> {
    let handicapped = rivals.iter().map(|rival| rival.kind).sum::<usize>();
    let mut shared = vec![vec![0.0; handicapped + 1]; rivals.len() - handicapped + 1];
    for (score, ways) in mine.iter() {
        let mut equalled = [vec![mine.share(ways)], vec![1.0]];
        let mut last: Option<(&Ways, f64, f64)> = None;
        for rival in rivals {
            // A big table is mostly the same prospects over again.
            let known = last.filter(|last| std::ptr::eq(last.0, rival.ways));
            let (_, below, equal) = *last.insert(known.unwrap_or_else(|| {
                (rival.ways, rival.ways.chance_below(score, seeks), rival.ways.chance(score))
            }));
            let counts = &mut equalled[rival.kind];
            counts.push(0.0);
            let mut one_fewer = 0.0;
            for chance in counts {
                (*chance, one_fewer) = (*chance * below + one_fewer * equal, *chance);
            }
        }
        for (row, plain) in shared.iter_mut().zip(&equalled[0]) {
            for (chance, handicapped) in row.iter_mut().zip(&equalled[1]) {
                *chance += plain * handicapped;
            }
        }
    }
    shared
}
