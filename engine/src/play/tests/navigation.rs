//! Which match an address means, and the ways to and from it.

use crate::options::{Name, Options, View};
use crate::play::scene::Centre;
use crate::play::{Change, Dialog, Input, Screen, Step};
use crate::rules::{Face, Keep, Scoring};
use crate::store::Forget;
use crate::testing::pretend::Pretend;
use crate::testing::tab::Tab;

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
    assert_eq!((tab.address().to_string().as_str(), tab.entries()), (LIVES, 2));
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
    assert_eq!(tab.entries(), 2);
    tab.show(View::Play);
    assert_eq!((tab.address().to_string().as_str(), tab.game()), (LIVES, &before));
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
    assert_eq!((tab.link().as_str(), tab.entries()), ("theme=light", 1));
    assert_eq!(device.store().settings().to_string(), "theme=light&sound=on");
}

#[test]
fn the_toggle_is_remembered_for_the_classic_match_and_resumes_what_waits() {
    let device = Pretend::new(1);
    Tab::open(&device, "scoring=multiplication&pace=instant").play_to(2);
    let mut tab = Tab::open(&device, "");
    tab.handle(Input::ToggleScoring);
    assert_eq!((tab.link().as_str(), tab.game().throw_count()), ("", 2));
    assert_eq!(scoring(&Tab::open(&device, "")), Scoring::Multiplication);

    let mut table = Tab::open(&device, "game=race");
    table.handle(Input::ToggleScoring);
    assert_eq!(table.link(), "game=race&scoring=multiplication");
}

#[test]
fn computers_wait_behind_a_dialog_and_behind_a_page() {
    let mut tab = Tab::open(&Pretend::new(1), "game=table&computers=1,2,3,4");
    tab.open_dialog(Dialog::Games);
    assert_eq!(tab.wait(), None);
    tab.handle(Input::Close);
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
    assert_eq!((tab.link().as_str(), tab.entries()), ("embed=on", 1));
    assert_eq!((scoring(&tab), device.entries.borrow().len()), (Scoring::Multiplication, 0));
}

#[test]
fn after_erasing_the_match_in_hand_is_not_saved_again() {
    let device = Pretend::new(1);
    let mut tab = Tab::open(&device, LIVES);
    tab.play_to(5);
    device.store().forget(Forget::Everything);
    tab.handle(Input::Forget(Forget::Everything));
    assert_eq!((tab.link().as_str(), tab.game().throw_count()), ("pace=instant", 0));
    assert!(device.entries.borrow().is_empty());
}

fn offered(tab: &Tab) -> Option<String> {
    tab.scene()?.offer.map(|offer| format!("{}: {}", offer.title, offer.detail))
}

#[test]
fn the_plain_address_offers_the_match_last_played_until_a_press() {
    let device = Pretend::new(1);
    Tab::open(&device, LIVES).play_to(2);
    Tab::open(&device, "game=classic&scoring=multiplication&pace=instant").play_to(12);
    let mut tab = Tab::open(&device, "pace=instant");
    assert_eq!(offered(&tab).unwrap(), "Classic match, multiplication: You and Computer, round 3");
    for link in ["game=classic", "embed=on", "throws=642"] {
        assert_eq!(offered(&Tab::open(&device, link)), None, "{link}");
    }
    tab.handle(Input::Go(tab.scene().unwrap().offer.unwrap().address));
    assert_eq!(
        (scoring(&tab), tab.game().round(), offered(&tab)),
        (Scoring::Multiplication, 3, None)
    );

    tab.finish();
    tab.back();
    assert_eq!(offered(&tab).unwrap(), "Lives: Ada and Ben, round 1");
    tab.handle(Input::Roll);
    assert_eq!(offered(&tab), None);
    tab.reload();
    assert_eq!(offered(&tab), None);
}

