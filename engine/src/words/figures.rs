//! The captions and notes of the figures.

use super::numbers::{self, decimal, grouped, percent, rounded};
use super::sentences;
use crate::odds::Ways;
use crate::options::Mark;
use crate::rules::{Bonus, Turn, TurnRules};
use crate::say;

/// "3 dice, keep the highest, add up."
pub fn rules(turn: Turn) -> String {
    let TurnRules { dice, keep, ace_seven, scoring, bonuses } = turn.rules;
    sentences([
        Some(match turn.one_die {
            true => say!(turn_rules_one_die, dice, scoring),
            false => say!(turn_rules, dice, keep, scoring),
        }),
        ace_seven.then(|| say!(rule_ace)),
        (bonuses && !turn.one_die).then(|| say!(turn_rules_bonuses)),
    ])
}

/// What the latest throw did for the turn.
pub fn kept(turn: &Turn) -> String {
    match (turn.bonus(), turn.kept().last()) {
        (Some(Bonus::ThreeAlike), _) => say!(caption_three_alike),
        (Some(Bonus::Pair), _) => say!(caption_pair),
        (None, face) => {
            face.map(|&face| say!(caption_keep, pips = turn.rules.value(face))).unwrap_or_default()
        }
    }
}

pub fn arithmetic(turn: &Turn) -> String {
    match turn.bonus() {
        Some(Bonus::ThreeAlike) => say!(bonus_sum, score = turn.total()),
        _ => numbers::arithmetic(turn),
    }
}

pub fn about_kept_dice(rules: TurnRules) -> String {
    if rules.bonuses { say!(kept_dice_note_bonuses) } else { say!(kept_dice_note) }
}

pub fn marked_scores(Mark { from, to }: Mark) -> String {
    if from == to { from.to_string() } else { say!(score_range, from, to) }
}

pub fn means(ways: &Ways, plain: Option<&Ways>) -> String {
    let mean = decimal(ways.mean(), 2);
    match plain {
        Some(plain) => say!(mean_score_and_plain, mean, plain = decimal(plain.mean(), 2)),
        None => say!(mean_score, mean),
    }
}

pub fn marked(ways: &Ways, plain: Option<&Ways>, mark: Mark) -> String {
    let plain = plain.map(|plain| percent(plain.share(plain.within(mark.from..=mark.to)), 1));
    sentences([Some(marked_chance(ways, mark)), plain.map(|chance| say!(marked_plain, chance))])
}

/// "A score of 18: 2.1%, about 1 in 47."
fn marked_chance(ways: &Ways, mark: Mark) -> String {
    let (scores, count) = (marked_scores(mark), ways.within(mark.from..=mark.to));
    let chance = percent(ways.share(count), 1);
    let one_in = match 1.0 / ways.share(count) {
        _ if count == 0 => return say!(marked_impossible, scores),
        _ if count == ways.outcomes() => return say!(marked_certain, scores),
        // "1 in 1.1" would help nobody.
        ..1.95 => return say!(marked_likely, scores, chance),
        few @ ..9.95 => decimal(few, usize::from(rounded(few, 1).fract() > 0.0)),
        many => grouped(many.round() as u64),
    };
    say!(marked_one_in, scores, chance, one_in)
}
