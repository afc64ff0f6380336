//! What a live chance is a chance of.

use super::Stressed;
use super::numbers::whole_percent;
use crate::game::{Game, Stage};
use crate::say;

/// A seat's chance in the contest in hand, in a word or two.
pub fn in_brief(game: &Game, chance: f64) -> Stressed {
    let chance = whole_percent(chance);
    match (game.setup().rules.goal().lives(), game.contest().stage) {
        (Some(_), _) => say!(chance_safe, chance),
        (None, Stage::ExtraRound) => say!(chance_to_win, chance),
        (None, _) => say!(chance_this_round, chance),
    }
    .into()
}

pub fn of_round(game: &Game, seat: usize, chance: f64) -> String {
    let (who, chance) = (game.setup().name(seat), whole_percent(chance));
    match (game.setup().rules.goal().lives(), game.contest().stage) {
        (Some(_), _) => say!(chance_to_stay_safe, who, chance),
        (None, Stage::ExtraRound) => say!(chance_in_extra_round, who, chance),
        (None, _) => say!(chance_of_round, who, chance),
    }
}
