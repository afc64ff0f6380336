//! Recent finished matches of every kind, in one list.

use std::cmp::Reverse;

use crate::game::Game;
use crate::store::{HISTORY_LENGTH, MatchResult, SavedMatch};

/// Newest first, each with when it ended.
pub fn recent(results: &[MatchResult], table_games: &[SavedMatch]) -> Vec<(u64, Game)> {
    let mut results = results.to_vec();
    results.sort_unstable_by_key(|result| Reverse((result.at, result.id)));
    let classic = results
        .iter()
        .take(HISTORY_LENGTH)
        .map(|result| (result.at, Game::after(result.setup(), &result.faces()).ok()));
    let tables = table_games.iter().map(|saved| (saved.at, saved.game()));
    let mut games: Vec<(u64, Game)> = classic
        .chain(tables)
        .filter_map(|(at, game)| Some((at, game.filter(Game::is_over)?)))
        .collect();
    games.sort_by_key(|(at, _)| Reverse(*at));
    games.truncate(HISTORY_LENGTH);
    games
}
