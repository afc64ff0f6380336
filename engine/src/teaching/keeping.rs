//! Why keeping the highest changes the odds, for pupils of eleven to fourteen.

use super::{HIDDEN, LessonPlan, Step, StepLink, Variation, standard_turn, turn_of};
use crate::odds::Ways;
use crate::odds::kept::KeptDie;
use crate::rules::{Keep, Score, Turn, TurnRules};
use crate::say;
use crate::words::numbers::{decimal, expected, percent};
use crate::words::{all_of, one_of};

/// What a pair throws.
pub const TURNS_EACH_WAY: usize = 10;
const PAIRS: usize = 15;
/// The least of the high scores, which are picked out.
const HIGH: Score = 15;
const COMPARED: &str = "view=chart&compare=plain";

/// The game's turn, and the same dice thrown once.
struct Both {
    game: Ways,
    plain: Ways,
}

impl Both {
    fn of(turn: Turn) -> Both {
        Both { game: Ways::of(turn), plain: Ways::of(Turn::plain(turn.rules)) }
    }

    fn means(&self) -> [String; 2] {
        [&self.game, &self.plain].map(|ways| decimal(ways.mean(), 2))
    }
}

pub fn plan() -> LessonPlan {
    let (both, two) = (Both::of(standard_turn()), KeptDie::of(TurnRules::STANDARD, 2));
    LessonPlan {
        aim: say!(odds_aim),
        needs: say!(odds_needs),
        steps: vec![
            two_ways(&both),
            predict(&both),
            throw(&both),
            pool(&both),
            compare(&both),
            explain(&two),
        ],
        slips: vec![
            say!(odds_slip_even),
            say!(odds_slip_double, sixes = two.ways(6), throws = two.outcomes),
            say!(odds_slip_order),
            say!(odds_slip_due),
        ],
        easier: easier(),
        harder: harder(&both),
    }
}

fn two_ways(Both { game, .. }: &Both) -> Step {
    let [worst, best] = [Keep::Low, Keep::High].map(|end| game.extreme(end));
    Step {
        minutes: 4,
        title: say!(odds_turn_title),
        doing: say!(odds_turn_doing),
        questions: vec![(say!(odds_range_ask), say!(odds_range_answer, worst, best))],
        link: Some(StepLink::to_example(say!(odds_turn_link))),
        has_sheet: false,
    }
}

fn predict(Both { game, plain }: &Both) -> Step {
    let [mode, plain_modes] =
        [game, plain].map(|ways| one_of(ways.modes().iter().map(Score::to_string)));
    let [chance, plain_chance] = [game, plain].map(|ways| percent(ways.chance(ways.modes()[0]), 1));
    Step {
        minutes: 4,
        title: say!(odds_guess_title),
        doing: say!(odds_guess_doing),
        questions: vec![(
            say!(odds_mode_ask),
            say!(odds_mode_answer, mode, chance, plain_modes, plain_chance),
        )],
        link: Some(StepLink::new(say!(odds_guess_link), HIDDEN)),
        has_sheet: false,
    }
}

fn throw(both: &Both) -> Step {
    let [mean, plain] = both.means();
    let spread = decimal(both.game.deviation() / (TURNS_EACH_WAY as f64).sqrt(), 1);
    Step {
        minutes: 11,
        title: say!(odds_throw_title),
        doing: say!(odds_throw_doing, turns = TURNS_EACH_WAY),
        questions: vec![(say!(odds_means_ask), say!(odds_means_answer, mean, plain, spread))],
        link: None,
        has_sheet: true,
    }
}

fn pool(Both { game, .. }: &Both) -> Step {
    let (mode, turns) = (game.modes()[0], PAIRS * TURNS_EACH_WAY);
    let expected = expected(game.chance(mode) * turns as f64);
    Step {
        minutes: 8,
        title: say!(odds_pool_title),
        doing: say!(odds_pool_doing),
        questions: vec![(
            say!(odds_expected_ask, mode, turns),
            say!(odds_expected_answer, expected),
        )],
        link: Some(StepLink::new(say!(odds_pool_link), HIDDEN)),
        has_sheet: false,
    }
}

fn compare(Both { game, plain }: &Both) -> Step {
    let best = game.extreme(Keep::High);
    let [chance, plain] = [game, plain].map(|ways| ways.share(ways.within(HIGH..=best)));
    let answer = say!(
        odds_high_answer,
        chance = percent(chance, 1),
        plain = percent(plain, 1),
        times = decimal(chance / plain, 0)
    );
    Step {
        minutes: 5,
        title: say!(odds_compare_title),
        doing: say!(odds_compare_doing),
        questions: vec![(say!(odds_high_ask, from = HIGH), answer)],
        link: Some(StepLink::new(
            say!(odds_compare_link),
            &format!("{COMPARED}&mark={HIGH}-{best}"),
        )),
        has_sheet: false,
    }
}

fn explain(two: &KeptDie) -> Step {
    let mean = |kept: &KeptDie| decimal(kept.mean().0 as f64 / kept.mean().1 as f64, 2);
    let means = all_of(KeptDie::of_each_throw(standard_turn()).iter().map(mean));
    Step {
        minutes: 8,
        title: say!(odds_why_title),
        doing: say!(odds_why_doing),
        questions: vec![
            (
                say!(odds_grid_ask, throws = two.outcomes),
                say!(odds_grid_answer, sixes = two.ways(6), ones = two.ways(1)),
            ),
            (
                say!(odds_gain_ask),
                say!(odds_gain_answer, means, plain = mean(&KeptDie::of(TurnRules::STANDARD, 1))),
            ),
        ],
        link: Some(StepLink::new(say!(odds_why_link), "view=kept-dice")),
        has_sheet: false,
    }
}

fn easier() -> Variation {
    let [mean, plain] = Both::of(turn_of(2)).means();
    Variation {
        doing: say!(odds_easier),
        answer: Some(say!(odds_easier_answer, mean, plain)),
        link: StepLink::new(say!(odds_easier_link), &format!("{COMPARED}&dice=2")),
    }
}

fn harder(Both { game, .. }: &Both) -> Variation {
    let three = KeptDie::of(TurnRules::STANDARD, 3);
    let (throws, sixes) = (three.outcomes, three.ways(6));
    let lowest = Ways::of(Turn::new(TurnRules { keep: Keep::Low, ..TurnRules::STANDARD }, false));
    let [mean, low] = [game, &lowest].map(|ways| decimal(ways.mean(), 2));
    let ends = game.extreme(Keep::Low) + game.extreme(Keep::High);
    Variation {
        doing: say!(odds_harder),
        answer: Some(say!(
            odds_harder_answer,
            count = format!("{throws} − {} = {sixes}", throws - sixes),
            throws,
            mirrored = format!("{ends} − {mean} = {low}")
        )),
        link: StepLink::new(say!(odds_harder_link), &format!("{COMPARED}&keep=low")),
    }
}
