//! Finished matches, as the record lists them.

use super::{MOST_NAMED, count, table, verdicts, who};
use crate::game::Game;
use crate::rules::SeatSet;
use crate::store::Verdict;
use crate::text::joined;

/// Each begins with a letter of its own.
pub fn verdict(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Win => "Win",
        Verdict::Loss => "Loss",
        Verdict::Draw => "Draw",
    }
}

/// A heading such as "Ada wins 3–2", and the figures that the heading leaves out, best first.
pub fn of_match(game: &Game) -> (String, String) {
    let (setup, Some(outcome)) = (game.setup(), game.outcome()) else { return Default::default() };
    let (heading, _) = verdicts::ending(game, outcome);
    let (standings, goal) = (game.standings(), setup.rules.goal());
    let measure = table::measure(goal).filter(|_| goal.ties().is_some() && setup.seats.len() > 2);

    let (mut ranked, mut left) = (Vec::new(), SeatSet::everyone(setup.seats.len()));
    while left.count() > 0 && ranked.len() < MOST_NAMED {
        let (best, _) = match measure {
            _ if ranked.is_empty() => (outcome.winners, 0),
            Some(_) => standings.leaders(&setup.rules, left),
            None => standings.best_total(setup.rules.turn().keep, left),
        };
        for seat in best.iter().take(MOST_NAMED - ranked.len()) {
            let figure =
                measure.map_or(standings.totals[seat].to_string(), |_| table::standing(game, seat));
            ranked.push(format!("{} {figure}", who(setup, seat)));
            left = left.without(seat);
        }
    }
    ranked.extend((left.count() > 0).then(|| format!("and {}", count(left.count(), "other"))));
    (heading, format!("{}: {}", measure.unwrap_or("Totals"), joined(&ranked, ", ")))
}
