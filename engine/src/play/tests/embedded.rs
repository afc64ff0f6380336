use crate::options::{Name, View};
use crate::play::{Input, Step};
use crate::store::{Forget, Shelf};
use crate::testing::pretend::Pretend;
use crate::testing::tab::Tab;

const GAMES: [&str; 5] = [
    "",
    "game=lives&players=Ada,Ben,Cy&computers=3",
    "practice=pick",
    "game=table&players=2&first=seat&real-dice=on",
    "game=chase&scoring=multiplication",
];

fn embed(device: &std::rc::Rc<Pretend>, options: &str) -> Tab {
    Tab::open(device, &format!("embed=on&pace=instant&{options}"))
}

#[test]
fn an_embed_that_is_only_looked_at_stores_nothing() {
    for options in
        GAMES.iter().chain(&["view=odds", "throws=642"]).filter(|it| !it.contains("chase"))
    {
        let device = Pretend::new(1);
        embed(&device, options);
        assert_eq!((device.keys(), device.of_article.keys()), (vec![], vec![]), "{options}");
    }
}

#[test]
fn a_reload_in_other_colours_finds_the_match_and_the_device_is_left_alone() {
    for options in GAMES {
        let device = Pretend::new(2);
        let mut tab = embed(&device, &format!("{options}&paper=fff"));
        tab.play_to(7);
        let again = embed(&device, &format!("{options}&paper=000"));
        assert_eq!(again.game().throws(), tab.game().throws(), "{options}");
        assert_eq!(again.address().get(Name::Paper), Some("000"));
        assert!(device.keys().is_empty() && tab.entries() == 1, "{options}");
    }
}

#[test]
fn a_reload_finds_whatever_the_reader_went_on_to() {
    let device = Pretend::new(3);
    let mut toggled = embed(&device, "");
    toggled.handle(Input::ToggleScoring);
    let mut from_odds = embed(&device, "view=odds&game=low");
    from_odds.show(View::Play);
    let mut replay = embed(&device, "throws=642-51-3");
    replay.handle(Input::Step(Step::Back));
    for (mut tab, throws) in [(toggled, 4), (from_odds, 6), (replay, 2)] {
        tab.play_to(throws);
        let before = (tab.game().setup().clone(), tab.game().throws().to_string());
        tab.reload();
        assert_eq!((tab.game().setup().clone(), tab.game().throws().to_string()), before);
        assert!(tab.scene().is_some() && tab.game().throw_count() >= throws);
    }
}

#[test]
fn a_result_counts_once_and_erasing_the_full_game_leaves_an_embeds_match() {
    let device = Pretend::new(4);
    let mut tab = embed(&device, "");
    tab.finish();
    tab.reload();
    assert!(tab.game().is_over());
    assert_eq!(device.store().results().len(), 1);
    tab.handle(Input::NewMatch);
    tab.play_to(2);
    device.store().forget(Forget::Everything);
    tab.handle(Input::Forget(Forget::Everything));
    tab.reload();
    assert_eq!((tab.game().throw_count(), tab.record()), (2, Default::default()));
}

#[test]
fn the_full_game_takes_over_a_match_as_its_own() {
    for options in GAMES {
        let (article, own_site) = (Pretend::new(5), Pretend::new(6));
        let mut tab = embed(&article, options);
        tab.play_to(7);
        tab.handle(Input::Roll);
        let mut full = tab.open_full_game(&own_site);
        let [here, there] = [&tab, &full].map(|tab| tab.sitting().unwrap());
        assert_eq!(
            (there.game().throws(), there.answers()),
            (here.game().throws(), here.answers())
        );
        assert!(!there.is_replay() && !full.link().contains("throws"), "{options}");
        full.finish();
        let store = own_site.store();
        assert_eq!(store.results().len() + store.history().len(), 1, "{options}");
    }
}

#[test]
fn taking_over_loses_no_match_and_makes_no_second_copy() {
    let (article, own_site) = (Pretend::new(7), Pretend::new(8));
    let mut own = Tab::open(&own_site, "pace=instant");
    own.play_to(2);
    let mut tab = embed(&article, "");
    tab.play_to(1);
    tab.open_full_game(&own_site);
    tab.play_to(2);
    let mut full = tab.open_full_game(&own_site);
    assert_eq!(full.game().throws(), tab.game().throws());
    full.play_to(8);
    assert_eq!(tab.open_full_game(&own_site).game().throws(), full.game().throws());
    let store = own_site.store();
    let waiting: Vec<_> = store.waiting().iter().map(|it| store.load(it).unwrap().throws).collect();
    assert_eq!(waiting, [full.game().throws(), own.game().throws()]);
}

#[test]
fn the_same_link_from_anywhere_else_plays_on_and_is_never_counted() {
    let (article, own_site) = (Pretend::new(9), Pretend::new(10));
    let mut tab = embed(&article, "");
    tab.play_to(8);
    let mut pasted = Tab::open(&own_site, &tab.in_full_game().to_string());
    assert_eq!(pasted.game().throws(), tab.game().throws());
    pasted.finish();
    let mut replay = embed(&article, "throws=666-66-6");
    replay.play_to(8);
    replay.open_full_game(&own_site).finish();
    assert!(own_site.store().results().is_empty());
}