#[test]
fn a_match_under_way_stays_in_hand_when_another_tab_changes_the_remembered_scoring() {
    let device = Pretend::new(1);
    let (mut playing, mut idle) = (Tab::open(&device, ""), Tab::open(&device, "practice=on"));
    playing.play_to(1);
    device.store().save_settings(&Options::parse("scoring=multiplication"));
    for tab in [&mut playing, &mut idle] {
        tab.handle(Input::Refresh(Change::Everything));
        tab.show(View::Rules);
        tab.reload();
    }
    assert_eq!((playing.game().throw_count(), scoring(&idle)), (1, Scoring::Multiplication));
}

#[test]
fn a_links_match_keeps_its_throws_and_its_place_through_pages_and_reloads() {
    let mut tab = Tab::open(&Pretend::new(1), "throws=642-51-3&pace=instant");
    tab.play_to(19);
    for steps_back in [0, 3] {
        (0..steps_back).for_each(|_| tab.handle(Input::Step(Step::Back)));
        let before = tab.game().clone();
        tab.show(View::Odds);
        tab.handle(Input::Amend(Options::parse("keep=low&view=odds&pace=instant")));
        tab.reload();
        tab.show(View::Rules);
        assert_eq!(tab.backdrop().unwrap().setup().unwrap().rules.turn().keep, Keep::High);
        tab.reload();
        tab.show(View::Play);
        assert_eq!((tab.game(), tab.sitting().unwrap().whole_game().throw_count()), (&before, 19));
    }
    tab.handle(Input::Step(Step::Last));
    assert!(!tab.link().contains("step"));
}

#[test]
fn a_replay_says_so_changes_nothing_and_is_one_press_from_the_match_it_covered() {
    let device = Pretend::new(1);
    let mut tab = Tab::open(&device, LIVES);
    tab.play_to(5);
    Tab::open(&device, "game=race").play_to(1);
    let (before, stored) = (tab.game().clone(), device.entries.borrow().clone());
    tab.follow(&format!("pace=instant&throws={}", "666-66-6-111-11-1-".repeat(5)));
    for input in [Input::ToggleScoring, Input::Step(Step::First), Input::ToggleScoring, Input::Roll]
    {
        tab.handle(input);
        assert!(!tab.scene().unwrap().quiet_line.can_toggle);
    }
    assert_eq!(tab.scene().unwrap().replay.unwrap().progress, "Throw 1 of 30");
    tab.handle(Input::LeaveReplay);
    assert_eq!((tab.game(), &*device.entries.borrow()), (&before, &stored));

    let mut fresh = Tab::open(&device, "throws=642");
    fresh.handle(Input::LeaveReplay);
    assert_eq!(fresh.game(), Tab::open(&device, "game=race").game());
}

#[test]
fn only_faces_typed_since_a_link_was_opened_can_be_taken_back() {
    let device = Pretend::new(1);
    let mut ended = Tab::open(&device, "real-dice=on&players=2&rounds=1&throws=642-51-3-642-51-2");
    ended.handle(Input::TakeBack);
    assert!(ended.game().is_over());
    assert!(ended.scene().unwrap().controls.tools.iter().all(|tool| tool.input != Input::TakeBack));

    let mut begun = Tab::open(&device, "real-dice=on&players=2&throws=642-51");
    for input in [Input::Enter(Face::ALL[0]), Input::TakeBack, Input::TakeBack] {
        begun.handle(input);
    }
    assert_eq!(begun.game().throws(), "642-51");
}

#[test]
fn back_closes_a_dialog_and_keeps_what_was_chosen_in_it() {
    let mut tab = Tab::open(&Pretend::new(1), "theme=dark");
    tab.open_dialog(Dialog::Details);
    tab.open_dialog(Dialog::Settings);
    tab.handle(Input::Choose(Options::parse("theme=light")));
    tab.back();
    assert_eq!((tab.link().as_str(), tab.dialog()), ("theme=light", None));

    tab.open_dialog(Dialog::Games);
    tab.handle(Input::Go(Options::parse("game=race")));
    assert_eq!((tab.link().as_str(), tab.entries()), ("game=race&theme=light", 2));
}

