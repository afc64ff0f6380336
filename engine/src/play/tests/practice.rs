//! Practice: its hints, its answers and its count.

use crate::options::View;
use crate::play::Input;
use crate::rules::Face;
use crate::testing::matches::game;
use crate::testing::pretend::Pretend;
use crate::testing::tab::Tab;
use crate::words::practice::hint;

fn answer(tab: &mut Tab, typed: &str) {
    tab.handle(Input::Answer(typed.into()));
    tab.handle(Input::Check);
}

fn enter(tab: &mut Tab, faces: &str) {
    for face in faces.chars().filter_map(Face::from_digit) {
        tab.handle(Input::Enter(face));
    }
}

fn report(tab: &Tab) -> String {
    tab.sitting().unwrap().practice_reports().join(" ")
}

#[test]
fn a_hint_leads_to_the_right_answer() {
    for (link, first) in [
        ("throws=642-51-3", "Count the pips on the kept dice: what is 6 + 5 + 3?"),
        (
            "scoring=multiplication&throws=642-51-1",
            "6 + 5 is 11. Count up in steps of 11: what is 11 × 1?",
        ),
        ("goal=race&bonuses=on&throws=642-33", "Count on 15 from 6: what is 6 + 15?"),
        ("goal=race&bonuses=on&throws=222", "Three alike are worth three tens."),
    ] {
        assert_eq!(hint(&game(link).last_played().unwrap(), 1), format!("Not quite. {first}"));
    }
}

#[test]
fn a_score_is_taken_in_any_scripts_digits() {
    for typed in ["۱۴", "١٤", "१४", "１４", " 1۴ "] {
        let device = Pretend::new(1);
        let mut tab = Tab::open(&device, "practice=on&pace=instant&throws=۶۴۲-51");
        device.script("3");
        tab.handle(Input::PlayOn);
        tab.handle(Input::Roll);
        answer(&mut tab, typed);
        assert_eq!(report(&tab), "You got 1 of 1 right first time.", "{typed}");
    }
}

#[test]
fn a_reload_at_any_moment_changes_neither_the_question_nor_the_count() {
    let steps: [&dyn Fn(&mut Tab); 7] = [
        &|tab| tab.handle(Input::Roll),
        &|tab| tab.handle(Input::Pick(1)),
        &|tab| tab.handle(Input::Pick(0)),
        &|tab| tab.handle(Input::Roll),
        &|tab| answer(tab, "13"),
        &|tab| [View::Rules, View::Play].into_iter().for_each(|view| tab.show(view)),
        &|tab| answer(tab, "14"),
    ];
    for (link, count) in [("&throws=642", "0 of 2"), ("", "1 of 3")] {
        for reload_after in 0..steps.len() {
            let device = Pretend::new(1);
            let mut tab = Tab::open(&device, &format!("practice=on&rounds=1&pace=instant{link}"));
            device.script(if link.is_empty() { "642-51-3" } else { "51-3" });
            tab.handle(Input::PlayOn);
            tab.play_to(1);
            for (place, step) in steps.iter().enumerate() {
                step(&mut tab);
                if place == reload_after {
                    tab.reload();
                }
            }
            assert!(tab.game().throws().starts_with("642-51-3"), "{link} {reload_after}");
            assert_eq!(report(&tab), format!("You got {count} right first time."));
        }
    }
}

#[test]
fn a_question_that_is_taken_back_counts_once_by_its_first_answer() {
    for (first_pick, count) in [(0, "3 of 3"), (1, "2 of 3")] {
        for with_reloads in [false, true] {
            let mut tab = Tab::open(&Pretend::new(1), "practice=on&real-dice=on&pace=instant");
            enter(&mut tab, "642");
            tab.handle(Input::Pick(first_pick));
            tab.handle(Input::Pick(0));
            enter(&mut tab, "51");
            tab.handle(Input::Pick(0));
            for _ in 0..2 {
                tab.handle(Input::TakeBack);
                if with_reloads {
                    tab.reload();
                }
            }
            for faces in ["643", "52"] {
                enter(&mut tab, faces);
                tab.handle(Input::Pick(0));
            }
            enter(&mut tab, "3");
            answer(&mut tab, "14");
            assert_eq!(tab.game().throws(), "643-52-3");
            assert_eq!(report(&tab), format!("You got {count} right first time."));
        }
    }
}

#[test]
fn answers_that_make_no_sense_leave_a_link_playable() {
    let most = usize::MAX;
    for answers in
        ["", "x", "-", "6666-1-0", "51-9-9-9", &format!("51-{most}-{most}-{most}-{most}-0-0")]
    {
        let link = format!("practice=on&rounds=1&pace=instant&throws=642&answers={answers}");
        let mut tab = Tab::open(&Pretend::new(1), &link);
        tab.handle(Input::Pick(1));
        tab.finish();
        assert!(tab.game().is_over() && tab.game().throws().starts_with("642-"), "{answers}");
    }
}
