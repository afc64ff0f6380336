//! The shown match in its phase: all that a scene is made from.

use super::TableSize;
use crate::game::{Event, Game, Played, Stage};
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
    pub fn thrower(&self) -> Option<usize> {
        let landed = self.landed().filter(|_| self.verdict.is_none()).map(|played| played.seat);
        self.in_flight().map(|toss| toss.seat).or(landed).or(self.game.due().map(|due| due.seat))
    }

    /// Two seats keep their rails, with a lone person at the near one. More take turns at it.
    pub fn near_seat(&self) -> usize {
        match (self.size, self.verdict.and(self.turns.last())) {
            (TableSize::Pair, _) => self.game.setup().people().sole().unwrap_or(0),
            (_, Some(last)) if last.stage != Stage::RollOff => last.seat,
            _ => self.thrower().unwrap_or(0),
        }
    }

    /// The stage of the contest on the felt.
    pub fn stage(&self) -> Stage {
        self.turns.last().map_or(self.game.contest().stage, |played| played.stage)
    }

    pub fn turn_of(&self, seat: usize) -> Option<Played> {
        self.turns.iter().find(|played| played.seat == seat).copied()
    }

    /// Whether the seat has to work out its own scores.
    pub fn is_practising(&self, seat: usize) -> bool {
        self.game.setup().practice && !self.game.setup().seats[seat].computer
    }
}
