use std::collections::BTreeMap;

use serde_json::Value;

use crate::game::{Game, Ruling};
use crate::odds::kept::KeptDie;
use crate::odds::summary::Summary;
use crate::odds::ties::TiedRounds;
use crate::odds::trial::Trial;
use crate::odds::{ClassicOdds, TableOdds, Ways};
use crate::rules::{Face, Score, Throw, TurnRules};
use crate::testing::matches::game;
use crate::testing::pretend::Pretend;

fn ways(options: &str) -> Ways {
    Ways::of(game(options).setup().new_turn(0))
}

#[track_caller]
fn assert_near(found: f64, wanted: f64, within: f64) {
    assert!((found - wanted).abs() <= within, "{found} is not {wanted}");
}

#[test]
fn counts_match_the_reference() {
    let cases: Vec<Value> = include_str!("../../../../tests/data/odds.jsonl")
        .lines()
        .map(|line| line.parse().unwrap())
        .collect();
    assert_eq!(cases.len(), 10);
    for case in cases {
        let ways = ways(case["options"].as_str().unwrap());
        let counts: serde_json::Map<_, _> =
            ways.iter().map(|(score, ways)| (score.to_string(), ways.into())).collect();
        assert_eq!(
            (Value::from(counts), Value::from(ways.outcomes())),
            (case["ways"].clone(), case["outcomes"].clone())
        );
    }
}

/// Written apart from the engine, so that it cannot share a mistake with it.
#[test]
fn counts_match_brute_force() {
    for mix in 0..8 {
        let (low, ace, multiply) = (mix & 1 > 0, mix & 2 > 0, mix & 4 > 0);
        let mut counts = BTreeMap::<Score, u64>::new();
        for outcome in 0..6u32.pow(6) {
            let values: Vec<u8> = (0..6)
                .map(|die| (outcome / 6u32.pow(die) % 6) as u8 + 1)
                .map(|pips| if ace && pips == 1 { 7 } else { pips })
                .collect();
            let keep =
                |dice: &[u8]| *if low { dice.iter().min() } else { dice.iter().max() }.unwrap();
            let first_two = keep(&values[..3]) + keep(&values[3..5]);
            *counts
                .entry(if multiply { first_two * values[5] } else { first_two + values[5] })
                .or_default() += 1;
        }
        let word = |on, yes, no| if on { yes } else { no };
        let options = format!(
            "keep={}&ace={}&scoring={}",
            word(low, "low", "high"),
            word(ace, "7", "1"),
            word(multiply, "multiplication", "addition")
        );
        assert_eq!(ways(&options).iter().collect::<BTreeMap<_, _>>(), counts, "{options}");
    }
}

#[test]
fn the_summary_has_the_known_figures() {
    let summary = Summary::of(game("").setup(), 0);
    assert_eq!(
        (summary.median, summary.modes.as_slice(), summary.best, summary.worst),
        (13.0, &[13][..], 18, 3)
    );
    assert_near(summary.mean, 931.0 / 72.0, 1e-12);
    assert_near(summary.deviation, 2.489, 5e-4);
    let row = |score: usize| &summary.scores[score - 3];
    for (found, wanted) in [
        (row(15).or_better, 0.2804),
        (row(15).wins, 0.7196),
        (row(16).wins, 0.8376),
        (row(17).wins, 0.9252),
        (row(12).loses, 0.5773),
    ] {
        assert_near(found, wanted, 5e-5);
    }
    for (seats, tied) in [(2, 0.111), (4, 0.197), (8, 0.280)] {
        assert_near(TiedRounds::of(game(&format!("players={seats}")).setup()).each, tied, 5e-4);
    }
    assert_eq!(Summary::of(game("one-die=1").setup(), 0).median, 10.5);
    assert_eq!(Summary::of(game("keep=low").setup(), 0).best, 3);
}

