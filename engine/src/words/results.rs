//! Finished matches, as the record lists them.

use super::table::{self, Measure};
use super::{MOST_NAMED, in_a_row, sentences, verdicts};
use crate::game::Game;
use crate::reports::dice_check::DiceCheck;
use crate::rules::SeatSet;
use crate::say;

/// A heading such as "Ada wins 3–2", and the figures that the heading leaves out, best first.
pub fn of_match(game: &Game) -> (String, String) {
    let (setup, Some(outcome)) = (game.setup(), game.outcome()) else { return Default::default() };
    let (heading, _) = verdicts::ending(game, outcome);
    let (standings, goal) = (game.standings(), setup.rules.goal());
    let has_points = goal.ties().is_some() && setup.seats.len() > 2 && goal.rounds() != Some(1);

    let (mut ranked, mut left) = (Vec::new(), SeatSet::everyone(setup.seats.len()));
    while left.count() > 0 && ranked.len() < MOST_NAMED {
        let (best, _) = match has_points {
            _ if ranked.is_empty() => (outcome.winners, 0),
            true => standings.leaders(&setup.rules, left),
            false => standings.best_total(setup.rules.turn().keep, left),
        };
        for seat in best.iter().take(MOST_NAMED - ranked.len()) {
            let count = match has_points {
                true => table::standing(game, seat),
                false => standings.totals[seat].to_string(),
            };
            ranked.push(say!(seat_with_count, who = setup.name(seat), count));
            left = left.without(seat);
        }
    }
    ranked.extend((left.count() > 0).then(|| say!(and_others, count = left.count())));
    let measure = if has_points { Measure::of(goal).name() } else { say!(totals) };
    (heading, say!(standings_spoken, measure, seats = in_a_row(ranked)))
}

/// Loaded dice can show at once, but it takes some matches to call any fair.
pub fn dice_verdict(check: &DiceCheck) -> String {
    let (more, [yours, computers]) =
        (check.matches_short(), [0, 1].map(|seat| check.looks_fair(seat)));
    sentences([
        (more == 0 || !yours).then(|| say!(dice_yours, look_fair = yours)),
        (more == 0 || !computers).then(|| say!(dice_computers, look_fair = computers)),
        (more > 0 && yours && computers).then(|| say!(dice_too_few, more)),
    ])
}
