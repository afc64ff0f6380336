//! The length and the layout of score sheets.

use crate::odds::length::rounds_enough;
use crate::odds::tests::lesson::played_out;
use crate::reports::sheet::{Layout, PupilLayout};
use crate::testing::matches::game;
use crate::testing::pretend::Pretend;
use crate::words::rules;

#[test]
fn a_blank_sheet_has_rounds_enough_and_not_far_more() {
    assert_eq!(rounds_enough(game("game=lives&players=8").setup()), 23);
    let device = Pretend::new(1);
    for link in [
        "game=lives&players=8",
        "game=race&players=9",
        "game=race&target=999&dice=2&players=2&one-die=1",
        "game=race&scoring=multiplication&finish=at-once",
        "game=race&bonuses=on&players=2&one-die=1,2",
        "game=best-of-seven",
        "game=best-of-five&ties=nobody&players=4",
        "game=best-of-five&ties=carry&dice=2",
        "game=best-of-five&ties=split&dice=2",
    ] {
        let rows = rounds_enough(game(link).setup());
        let lengths: Vec<usize> = (0..1000).map(|_| played_out(link, &device).round()).collect();
        let overruns = lengths.iter().filter(|&&rounds| rounds > rows).count();
        let longest = lengths.into_iter().max().unwrap();
        assert!(overruns <= 3 && rows <= longest + longest / 2, "{link}: {rows} for {longest}");
    }
}

#[test]
fn names_go_across_while_they_fit_and_every_round_is_there_once() {
    for (link, is_by_seat, tables, rounds) in [
        ("", false, 1, 5),
        ("rounds=99", false, 1, 99),
        ("game=lives&players=A,B,C,D,E,F,G,H", false, 1, 23),
        ("game=lives&players=8", true, 3, 23),
        ("game=table&players=24", true, 1, 5),
        ("game=table&players=Wolfeschlegelsteinhausen,B,C,D", true, 1, 5),
        ("game=lives&players=40&lives=9", true, 3, 30),
    ] {
        let layout = Layout::of(&game(link));
        assert_eq!((layout.is_by_seat, layout.tables.len()), (is_by_seat, tables), "{link}");
        let numbers =
            layout.tables.iter().flat_map(|table| (table.skipped..).take(table.rounds.len()));
        assert!(numbers.eq(0..rounds), "{link}");
        assert_eq!(layout.tables.iter().position(|table| !table.sums.is_empty()), Some(tables - 1));
    }
}

#[test]
fn a_pupils_page_has_as_many_matches_as_fit() {
    for (link, matches, rounds) in [("", 2, 5), ("rounds=1", 6, 1), ("game=lives", 1, 11)] {
        let layout = PupilLayout::of(game(link).setup());
        assert_eq!((layout.matches, layout.rounds), (matches, rounds), "{link}");
    }
}

#[test]
fn a_sheet_that_would_run_on_stops_and_says_so() {
    let endless = "game=table&goal=first-to&target=20&ties=nobody&dice=2";
    for (link, rounds, is_cut) in [
        (format!("{endless}&players=40"), 30, true),
        (format!("{endless}&players=6"), 100, true),
        ("rounds=99".into(), 99, false),
    ] {
        let Layout { tables, note, .. } = Layout::of(&game(&link));
        let shown: usize = tables.iter().map(|table| table.rounds.len()).sum();
        assert_eq!(
            (shown, note.is_some_and(|note| note.contains("print the sheet again"))),
            (rounds, is_cut),
            "{link}"
        );
        let pupils = PupilLayout::of(game(&link).setup());
        assert_eq!((pupils.rounds, pupils.note.is_some()), (14, true));
    }
    let long = game(&format!("goal=first-to&ties=nobody&throws={}", "666666".repeat(2 * 150)));
    let Layout { tables, note, .. } = Layout::of(&long);
    assert_eq!((tables[0].skipped, tables[0].rounds.len()), (51, 100));
    assert!(note.unwrap().starts_with("The first 51 rounds are in the CSV"));
}

#[test]
fn the_rules_in_force_leave_nothing_out_and_a_pupil_has_plainer_ones() {
    for (link, rule) in [
        (
            "game=race&bonuses=on",
            "Three alike on the first throw end the turn with 30, and a pair on the second",
        ),
        ("game=race&bonuses=on&one-die=1", "One die at a time, and so no bonus, for Player 1."),
        ("game=lives", "If that score is tied, those players take another turn"),
        ("game=carry-over", "A tie in the last round goes to a tie-break."),
        ("", "goes to the grand total, and is a draw if that is level too."),
    ] {
        assert!(rules::sentence(game(link).setup()).contains(rule), "{link}");
    }
    let setup = game("").setup().clone();
    assert_eq!(
        rules::for_child(&setup, setup.new_turn(0)),
        "Throw 3 dice. Keep the biggest. Throw the rest again, and keep the biggest each time. \
        Write your dice in the boxes. Add them up. The biggest score wins the round."
    );
}
