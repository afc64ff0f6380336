//! Which match an address means, and the ways to and from it.

use crate::options::{Name, Options, View};
use crate::play::Input;
use crate::rules::Scoring;
use crate::support::pretend::Pretend;
use crate::support::tab::Tab;

const LIVES: &str = "game=lives&players=Ada,Ben&pace=instant";

fn scoring(tab: &Tab) -> Scoring {
    tab.game().setup().rules.turn().scoring
}

#[test]
fn going_to_another_game_and_back_finds_each_as_it_was() {
    let mut tab = Tab::open(&Pretend::new(1), "pace=instant");
    tab.play_to(2);
    let classic = tab.game().clone();
    tab.handle(Input::Go(Options::parse(LIVES)));
    tab.play_to(5);
    let lives = tab.game().clone();
    assert_eq!((tab.link(), tab.history.len()), (LIVES, 2));
    tab.back();
    assert_eq!(tab.game(), &classic);
    tab.follow(LIVES);
    assert_eq!(tab.game(), &lives);
}

#[test]
fn rules_tried_on_the_odds_page_leave_the_match_alone() {
    let mut tab = Tab::open(&Pretend::new(1), LIVES);
    tab.play_to(5);
    let before = tab.game().clone();
    tab.show(View::Odds);
    tab.handle(Input::Amend(tab.address().with(Name::Keep, "low")));
    assert!(tab.link().contains("keep=low") && tab.scene().is_none());
    assert_eq!(tab.history.len(), 2);
    tab.show(View::Play);
    assert_eq!((tab.link(), tab.game()), (LIVES, &before));
}

#[test]
fn a_page_returns_to_an_ending() {
    let mut tab = Tab::open(&Pretend::new(1), LIVES);
    tab.finish();
    tab.show(View::Rules);
    tab.show(View::Play);
    assert!(tab.game().is_over());
    tab.reload();
    assert!(tab.game().is_over());
}

#[test]
fn a_choice_is_remembered_and_replaces_what_the_link_said() {
    let device = Pretend::new(1);
    let mut tab = Tab::open(&device, "theme=dark");
    tab.handle(Input::Choose(Options::parse("theme=light&sound=on")));
    assert_eq!((tab.link(), tab.history.len()), ("theme=light", 1));
    assert_eq!(device.store().settings().to_string(), "theme=light&sound=on");
}

#[test]
fn the_toggle_is_remembered_for_the_classic_match_and_resumes_what_waits() {
    let device = Pretend::new(1);
    Tab::open(&device, "scoring=multiplication&pace=instant").play_to(2);
    let mut tab = Tab::open(&device, "");
    tab.handle(Input::ToggleScoring);
    assert_eq!((tab.link(), tab.game().throw_count()), ("", 2));
    assert_eq!(scoring(&Tab::open(&device, "")), Scoring::Multiplication);

    let mut table = Tab::open(&device, "game=race");
    table.handle(Input::ToggleScoring);
    assert_eq!(table.link(), "game=race&scoring=multiplication");
}

#[test]
fn computers_wait_behind_a_dialog_and_behind_a_page() {
    let mut tab = Tab::open(&Pretend::new(1), "game=table&computers=1,2,3,4");
    tab.handle(Input::Cover(true));
    assert_eq!(tab.wait(), None);
    tab.handle(Input::Cover(false));
    assert!(tab.wait().is_some());
    tab.show(View::Rules);
    assert_eq!(tab.wait(), None);
}

#[test]
fn an_embed_writes_no_history_and_no_setting() {
    let device = Pretend::new(1);
    let mut tab = Tab::open(&device, "embed=on");
    tab.handle(Input::ToggleScoring);
    tab.handle(Input::Choose(Options::parse("pace=instant")));
    tab.show(View::Odds);
    tab.show(View::Play);
    tab.play_to(2);
    assert_eq!((tab.link(), tab.history.len()), ("embed=on", 1));
    assert_eq!((scoring(&tab), device.entries.borrow().len()), (Scoring::Multiplication, 0));
}

#[test]
fn after_erasing_the_match_in_hand_is_not_saved_again() {
    let device = Pretend::new(1);
    let mut tab = Tab::open(&device, LIVES);
    tab.play_to(5);
    device.store().erase_everything();
    tab.handle(Input::Restart(Options::parse("pace=instant")));
    assert_eq!((tab.link(), tab.game().throw_count()), ("pace=instant", 0));
    assert!(device.entries.borrow().is_empty());
}
