//! The figures that the odds page explains itself with.

use crate::figures::Chart;
use crate::game::Game;
use crate::odds::Ways;
use crate::odds::ties::{HeadToHead, TiedRounds};
use crate::odds::trial::Trial;
use crate::rules::{Turn, dice};
use crate::testing::matches::game;
use crate::testing::pretend::Pretend;
use crate::words::lesson::{mean_of_turn, refused_scores};
use crate::words::numbers::{faces, percent, whole_percent};

fn turn(link: &str) -> Turn {
    game(link).setup().new_turn(0)
}

/// Works out sums, products, fractions and brackets, as a reader would.
fn evaluate(text: &str) -> f64 {
    let mut depth = 0;
    for sign in ['+', '×', '/'] {
        let outside = text.char_indices().find(|&(_, c)| {
            depth += i32::from(c == '(') - i32::from(c == ')');
            depth == 0 && c == sign
        });
        if let Some((place, _)) = outside {
            let (left, right) =
                (evaluate(&text[..place]), evaluate(&text[place + sign.len_utf8()..]));
            return match sign {
                '+' => left + right,
                '×' => left * right,
                _ => left / right,
            };
        }
    }
    let text = text.trim();
    text.parse().unwrap_or_else(|_| evaluate(&text[1..text.len() - 1]))
}

#[test]
fn the_working_of_the_mean_comes_to_the_mean_under_every_kind_of_turn() {
    assert_eq!(mean_of_turn(turn("")).1, "119/24 + 161/36 + 7/2 = 931/72 ≈ 12.93");
    assert_eq!(mean_of_turn(turn("one-die=1")).1, "7/2 + 7/2 + 7/2 = 21/2 = 10.50");
    let mut links =
        vec!["goal=race&bonuses=on".to_string(), "goal=race&bonuses=on&one-die=1".into()];
    for dice in 2..=4 {
        for rules in ["", "keep=low", "ace=7", "keep=low&ace=7", "one-die=1"] {
            links.extend(
                ["addition", "multiplication"]
                    .map(|by| format!("dice={dice}&{rules}&scoring={by}")),
            );
        }
    }
    for link in links {
        let (working, mean) = (mean_of_turn(turn(&link)).1, Ways::of(turn(&link)).mean());
        let sides: Vec<f64> = working.split(['=', '≈']).map(evaluate).collect();
        let within = [1e-9, 1e-9, 0.005 + 1e-9];
        assert!((0..3).all(|side| (sides[side] - mean).abs() <= within[side]), "{link}: {working}");
    }
}

#[test]
fn head_to_head_has_the_figures_that_articles_quote() {
    let classic = game("").setup().clone();
    let HeadToHead { win, tie, lose, .. } = HeadToHead::of(&classic, 0);
    assert_eq!([win, tie, lose].map(|chance| percent(chance, 1)), ["44.5%", "11.1%", "44.5%"]);
    assert_eq!(whole_percent(TiedRounds::of(&classic).somewhere), "44%");
    let longest = TiedRounds::of(game("players=40&rounds=99").setup());
    assert_eq!(whole_percent(longest.somewhere), ">99%");

    for keep in ["high", "low"] {
        let mixed = game(&format!("players=3&one-die=3&keep={keep}")).setup().clone();
        let (plain, handicapped) = (HeadToHead::of(&mixed, 0), HeadToHead::of(&mixed, 2));
        assert_eq!((plain.rival, plain.win, plain.lose), (2, handicapped.lose, handicapped.win));
        assert!(plain.win > 2.0 * plain.lose);
    }
}

pub fn played_out(link: &str, device: &Pretend) -> Game {
    let mut game = game(link);
    while let Some(due) = game.due() {
        game.apply(&dice::draw(device, due.turn.dice_due()).unwrap(), &mut |_| ()).unwrap();
    }
    game
}

#[test]
fn a_tied_round_comes_as_often_as_is_said() {
    const MATCHES: usize = 20_000;
    let device = Pretend::new(1);
    for link in [
        "game=table&rounds=3",
        "game=best-of-seven",
        "game=best-of-five&players=3&one-die=2&keep=low",
        "game=lives&lives=9&players=3&scoring=multiplication",
    ] {
        let said = TiedRounds::of(game(link).setup());
        let has_tie = |_: &usize| {
            let game = played_out(link, &device);
            let mut rounds = game.rounds().iter().take(said.among.unwrap_or(usize::MAX));
            rounds.any(|round| !round.tie_breaks.is_empty())
        };
        let seen = (0..MATCHES).filter(has_tie).count() as f64 / MATCHES as f64;
        assert!((seen - said.somewhere).abs() < 0.012, "{link}: {seen} for {}", said.somewhere);
    }
}

#[test]
fn a_trial_gives_the_dice_of_its_last_turn_and_adds_up() {
    for (link, script, last, mean) in [
        ("", "111111-642513", "6, 4, 2, 5, 1, 3", 8.5),
        ("one-die=1", "666-123", "1, 2, 3", 12.0),
        ("goal=race&bonuses=on", "642513-222111", "2, 2, 2", 22.0),
    ] {
        let device = Pretend::new(1);
        device.script(script);
        let (trial, thrown) = Trial::throw(&*device, turn(link), 2).unwrap();
        assert_eq!((faces(&thrown).as_str(), trial.mean()), (last, Some(mean)));
        let store = device.store();
        (0..2).for_each(|at| store.add_thrown(1, at, turn(link), &trial, &thrown));
        let (trial, last) = store.thrown(turn(link), &Ways::of(turn(link)));
        assert_eq!((trial.turns(), trial.mean(), last), (4, Some(mean), thrown));
    }
}

#[test]
fn a_chart_without_its_chances_is_the_same_whatever_they_are() {
    let hidden = |link, trial: &Trial| {
        Chart::of_scores(&Ways::of(turn(link)), None, None).beside(trial).without_chances()
    };
    for trial in [Trial::default(), Trial::of([9, 12, 12])] {
        assert_eq!(hidden("", &trial), hidden("keep=low", &trial));
    }
    assert_eq!(
        hidden("", &Trial::of([9, 12, 12])).in_words(),
        "9: thrown once, 12: thrown 2 times"
    );
}

#[test]
fn the_nearest_score_that_can_be_made_is_the_one_pointed_at() {
    let chart = Chart::of_scores(&Ways::of(turn("scoring=multiplication")), None, None);
    let found =
        [-20.0, chart.middle(36), chart.middle(70), 300.0].map(|place| chart.score_at(place));
    assert_eq!(found, [2, 36, 72, 72].map(Some));
}

#[test]
fn a_long_list_of_refused_scores_is_named_briefly() {
    let refused: Vec<String> = [19, 19].into_iter().chain(20..900).map(|n| n.to_string()).collect();
    assert_eq!(
        refused_scores(&refused[..3]),
        "These rules cannot make “19” or “20”. The other scores are kept."
    );
    assert!(refused_scores(&refused).contains("“25”, “26” or others."));
}
