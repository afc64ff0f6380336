//! Plain data for one frame of the table. The screen draws this, and nothing else.

mod call;
mod controls;
mod dice;
mod ending;
mod felt;
mod moment;
mod question;
mod rails;
mod scatter;
mod standings;
#[cfg(test)]
mod tests;
mod who;

use std::rc::Rc;

pub use call::Call;
pub use controls::{Action, Controls, QuietLine, Tool};
pub use dice::{Die, Hand, Motion, Thrown};
pub use ending::Ending;
pub use felt::{Banner, Centre, Felt, RollOff, RollOffDie, Tone};
use moment::Moment;
pub use question::{Question, Sum};
pub use rails::Rail;
pub use scatter::{Spot, lined_up};
pub use standings::{Figure, Marker, Place, Standing, Standings, ranking};
pub use who::Who;

use super::home::Home;
use super::{Message, Offer, Record, Screen, Session};
use crate::reports::scores::Scores;
use crate::rules::Turn;
use crate::say;
use crate::store::StorageFault;
use crate::words::numbers;
use crate::words::storage;
use crate::words::table::{self, Measure};

/// A short match has all its rows from the start, so that nothing shifts as they fill.
const MOST_RULED_AHEAD: usize = 10;
/// Only a first-to game can run longer, and a link can make that a hundred thousand rounds.
const MOST_ROUNDS: usize = 500;
/// A crowd's rounds go across the page.
const MOST_ROUNDS_OF_A_CROWD: usize = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TableSize {
    Pair,
    Group,
    Crowd,
}

impl TableSize {
    fn of(seats: usize) -> TableSize {
        match seats {
            ..=2 => TableSize::Pair,
            3..=8 => TableSize::Group,
            _ => TableSize::Crowd,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    pub size: TableSize,
    pub replay: Option<Replay>,
    pub status: Status,
    /// What is wrong with storage, and with the dice.
    pub notice: Option<String>,
    /// Whether the notice is of a lack of room, which can be made in Record.
    pub offers_room: bool,
    pub alert: Option<String>,
    /// Two seats have their standings on the rails, unless they race.
    pub standings: Option<Rc<Standings>>,
    pub felt: Felt,
    pub message: Message,
    pub offer: Option<Offer>,
    pub controls: Controls,
    pub quiet_line: QuietLine,
    pub scores: Rc<Scores>,
    pub log: Rc<Lines>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Replay {
    pub heading: String,
    pub progress: String,
    /// An embed's reader has no match to go back to.
    pub can_leave: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Status {
    pub round: String,
    /// For two seats, unless they race: "Won 2–1", and the same with names for a screen reader.
    pub score_line: Option<(String, String)>,
    pub this_turn: String,
    /// The record, or what a table game is played for.
    pub aim: String,
}

/// The log's sentences, oldest first.
#[derive(Clone, Debug, PartialEq)]
pub struct Lines {
    pub lines: Vec<String>,
    /// How many there have ever been.
    pub count: usize,
}

impl Session {
    /// None while a page or a refusal has the table's place.
    pub fn scene(&self) -> Option<Scene> {
        let moment = Moment::of(self).filter(|_| *self.screen() == Screen::Table)?;
        let mut scene = Scene::of(&moment);
        // An article's reader is told only when a result could not be kept.
        let has_saved = !self.is_embedded()
            || (moment.game.is_over()
                && moment.game.setup().is_classic()
                && !moment.sitting.is_replay());
        let fault = self.fault().or(self.is_nearly_full.then_some(StorageFault::NearlyFull));
        scene.notice = fault.filter(|_| has_saved).map(storage::fault);
        scene.offers_room = !self.is_embedded() && fault.is_some_and(StorageFault::wants_room);
        scene.alert = self.dice_failed.then(|| say!(no_dice));
        scene.offer = self.offer.clone();
        scene.replay = Replay::of(&moment, !self.is_embedded());
        Some(scene)
    }
}

impl Scene {
    /// A new classic match on a device with nothing stored: the page's first screen.
    pub fn first() -> Scene {
        let setup = crate::rules::Setup::classic(crate::rules::Scoring::Addition);
        let sitting = super::Sitting::new(0, Rc::new(setup), Home::new(0));
        let preferences = crate::options::Preferences::read(&Default::default());
        let phase = super::staging::Phase::AtRest;
        Scene::of(&Moment {
            can_roll: true,
            ..Moment::new(&sitting, Record::default(), &phase, preferences)
        })
    }

    fn of(moment: &Moment) -> Scene {
        let Moment { sitting, game, size, .. } = *moment;
        let ruled = game.setup().rules.goal().rounds().filter(|&rounds| rounds <= MOST_RULED_AHEAD);
        let most = if size == TableSize::Crowd { MOST_ROUNDS_OF_A_CROWD } else { MOST_ROUNDS };
        let is_listed = size != TableSize::Pair || game.setup().rules.goal().is_race();
        let standings = is_listed.then(|| Rc::new(Standings::of(moment)));
        Scene {
            size,
            status: Status::of(moment),
            replay: None,
            offer: None,
            notice: None,
            offers_room: false,
            alert: None,
            felt: Felt::of(moment, standings.clone().filter(|_| size != TableSize::Pair)),
            standings,
            message: sitting.message().clone(),
            controls: Controls::of(moment),
            quiet_line: QuietLine::of(moment),
            scores: Rc::new(Scores::of(game, ruled.unwrap_or(0), most)),
            log: Rc::new(Lines { lines: sitting.log(), count: sitting.lines_logged() }),
        }
    }
}

impl Replay {
    fn of(moment: &Moment, can_leave: bool) -> Option<Replay> {
        let Home::Link { given, plays_on, .. } = *moment.sitting.home() else { return None };
        let shown = moment.game.throw_count();
        let (heading, progress) = match plays_on && shown >= given {
            true => (say!(playing_on), say!(playing_on_since, given)),
            false => (say!(replay), say!(replay_progress, shown, all = given)),
        };
        Some(Replay { heading, progress, can_leave })
    }
}

impl Status {
    fn of(moment: &Moment) -> Status {
        let (game, setup) = (moment.game, moment.game.setup());
        let turn = match moment.landed() {
            Some(played) => Some((played.seat, played.turn)),
            None => game.due().map(|due| (due.seat, due.turn)),
        };
        // Only the classic match's bar has it before the turn's first die.
        let has_begun =
            |turn: &Turn| setup.is_classic() || !(turn.kept().is_empty() || moment.is_roll_off());
        let total =
            turn.filter(|(_, turn)| !game.is_over() && has_begun(turn)).map(|(seat, turn)| {
                let is_worked_out = turn.is_over() && moment.sitting.quiz().asking.is_none();
                if setup.works_out_scores(seat) && !is_worked_out {
                    "?".into()
                } else {
                    turn.total().to_string()
                }
            });
        let has_lanes = setup.rules.goal().is_race();
        let score_line = (moment.size == TableSize::Pair && !has_lanes).then(|| {
            let (measure, near) = (Measure::of(setup.rules.goal()), moment.near_seat());
            (
                say!(score_line, measure, score = table::score(game, near)),
                table::spoken_score(game, &[near, 1 - near]),
            )
        });
        let Record { wins, losses } = moment.record;
        Status {
            round: table::round(game),
            score_line,
            this_turn: total.map(|total| say!(this_turn, total)).unwrap_or_default(),
            aim: if setup.is_classic() {
                say!(record_line, score = numbers::dashed(wins, losses))
            } else {
                table::aim(game)
            },
        }
    }
}
