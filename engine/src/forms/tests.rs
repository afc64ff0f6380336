use std::rc::Rc;

use super::*;
use crate::options::{GAMES, Name, NamedGame, Options};
use crate::rules::Setup;
use crate::words;

const TABLE: &NamedGame = &GAMES[1];

fn setup(link: &str) -> Setup {
    Options::parse(link).setup().unwrap()
}

fn over(link: &str) -> Draft {
    Draft::open(Some(Rc::new(setup(link))), None, &Options::default())
}

fn pick(draft: &Draft, title: &str) -> Draft {
    let length = draft.lengths().into_iter().find(|length| length.0 == title);
    match draft.offers().into_iter().find(|game| game.1 == title) {
        Some((game, _)) => draft.with_offer(game),
        None => draft.with_length(&length.expect("it is on offer").1),
    }
}

fn starts(draft: &Draft) -> String {
    Options::brief(&draft.setup().unwrap()).to_string()
}

proptest::proptest! {
    #![proptest_config(crate::testing::properties::seeded(300))]

    #[test]
    fn the_form_opens_on_any_table_in_hand(mix in crate::testing::properties::allowed_mix()) {
        assert_eq!(over(&mix).setup(), Ok(setup(&mix)));
    }
}

#[test]
fn every_named_game_is_a_game_or_a_length() {
    for game in &GAMES {
        let named = setup(&format!("game={}", game.name));
        let seats =
            if named.is_chase() { named.with_seats_reversed() } else { named.clone() }.seats;
        let draft = over(&Options::seating(&seats).with(Name::Game, "table").to_string());
        assert_eq!(pick(&draft, &words::games::name(&named)).setup(), Ok(named));
    }
}

#[test]
fn seats_and_house_rules_stay_when_the_game_changes() {
    assert_eq!(starts(&pick(&over(""), "Race to 100")), "game=race&players=2&computers=2");
    let family = over("game=low&players=Ada,Ben,Cy&dice=4").with_rule(Name::Ace, "7");
    assert_eq!(starts(&pick(&family, "Lives")), "game=lives&players=Ada,Ben,Cy&dice=4&ace=7");
    let away_and_back = family.for_who(Who::Computer).for_who(Who::Practice).for_who(Who::Friends);
    assert_eq!(pick(&pick(&away_and_back, "Race to 100"), "Low Boston").setup(), family.setup());
}

#[test]
fn a_race_and_a_best_of_each_keep_their_own_target() {
    let race = pick(&pick(&over(""), "Best of seven"), "Race to 100");
    assert_eq!(race.setup().unwrap().rules.goal().target(), Some(100));
    let table = pick(&race.with_rule(Name::Target, "50"), "Table game");
    assert_eq!(starts(&table), "game=table&players=2&computers=2");
    assert_eq!(starts(&pick(&table, "Race to 50")), "game=race&players=2&computers=2&target=50");
}

#[test]
fn every_label_says_what_starts() {
    let real_dice = over("").with_rule(Name::RealDice, "on");
    assert_eq!((real_dice.game(), real_dice.setup().unwrap().real_dice), (TABLE, true));
    assert!(pick(&real_dice, "Classic match").setup().unwrap().is_classic());
    assert!(pick(&pick(&real_dice, "Classic match"), "Lives").setup().unwrap().real_dice);

    let four = over("game=table&players=A,B,C,D");
    assert!(four.lengths().iter().all(|length| !length.0.contains("Best of")));
    assert_eq!(words::games::title(&pick(&four, "First to 3").setup().unwrap()), "First to 3");
    assert_eq!(over("game=low").with_rule(Name::Keep, "high").game(), TABLE);
    assert_eq!(starts(&over("game=low").with_rule(Name::Goal, "lives")), "game=lives&keep=low");
    assert_eq!(over("game=low").with_rule(Name::Goal, "lives").game().name, "lives");
}

