//! The live odds of the match in hand.

use std::rc::Rc;

use crate::game::{Game, Played, Stage};
use crate::odds::needs::{Aim, Mark, needs};
use crate::odds::stakes::{Stakes, stakes};
use crate::odds::{ClassicOdds, TableOdds};
use crate::options::spell;
use crate::rules::{Keep, Score, Setup};

/// How much hangs on a die.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Suspense {
    #[default]
    None,
    Round,
    Match,
}

spell!(Suspense { None => "none", Round => "round", Match => "match" });

/// What does not change during a match, worked out before it so that no throw has to wait.
pub struct Chances {
    table: TableOdds,
    classic: Option<ClassicOdds>,
}

impl Chances {
    pub fn new(setup: &Rc<Setup>) -> Chances {
        let table = TableOdds::new(setup.clone());
        let person = setup.people().sole().filter(|_| setup.is_classic() || setup.is_chase());
        let classic = person.zip(setup.rules.goal().rounds());
        let classic =
            classic.map(|(seat, rounds)| ClassicOdds::new(seat, table.turn(seat), rounds));
        Chances { classic, table }
    }

    /// The chance of winning the classic match or the chase, while it lasts.
    pub fn of_match(&self, game: &Game) -> Option<f64> {
        let classic = self.classic.as_ref().filter(|_| !game.is_over())?;
        Some(classic.win_chance(&self.table, game))
    }

    /// The only person at the table or else the seat due, and its chance of taking the contest in
    /// hand, or of keeping its counter. None where scores only add up, and no round is taken.
    pub fn of_round(&self, game: &Game) -> Option<(usize, f64)> {
        let (setup, due) = (game.setup(), game.due()?);
        let goal = setup.rules.goal();
        if due.stage == Stage::Round && goal.adds_up() {
            return None;
        }
        let person = setup.people().sole().filter(|seat| game.contest().order.contains(seat));
        let seat = person.unwrap_or(due.seat);
        let picked = self.table.round_chance(game, seat)?;
        Some((seat, if goal.lives().is_some() { 1.0 - picked } else { picked }))
    }

    /// A seat, the score of its latest turn, and the share of turns that the score beats.
    pub fn of_last_turn(&self, game: &Game) -> Option<(usize, Score, f64)> {
        let (setup, last) = (game.setup(), game.last_played()?);
        // A lone person wants to hear of their own turn, not of the computer's that followed it.
        let seat = setup.people().sole().unwrap_or(last.seat);
        let score = match last.seat == seat {
            true => {
                (last.turn.is_over() && last.stage != Stage::RollOff).then(|| last.turn.total())
            }
            false => game.rounds()[last.round - 1].score(seat),
        }?;
        Some((seat, score, self.table.turn(seat).chance_below(score, setup.rules.turn().keep)))
    }

    /// How the chance of winning such a match moved, turn by turn.
    pub fn swing(&self, game: &Game) -> Option<Vec<f64>> {
        Some(self.classic.as_ref()?.swing(&self.table, game))
    }

    pub fn stakes(&self, game: &Game) -> Option<Stakes> {
        stakes(game, &self.table)
    }

    /// Of the throw that is due.
    pub fn suspense(&self, game: &Game) -> Suspense {
        let Some(needs) = needs(game).filter(|needs| needs.hoped_for().is_some()) else {
            return Suspense::None;
        };
        let is_last = game.contest().order.last() == Some(&needs.seat);
        match needs.aim {
            Aim::Match => Suspense::Match,
            Aim::Mark(Mark { is_total: false, .. }) if is_last => match self.stakes(game) {
                Some(Stakes::MatchPoint(_)) => Suspense::Match,
                Some(Stakes::Clinched(_)) => Suspense::None,
                _ => Suspense::Round,
            },
            _ => Suspense::None,
        }
    }

    /// In a race that ends at once, the score with which `seat` would win it in this turn, if it can.
    pub fn winning_score(&self, game: &Game, seat: usize) -> Option<u64> {
        let target = game.setup().rules.goal().ends_at_once()?;
        let short = target.saturating_sub(game.standings().totals[seat]);
        let best = self.table.prospects(game, seat)?.extreme(Keep::High);
        (short <= u64::from(best)).then_some(short)
    }

    /// Whether the throw ended a turn on the best score that its seat can make.
    pub fn is_perfect(&self, played: &Played) -> bool {
        let Played { seat, stage, turn, .. } = *played;
        stage != Stage::RollOff
            && turn.is_over()
            && turn.total() == self.table.turn(seat).extreme(turn.rules.keep)
    }
}
