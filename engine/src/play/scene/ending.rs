//! The end of a match.

use std::rc::Rc;

use super::moment::Moment;
use super::standings::Standings;
use crate::game::Outcome;
use crate::look::Badge;
use crate::options::Options;
use crate::play::Input;
use crate::play::quiz::Praise;
use crate::rules::Score;
use crate::say;
use crate::words::{Stressed, numbers, verdicts};

/// As many rounds as fit across a phone.
const MOST_GLANCED: usize = 9;
const MOST_BADGES: usize = 4;
const MOST_REPORTS: usize = 8;

#[derive(Clone, Debug, PartialEq)]
pub struct Ending {
    /// The winners'.
    pub badges: Vec<Badge>,
    pub heading: String,
    pub reason: String,
    /// For two seats, the last rounds: the far seat's score and the near one's, and whether it was the better.
    /// A race that ends at once can leave one unthrown.
    pub rounds: Vec<[(Option<Score>, bool); 2]>,
    pub standings: Option<Rc<Standings>>,
    /// How practice went for each learner, unless they are too many.
    pub reports: Vec<(Option<Badge>, Stressed)>,
    /// The last sum of practice, and the tally.
    pub notes: Vec<String>,
    /// A replay is not celebrated again.
    pub is_persons_win: bool,
    pub can_leave: bool,
    /// After a classic match, the way to the same with the last die for the player.
    pub chase: Option<Input>,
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
        let reports = Some(sitting.practice_reports()).filter(|all| all.len() <= MOST_REPORTS);
        // After one match, a tally would only repeat the heading.
        let tally = sitting.tally().filter(|tally| tally.matches > 1);
        notes.extend(tally.map(|tally| tally.words.clone()));
        let is_persons_win = !sitting.is_replay()
            && outcome.winners.sole().is_some_and(|seat| !setup.seats[seat].computer);
        let chase = setup.is_classic() && !sitting.is_replay();
        Ending {
            badges: outcome
                .winners
                .iter()
                .filter_map(|seat| moment.badge(seat))
                .take(MOST_BADGES)
                .collect(),
            chase: chase.then(|| Input::Go(Options::brief(&setup.with_seats_reversed()))),
            heading,
            reason,
            rounds,
            standings,
            reports: reports
                .into_iter()
                .flatten()
                .map(|(seat, words)| (moment.badge(seat), words))
                .collect(),
            notes,
            is_persons_win,
            can_leave: !moment.is_busy,
        }
    }
}
