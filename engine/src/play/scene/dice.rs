//! The dice on the felt, and the hands that they are kept in.

use super::moment::Moment;
use super::scatter::{Spot, lined_up, scatter};
use crate::game::Played;
use crate::look::Badge;
use crate::play::Suspense;
use crate::play::quiz::Praise;
use crate::play::staging::Phase;
use crate::rules::{Face, Scoring, Throw, TurnRules};

/// The faces that lie ready before the first throw.
const READY: [Face; 4] = [Face::ALL[5], Face::ALL[3], Face::ALL[4], Face::ALL[1]];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    /// Not yet thrown, and only for show.
    Ready,
    Flying,
    Landed,
    /// Picked or tapped in where they lay.
    Placed,
    Still,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Thrown {
    /// Differs from one throw to the next.
    pub seed: u64,
    pub motion: Motion,
    pub suspense: Suspense,
    pub from_far: bool,
    pub badge: Option<Badge>,
    /// Whether a last die may be called while these lie here, so that they must leave it room.
    pub is_late: bool,
    /// In practice: whether they must leave room for a question, and whether one is to be chosen now.
    pub is_learners: bool,
    pub is_choice: bool,
    pub dice: Vec<Die>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Die {
    pub face: Face,
    /// Its place in the throw.
    pub place: usize,
    /// Dice that lie ready are placed by the style sheet.
    pub spot: Option<Spot>,
    /// Whether it is on its way to a slot, where the hand already has it.
    pub is_leaving: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hand {
    pub slots: usize,
    /// The kept dice, and after them any that made a bonus.
    pub dice: Throw,
    pub kept: usize,
    /// How many of the last dice are still sliding in.
    pub arriving: usize,
    pub multiplies: bool,
    pub ace_seven: bool,
}

impl Hand {
    pub fn new(rules: TurnRules, played: Option<Played>) -> Hand {
        let kept = played.as_ref().map_or(&[][..], |played| played.turn.kept());
        let bonus = played.as_ref().filter(|played| played.turn.bonus().is_some());
        let bonus = bonus.map_or(&[][..], |played| &played.throw);
        Hand {
            slots: rules.dice,
            dice: bonus.iter().fold(Throw::of(kept), |dice, &face| dice.and(face)),
            kept: kept.len(),
            arriving: 0,
            multiplies: rules.scoring == Scoring::Multiplication,
            ace_seven: rules.ace_seven,
        }
    }
}

impl Thrown {
    pub(super) fn of(moment: &Moment) -> Thrown {
        let (sitting, setup) = (moment.sitting, moment.game.setup());
        let (motion, toss) = match moment.phase {
            Phase::InFlight(flight) => (Motion::Flying, Some(flight.toss)),
            Phase::Landed { toss: Some(toss), .. } => (Motion::Landed, Some(*toss)),
            Phase::Landed { .. } => (Motion::Placed, None),
            Phase::AtRest if sitting.has_begun() => (Motion::Still, None),
            Phase::AtRest => (Motion::Ready, None),
        };
        let (quiz, is_choice) = (sitting.quiz(), sitting.quiz().wants_pick());
        let (faces, leaving) = match (toss, sitting.latest_throw()) {
            // The roll-off has its own place for each die.
            _ if moment.is_roll_off() || moment.is_handover => (Throw::EMPTY, 0..0),
            (Some(toss), _) if motion == Motion::Flying => (toss.dice, 0..0),
            (Some(toss), _) if toss.is_whole_turn => (toss.dice, 0..toss.dice.len()),
            (_, Some(played)) if is_choice => (played.throw, 0..0),
            // They are on the felt already, in the sum that has been worked out.
            _ if quiz.praise == Some(Praise::Score) => (Throw::EMPTY, 0..0),
            (_, Some(played)) if setup.real_dice && !setup.seats[played.seat].computer => {
                (Throw::EMPTY, 0..0)
            }
            (_, Some(played)) if played.turn.bonus().is_some() => {
                (played.throw, 0..played.throw.len())
            }
            (_, Some(played)) => {
                let kept = match quiz.praise {
                    Some(Praise::Pick(place)) => place,
                    _ => played.turn.rules.best_die(&played.throw),
                };
                (played.throw, kept..kept + 1)
            }
            (_, None) if sitting.wants_real_dice() => (Throw::EMPTY, 0..0),
            (_, None) => {
                (Throw::of(&READY[..moment.game.due().map_or(0, |due| due.turn.dice_due())]), 0..0)
            }
        };
        let is_hinted =
            quiz.misses > 0 && motion != Motion::Flying && (is_choice || quiz.praise.is_some());
        let spots =
            if is_hinted { lined_up(faces.len()) } else { scatter(moment.seed, faces.len()) };
        let mut dice = Vec::new();
        for (place, spot) in spots.into_iter().enumerate() {
            let is_leaving = leaving.contains(&place);
            if !(is_leaving && motion == Motion::Still) {
                let spot = (motion != Motion::Ready).then_some(spot);
                dice.push(Die { face: faces[place], place, spot, is_leaving });
            }
        }
        let suspense = toss.map(|toss| toss.suspense).unwrap_or_default();
        let owner = toss.map(|toss| toss.seat).or(sitting.latest_throw().map(|played| played.seat));
        let is_learners = owner.is_some_and(|seat| setup.is_learner(seat));
        Thrown {
            seed: moment.seed,
            motion,
            suspense,
            badge: owner.and_then(|seat| moment.badge(seat)),
            is_late: faces.len() <= 2 && motion != Motion::Ready && !is_learners,
            from_far: toss.is_some_and(|toss| toss.seat != moment.near_seat()),
            is_choice,
            is_learners,
            dice,
        }
    }

    pub(super) fn leaving(&self) -> usize {
        self.dice.iter().filter(|die| die.is_leaving).count()
    }
}
