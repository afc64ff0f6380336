//! Practice: its hints, its answers and its count.

use crate::options::View;
use crate::play::Input;
use crate::rules::Face;
use crate::testing::pretend::Pretend;
use crate::testing::tab::Tab;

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
    tab.sitting()
        .unwrap()
        .practice_reports()
        .iter()
        .map(|(_, report)| report.plain())
        .collect::<Vec<_>>()
        .join(" ")
}

/// Each seat's count of questions, after a round that has no mistakes.
fn questions(link: &str) -> Vec<u64> {
    let mut tab = Tab::open(
        &Pretend::new(1),
        &format!("goal=total&rounds=1&level=total&pace=instant&{link}"),
    );
    tab.finish();
    tab.sitting().unwrap().quiz().asked.clone()
}

#[test]
fn only_learners_are_asked_and_only_what_their_level_asks() {
    assert_eq!(questions("players=3&practice=on"), [3, 3, 3]);
    assert_eq!(questions("players=3&learners=2"), [0, 3, 0]);
    assert_eq!(questions("players=3&practice=pick&learners=1,3"), [2, 0, 2]);
    assert_eq!(questions("players=3&practice=on&dice=2&computers=1"), [0, 2, 2]);
    assert_eq!(questions("players=3&practice=off&learners=2"), [0, 0, 0]);
}

#[test]
fn each_level_of_the_classic_match_has_its_own_save() {
    let device = Pretend::new(1);
    for (link, faces) in [("practice=on", "642"), ("practice=pick", "351")] {
        device.script(faces);
        Tab::open(&device, &format!("{link}&pace=instant")).handle(Input::Roll);
    }
    for (link, faces) in [("practice=yes", "642"), ("learners=1", "642"), ("practice=Pick", "351")]
    {
        let tab = Tab::open(&device, link);
        assert_eq!(tab.sitting().unwrap().quiz().asking.unwrap().throw.digits(), faces, "{link}");
    }
}

#[test]
fn no_numeral_is_shown_while_a_die_is_to_be_picked() {
    let shown = |tab: &Tab| {
        let mut scene = tab.scene().unwrap();
        scene.tell_of_pictures();
        assert!(scene.log.lines.is_empty());
        (scene.message.lines[scene.message.shown].clone(), scene.message.lines.join(" "))
    };
    let mut tab = Tab::open(&Pretend::new(1), "practice=pick&real-dice=on&pace=instant");
    enter(&mut tab, "46");
    assert_eq!(shown(&tab).0, "Tap in the next die.");
    enter(&mut tab, "2");
    assert_eq!(
        shown(&tab),
        ("Which die do you keep?".into(), "You threw 4, 6, 2. Which die do you keep?".into())
    );
    tab.handle(Input::Pick(0));
    assert_eq!(
        shown(&tab),
        ("Not quite.".into(), "Not quite. Which die do you keep? Which tower is tallest?".into())
    );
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