#[test]
fn friends_find_their_last_table_and_the_computer_does_not() {
    let last = Options::parse("game=lives&players=Ada,Ben,Cy&real-dice=on");
    let draft = Draft::open(Some(Rc::new(setup(""))), None, &last);
    assert_eq!(draft.for_who(Who::Friends).setup().ok(), last.setup().ok());
    assert_eq!(starts(&pick(&draft, "Lives")), "game=lives&players=2&computers=2");
    assert_eq!(starts(&draft.for_who(Who::Practice)), "game=classic&scoring=addition&practice=on");
}

#[test]
fn a_refusal_is_in_the_forms_own_words() {
    let race = over("game=race");
    for (name, value, cause) in [
        (Name::Keep, "low", "lowest die"),
        (Name::Target, "5", "“Target” needs a whole number from 10 to 999"),
    ] {
        let refusal = race.with_rule(name, value).setup().unwrap_err();
        assert!(refusal.contains(cause) && !refusal.contains(['=', '&']), "{refusal}");
    }
}

#[test]
fn four_games_are_pictured_and_each_starts_what_it_shows() {
    for (link, started) in [
        (
            "",
            [
                "game=classic&scoring=addition",
                "game=chase",
                "game=race&players=2&computers=2",
                "game=classic&scoring=multiplication",
            ],
        ),
        (
            "game=table",
            ["game=table", "game=race", "game=lives", "game=table&scoring=multiplication"],
        ),
    ] {
        // Twice round, so that each is also picked after multiplication.
        let mut draft = over(link);
        let offers = draft.offers();
        for ((offer, _), started) in offers[..FEATURED].iter().zip(started).cycle().take(8) {
            draft = draft.with_offer(*offer);
            assert_eq!((draft.chosen_offer(), starts(&draft).as_str()), (*offer, started));
        }
    }
    let chase = over("game=chase&scoring=multiplication");
    assert_eq!(
        (chase.who(), starts(&chase).as_str()),
        (Who::Computer, "game=chase&scoring=multiplication")
    );
    assert_eq!(starts(&pick(&over("game=chase"), "Lives")), "game=lives&players=2&computers=2");
    assert_eq!(starts(&over("game=chase").for_who(Who::Friends)), "game=table");
}

#[test]
fn a_level_is_a_few_options_and_leaves_nothing_behind() {
    let levels = [
        (Level::Pick, "game=classic&scoring=addition&practice=pick"),
        (Level::AddTwo, "game=table&players=2&computers=2&dice=2&practice=on"),
        (Level::AddThree, "game=classic&scoring=addition&practice=on"),
        (Level::Multiply, "game=classic&scoring=multiplication&practice=on"),
    ];
    for (before, link) in levels {
        assert_eq!(over(link).level(), Some(before));
        for (level, link) in levels {
            let draft = over("").for_who(Who::Practice).with_level(before).with_level(level);
            assert_eq!((starts(&draft).as_str(), draft.level()), (link, Some(level)));
        }
    }
    assert_eq!(starts(&over(levels[1].1).for_who(Who::Computer)), "game=classic&scoring=addition");
    assert_eq!(pick(&over(levels[3].1), "Chase").level(), Some(Level::Multiply));
    assert_eq!(over("practice=on&dice=4").level(), None);
}

#[test]
fn who_practises_follows_the_people_and_outlasts_a_reload() {
    let draft = over("game=table&players=Mum,Ada,Cy&learners=2");
    let swapped = draft.with_seating(draft.seating().swapped(0, 1));
    assert_eq!(starts(&swapped), "game=table&players=Ada,Mum,Cy&learners=1");
    assert_eq!(Draft::of_typed(&swapped.typed().unwrap()).setup(), swapped.setup());
    assert_eq!(starts(&swapped.for_who(Who::Friends)), "game=table&players=Ada,Mum,Cy");
    let nobody = swapped.with_seating(swapped.seating().without(0));
    assert!(nobody.setup().unwrap_err().starts_with("Nobody is left to practise"));
}
