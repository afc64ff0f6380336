//! Several people at one screen: whose turn it is, the roll-off, and how they stand.

use super::*;
use crate::look::Badge;
use crate::play::scene::Tone;
use crate::words::around_names;

const FOUR: &str = "game=table&players=Ada,Ben,Cy,Dee";

#[test]
fn each_turn_begins_with_a_handover_and_all_of_it_wears_one_badge() {
    let (_, mut session) = open(&format!("{FOUR}&first=seat&ties=nobody&level=total"), "");
    let mut presses = 0;
    while let Some(due) = session.sitting().unwrap().game().due() {
        let (scene, badge) = (session.scene().unwrap(), Some(Badge(due.seat)));
        let handed_to = match &scene.felt.centre {
            Centre::Handover { to, .. } => to.badge,
            _ => None,
        };
        assert_eq!(handed_to, badge.filter(|_| presses % 3 == 0));
        assert_eq!([scene.controls.badge, scene.felt.near.unwrap().who.badge], [badge; 2]);
        session.handle(Input::Roll);
        presses += 1;
        assert_eq!(session.scene().unwrap().felt.thrown.badge, badge);
        come_to_rest(&mut session);
    }
    assert_eq!(presses, 5 * 4 * 3);
}

#[test]
fn one_person_has_no_badge_against_any_number_of_computers() {
    for link in ["", "game=chase", "game=table&first=seat&computers=2,3,4"] {
        let scene = after(link);
        assert_eq!((scene.controls.badge, scene.felt.near.unwrap().who.badge), (None, None));
    }
}

#[test]
fn a_verdict_has_the_felt_before_the_handover_and_holds_up_no_press() {
    let (_, mut session) = open("players=Ada,Ben,Cy", &[LOW, MIDDLE, LOW].concat());
    launch(&mut session, 9);
    let mut seen = Vec::new();
    while session.wait().is_some() {
        tick(&mut session);
        let scene = session.scene().unwrap();
        seen.push((centre(&scene), can_roll(&scene)));
    }
    let verdict = "Ben’s round: 14 beats 4";
    assert_eq!(
        seen,
        [(verdict.into(), false), (verdict.into(), true), (format!("{verdict}, then Ada"), true)]
    );
}

#[test]
fn a_perfect_turn_has_the_felt_for_a_while() {
    let (_, mut session) = open("players=Ada,Ben", HIGH);
    launch(&mut session, 3);
    tick(&mut session);
    let felt = session.scene().unwrap().felt;
    assert!(matches!(felt.centre, Centre::Banner(banner) if banner.tone == Tone::Perfect));
    assert!(tick(&mut session) > 1000 && felt.near.unwrap().is_perfect);
    assert_eq!(centre(&session.scene().unwrap()), "Ben");
}

#[test]
fn one_press_sees_a_roll_off_through_with_its_ties() {
    for (seats, faces, starter) in [
        ("players=4", "3626-15".to_string(), 3),
        ("players=4&computers=1,2", "1234".into(), 3),
        ("players=40", "1".repeat(37) + "666-552-21", 37),
        ("players=40&pace=instant", "1".repeat(37) + "666-552-21", 37),
    ] {
        let (_, mut session) = open(&format!("game=table&{seats}"), &faces);
        assert_eq!(session.wait(), None, "nobody's die is thrown before a press");
        session.handle(Input::Roll);
        while session.wait().is_some() {
            tick(&mut session);
        }
        let game = session.sitting().unwrap().game();
        assert_eq!(game.throws().replace('-', ""), faces.replace('-', ""));
        assert_eq!(game.due().unwrap().seat, starter);
    }
}

#[test]
fn a_roll_offs_dice_fly_together_and_real_ones_are_entered_singly() {
    let (_, mut session) = open(FOUR, "3625");
    session.handle(Input::Roll);
    let Centre::RollOff(roll_off) = session.scene().unwrap().felt.centre else { panic!() };
    assert!(roll_off.dice.iter().all(|die| die.is_in_flight && !die.is_highest));

    let (_, mut session) = open(&format!("{FOUR}&real-dice=on&pace=instant"), "");
    session.handle(Input::Roll);
    assert_eq!(launch(&mut session, 1).felt.call.words.plain(), "Ben’s turn: throw 1 die");
    assert_eq!(session.sitting().unwrap().game().throw_count(), 1);
}

#[test]
fn seats_that_are_level_on_points_are_placed_by_their_scores() {
    let turns = [LOW, MIDDLE, HIGH, "421-43-2-", LOW];
    for (options, rounds, ranks) in [
        ("rounds=1", 1, [4, 2, 1, 3, 4]),
        ("rounds=3", 3, [4, 2, 1, 3, 4]),
        ("rounds=1&keep=low&ties=split", 1, [1, 3, 5, 3, 1]),
    ] {
        let scene = after(&format!("players=5&{options}&throws={}", turns.concat().repeat(rounds)));
        let places = &scene.standings.unwrap().places;
        assert_eq!(
            places.iter().map(|place| place.rank.unwrap()).collect::<Vec<_>>(),
            ranks,
            "{options}"
        );
    }
}

#[test]
fn a_bonus_gives_its_reason_to_eye_and_ear() {
    for (throws, reason, said) in [
        ("222", "Three alike", "Computer threw 2, 2, 2, three alike, and scored 30."),
        ("642-33", "A pair", "Computer threw 3, 3, a pair, and scored 6 + 15 = 21."),
    ] {
        let scene = after(&format!("goal=race&bonuses=on&throws={MIDDLE}{throws}"));
        assert_eq!(
            (scene.felt.far.unwrap().caption.as_str(), seen(&scene.message)),
            (reason, said)
        );
    }
}

#[test]
fn typed_names_are_found_in_a_sentence_and_nothing_else_is() {
    let session = Pretend::new(1).open("players=Will,Rose,Rose Ann,Ro,,明&computers=5");
    let text = "Will beats Rose Ann and Rose’s Computer. Round 2 will go to 明。";
    let parts = around_names(session.sitting().unwrap().game().setup(), text);
    let names: Vec<&str> = parts.iter().filter(|part| part.1).map(|part| part.0).collect();
    assert_eq!(names, ["Will", "Rose Ann", "Rose", "明"]);
    assert_eq!(parts.iter().map(|part| part.0).collect::<String>(), text);
}
