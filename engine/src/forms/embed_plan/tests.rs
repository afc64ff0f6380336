use std::rc::Rc;

use super::*;
use crate::figures::Figure;
use crate::publish::snippets::Embed;
use crate::store::Forget;
use crate::testing::pretend::Pretend;
use crate::words::form;

fn table(link: &str) -> Setup {
    Options::parse(link).setup().unwrap()
}

fn plan(link: &str, view: View) -> EmbedPlan {
    EmbedPlan { view, ..EmbedPlan::open(None, &table(link)) }
}

fn options(plan: &EmbedPlan) -> String {
    plan.options(None).unwrap().to_string()
}

#[test]
fn it_starts_from_a_new_game_by_the_rules_in_hand() {
    let game = Game::after(Rc::new(table("")), &read_faces("642-51").unwrap()).unwrap();
    let mut classic = plan("", View::Play);
    assert_eq!(classic.options(Some(&game)), Ok(Options::default()));
    classic.has_throws = true;
    assert_eq!(classic.options(Some(&game)).unwrap().to_string(), "throws=642-51");
    assert!(!EmbedPlan::open(Some(classic.to_keep()), &table("")).has_throws);
    assert_eq!(options(&plan("scoring=multiplication", View::Play)), "scoring=multiplication");
    assert_eq!(options(&plan("game=lives&players=A,B", View::Play)), "game=lives&players=A,B");
}

#[test]
fn choices_are_remembered_and_rules_until_another_table_is_in_hand() {
    let mut chosen = plan("", View::Turn);
    chosen.choose_game("low");
    chosen.set(Name::Felt, " #530");
    chosen.set(Name::Throws, "1 2 3, 4 5, 6");
    (chosen.form, chosen.folder) = (Form::Jsx, "/boston/".into());
    let kept = Some(chosen.to_keep());
    let again = EmbedPlan::open(kept.clone(), &table(""));
    assert_eq!(options(&again), "view=turn&keep=low&throws=123-45-6&felt=553300");
    assert_eq!((again.form, again.folder.as_str()), (Form::Jsx, "/boston/"));
    let elsewhere = EmbedPlan::open(kept, &table("dice=2"));
    assert_eq!(options(&elsewhere), "view=turn&dice=2&throws=46-5&felt=553300");
}

#[test]
fn a_page_or_a_figure_is_embedded_as_it_was_on_the_screen() {
    let mut before = plan("", View::Chart);
    before.set(Name::Mark, "3");
    for link in [
        "view=odds&game=low&mark=5-6&compare=plain&reveal=off",
        "view=turn&throws=462-51-3&players=Ada",
        "view=teach&plan=odds",
        "view=scores&dice=2&felt=112233",
    ] {
        let page = Options::parse(link);
        assert_eq!(options(&before.of_screen(&page, &page)), link);
    }
}

#[test]
fn every_turn_on_offer_is_a_figure_of_its_own_thrower_and_score() {
    let link = "game=race&bonuses=on&players=Ada,7,Cy&one-die=3";
    let faces = read_faces("6-1-2 642-55 333 1-2-4 651").unwrap();
    let game = Game::after(Rc::new(table(link)), &faces).unwrap();
    let summary = |turn: TurnOnOffer| {
        let mut plan = plan(link, View::Turn);
        plan.typed = turn.typed;
        Figure::read(&plan.options(None).unwrap()).unwrap().summary()
    };
    assert_eq!(
        turns_on_offer(&game).into_iter().map(summary).collect::<Vec<_>>(),
        [
            "Ada’s turn in Going to Boston: 6 + 15 = 21",
            "7’s turn in Going to Boston: Bonus = 30",
            "Cy’s turn in Going to Boston: 1 + 2 + 4 = 7",
        ]
    );
}

#[test]
fn the_example_is_a_whole_turn_under_any_rules() {
    for link in ["dice=2", "dice=4&keep=low&ace=7", "one-die=1&scoring=multiplication"] {
        let turn = WorkedTurn::read(&options(&plan(link, View::Turn))).unwrap();
        assert_eq!(turn.start, table(link).new_turn(0));
    }
}

#[test]
fn a_wrong_entry_is_named_as_the_form_names_it() {
    for (view, name, typed, said) in [
        (
            View::Turn,
            Name::Throws,
            "642",
            "A whole turn is 6 dice by these rules, and “Dice thrown” has 3.",
        ),
        (View::Turn, Name::Throws, "7", "“Dice thrown” takes faces from 1 to 6, not “7”."),
        (
            View::Turn,
            Name::Players,
            "Ada, Ben",
            "“Thrown by” takes one name of up to 24 characters, with no comma.",
        ),
        (
            View::Turn,
            Name::Players,
            &"x".repeat(25),
            "“Thrown by” takes one name of up to 24 characters, with no comma.",
        ),
        (
            View::Chart,
            Name::Mark,
            "high",
            "“Scores to mark” takes a score, or a range such as 15-18, not “high”.",
        ),
        (View::Play, Name::Paper, "beige", "“Paper” takes a colour such as #c62f5e, not “beige”."),
    ] {
        let mut plan = plan("", view);
        plan.set(name, typed);
        let embed = plan.options(None).and_then(|options| Embed::new("/", options));
        assert_eq!(form::refusal(&embed.err().unwrap()), said);
    }
}

#[test]
fn a_folder_is_read_as_people_give_it() {
    for (typed, folder) in [
        (" https://example.org/boston ", Some("https://example.org/boston/")),
        ("HTTP://example.org:8080/b/index.html#view=embed", Some("HTTP://example.org:8080/b/")),
        ("example.org/boston/?utm=1", Some("https://example.org/boston/")),
        ("localhost:1313/boston", Some("http://localhost:1313/boston/")),
        ("/boston", Some("/boston/")),
        ("boston", Some("/boston/")),
        ("../boston/", Some("../boston/")),
        ("/", Some("/")),
        ("https://", None),
        ("javascript:alert(1)", None),
        ("C:\\site\\boston", None),
        ("file:///home/boston/", None),
    ] {
        assert_eq!(read_folder(typed).as_deref(), folder, "{typed}");
    }
    assert!(is_on_this_computer("http://127.0.0.1:8080/"));
    assert!(!is_on_this_computer("https://localhost.example.org/") && !is_on_this_computer("/b/"));
}

#[test]
fn clearing_names_clears_the_builders() {
    let (device, mut plan) = (Pretend::new(1), plan("game=lives&players=Ada,Ben", View::Turn));
    plan.set(Name::Players, "Cy");
    plan.set(Name::Felt, "530");
    device.store().save_builder_choices(&plan.to_keep());
    device.store().forget(Forget::Names);
    let kept = format!("{:?}", device.entries);
    assert!(kept.contains("felt=530") && !kept.contains("Ada") && !kept.contains("Cy"), "{kept}");
}
