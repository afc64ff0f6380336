//! What the odds page says, in explaining its figures and in setting real turns against them.

use super::figures::marked_scores;
use super::numbers::{self, decimal, fraction, grouped, percent};
use super::{count, list, who};
use crate::odds::Ways;
use crate::odds::kept::KeptDie;
use crate::odds::ties::TiedRounds;
use crate::odds::trial::Trial;
use crate::options::Mark;
use crate::rules::{Bonus, Keep, Score, Scoring, Setup, Turn, TurnRules};

/// Of what was left out of a list: how many things are named, and how much of each.
const MOST_NAMED: usize = 8;
const MOST_CHARS_NAMED: usize = 24;

/// "1,000 turns".
pub fn turns(number: u64) -> String {
    format!("{} turn{}", grouped(number), if number == 1 { "" } else { "s" })
}

/// "So far: 6 of 20, or 30.0%."
pub fn marked_in_trial(trial: &Trial, mark: Mark) -> String {
    let marked = trial.iter().filter(|&(score, _)| mark.contains(score));
    match (marked.map(|(_, times)| times).sum::<u64>(), trial.turns()) {
        (_, 0) => String::new(),
        (times, all) => {
            let share = percent(times as f64 / all as f64, 1);
            format!("So far: {} of {}, or {share}.", grouped(times), grouped(all))
        }
    }
}

pub fn marked_unrevealed(mark: Mark) -> String {
    format!("{}: how likely?", marked_scores(mark))
}

fn better(keep: Keep) -> &'static str {
    if keep == Keep::High { "higher" } else { "lower" }
}

pub fn about_kept_dice(turn: Turn) -> String {
    match turn.one_die {
        true => {
            "With one die at a time there is nothing to choose, and every face is as likely.".into()
        }
        false => format!(
            "The more dice there are to choose from, the {} the kept one tends to be.",
            better(turn.rules.keep)
        ),
    }
}

/// Why the kept dice's means make the turn's, and the working: "119/24 + 161/36 + 7/2 = 931/72 ≈ 12.93".
pub fn mean_of_turn(turn: Turn) -> (&'static str, String) {
    let throws = KeptDie::of_each_throw(turn);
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
                "A bonus ends the turn, so each bonus and each mean counts only as often as it comes:",
                either(first, Bonus::ThreeAlike, format!("{one} + {rest}")),
            )
        }
        _ => (
            match turn.rules.scoring {
                Scoring::Addition => "A turn adds up its kept dice, so its mean adds up theirs:",
                Scoring::Multiplication => {
                    "No throw depends on another, so the means make the turn’s mean just as the dice make its score:"
                }
            },
            numbers::formula(&means, turn.rules.scoring),
        ),
    };
    let ways = Ways::of(turn);
    let sign = if (ways.sum() * 100).is_multiple_of(ways.outcomes()) { "=" } else { "≈" };
    let mean = fraction(ways.sum(), ways.outcomes());
    (reason, format!("{working} = {mean} {sign} {}", decimal(ways.mean(), 2)))
}

pub fn why_two_dice(keep: Keep) -> String {
    format!("Why the {} of two dice is better", better(keep))
}

pub fn about_two_dice(rules: TurnRules) -> String {
    let exception = match rules {
        TurnRules { ace_seven: true, .. } => ", with a one as seven",
        TurnRules { bonuses: true, .. } => ", or = for a pair",
        _ => "",
    };
    format!(
        "Two dice can fall in 36 ways, all as likely. Each square shows the {} of its two{exception}. Point at one.",
        better(rules.keep)
    )
}

/// What a throw of two dice comes to: a kept value, or else the bonus.
pub fn two_dice(pips: [u8; 2], kept: Option<Score>) -> String {
    let outcome = kept.map_or("a pair".into(), |value| format!("keep {value}"));
    format!("{} and {}: {outcome}", pips[0], pips[1])
}

/// "11 of the 36 throws keep a 6", and what that means beside one die.
pub fn ways_to_keep(two: &KeptDie, kept: Option<Score>) -> (String, String) {
    let ways = kept.map_or(two.bonuses, |value| two.ways(value));
    let what = match (kept, ways) {
        (None, _) => "are a pair".into(),
        (Some(value), 1) => format!("keeps a {value}"),
        (Some(value), _) => format!("keep a {value}"),
    };
    let beside = match kept {
        Some(_) => format!("One die alone gives it 6 times in 36, or {}.", percent(1.0 / 6.0, 1)),
        None => "A pair scores its bonus, and keeps no die.".into(),
    };
    let chance = percent(two.chance(ways), 1);
    (format!("{ways} of the 36 throws {what}"), format!("That is {chance}. {beside}"))
}

pub fn about_head_to_head(setup: &Setup, seat: usize, rival: usize) -> String {
    let side = |seat: usize| {
        let how = if setup.seats[seat].one_die { "one die at a time" } else { "all the dice" };
        format!("{} ({how})", who(setup, seat))
    };
    match setup.new_turn(seat) == setup.new_turn(rival) {
        true => "One player’s turn against another’s.".into(),
        false => format!("One turn each: {} against {}.", side(seat), side(rival)),
    }
}

/// What the chance of a tied round is of, and the same for one somewhere.
pub fn ties(setup: &Setup, tied: TiedRounds) -> [String; 2] {
    let (goal, players) = (setup.rules.goal(), setup.seats.len());
    let end = if goal.lives().is_some() { "worst" } else { "best" };
    let somewhere = match (tied.among, goal.rounds()) {
        (Some(rounds), _) => format!("{} with all {players} playing", count(rounds, "round")),
        (None, Some(rounds)) => format!("a match of {}", count(rounds, "round")),
        (None, None) => "a match".into(),
    };
    [
        format!("A round of {players} players is tied for {end}"),
        format!("A tied round somewhere in {somewhere}"),
    ]
}

pub fn about_rivals(setup: &Setup) -> String {
    format!(
        "Wins, ties and loses are against {} in one round: the best score alone, the best score shared, or beaten.",
        count(setup.seats.len() - 1, "other seat")
    )
}

pub fn about_match(plotted: u64, left_out: usize) -> String {
    match (plotted, left_out) {
        (0, 0) => "The match has no finished turn yet. Play some, and come back.".into(),
        (0, _) => "No turn of the match was thrown by the rules of this chart.".into(),
        (_, 0) => "Every finished turn of the match, whoever threw it.".into(),
        _ => {
            "The turns of the seats that throw as this chart does. The others are left out.".into()
        }
    }
}

/// Each once, and not too many.
pub(super) fn named(things: &[String], last_joint: &str) -> String {
    let mut names: Vec<String> = Vec::new();
    for thing in things {
        let name = format!("“{}”", thing.chars().take(MOST_CHARS_NAMED).collect::<String>());
        if !names.contains(&name) {
            if names.len() == MOST_NAMED {
                names.push("others".into());
                break;
            }
            names.push(name);
        }
    }
    list(&names, last_joint)
}

pub fn refused_scores(refused: &[String]) -> String {
    format!("These rules cannot make {}. The other scores are kept.", named(refused, " or "))
}

pub fn ignored_words(words: &[String]) -> String {
    format!("Words are left out: {}.", named(words, " and "))
}
