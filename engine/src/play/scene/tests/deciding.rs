//! How a match is settled: the deciding die, the chase, a clinched match, and where a replay stops.

use super::*;
use crate::odds::stakes::Stakes;
use crate::options::Options;
use crate::play::{Record, Step};
use crate::rules::Face;
use crate::testing::tab::Tab;

fn level_after_four() -> String {
    [HIGH, LOW, LOW, HIGH].concat().repeat(2)
}

#[test]
fn a_deciding_die_shows_its_faces_says_whose_they_are_and_takes_its_time() {
    let level = level_after_four();
    for (link, before, call, faces, millis) in [
        (
            "",
            format!("{level}{MIDDLE}621-43"),
            "Computer needs a 5 or 6 to win the match",
            "56",
            1800,
        ),
        (
            "game=chase",
            format!("{level}{MIDDLE}621-43"),
            "You need a 5 or 6 to win the match",
            "56",
            1800,
        ),
        (
            "",
            format!("{}{MIDDLE}621-43", [HIGH, LOW].concat().repeat(2)),
            "Computer needs a 5 or 6 to beat 14",
            "56",
            1800,
        ),
        (
            "game=chase",
            format!("{MIDDLE}621-61"),
            "You need a 3, 4, 5 or 6 to beat 14",
            "3456",
            1000,
        ),
        (
            "players=Ada,Ben,Cy",
            format!("{MIDDLE}621-43"),
            "Ben needs a 5 or 6 to beat 14",
            "56",
            480,
        ),
        ("game=chase", format!("{HIGH}621-43"), "No die can beat 18", "", 480),
    ] {
        let (_, mut session) = open(link, &before);
        let scene = launch(&mut session, before.split('-').count() + 1);
        let shown: String = scene.felt.call.faces.iter().map(|face| face.digit()).collect();
        assert_eq!((scene.felt.call.words.plain().as_str(), shown.as_str()), (call, faces));
        assert_eq!(tick(&mut session), millis, "{call}");
        if millis > 1000 {
            assert_eq!(scene.message.lines.last(), Some(&format!("{call}.")));
        }
    }
}

#[test]
fn the_chase_has_a_tally_and_the_same_chances_and_is_not_in_the_record() {
    let (device, mut session) = open("", &[HIGH, LOW].concat().repeat(15));
    launch(&mut session, 30);
    come_to_rest(&mut session);
    let Centre::Ending(ending) = session.scene().unwrap().felt.centre else { panic!() };
    assert_eq!(ending.chase, Some(Input::Go(Options::parse("game=chase"))));
    session.handle(ending.chase.unwrap());
    let sitting = session.sitting().unwrap();
    assert!((sitting.chances().of_match(sitting.game()).unwrap() - 0.49274386).abs() < 1e-8);
    assert_eq!(rails(&launch(&mut session, 4)), ["Computer 666 18", "You"]);
    launch(&mut session, 30);
    come_to_rest(&mut session);
    session.handle(Input::NewMatch);
    assert_eq!(session.scene().unwrap().felt.tags, ["Matches won: Computer 1, You 0"]);
    assert_eq!(device.open("").record(), Record { wins: 1, losses: 0 });
}

#[test]
fn a_clinched_match_is_skipped_to_a_result_of_real_throws_that_counts() {
    for link in ["", "practice=on"] {
        let faces = [HIGH, LOW].concat().repeat(3) + &[LOW, MIDDLE].concat().repeat(2);
        let (device, mut session) = open(link, &faces);
        assert_eq!(launch(&mut session, 12).felt.choice, None);
        session.handle(Input::SkipToResult);
        assert_eq!(session.sitting().unwrap().game().throw_count(), 12);
        launch(&mut session, 18);
        come_to_rest(&mut session);
        session.handle(session.scene().unwrap().felt.choice.unwrap().input);
        let scene = session.scene().unwrap();
        assert_eq!(scene.controls.action, Action::NewMatch { is_enabled: false });
        let (last, result) = scene.message.lines.split_last().unwrap();
        assert!(centre(&scene).starts_with("You win 3–2") && result.len() < 5);
        assert_eq!(last, "The button is now New match.");
        let reopened = device.open(link);
        assert_eq!(reopened.sitting().unwrap().game().throws(), faces.trim_end_matches('-'));
        assert_eq!(reopened.record(), Record { wins: 1, losses: 0 });
    }
    let (_, mut real) =
        open("players=2&one-die=2&rounds=99&goal=total&real-dice=on&pace=instant", "");
    while play_on(&mut real) {
        assert_eq!(real.scene().unwrap().felt.choice, None);
    }
}

