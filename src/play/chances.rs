//! The live odds of the match in hand.

use std::rc::Rc;

use crate::game::{Game, Stage};
use crate::odds::{ClassicOdds, TableOdds};
use crate::rules::{Score, Setup};

/// What does not change during a match, worked out before it so that no throw has to wait.
pub struct Chances {
    table: TableOdds,
    classic: Option<ClassicOdds>,
}

#[derive(Debug, Default, PartialEq)]
pub struct Outlook {
    /// A seat, and its chance in the contest in hand.
    pub round: Option<(usize, f64)>,
    pub classic_win: Option<f64>,
    /// A seat, the score of its latest turn, and the share of turns that the score beats.
    pub last_turn: Option<(usize, Score, f64)>,
}

impl Chances {
    pub fn new(setup: &Rc<Setup>) -> Chances {
        let table = TableOdds::new(setup.clone());
        let rounds = setup.rules.goal().rounds().filter(|_| setup.is_classic());
        Chances { classic: rounds.map(|rounds| ClassicOdds::new(table.turn(0), rounds)), table }
    }

    pub fn outlook(&self, game: &Game) -> Outlook {
        let Some(last) = game.last_played() else { return Outlook::default() };
        let (setup, contest) = (game.setup(), game.contest());
        let just_threw = (!contest.scores.is_empty() || !last.turn.is_over()).then_some(last.seat);
        let candidates = [setup.people().sole(), just_threw, contest.next_seat()];
        let chance = |seat| Some((seat, self.table.round_chance(game, seat)?));
        // A lone person wants to hear of their own turn, not of the computer's that followed it.
        let seat = setup.people().sole().unwrap_or(last.seat);
        let score = match last.seat == seat {
            true => {
                (last.turn.is_over() && last.stage != Stage::RollOff).then(|| last.turn.total())
            }
            false => game.rounds()[last.round - 1].score(seat),
        };
        let rank = |score| {
            (seat, score, self.table.turn(seat).chance_below(score, setup.rules.turn().keep))
        };
        Outlook {
            round: candidates.into_iter().flatten().find_map(chance),
            classic_win: self.classic.as_ref().map(|classic| classic.win_chance(&self.table, game)),
            last_turn: score.map(rank),
        }
    }

    /// How the chance of winning a classic match moved, turn by turn.
    pub fn swing(&self, game: &Game) -> Option<Vec<f64>> {
        Some(self.classic.as_ref()?.swing(&self.table, game))
    }
}