#[test]
fn the_kept_die_averages_more_from_more_dice() {
    for (dice, mean) in [(1, 3.5), (2, 161.0 / 36.0), (3, 119.0 / 24.0)] {
        let found = KeptDie::of(TurnRules::STANDARD, dice)
            .chances()
            .map(|(value, chance)| f64::from(value) * chance)
            .sum();
        assert_near(found, mean, 1e-12);
    }
}

fn win_chance(game: &Game) -> f64 {
    let table = TableOdds::new(game.setup().clone());
    ClassicOdds::new(0, table.turn(0), 5).win_chance(&table, game)
}

#[test]
fn a_new_classic_match_has_the_known_chances() {
    assert_near(win_chance(&game("")), 0.49274386, 5e-9);
    assert_near(win_chance(&game("scoring=multiplication")), 0.49958638, 5e-9);
}

/// The average of `value` over every way that the throw due can fall.
fn after_next_throw(game: &Game, value: &dyn Fn(&Game) -> f64) -> f64 {
    let dice = game.due().unwrap().turn.dice_due();
    let each = Throw::all(dice).map(|throw| {
        let mut next = game.clone();
        next.apply(&throw, &mut |_| ()).unwrap();
        value(&next)
    });
    each.sum::<f64>() / 6f64.powi(dice as i32)
}

/// A chance is exact if it is right at the end, and is always the average of what can follow.
#[test]
fn the_match_chance_is_the_average_of_its_futures_at_every_throw() {
    for line in include_str!("../../../../tests/data/matches.jsonl").lines().take(8) {
        let case: Value = line.parse().unwrap();
        let whole = game(&format!(
            "{}&throws={}",
            case["options"].as_str().unwrap(),
            case["throws"].as_str().unwrap()
        ));
        let table = TableOdds::new(whole.setup().clone());
        let odds = ClassicOdds::new(0, table.turn(0), 5);
        for throws in 0..30 {
            let game =
                Game::replay(whole.setup().clone(), &whole.faces(), throws, &mut |_| ()).unwrap();
            assert_near(
                odds.win_chance(&table, &game),
                after_next_throw(&game, &|next| odds.win_chance(&table, next)),
                1e-12,
            );
        }
        let swing = odds.swing(&table, &whole);
        assert_eq!(
            (swing.len(), swing[10] == 1.0),
            (11, case["winners"] == serde_json::json!([1]))
        );
    }
}

#[test]
fn the_round_chance_is_the_average_of_its_futures_through_tie_breaks() {
    let mixes = [
        "ties=nobody",
        "ties=again",
        "ties=again&one-die=1,3",
        "goal=lives&one-die=2&keep=low",
        "ties=carry&rounds=1&dice=2&one-die=4",
    ];
    for mix in mixes {
        let mut game = game(&format!("game=table&first=seat&{mix}"));
        let table = TableOdds::new(game.setup().clone());
        let chance = |game: &Game| match game.rounds()[0].ruling {
            None => table.round_chance(game, 0).unwrap_or(0.0),
            Some(Ruling::Won { seat: 0, .. } | Ruling::LostCounter { seat: 0, .. }) => 1.0,
            Some(_) => 0.0,
        };
        // All fours, so that everyone ties and goes again.
        while game.throw_count() < 30 && game.round() == 1 {
            assert_near(chance(&game), after_next_throw(&game, &chance), 1e-12);
            game.apply(&vec![Face::ALL[3]; game.due().unwrap().turn.dice_due()], &mut |_| ())
                .unwrap();
        }
    }
}

#[test]
fn a_long_trial_settles_on_the_exact_chances() {
    let turn = game("goal=race&bonuses=on").setup().new_turn(0);
    let (trial, _) = Trial::throw(&*Pretend::new(1), turn, 100_000).unwrap();
    assert_eq!(trial.turns(), 100_000);
    let exact = Ways::of(turn);
    for (score, _) in exact.iter() {
        assert_near(trial.count(score) as f64 / 1e5, exact.chance(score), 0.005);
    }
}
