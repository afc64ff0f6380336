//! A finished match in a few lines, to be pasted into a chat.

use crate::game::Game;
use crate::play::scene::{Figure, Marker, Standing, ranking};
use crate::rules::{SeatName, SeatSet};
use crate::say;
use crate::words::messages::Argument;
use crate::words::{self, MOST_NAMED, verdicts};

/// The result, and then a line for each of the best few seats. None until the match is over.
pub fn lines(game: &Game) -> Option<Vec<String>> {
    let (setup, outcome) = (game.setup(), game.outcome()?);
    // Whoever reads it is not the player.
    let is_mine = |seat| *setup.name(seat) == SeatName::You;
    let result = match outcome.winners.sole().filter(|&seat| is_mine(seat)) {
        Some(seat) => match verdicts::winning_score(game, outcome) {
            Some(score) => say!(boast_win_by, score),
            None => say!(
                boast_win,
                rivals = words::names(setup, SeatSet::everyone(setup.seats.len()).without(seat))
            ),
        },
        None => verdicts::ending(game, outcome).0,
    };
    let line = |seat: usize| {
        let who = if is_mine(seat) { say!(boast_me) } else { setup.name(seat).written() };
        match Standing::of(game, seat) {
            Standing { figure: Figure::Markers(markers), .. } => {
                say!(
                    boast_markers,
                    markers = markers.into_iter().map(sign).collect::<String>(),
                    who
                )
            }
            Standing { count, .. } => say!(boast_count, who, count),
        }
    };
    let others = setup.seats.len().saturating_sub(MOST_NAMED);
    let mut lines = vec![say!(boast_heading, result)];
    lines.extend(ranking(game).into_iter().take(MOST_NAMED).map(line));
    lines.extend((others > 0).then(|| say!(and_others, count = others)));
    Some(lines)
}

fn sign(marker: Marker) -> char {
    match marker {
        Marker::Won => '⭐',
        Marker::Shared => '✨',
        Marker::Counter => '🔴',
        Marker::NotWon | Marker::InPlay | Marker::ToCome | Marker::Spent => '⚪',
    }
}

#[cfg(test)]
mod tests {
    use crate::testing::pretend::Pretend;

    #[test]
    fn a_result_reads_well_to_somebody_who_was_not_there() {
        let (high, low) = ("666-66-6-", "111-11-1-");
        let (won, lost) = ([high, low].concat(), [low, high].concat());
        for (options, throws, lines) in [
            (
                "",
                [won.as_str(), &lost, &won, &lost, &won].concat(),
                "Going to Boston: I win 3–2|⭐⚪⭐⚪⭐ Me|⚪⭐⚪⭐⚪ Computer",
            ),
            (
                "game=chase&rounds=2",
                won.repeat(2),
                "Going to Boston: Computer wins 2–0|⭐⭐ Computer|⚪⚪ Me",
            ),
            (
                "goal=race&target=10",
                won.clone(),
                "Going to Boston: I beat Computer|Me: 18|Computer: 3",
            ),
            (
                "players=Ada,Ben&goal=lives&lives=2",
                lost.repeat(2),
                "Going to Boston: Ben wins|🔴🔴 Ben|⚪⚪ Ada",
            ),
            (
                "players=A,B,C,D,E,F&rounds=1",
                low.repeat(5) + high,
                "Going to Boston: F wins|F: 18|A: 3|B: 3|C: 3|and 2 others",
            ),
        ] {
            let session = Pretend::new(1).open(&format!("{options}&throws={throws}"));
            assert_eq!(super::lines(session.sitting().unwrap().game()).unwrap().join("|"), lines);
        }
    }
}
