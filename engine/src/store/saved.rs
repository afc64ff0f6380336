//! One match as it is stored and exported.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::base64::{ID_LIMIT, TIME_LIMIT};
use crate::game::Game;
use crate::options::{Name, Options, read_faces};
use crate::rules::Setup;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SavedMatch {
    pub id: u64,
    /// When it was last played, in milliseconds since 1970.
    pub at: u64,
    pub options: String,
    pub throws: String,
    /// The rest is left out of history.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub play: Option<PlayState>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct PlayState {
    /// The tab that throws for the computers.
    pub tab: u64,
    pub paused: bool,
    /// Whether the finished match has reached the record or the history.
    pub counted: bool,
    /// Lines of the log that were stored as sentences, oldest first. No more are written.
    pub log: Vec<String>,
    /// The matches since those, as far back as the log tells of them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub earlier: Vec<EarlierMatch>,
    /// In practice: a throw that was made, and waits for the player's answer.
    pub asking: String,
    pub misses: u64,
    /// In practice, by seat: answers right first time, and questions answered.
    pub right: Vec<u64>,
    pub asked: Vec<u64>,
}

/// One that was played at the same table, though perhaps in the other scoring.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct EarlierMatch {
    pub scoring: String,
    pub throws: String,
}

impl SavedMatch {
    pub fn of(id: u64, at: u64, game: &Game) -> SavedMatch {
        let options = Options::full(game.setup()).to_string();
        SavedMatch { id, at, options, throws: game.throws().into(), play: None }
    }

    /// Brings numbers from the device's clock within what every format can hold.
    pub fn id_from(entropy: u64) -> u64 {
        entropy % ID_LIMIT
    }

    pub fn time_from(now: u64) -> u64 {
        now.min(TIME_LIMIT - 1)
    }

    /// None if any of it is impossible.
    pub fn setup(&self) -> Option<Setup> {
        let options = Options::parse(&self.options);
        let sound = self.id < ID_LIMIT && self.at < TIME_LIMIT;
        options.setup().ok().filter(|_| sound && options.get(Name::Players).is_some())
    }

    pub fn game(&self) -> Option<Game> {
        Game::after(Rc::new(self.setup()?), &read_faces(&self.throws).ok()?).ok()
    }

    /// Finished and counted, or not begun: it is kept only so that a reload shows it.
    pub fn is_at_rest(&self) -> bool {
        self.play
            .as_ref()
            .is_some_and(|play| play.counted || (self.throws.is_empty() && play.asking.is_empty()))
    }

    /// Whether it is a whole entry for the history.
    pub fn is_finished(&self) -> bool {
        self.play.is_none() && self.game().is_some_and(|game| game.is_over())
    }

    /// Whether it is a match in progress that a table can take up.
    pub fn is_waiting(&self) -> bool {
        let fits = |(game, play): (Game, &PlayState)| {
            [play.right.len(), play.asked.len()] == [game.setup().seats.len(); 2]
                && read_faces(&play.asking).is_ok()
        };
        !self.is_at_rest() && self.game().zip(self.play.as_ref()).is_some_and(fits)
    }

    /// Every face thrown, with any in question. One copy of a match has gone on from another if it begins so.
    pub(super) fn digits(&self) -> String {
        let asking = self.play.as_ref().map_or("", |play| &play.asking);
        self.throws.chars().chain(asking.chars()).filter(char::is_ascii_digit).collect()
    }

    /// The same match under other names. The log's stored sentences have the old ones, and are left out.
    pub(super) fn with_options(&self, options: &Options) -> SavedMatch {
        let play = self.play.clone().map(|play| PlayState { log: Vec::new(), ..play });
        SavedMatch { options: options.to_string(), play, ..self.clone() }
    }
}