#[test]
fn a_refused_address_says_why_and_leads_to_the_classic_match() {
    for wrong in ["dice=9", "theme=purple", "throws=64", "view=odds&mark=best", "view=chart&dice=9"]
    {
        let mut tab = Tab::open(&Pretend::new(1), &format!("{wrong}&pace=instant"));
        assert!(tab.scene().is_none() && matches!(tab.screen(), Screen::Refused(_)));
        tab.show(View::Play);
        assert!(tab.game().setup().is_classic() && tab.link() == "pace=instant");
    }
}

#[test]
fn starting_a_finished_table_again_is_a_new_match_with_the_tally() {
    let device = Pretend::new(1);
    let table = "game=single-turn&players=Ada,Ben&first=seat&pace=instant";
    let mut tab = Tab::open(&device, table);
    let (high, low) = ("666-66-6-", "111-11-1-");
    for (turns, tally) in [
        ([low, high], "Ben 1, Ada 0"),
        ([high, low], "Ada 1, Ben 1"),
        ([high, low], "Ada 2, Ben 1"),
    ] {
        device.script(&turns.concat());
        tab.finish();
        tab.open_dialog(Dialog::Games);
        tab.handle(Input::Go(Options::parse(table)));
        assert_eq!(tab.game().throw_count(), 0);
        assert_eq!(tab.scene().unwrap().felt.tags, [format!("Matches won: {tally}")]);
    }
    device.script(&[low, high].concat());
    tab.finish();
    tab.reload();
    let felt = tab.scene().unwrap().felt;
    assert!(
        matches!(&felt.centre, Centre::Ending(ending) if ending.notes == ["Matches won: Ada 2, Ben 2"])
    );
    assert!(
        Tab::open(&device, "game=single-turn&players=Ada,Cy").scene().unwrap().felt.tags.is_empty()
    );
}

/// Told at once, told only after another throw, and asleep.
#[test]
fn forgetting_holds_in_another_tab_however_late_it_hears() {
    for forgotten in [Forget::Names, Forget::Everything] {
        let told = Input::Forget(forgotten);
        for inputs in
            [vec![told.clone()], vec![Input::Roll, told], vec![Input::Refresh(Change::Missed)]]
        {
            let device = Pretend::new(1);
            let mut other = Tab::open(&device, LIVES);
            other.play_to(5);
            device.store().forget(forgotten);
            let thrown = 4 + inputs.len();
            inputs.into_iter().for_each(|input| other.handle(input));
            assert_eq!(
                other.game().throw_count(),
                if forgotten == Forget::Names { thrown } else { 0 }
            );
            other.handle(Input::Roll);
            let everything = format!("{:?} {}", device.entries.borrow(), other.link());
            assert!(
                !everything.contains("Ada") && device.store().waiting().len() == 1,
                "{everything}"
            );
        }
    }
}

#[test]
fn a_table_that_newer_ones_have_followed_is_not_taken_for_erased() {
    let device = Pretend::new(1);
    let mut old = Tab::open(&device, LIVES);
    old.play_to(5);
    (1..=20)
        .for_each(|rounds| Tab::open(&device, &format!("game=table&rounds={rounds}")).play_to(1));
    old.handle(Input::Refresh(Change::Missed));
    old.play_to(6);
    assert_eq!(Tab::open(&device, LIVES).game(), old.game());
}

#[test]
fn an_answer_that_was_hidden_stays_hidden_through_a_visit_to_the_table() {
    for link in ["pace=instant", "throws=642-51"] {
        let mut tab = Tab::open(&Pretend::new(1), link);
        tab.play_to(2);
        let game = tab.game().clone();
        tab.show(View::Odds);
        tab.handle(Input::Amend(tab.address().with(Name::Reveal, "off")));
        tab.show(View::Play);
        tab.reload();
        assert_eq!(*tab.game(), game);
        tab.show(View::Odds);
        assert_eq!(tab.address().get(Name::Reveal), Some("off"), "{link}");
    }
}
