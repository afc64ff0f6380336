//! What the odds page says, in explaining its figures and in setting real turns against them.

use super::numbers::{self, decimal, fraction, percent};
use super::{Stressed, all_of, one_of, sentences, shortened};
use crate::odds::Ways;
use crate::odds::kept::KeptDie;
use crate::odds::ties::TiedRounds;
use crate::odds::trial::Trial;
use crate::options::Mark;
use crate::rules::{Bonus, Score, Setup, Turn, TurnRules};
use crate::say;

/// Of what was left out of a list: how many things are named, and how much of each.
const MOST_NAMED: usize = 8;
const MOST_CHARS_NAMED: usize = 24;

/// "20 turns, mean 12.85".
pub fn trial(trial: &Trial) -> Stressed {
    let turns = say!(turn_count, turns = trial.turns());
    match trial.mean() {
        Some(mean) => say!(key_thrown, turns, mean = decimal(mean, 2)).into(),
        None => Stressed { stressed: turns, ..Stressed::default() },
    }
}

/// "So far: 6 of 20, against 5.6 expected." With no `ways`, the answer is hidden.
pub fn marked_in_trial(trial: &Trial, ways: Option<&Ways>, mark: Mark) -> String {
    let marked = trial.iter().filter(|&(score, _)| mark.contains(score));
    match (marked.map(|(_, times)| times).sum::<u64>(), trial.turns(), ways) {
        (_, 0, _) => String::new(),
        (times, turns, Some(ways)) => {
            let expected =
                numbers::expected(ways.share(ways.within(mark.from..=mark.to)) * turns as f64);
            say!(marked_against, times, turns, expected)
        }
        (times, turns, None) => {
            say!(marked_so_far, times, turns, share = percent(times as f64 / turns as f64, 1))
        }
    }
}

/// Why the kept dice's means make the turn's, and the working: "119/24 + 161/36 + 7/2 = 931/72 ≈ 12.93".
pub fn mean_of_turn(turn: Turn) -> (String, String) {
    let (throws, scoring) = (KeptDie::of_each_throw(turn), turn.rules.scoring);
    let means: Vec<String> =
        throws.iter().map(KeptDie::mean).map(|(above, below)| fraction(above, below)).collect();
    let (reason, working) = match (&throws[..], &means[..]) {
        ([first, second, _], [one, two, three]) if first.bonuses > 0 => {
            let either = |throw: &KeptDie, bonus: Bonus, otherwise: String| {
                let [earned, missed] = [throw.bonuses, throw.outcomes - throw.bonuses]
                    .map(|ways| fraction(ways, throw.outcomes));
                format!("{earned} × {} + {missed} × ({otherwise})", bonus.worth())
            };
            let rest = either(second, Bonus::Pair, format!("{two} + {three}"));
            (
                say!(why_mean_with_bonuses),
                either(first, Bonus::ThreeAlike, format!("{one} + {rest}")),
            )
        }
        _ => (say!(why_mean, scoring), numbers::formula(&means, scoring)),
    };
    let ways = Ways::of(turn);
    let sign = if (ways.sum() * 100).is_multiple_of(ways.outcomes()) { "=" } else { "≈" };
    let mean = fraction(ways.sum(), ways.outcomes());
    (reason, format!("{working} = {mean} {sign} {}", decimal(ways.mean(), 2)))
}

pub fn about_two_dice(rules: TurnRules) -> String {
    match rules {
        TurnRules { ace_seven: true, keep, .. } => say!(two_dice_about_ace, keep),
        TurnRules { bonuses: true, .. } => say!(two_dice_about_bonuses),
        TurnRules { keep, .. } => say!(two_dice_about, keep),
    }
}

/// "11 of the 36 throws keep a 6", and what that means beside one die. None is the bonus.
pub fn ways_to_keep(two: &KeptDie, kept: Option<Score>) -> Stressed {
    let ways = kept.map_or(two.bonuses, |value| two.ways(value));
    let chance = percent(two.chance(ways), 1);
    match kept {
        Some(kept) => say!(two_dice_ways, ways, kept, chance, alone = percent(1.0 / 6.0, 1)).into(),
        None => say!(two_dice_pairs, ways, chance).into(),
    }
}

pub fn about_head_to_head(setup: &Setup, seat: usize, rival: usize) -> String {
    if setup.new_turn(seat) == setup.new_turn(rival) {
        return say!(head_to_head_alike);
    }
    let has_one_die = setup.seats[seat].one_die;
    say!(head_to_head_unlike, has_one_die, who = setup.name(seat), rival = setup.name(rival))
}

/// What the chance of a tied round is of, and the same for one somewhere.
pub fn ties(setup: &Setup, tied: TiedRounds) -> [String; 2] {
    let (goal, players) = (setup.rules.goal(), setup.seats.len());
    let each = match goal.lives() {
        Some(_) => say!(tied_round_worst, players),
        None => say!(tied_round_best, players),
    };
    let somewhere = match (tied.among, goal.rounds()) {
        (Some(rounds), _) => say!(tie_among_rounds, rounds, players),
        (None, Some(rounds)) => say!(tie_in_match_of, rounds),
        (None, None) => say!(tie_in_match),
    };
    [each, somewhere]
}

pub fn about_match(plotted: u64, left_out: usize) -> String {
    match (plotted, left_out) {
        (0, 0) => say!(match_has_no_turn),
        (0, _) => say!(match_has_other_rules),
        (_, 0) => say!(match_every_turn),
        _ => say!(match_some_turns),
    }
}

/// Each once, and not too many.
fn quoted(things: &[String]) -> Vec<String> {
    let mut names: Vec<String> = Vec::new();
    for thing in things {
        let name = say!(quoted, text = shortened(thing, MOST_CHARS_NAMED));
        if !names.contains(&name) {
            if names.len() == MOST_NAMED {
                names.push(say!(list_others));
                break;
            }
            names.push(name);
        }
    }
    names
}

pub fn cannot_be_made(refused: &[String]) -> String {
    say!(scores_cannot_be_made, scores = one_of(quoted(refused)))
}

pub fn refused_scores(refused: &[String]) -> String {
    sentences([cannot_be_made(refused), say!(other_scores_kept)].map(Some))
}

pub fn ignored_words(words: &[String]) -> String {
    say!(words_left_out, words = all_of(quoted(words)))
}
