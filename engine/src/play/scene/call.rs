//! What the felt calls: what the thrower is up against, and what is at stake.

use super::TableSize;
use super::moment::Moment;
use crate::game::{Due, Event, Stage};
use crate::odds::needs::{mark, needs};
use crate::play::Suspense;
use crate::rules::{Face, Keep, SeatSet};
use crate::say;
use crate::words::{self, Stressed, calls};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Call {
    pub words: Stressed,
    /// The faces to hope for, which are drawn in the place of the stressed words.
    pub faces: Vec<Face>,
    pub suspense: Suspense,
}

impl From<Stressed> for Call {
    fn from(words: Stressed) -> Call {
        Call { words, ..Call::default() }
    }
}

pub(super) fn call(moment: &Moment, due: Due) -> Option<Call> {
    let (sitting, game, setup) = (moment.sitting, moment.game, moment.game.setup());
    let next = || Stressed::from(calls::next(setup, due.seat, &due.turn)).into();
    let is_real = setup.real_dice && !setup.seats[due.seat].computer;
    match moment.verdict {
        _ if moment.is_handover && is_real => {
            return Some(Stressed::from(say!(throw_real, dice = due.turn.dice_due())).into());
        }
        _ if moment.is_handover => {}
        _ if due.stage == Stage::RollOff => return setup.real_dice.then(next),
        // A handover is on its way, or there is only one person that it could be.
        Some(_) if sitting.changes_hands() => return None,
        Some(_) if moment.size == TableSize::Pair && !is_real => return None,
        Some(_) => return Some(next()),
        None => {}
    }
    if moment.thrower() != Some(due.seat) || setup.is_learner(due.seat) && sitting.has_begun() {
        return None;
    }
    if let Some(needs) = needs(game) {
        let faces = needs.hoped_for().unwrap_or_default().to_vec();
        return Some(Call {
            words: calls::needs(setup, &needs),
            faces,
            suspense: sitting.suspense(),
        });
    }
    let is_passed =
        |value| setup.rules.turn().keep == Keep::High && game.standings().totals[due.seat] > value;
    let words = match (sitting.chances().winning_score(game, due.seat), mark(game, due.seat)) {
        (Some(score), _) => Some(say!(call_winning_turn, score).into()),
        // A larger table's far rail says so.
        (_, Some(_)) if moment.size != TableSize::Pair && !setup.is_practice() => None,
        (_, Some(mark)) => {
            (!(mark.is_total && is_passed(mark.value))).then(|| calls::to_beat(setup, mark))
        }
        _ => (!sitting.has_begun() && !moment.is_handover).then(|| calls::opening(&due.turn)),
    };
    words.map(Call::from)
}

pub(super) fn tags(moment: &Moment, due: Due) -> Vec<String> {
    let (game, setup, chances) = (moment.game, moment.game.setup(), &moment.sitting.chances());
    let mut tags = Vec::new();
    if moment.sitting.quiz().asking.is_some() {
        return tags;
    }
    if moment.sitting.awaits_play_on() {
        return vec![say!(replay_stops)];
    }
    if !moment.sitting.has_begun() {
        tags.extend(moment.sitting.tally().map(|tally| tally.words.clone()));
    }
    // The verdict on a tie has just said who is in it.
    if due.stage != Stage::Round
        && due.stage != Stage::RollOff
        && !matches!(moment.verdict, Some(Event::Tied { .. }))
    {
        let seats = game.contest().order.iter().copied().fold(SeatSet::default(), SeatSet::with);
        let stage = say!(stage_name, stage = due.stage);
        tags.push(say!(extra_turn, stage, seats = words::names(setup, seats)));
    } else if moment.sitting.suspense() != Suspense::Match {
        tags.extend(chances.stakes(game).map(|stakes| calls::stakes(setup, stakes)));
    }
    tags
}
