//! Nothing goes unless its owner asks.

use std::collections::BTreeSet;

use crate::odds::Ways;
use crate::odds::trial::Trial;
use crate::options::Seating;
use crate::play::{Change, Input};
use crate::store::{Forget, Store, TypedSeats};
use crate::testing::matches::{after_matches, finish, game, game_of, play_matches, play_to};
use crate::testing::pretend::{Pretend, play_again};

const TURN: &str = "game=single-turn&players=Ada,Ben,Cy";

fn tally(store: &Store, link: &str) -> Vec<u64> {
    store.tally(game(link).setup())
}

/// The same, by playing each game through.
fn wins_of(store: &Store, names: [&str; 3]) -> Vec<u64> {
    let games = store.replay(&store.history()).into_iter().map(|saved| saved.game().unwrap());
    let winners: Vec<String> = games
        .filter_map(|game| Some(game.setup().name(game.outcome()?.winners.sole()?).to_string()))
        .collect();
    names.map(|name| winners.iter().filter(|winner| *winner == name).count() as u64).into()
}

#[test]
fn every_table_waits_however_many_there_are() {
    let device = Pretend::new(1);
    let links = (1..=60).map(|rounds| format!("game=table&rounds={rounds}")).chain([String::new()]);
    let links: Vec<String> = links.collect();
    let throws = |to| links.iter().map(|link| play_to(&mut device.open(link), to)).collect();
    let played: Vec<String> = throws(1);
    assert_eq!((throws(0), device.store().waiting().len()), (played, 61));
}

#[test]
fn every_finished_game_is_kept_with_its_throws_whatever_the_clock_says() {
    let device = Pretend::new(1);
    let mut session = device.open(&format!("pace=instant&{TURN}"));
    let mut played = BTreeSet::new();
    for number in 0..160 {
        if number == 100 {
            device.clock.set(device.clock.get() - 2 * 86_400_000);
        }
        play_again(&mut session);
        finish(&mut session);
        played.insert(game_of(&session).throws().to_string());
    }
    let store = device.store();
    let kept = store.replay(&store.history()).into_iter().map(|saved| saved.throws);
    assert_eq!((kept.collect::<BTreeSet<_>>(), tally(&store, TURN).iter().sum()), (played, 160));
}

#[test]
fn the_longest_games_are_kept_too() {
    let computers: Vec<String> = (1..=40).map(|seat| seat.to_string()).collect();
    let link = format!("game=lives&lives=9&players=40&computers={}", computers.join(","));
    let store = after_matches(1, &link, 4).store();
    let games = store.replay(&store.history());
    assert!(games.len() >= 4 && games.iter().all(|saved| saved.throws.len() > 50_000));
}

/// The fiftieth game's end also gathers the games into a bundle.
#[test]
fn dying_after_any_write_keeps_a_table_game_exactly_once() {
    let before = after_matches(1, TURN, 49);
    before.open(TURN).handle(Input::NewMatch);
    for writes in 1..100 {
        let device = Pretend::new(2);
        device.entries.replace(before.entries.borrow().clone());
        device.changes_left.set(Some(writes));
        let mut doomed = device.open(TURN);
        while device.changes_left.get() > Some(0) && crate::testing::pretend::play_on(&mut doomed) {
        }
        assert!(
            writes < 99 || device.changes_left.get() > Some(0),
            "some writes were never the last"
        );
        device.changes_left.set(None);
        finish(&mut device.open(TURN));
        let store = device.store();
        assert_eq!((store.history().len(), tally(&store, TURN).iter().sum()), (50, 50));
    }
}

#[test]
fn a_tally_belongs_to_the_people_whatever_their_seats_or_rules() {
    let device = after_matches(1, TURN, 7);
    let swapped = "game=lives&lives=1&scoring=multiplication&players=Cy,Ada,Ben";
    play_matches(&device, swapped, 6);
    let store = device.store();
    let wins = wins_of(&store, ["Ada", "Ben", "Cy"]);
    assert_eq!((tally(&store, TURN), wins.iter().sum()), (wins, 13));
    assert_eq!(tally(&store, swapped), wins_of(&store, ["Cy", "Ada", "Ben"]));
    assert_eq!(tally(&store, "game=race&players=Ada,Ben"), [0, 0]);
}

