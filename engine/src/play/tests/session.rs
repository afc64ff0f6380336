use crate::game::Event;
use crate::options::Options;
use crate::play::{Change, Input, Session};
use crate::publish::rules::Setting;
use crate::rules::{Face, SeatName};
use crate::testing::matches::{finish, game, game_of};
use crate::testing::pretend::{Pretend, come_to_rest, play_on};
use crate::testing::tab::Tab;
use crate::words::match_play;

fn throws(session: &Session) -> usize {
    game_of(session).throw_count()
}

fn play_until(session: &mut Session, count: usize) {
    while throws(session) < count {
        play_on(session);
    }
    come_to_rest(session);
}

#[test]
fn every_ending_says_who_won_and_why() {
    let (high, low, middle) = ("666-66-6-", "111-11-1-", "333-33-3-");
    for (options, turns, said) in [
        ("rounds=1", vec![high, low], "You win the match: the best turn, with 18."),
        (
            "rounds=2",
            vec![middle, high, middle, low],
            "Computer wins the match: level on rounds, 21 to 18 on grand total.",
        ),
        ("rounds=1", vec![low, low], "A draw: level on rounds and on grand total, 3 each."),
        (
            "rounds=1&level=round",
            vec![low, low, low, high],
            "Computer wins the match: level on rounds, then best in the extra round with 18.",
        ),
        ("rounds=2&ties=split", vec![low, low, high, low], "You win the match: 1½ to ½ on points."),
        (
            "rounds=1&goal=total&keep=low",
            vec![low, high],
            "You win the match: 3 to 18 on grand total.",
        ),
        (
            "goal=lives&lives=1",
            vec![low, high],
            "Computer wins the match: the last one with a counter.",
        ),
        (
            "goal=race&target=10&players=A,B,C",
            vec![high, low, high],
            "A draw between A and C: level on grand total, 18 each.",
        ),
        (
            "goal=race&finish=at-once&target=20",
            vec![middle, high, high],
            "You win the match: first to 20, with 27.",
        ),
    ] {
        let game = game(&format!("{options}&throws={}", turns.concat()));
        assert_eq!(match_play::event(&game, &Event::Over(game.outcome().unwrap())), said);
    }
}

#[test]
fn a_stale_timer_does_nothing() {
    let mut session = Pretend::new(1).open("");
    play_until(&mut session, 3);
    let ticket = session.wait().unwrap().ticket;
    session.handle(Input::Tick(ticket));
    session.handle(Input::Tick(ticket));
    assert_eq!(throws(&session), 4);
}

#[test]
fn only_the_tab_last_pressed_throws_for_the_computer_unless_it_falls_silent() {
    let device = Pretend::new(1);
    let (mut pressed, mut other) = (device.open(""), device.open(""));
    play_until(&mut pressed, 3);
    other.handle(Input::Refresh(Change::Matches));
    assert_eq!(game_of(&other), game_of(&pressed));
    assert!(other.wait().unwrap().millis > 4 * pressed.wait().unwrap().millis);
    play_on(&mut other);
    play_on(&mut pressed);
    assert_eq!((throws(&pressed), game_of(&pressed)), (4, game_of(&other)));
}

#[test]
fn failed_dice_throw_nothing_and_can_be_tried_again() {
    let device = Pretend::new(1);
    let mut session = device.open("");
    play_until(&mut session, 3);
    device.dice_fail.set(true);
    play_on(&mut session);
    assert_eq!(
        (throws(&session), session.scene().unwrap().alert.is_some(), session.wait()),
        (3, true, None)
    );
    device.dice_fail.set(false);
    session.handle(Input::Roll);
    assert_eq!((throws(&session), session.scene().unwrap().alert.is_some()), (4, false));
}

#[test]
fn the_classic_match_cannot_be_ended_switched_or_taken_back() {
    let mut session = Pretend::new(1).open("pace=instant");
    session.handle(Input::Roll);
    let before = game_of(&session).clone();
    for input in [Input::EndMatch, Input::NewMatch, Input::ToggleScoring, Input::TakeBack] {
        session.handle(input);
        assert_eq!(game_of(&session), &before);
    }
}

#[test]
fn a_typed_throw_can_be_taken_back_until_the_computer_has_thrown() {
    let mut session = Pretend::new(1).open("real-dice=on&pace=instant");
    play_until(&mut session, 3);
    session.handle(Input::TakeBack);
    assert_eq!(throws(&session), 2);
    session.handle(Input::Enter(Face::ALL[0]));
    session.handle(Input::Roll);
    session.handle(Input::TakeBack);
    assert_eq!(throws(&session), 6);
}

#[test]
fn many_computers_take_few_steps_and_skip_takes_one() {
    let computers: Vec<String> = (1..40).map(|seat| seat.to_string()).collect();
    let mut session =
        Pretend::new(1).open(&format!("players=40&computers={}", computers.join(",")));
    let mut waited = 0;
    while let Some(wait) = session.wait() {
        waited += wait.millis;
        session.handle(Input::Tick(wait.ticket));
    }
    assert!(throws(&session) == 39 * 3 && waited < 6000, "{waited}");

    let mut session = Pretend::new(1).open("game=lives&computers=1,2,3,4");
    session.handle(Input::Pause);
    assert_eq!(session.wait(), None);
    session.handle(Input::Skip);
    assert!(game_of(&session).is_over());
}

#[test]
fn a_link_with_throws_stores_nothing_and_keeps_new_throws_in_its_address() {
    let device = Pretend::new(1);
    let mut tab = Tab::open(&device, "throws=642-51-3&pace=instant");
    assert_eq!((throws(&tab), tab.wait()), (3, None));
    tab.finish();
    assert_eq!(tab.link(), format!("throws={}&pace=instant&answers=-3", tab.game().throws()));
    assert_eq!(tab.entries(), 1);
    assert!(device.entries.borrow().is_empty());
}

#[test]
fn a_link_to_a_finished_table_starts_afresh_but_a_reload_shows_the_ending() {
    let device = Pretend::new(1);
    finish(&mut device.open("game=single-turn"));
    assert!(game_of(&device.open("game=single-turn")).is_over());
    let session = Tab::open(&device, "game=single-turn");
    assert_eq!((throws(&session), device.store().history().len()), (0, 1));
}

#[test]
fn every_variant_in_the_rules_plays_against_the_computer() {
    let article = Setting::OwnPage.parts().replace("&amp;", "&");
    let anchors = article.split("<a href=\"").skip(1).filter_map(|rest| rest.split_once('"'));
    let variants: Vec<_> =
        anchors.filter(|(_, rest)| rest.starts_with(" aria-label=\"Play this")).collect();
    assert_eq!(variants.len(), 19);
    for (link, _) in variants {
        let mut session = Pretend::new(1).open(&Options::of_link(link).to_string());
        let setup = game_of(&session).setup().clone();
        assert_eq!(
            setup.people().sole().map(|seat| setup.name(seat)),
            Some(&SeatName::You),
            "{link}"
        );
        play_on(&mut session);
        assert!(game_of(&session).throw_count() > 0, "{link}");
    }
}
