//! The end of a match.

use std::rc::Rc;

use super::moment::Moment;
use super::standings::Standings;
use crate::game::Outcome;
use crate::play::quiz::Praise;
use crate::rules::Score;
use crate::say;
use crate::words::{numbers, verdicts};

/// As many rounds as fit across a phone.
const MOST_GLANCED: usize = 9;

#[derive(Clone, Debug, PartialEq)]
pub struct Ending {
    pub heading: String,
    pub reason: String,
    /// For two seats, the last rounds: the far seat's score and the near one's, and whether it was the better.
    /// A race that ends at once can leave one unthrown.
    pub rounds: Vec<[(Option<Score>, bool); 2]>,
    pub standings: Option<Rc<Standings>>,
    /// The record or the tally, and how practice went.
    pub notes: Vec<String>,
    /// A replay is not celebrated again.
    pub is_persons_win: bool,
    pub can_leave: bool,
}

impl Ending {
    pub(super) fn of(
        moment: &Moment,
        outcome: Outcome,
        standings: Option<Rc<Standings>>,
    ) -> Ending {
        let (sitting, game, setup) = (moment.sitting, moment.game, moment.game.setup());
        let (heading, reason) = verdicts::ending(game, outcome);
        let mut rounds = Vec::new();
        if standings.is_none() {
            let (keep, near) = (setup.rules.turn().keep, moment.near_seat());
            for round in &game.rounds()[game.round().saturating_sub(MOST_GLANCED)..] {
                let side = |seat: usize| {
                    let (own, other) =
                        (round.score(seat).unwrap_or(0), round.score(1 - seat).unwrap_or(0));
                    let took_tie_break = own == other
                        && setup.rules.goal().ties().is_some()
                        && round.singles_out(seat);
                    let is_better = keep.prefers(own.into(), other.into()) || took_tie_break;
                    (round.score(seat), is_better)
                };
                rounds.push([side(1 - near), side(near)]);
            }
        }
        let mut notes = Vec::new();
        if let (Some(Praise::Score), Some(last)) = (sitting.quiz().praise, game.last_played()) {
            notes.extend([say!(practice_yes), numbers::arithmetic(&last.turn)]);
        }
        if standings.is_none() {
            notes.extend(sitting.practice_reports());
        }
        if setup.is_classic() && !sitting.is_replay() && notes.is_empty() {
            notes.push(say!(
                ending_record,
                wins = moment.record.wins,
                losses = moment.record.losses
            ));
        }
        // After one match, a tally would only repeat the heading.
        let tally = sitting.tally().filter(|tally| tally.matches > 1);
        notes.extend(tally.map(|tally| tally.words.clone()));
        let is_persons_win = !sitting.is_replay()
            && outcome.winners.sole().is_some_and(|seat| !setup.seats[seat].computer);
        Ending {
            heading,
            reason,
            rounds,
            standings,
            notes,
            is_persons_win,
            can_leave: !moment.is_busy,
        }
    }
}
