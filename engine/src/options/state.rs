//! The messages that an embedded game sends to its page.

use serde::Serialize;

use crate::game::{Game, Points};

/// Marks every message between the game and an article as ours.
pub const MESSAGE_SOURCE: &str = "going-to-boston";

#[derive(Serialize)]
#[serde(tag = "type", rename = "state")]
struct State<'a> {
    source: &'a str,
    round: usize,
    over: bool,
    winners: Vec<usize>,
    totals: &'a [u64],
    #[serde(skip_serializing_if = "Option::is_none")]
    points: Option<Vec<f64>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    lives: Option<&'a [usize]>,
    throws: &'a str,
}

/// The `state` message, as JSON.
pub fn state_message(game: &Game) -> String {
    let (standings, goal) = (game.standings(), game.setup().rules.goal());
    let winners = game.outcome().map(|outcome| outcome.winners).unwrap_or_default();
    let to_nine_decimals = |points: &Points| {
        let exact = points.whole as f64 + points.shares as f64 / Points::SHARES as f64;
        (exact * 1e9).round() / 1e9
    };
    let state = State {
        source: MESSAGE_SOURCE,
        round: game.round(),
        over: game.is_over(),
        winners: winners.iter().map(|seat| seat + 1).collect(),
        totals: &standings.totals,
        points: goal.ties().map(|_| standings.points.iter().map(to_nine_decimals).collect()),
        lives: goal.lives().map(|_| &standings.lives[..]),
        throws: game.throws(),
    };
    serde_json::to_string(&state).unwrap_or_default()
}

/// Tells the element what to call its frame.
pub fn title_message(title: &str) -> String {
    #[derive(Serialize)]
    #[serde(tag = "type", rename = "title")]
    struct Title<'a> {
        source: &'a str,
        title: &'a str,
    }
    serde_json::to_string(&Title { source: MESSAGE_SOURCE, title }).unwrap_or_default()
}
