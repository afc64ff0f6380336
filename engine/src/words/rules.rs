//! The rules in force, read back in plain words.

use super::{names, sentences};
use crate::rules::{Goal, Level, Scoring, Setup, Ties, Turn, TurnRules};
use crate::say;

pub fn sentence(setup: &Setup) -> String {
    let (rules, goal, one_die) = (&setup.rules, setup.rules.goal(), setup.one_die());
    let TurnRules { dice, keep, ace_seven, scoring, bonuses } = rules.turn();
    sentences([
        Some(match scoring {
            Scoring::Addition => say!(rule_add, dice, keep),
            Scoring::Multiplication => say!(rule_multiply, dice, keep),
        }),
        ace_seven.then(|| say!(rule_ace)),
        bonuses.then(|| say!(rule_bonuses)),
        (one_die.count() > 0).then(|| say!(rule_one_die, bonuses, names = names(setup, one_die))),
        goal.lives().map(|lives| say!(rule_counters, lives)),
        Some(match goal {
            Goal::Rounds { rounds, .. } => say!(rule_rounds, keep, rounds),
            Goal::FirstTo { target, .. } => say!(rule_first_to, keep, target),
            Goal::Total { rounds, .. } => say!(rule_total, keep, rounds),
            Goal::Race { target, finish, .. } => say!(rule_race, finish, target),
            Goal::Lives { .. } => say!(rule_lives, keep),
        }),
        goal.lives().map(|_| say!(rule_lives_tie)),
        goal.ties().map(|ties| say!(rule_ties, ties)),
        (goal.ties() == Some(Ties::Carry) && goal.rounds().is_some()).then(|| say!(rule_last_pot)),
        goal.level().map(|level| match level {
            Level::Total if goal.ties().is_some() => say!(rule_level_total),
            Level::Total => say!(rule_level_draw),
            Level::Round => say!(rule_level_round),
        }),
        Some(say!(rule_first, first = rules.first(), rotates = rules.rotate())),
    ])
}

/// A turn and what it is for, in words for a child. Ties and endings are left to the teacher.
pub fn for_child(setup: &Setup, turn: Turn) -> String {
    let (TurnRules { dice, keep, ace_seven, scoring, bonuses }, goal) =
        (turn.rules, setup.rules.goal());
    sentences([
        Some(if turn.one_die { say!(child_one_die, dice) } else { say!(child_throw, dice, keep) }),
        ace_seven.then(|| say!(rule_ace)),
        Some(say!(child_score, scoring, dice)),
        (bonuses && !turn.one_die).then(|| say!(rule_bonuses)),
        Some(match goal {
            Goal::Rounds { .. } | Goal::FirstTo { .. } => say!(child_round, keep),
            Goal::Total { .. } => say!(child_total, keep),
            Goal::Race { target, .. } => say!(child_race, target),
            Goal::Lives { .. } => say!(child_lives, keep),
        }),
    ])
}