#[test]
fn a_match_that_is_safe_on_grand_total_is_clinched() {
    let narrow_loss = ["642-51-3-", "642-51-4-"].concat();
    let throws = [HIGH, LOW, HIGH, LOW, &narrow_loss, LOW, LOW].concat();
    let (_, mut session) = open("", &throws);
    launch(&mut session, 24);
    come_to_rest(&mut session);
    let scene = session.scene().unwrap();
    assert_eq!(scene.felt.tags, ["Match clinched by you"]);
    assert_eq!(scene.quiet_line.chance.unwrap().0.plain(), "100% to win");
}

#[test]
fn new_match_waits_for_presses_to_stop_for_a_second_and_a_half_at_any_pace() {
    for pace in ["relaxed", "brisk", "instant"] {
        let (_, mut session) = open(&format!("rounds=1&pace={pace}"), "");
        launch(&mut session, 6);
        if pace != "instant" {
            tick(&mut session);
        }
        for press in [Input::Roll, Input::NewMatch] {
            let stale = session.wait().unwrap();
            session.handle(press);
            session.handle(Input::Tick(stale.ticket));
            assert_eq!(
                session.scene().unwrap().controls.action,
                Action::NewMatch { is_enabled: false }
            );
        }
        assert_eq!(tick(&mut session), 1500);
        assert_eq!(session.scene().unwrap().controls.action, Action::NewMatch { is_enabled: true });
    }
}

#[test]
fn a_replay_stops_at_its_last_throw_and_playing_on_is_chosen_and_marked() {
    let device = Pretend::new(1);
    let mut tab = Tab::open(&device, "throws=642-51-3&pace=instant&step=0");
    let told = |tab: &Tab| {
        let replay = tab.scene().unwrap().replay.unwrap();
        format!("{}: {}", replay.heading, replay.progress)
    };
    for input in [
        Input::Roll,
        Input::Roll,
        Input::Roll,
        Input::Roll,
        Input::Skip,
        Input::Enter(Face::ALL[0]),
    ] {
        tab.handle(input);
    }
    assert_eq!(
        (told(&tab).as_str(), can_roll(&tab.scene().unwrap())),
        ("Replay: Throw 3 of 3", false)
    );
    tab.handle(tab.scene().unwrap().felt.choice.unwrap().input);
    tab.handle(Input::Roll);
    tab.reload();
    assert_eq!(
        (told(&tab).as_str(), tab.game().throw_count()),
        ("Playing on: New dice after throw 3", 7)
    );
    assert!(can_roll(&tab.scene().unwrap()));
    tab.handle(Input::Step(Step::First));
    assert_eq!(told(&tab), "Replay: Throw 0 of 3");
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn a_classic_match_is_clinched_exactly_when_it_is_certain(seed: u64, is_chase: bool) {
        let mut session = Pretend::new(seed).open(if is_chase { "game=chase" } else { "" });
        while let Some(sitting) = session.sitting().filter(|sitting| !sitting.game().is_over()) {
            let (game, chances) = (sitting.game(), sitting.chances());
            let is_certain = chances.of_match(game).unwrap() > 1.0 - 1e-13;
            prop_assert_eq!(chances.stakes(game) == Some(Stakes::Clinched(is_chase.into())), is_certain, "{}", game.throws());
            play_on(&mut session);
        }
    }
}
