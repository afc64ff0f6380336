//! The turns of the match in hand, any of which can become a worked turn.

use crate::game::{Game, Stage};
use crate::options::{Name, Options};
use crate::reports::turns::{self, FinishedTurn};
use crate::rules::SeatName;
use crate::say;
use crate::words::figures::arithmetic;

/// More would make a menu that nobody could use.
const MOST_TURNS: usize = 100;

#[derive(Debug, PartialEq)]
pub struct TurnOnOffer {
    pub label: String,
    /// Its `throws` and its thrower, as they would be typed.
    pub typed: Options,
}

pub fn turns_on_offer(game: &Game) -> Vec<TurnOnOffer> {
    let mut played_turns = turns::finished(game);
    played_turns.retain(|turn| turn.played.stage != Stage::RollOff);
    let latest = &played_turns[played_turns.len().saturating_sub(MOST_TURNS)..];
    let offer = |FinishedTurn { played, throws }: &FinishedTurn| {
        let who = game.setup().name(played.seat);
        // In an article, "you" would be its reader.
        let thrower = if *who == SeatName::You { String::new() } else { who.to_string() };
        TurnOnOffer {
            label: say!(
                builder_played_turn,
                round = played.round,
                who,
                sum = arithmetic(&played.turn)
            ),
            typed: Options::default()
                .with(Name::Throws, &throws.join("-"))
                .with(Name::Players, &thrower),
        }
    };
    latest.iter().map(offer).collect()
}
