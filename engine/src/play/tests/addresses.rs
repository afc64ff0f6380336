//! What the game writes in its own address and history, and what it finds there again.

use crate::options::{Name, Options, View};
use crate::play::{Dialog, Input, Screen, Step};
use crate::store::{FIRST_PAINT, Forget};
use crate::testing::pretend::Pretend;
use crate::testing::tab::Tab;

const CLASS: &str = "game=lives&players=Ada,Ben,Cy";

fn names(tab: &Tab) -> String {
    Options::full(tab.game().setup()).get(Name::Players).unwrap().into()
}

fn start(tab: &mut Tab, game: &str) {
    tab.open_dialog(Dialog::Games);
    tab.handle(Input::Go(Options::parse(game)));
}

/// A table from Games, its pages, other rules on the odds page, and a replay of it.
fn tour(tab: &mut Tab) {
    start(tab, CLASS);
    tab.play_to(4);
    let replay = format!("{CLASS}&throws={}", tab.game().throws());
    tab.show(View::Odds);
    tab.handle(Input::Amend(tab.address().with(Name::Players, "Ada,Ben,Cy,")));
    tab.show(View::Rules);
    start(tab, &replay);
    tab.handle(Input::Step(Step::Back));
    tab.handle(Input::LeaveReplay);
}

#[test]
fn no_name_is_written_to_the_history_and_every_entry_still_has_them() {
    let mut tab = Tab::open(&Pretend::new(1), "pace=instant");
    tour(&mut tab);
    let written = format!("{:?}", tab.history.all.borrow());
    assert!(tab.entries() == 6 && !written.contains("Ada"), "{written}");
    for _ in 0..5 {
        tab.reload();
        assert_eq!(names(&tab), "Ada,Ben,Cy", "{}", tab.link());
        tab.back();
    }
}

#[test]
fn after_clear_names_back_seats_nobody() {
    let device = Pretend::new(1);
    let mut tab = Tab::open(&device, "pace=instant");
    tour(&mut tab);
    device.store().forget(Forget::Names);
    tab.handle(Input::Forget(Forget::Names));
    assert_eq!(tab.game().throw_count(), 4);
    while tab.travel(-1) {
        assert!(!format!("{} {}", tab.address(), names(&tab)).contains("Ada"), "{}", tab.link());
    }
    assert!(!format!("{:?}", device.entries.borrow()).contains("Ada"));
}

#[test]
fn the_games_address_opens_its_table_on_this_device_and_numbered_seats_on_another() {
    let device = Pretend::new(1);
    let mut tab = Tab::open(&device, "");
    start(&mut tab, CLASS);
    assert_eq!(names(&Tab::open(&device, &tab.link())), "Ada,Ben,Cy");
    assert_eq!(names(&Tab::open(&Pretend::new(2), &tab.link())), "Player 1,Player 2,Player 3");
    let recounted = tab.link().replace("players=3", "players=2");
    assert_eq!(names(&Tab::open(&device, &recounted)), "Player 1,Player 2");
}

#[test]
fn a_stored_sample_of_names_opens_under_its_address() {
    let sample = include_str!("../../../../tests/formats/v2-names.txt");
    let tag = sample.split("names:").nth(1).unwrap().split(' ').next().unwrap();
    let tab =
        Tab::open(&Pretend::with_entries(sample), &format!("game=table&players=4&names={tag}"));
    assert_eq!((names(&tab), tab.game().throw_count()), ("Ada,Zoë,Player 3,Player 4".into(), 2));
}

#[test]
fn a_link_keeps_its_names_in_its_own_entry_alone() {
    let device = Pretend::new(1);
    let mut tab = Tab::open(&device, &format!("{CLASS}&throws=6-4-2"));
    tab.handle(Input::Step(Step::Back));
    assert!(tab.link().starts_with(CLASS) && device.entries.borrow().is_empty());
    tab.show(View::Rules);
    tab.reload();
    assert!(!tab.link().contains("Ada") && names(&tab) == "Ada,Ben,Cy");
}

#[test]
fn the_odds_page_is_as_it_was_left_until_another_table_is_in_hand() {
    let ways_back: [fn(&mut Tab); 3] = [
        |tab| tab.show(View::Play),
        Tab::back,
        |tab| {
            tab.show(View::Play);
            tab.reload()
        },
    ];
    for way_back in ways_back {
        let mut tab = Tab::open(&Pretend::new(1), "");
        tab.show(View::Odds);
        let left = tab.address().under(&Options::parse("scoring=multiplication&mark=40-72"));
        tab.handle(Input::Amend(left.clone()));
        way_back(&mut tab);
        tab.show(View::Odds);
        assert_eq!(*tab.address(), left);

        start(&mut tab, "game=low");
        tab.show(View::Odds);
        assert_eq!(tab.link(), "game=low&scoring=addition&view=odds");
    }
}

#[test]
fn a_game_chosen_in_the_rules_keeps_the_theme_the_pace_and_a_hidden_answer() {
    let mut tab = Tab::open(&Pretend::new(1), "theme=dark&pace=relaxed&view=odds");
    tab.handle(Input::Amend(tab.address().with(Name::Reveal, "off")));
    tab.show(View::Rules);
    tab.handle(Input::Go(Options::parse("game=low")));
    tab.show(View::Odds);
    assert_eq!(
        tab.address().filter(Name::is_lasting).to_string(),
        "theme=dark&pace=relaxed&reveal=off"
    );
}

#[test]
fn after_a_reload_with_a_dialog_open_back_goes_back() {
    let mut tab = Tab::open(&Pretend::new(1), "theme=dark");
    tab.show(View::Rules);
    tab.open_dialog(Dialog::Settings);
    tab.handle(Input::Choose(Options::parse("theme=light")));
    tab.reload();
    assert_eq!((tab.dialog(), tab.address().get(Name::Theme)), (None, Some("light")));
    tab.back();
    assert_eq!(*tab.screen(), Screen::Table);
}

#[test]
fn forward_opens_a_dialog_again_and_back_closes_it() {
    let mut tab = Tab::open(&Pretend::new(1), "");
    tab.open_dialog(Dialog::Record);
    tab.handle(Input::Close);
    assert!(tab.dialog().is_none() && tab.travel(1) && tab.dialog() == Some(Dialog::Record));
    tab.handle(Input::Close);
    assert!(tab.dialog().is_none() && !tab.travel(-1));
}

#[test]
fn presses_made_while_back_is_on_its_way_are_written_once_it_has_arrived() {
    let mut tab = Tab::open(&Pretend::new(1), "");
    tab.open_dialog(Dialog::Games);
    for input in [Input::Close, Input::Close, Input::Show(View::Rules)] {
        tab.session.handle(input);
    }
    tab.finish_going_back();
    assert_eq!((tab.link().as_str(), tab.entries()), ("scoring=addition&view=rules", 2));
}

#[test]
fn the_next_first_paint_is_told_what_it_would_have_wrong() {
    let device = Pretend::new(1);
    let hint = || device.entries.borrow().get(FIRST_PAINT).cloned();
    let mut tab = Tab::open(&device, "pace=instant");
    assert_eq!(hint(), None);
    tab.play_to(1);
    assert_eq!(hint().unwrap(), r#"{"v":2,"theme":null,"unsure":"match"}"#);
    tab.finish();
    tab.handle(Input::ToggleScoring);
    tab.handle(Input::Choose(Options::parse("theme=dark&odds=off")));
    assert_eq!(hint().unwrap(), r#"{"v":2,"theme":"dark","unsure":"scoring odds record"}"#);
}
