//! The length and the layout of score sheets.

use crate::odds::length::rounds_enough;
use crate::odds::tests::lesson::played_out;
use crate::reports::sheet::{Layout, PupilLayout};
use crate::testing::matches::game;
use crate::testing::pretend::Pretend;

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
        ("game=lives&players=8", false, 1, 23),
        ("game=table&players=24", true, 1, 5),
        ("game=table&players=Wolfeschlegelsteinhausen,B,C,D", true, 1, 5),
        ("game=lives&players=40&lives=9", true, 36, 359),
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
