//! The shown match in its phase: all that a scene is made from.

use super::TableSize;
use crate::game::{Event, Game, Played, Stage};
use crate::look::Badge;
use crate::options::Preferences;
use crate::play::staging::{Hold, Phase, Toss};
use crate::play::{Record, Session, Sitting};

#[derive(Clone, Copy)]
pub struct Moment<'a> {
    pub sitting: &'a Sitting,
    pub game: &'a Game,
    pub record: Record,
    pub phase: &'a Phase,
    pub preferences: Preferences,
    pub size: TableSize,
    /// The turns whose hands are on the felt, and the verdict on them. A throw sweeps both away.
    pub turns: &'a [Played],
    pub verdict: Option<Event>,
    /// The turns as they will stand once the dice in the air have landed.
    pub landing: &'a [Played],
    /// Whether the felt is given over to the person who is to take the dice.
    pub is_handover: bool,
    /// Tells the throw on the felt from any other, and says where its dice fall.
    pub seed: u64,
    pub can_roll: bool,
    pub is_busy: bool,
    /// Whether a computer that is due waits for a press.
    pub is_paused: bool,
}

impl<'a> Moment<'a> {
    pub fn of(session: &'a Session) -> Option<Moment<'a>> {
        let saved = session.sitting()?;
        let (shown, record) = match session.staging.flight() {
            Some(flight) => (&flight.sitting, flight.record),
            None => (saved, session.record),
        };
        // A link's match has a new id at every opening, and should look the same at each.
        let id = if saved.is_replay() { 0 } else { saved.id() };
        let throws = saved.game().throw_count() + usize::from(saved.quiz().asking.is_some());
        Some(Moment {
            seed: if throws == 0 { 0 } else { id + throws as u64 },
            landing: if session.staging.flight().is_some() { &saved.hands().turns } else { &[] },
            can_roll: session.can_roll(),
            is_busy: session.staging.is_busy(),
            is_paused: shown.is_paused() || session.dice_failed,
            ..Moment::new(shown, record, session.staging.phase(), session.preferences())
        })
    }

    pub fn new(
        sitting: &'a Sitting,
        record: Record,
        phase: &'a Phase,
        preferences: Preferences,
    ) -> Moment<'a> {
        let is_throwing = matches!(phase, Phase::InFlight(_))
            || !sitting.entered().is_empty()
            || sitting.quiz().asking.is_some();
        let is_swept = is_throwing && sitting.hands().verdict.is_some();
        Moment {
            sitting,
            game: sitting.game(),
            record,
            phase,
            preferences,
            size: TableSize::of(sitting.game().setup().seats.len()),
            turns: if is_swept { &[] } else { &sitting.hands().turns },
            verdict: sitting.hands().verdict.filter(|_| !is_swept),
            landing: &[],
            is_handover: matches!(phase, Phase::AtRest) && sitting.changes_hands(),
            seed: 0,
            can_roll: false,
            is_busy: false,
            is_paused: false,
        }
    }

    pub fn in_flight(&self) -> Option<Toss> {
        match self.phase {
            Phase::InFlight(flight) => Some(flight.toss),
            _ => None,
        }
    }

    pub fn hold(&self) -> Option<Hold> {
        match *self.phase {
            Phase::Landed { hold, .. } => Some(hold),
            _ => None,
        }
    }

    /// The throw that has just come to rest.
    pub fn landed(&self) -> Option<Played> {
        self.hold().and(self.sitting.latest_throw())
    }

    /// The seat whose dice are in the air or have just landed, or else the one that is due.
    /// A roll-off that the app throws is nobody's turn.
    pub fn thrower(&self) -> Option<usize> {
        if self.is_roll_off() && !self.game.setup().real_dice {
            return None;
        }
        let landed = self.landed().filter(|_| self.verdict.is_none()).map(|played| played.seat);
        self.in_flight().map(|toss| toss.seat).or(landed).or(self.game.due().map(|due| due.seat))
    }

    /// Two seats keep their rails, with a lone person at the near one. More take turns at it.
    pub fn near_seat(&self) -> usize {
        match (self.size, self.verdict.and(self.turns.last())) {
            (TableSize::Pair, _) => self.game.setup().people().sole().unwrap_or(0),
            (_, Some(last)) if !self.is_handover => last.seat,
            _ => self.thrower().unwrap_or(0),
        }
    }

    /// The stage of the contest on the felt.
    pub fn stage(&self) -> Stage {
        self.turns.last().map_or(self.game.contest().stage, |played| played.stage)
    }

    /// Whether the felt shows a roll-off.
    pub fn is_roll_off(&self) -> bool {
        self.stage() == Stage::RollOff && !self.is_handover
    }

    pub fn badge(&self, seat: usize) -> Option<Badge> {
        Badge::of(self.game.setup(), seat)
    }

    pub fn turn_of(&self, seat: usize) -> Option<Played> {
        self.turns.iter().find(|played| played.seat == seat).copied()
    }
}
