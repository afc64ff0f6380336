//! Recent finished matches of every kind, in one list.

use std::cmp::Reverse;

use crate::game::Game;
use crate::store::{Finished, MatchResult, Store, Verdict};

/// How many results make up recent form.
const FORM: usize = 10;

pub fn newest_first(mut results: Vec<MatchResult>) -> Vec<MatchResult> {
    results.sort_unstable_by_key(|result| Reverse((result.at, result.id)));
    results
}

/// The latest verdicts among results that are newest first, in the order that they came.
pub fn form(results: &[MatchResult]) -> Vec<Verdict> {
    results.iter().take(FORM).rev().map(|result| result.verdict).collect()
}

/// The latest so many, each with when it ended. Like what it is given, it is newest first.
pub fn recent(
    store: &Store,
    results: &[MatchResult],
    table_games: &[Finished],
    most: usize,
) -> Vec<(u64, Game)> {
    let classic = results
        .iter()
        .take(most)
        .map(|result| (result.at, Game::after(result.setup(), &result.faces()).ok()));
    let tables = store.replay(&table_games[..most.min(table_games.len())]);
    let mut games: Vec<(u64, Game)> = classic
        .chain(tables.iter().map(|saved| (saved.at, saved.game())))
        .filter_map(|(at, game)| Some((at, game.filter(Game::is_over)?)))
        .collect();
    games.sort_by_key(|(at, _)| Reverse(*at));
    games.truncate(most);
    games
}