#[test]
fn a_corrected_name_keeps_the_match_and_the_tally_in_every_tab() {
    let (slip, right) = ("game=lives&players=Ada,Bne,Cy", "game=lives&players=Ada,Ben,Cy");
    let device = after_matches(1, "game=single-turn&players=Bne,Cy,Ada", 5);
    let (store, mut other_tab) = (device.store(), device.open(slip));
    let (throws, wins) = (play_to(&mut other_tab, 12), tally(&store, slip));
    store.rename_match(game(slip).setup(), game(right).setup());
    store.rename_people(game(slip).setup(), game(right).setup());
    other_tab.handle(Input::Refresh(Change::Everything));
    for session in [&other_tab, &device.open(right)] {
        assert_eq!(
            (game_of(session).throws(), &*game_of(session).setup().name(1).to_string()),
            (&*throws, "Ben")
        );
    }
    assert_eq!((tally(&store, right), store.waiting().len()), (wins, 1));
    assert_eq!(tally(&store, slip), [0, 0, 0]);
}

#[test]
fn only_the_chosen_matches_are_removed() {
    let device = after_matches(1, TURN, 53);
    let (mut removed, mut kept) = (device.open("game=lives"), device.open("game=race"));
    let (_, throws) = (play_to(&mut removed, 2), play_to(&mut kept, 2));
    let store = device.store();
    let ids = || store.history().iter().map(|game| game.id).collect::<Vec<_>>();
    let (gone, left): (Vec<u64>, Vec<u64>) = ids().iter().partition(|&id| id % 2 == 0);
    device.fill_up();
    store.remove_from_history(&gone.into_iter().collect());
    store.remove_waiting(&[removed.sitting().unwrap().id()].into());
    assert_eq!((ids(), store.replay(&store.history()).len()), (left.clone(), left.len()));

    for tab in [&mut removed, &mut kept] {
        tab.handle(Input::Refresh(Change::Matches));
    }
    assert_eq!((game_of(&removed).throws(), game_of(&kept).throws()), ("", &*throws));
    assert_eq!((store.waiting().len(), store.fault()), (1, None));
}

#[test]
fn a_bundle_of_games_cut_short_loses_only_what_was_cut() {
    let device = after_matches(1, TURN, 50);
    for (key, text) in device.entries.borrow_mut().iter_mut() {
        text.truncate(text.len() - if key.starts_with("games:") { 6 } else { 0 });
    }
    assert_eq!(device.store().history().len(), 49);
    let store = device.store();
    assert_eq!((store.replay(&store.history()).len(), store.fault()), (49, None));
}

#[test]
fn forgetting_reaches_lessons_typed_names_and_matches_that_wait_aside() {
    let (device, elsewhere) = (after_matches(1, TURN, 51), Pretend::new(2));
    for device in [&device, &elsewhere] {
        play_to(&mut device.open("game=lives&players=Ada,Ben"), 2);
    }
    let (store, setup) = (device.store(), game(TURN).setup().clone());
    let (turn, seating) = (setup.new_turn(0), Seating::of(&setup.seats));
    store.import(&elsewhere.store().export()).unwrap();
    store.save_scores("Ada 14, Ben 12".into(), 1);
    store.add_thrown(1, 0, turn, &Trial::of([9]), &[]);
    store.save_typed_seats(&TypedSeats::new(String::new(), String::new(), &seating));

    store.forget(Forget::Names);
    assert!(device.entries.borrow().values().all(|text| !text.contains("Ada")));
    assert_eq!((store.waiting().len(), store.history().len()), (2, 51));
    assert_eq!(
        (&*store.lesson().scores, store.thrown(turn, &Ways::of(turn)).0.turns()),
        ("14 12", 1)
    );
    store.forget(Forget::Everything);
    assert!(device.entries.borrow().is_empty());
}
