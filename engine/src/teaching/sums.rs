//! Sums to 18, for children of six or seven.

use super::{HIDDEN, LessonPlan, Step, StepLink, Variation, example, standard_turn, turn_of};
use crate::odds::Ways;
use crate::rules::{Face, Score, Throw, Turn, TurnRules};
use crate::say;
use crate::words::{all_of, numbers};

/// The classic rules, for two people.
const TWO: &str = "players=2";
/// The middle of the scores, for "most turns".
const USUAL: [Score; 2] = [11, 15];
/// Few sets of dice make it, and more than one.
const PUZZLE: Score = 15;

pub fn plan() -> LessonPlan {
    let most = |dice| turn_of(dice).rules.highest_sum();
    let first = kept()[0];
    LessonPlan {
        aim: say!(sums_aim),
        needs: say!(sums_needs),
        steps: vec![picking(), worked_turn(), counting(), in_pairs(), our_scores()],
        slips: vec![
            say!(sums_slip_count_on, first, next = first + 1),
            say!(sums_slip_pips),
            say!(sums_slip_thrown),
            say!(sums_slip_teens),
        ],
        easier: Variation {
            doing: say!(sums_easier, most = most(2)),
            answer: None,
            link: StepLink::for_pupils(
                say!(sums_easier_link),
                &format!("{TWO}&dice=2&practice=on"),
            ),
        },
        harder: Variation {
            doing: say!(sums_harder, most = most(4), total = PUZZLE),
            answer: Some(say!(sums_harder_answer, sets = all_of(sets_that_make(PUZZLE)))),
            link: StepLink::for_pupils(
                say!(sums_harder_link),
                &format!("{TWO}&dice=4&practice=on"),
            ),
        },
    }
}

fn worked() -> Turn {
    example().throws.last().map_or_else(standard_turn, |throw| throw.turn)
}

fn kept() -> Vec<Score> {
    worked().values().collect()
}

fn added(faces: &[Face]) -> Turn {
    faces.iter().fold(Turn::plain(TurnRules::STANDARD), |turn, &face| turn.after(&[face]))
}

/// Each once, with its highest die first.
fn sets_that_make(total: Score) -> Vec<String> {
    let sets = Throw::all(TurnRules::STANDARD.dice)
        .filter(|set| set.is_sorted_by(|one, next| one.pips() >= next.pips()));
    sets.map(|set| added(&set))
        .filter(|turn| turn.total() == total)
        .map(|turn| numbers::sum(&turn))
        .collect()
}

fn picking() -> Step {
    Step {
        minutes: 5,
        title: say!(sums_pick_title),
        doing: say!(sums_pick_doing),
        questions: vec![
            (say!(sums_pick_ask), say!(sums_pick_answer)),
            (say!(sums_tie_ask), say!(sums_tie_answer)),
        ],
        link: Some(StepLink::new(say!(sums_pick_link), &format!("{TWO}&rounds=2&practice=pick"))),
        has_sheet: false,
    }
}

fn worked_turn() -> Step {
    let [first, second, third] = [0, 1, 2].map(|place| kept()[place]);
    Step {
        minutes: 4,
        title: say!(sums_turn_title),
        doing: say!(sums_turn_doing),
        questions: vec![(
            say!(sums_turn_ask, first, second, third),
            say!(
                sums_turn_answer,
                first,
                second,
                third,
                so_far = first + second,
                total = worked().total()
            ),
        )],
        link: Some(StepLink::to_example(say!(sums_turn_link))),
        has_sheet: false,
    }
}

fn counting() -> Step {
    let (first, total) = (kept()[0], worked().total());
    Step {
        minutes: 9,
        title: say!(sums_count_title),
        doing: say!(sums_count_doing),
        questions: vec![
            (say!(sums_ten_ask, first), say!(sums_ten_answer, more = 10 - first)),
            (
                say!(sums_teen_ask, over = total - 10),
                say!(sums_teen_answer, over = total - 10, total),
            ),
        ],
        link: Some(StepLink::new(say!(sums_count_link), &format!("{TWO}&rounds=2&practice=on"))),
        has_sheet: false,
    }
}

fn in_pairs() -> Step {
    Step {
        minutes: 15,
        title: say!(sums_pairs_title),
        doing: say!(sums_pairs_doing),
        questions: vec![(say!(sums_start_ask), say!(sums_start_answer))],
        link: Some(StepLink::for_pupils(say!(sums_pairs_link), &format!("{TWO}&practice=on"))),
        has_sheet: true,
    }
}

fn our_scores() -> Step {
    let (ways, [from, to]) = (Ways::of(standard_turn()), USUAL);
    let [best, worst] = [5, 0].map(|face| numbers::arithmetic(&added(&[Face::ALL[face]; 3])));
    let in_ten = numbers::decimal(10.0 * ways.share(ways.within(from..=to)), 0);
    Step {
        minutes: 7,
        title: say!(sums_scores_title),
        doing: say!(sums_scores_doing),
        questions: vec![
            (say!(sums_ends_ask), say!(sums_ends_answer, best, worst)),
            (say!(sums_most_ask), say!(sums_most_answer, in_ten, from, to)),
        ],
        link: Some(StepLink::new(say!(sums_scores_link), HIDDEN)),
        has_sheet: false,
    }
}
