use super::{Count, Group, Layout, Pip, Tower};
use crate::options::Options;
use crate::rules::{Score, Throw, Turn};
use crate::testing::matches::game;
use crate::words::hints;

fn turn(link: &str) -> Turn {
    game(link).last_played().unwrap().turn
}

/// Every way in which a turn can end, under rules of each kind.
fn every_turn() -> Vec<Turn> {
    let mut finished = Vec::new();
    for dice in ["dice=2", "dice=3", "dice=4"] {
        for rules in ["", "ace=7", "scoring=multiplication", "scoring=multiplication&ace=7"] {
            finish(
                Options::parse(&format!("{dice}&{rules}&one-die=1")).setup().unwrap().new_turn(0),
                &mut finished,
            );
        }
    }
    finish(Options::parse("game=race&bonuses=on").setup().unwrap().new_turn(0), &mut finished);
    finished
}

fn finish(turn: Turn, finished: &mut Vec<Turn>) {
    if turn.is_over() {
        return finished.push(turn);
    }
    let mut next: Vec<Turn> = Vec::new();
    for after in Throw::all(turn.dice_due()).map(|throw| turn.after(&throw)) {
        if !next.contains(&after) {
            next.push(after);
            finish(after, finished);
        }
    }
}

fn groups(count: &Count) -> Vec<Group> {
    let (Layout::Frames(groups) | Layout::Array(groups)) = count.layout();
    groups
}

fn counters(count: &Count) -> usize {
    groups(count).iter().flat_map(|group| &group.places).flatten().count()
}

fn numerals(count: &Count) -> Vec<Score> {
    let labels = groups(count).into_iter().filter_map(|group| group.label);
    count.pips().filter_map(|pip| count.numeral(pip)).chain(labels).collect()
}

#[test]
fn counting_every_pip_in_any_order_comes_to_the_score() {
    for turn in every_turn() {
        for from_last in [false, true] {
            let mut count = Count::new(turn);
            assert_eq!(counters(&count), 0);
            while let Some(pip) =
                count.next_from(if from_last { count.terms().len() - 1 } else { 0 })
            {
                count = count.with(pip).with(pip);
            }
            assert_eq!(
                (count.so_far(), counters(&count)),
                (turn.total(), turn.total().into()),
                "{turn:?}"
            );
            assert_eq!(numerals(&count).into_iter().max(), Some(turn.total()));
        }
    }
}

#[test]
fn every_hint_changes_the_picture_and_its_words_and_none_has_the_answer() {
    for turn in every_turn() {
        let mut before = (String::new(), Count::new(turn));
        for misses in (1..7).chain([u64::MAX]) {
            let (hint, count) = Count::new(turn).hinted(misses).unwrap();
            let words = hints::for_score(turn, hint, &count);
            let said = words
                .split(|letter: char| !letter.is_ascii_digit())
                .filter_map(|digits| digits.parse().ok());
            assert!(
                said.chain(numerals(&count)).all(|number| number != turn.total()),
                "{turn:?}: {words}"
            );
            // The first also lights the pips.
            assert!(
                misses == 1 || count.layout() != before.1.layout() || misses == u64::MAX,
                "{turn:?}"
            );
            assert!(words != before.0 || misses == u64::MAX, "{turn:?}: {words}");
            before = (words, count);
        }
    }
}

#[test]
fn hints_go_a_step_at_a_time() {
    for (link, expected) in [
        (
            "throws=642-51-3",
            &[
                "Start at 6, and count on.",
                "That makes 11. Count on 3 more.",
                "A full frame is ten. Count on from there.",
            ][..],
        ),
        ("dice=2&throws=42-3", &["That makes 4. Count on 3 more.", "Count the counters."]),
        (
            "ace=7&throws=142-52-3",
            &[
                "A one counts seven. Start at 7, and count on.",
                "A one counts seven. That makes 12. Count on 3 more.",
            ],
        ),
        (
            "scoring=multiplication&throws=642-51-3",
            &[
                "One row has 11. Count up in rows.",
                "That makes 22. Add one more row.",
                "Count on from 22, along the last row.",
            ],
        ),
        (
            "scoring=multiplication&throws=642-51-1",
            &["Start at 6, and count on.", "Times one is a single row. Count it."],
        ),
        (
            "scoring=multiplication&dice=2&throws=64-1",
            &["Tap the pips, and count them.", "Times one is a single row. Count it."],
        ),
        ("goal=race&bonuses=on&throws=642-33", &["That makes 6. Count on 15 more."]),
        (
            "goal=race&bonuses=on&throws=222",
            &["Start at 10, and count on.", "That makes 20. Count on 10 more."],
        ),
    ] {
        let told = |misses| {
            let (hint, count) = Count::new(turn(link)).hinted(misses).unwrap();
            hints::for_score(turn(link), hint, &count)
        };
        assert_eq!((1..=expected.len() as u64).map(told).collect::<Vec<_>>(), expected, "{link}");
    }
}

#[test]
fn a_tap_counts_the_pip_under_it_or_the_next_of_its_die_and_none_twice() {
    let mut count = Count::new(turn("throws=642-51-2"));
    for place in [1, 0] {
        let pip = count.tapped(2, (-1.2, 0.9)).unwrap();
        assert_eq!(pip, Pip { term: 2, place });
        count = count.with(pip);
    }
    assert_eq!((count.tapped(2, (0.0, 0.0)), count.so_far()), (None, 2));
}

#[test]
fn towers_are_as_tall_as_the_dice_count() {
    let played = game("ace=7&throws=413").last_played().unwrap();
    let towers = |misses| -> Vec<_> {
        let towers = Tower::hinted(played.turn.rules, played.throw, misses);
        towers.iter().map(|tower| (tower.height, tower.crossed)).collect()
    };
    assert_eq!(towers(0), []);
    assert_eq!(towers(1), [(4, 0), (7, 0), (3, 0)]);
    assert_eq!(towers(2), [(4, 3), (7, 3), (3, 3)]);
}
