//! A seeded walk through links, replays, pages, dialogs, reloads, Back and a second tab.
//!
//! Beside it runs a plain model: the throws of every match that has been played, by its id.

use std::collections::BTreeMap;
use std::rc::Rc;

use crate::game::Game;
use crate::options::{Name, Options, Spelled, View};
use crate::play::{Change, Dialog, Input, Screen, Step};
use crate::testing::pretend::{Pretend, play_again};
use crate::testing::tab::Tab;

const OWN: [&str; 8] = [
    "",
    "scoring=multiplication",
    "practice=on",
    "game=single-turn&players=Ada,Ben",
    "game=single-turn&players=Ada,Ben&scoring=multiplication",
    "game=race&finish=at-once&target=20&players=2&computers=2",
    "game=lives&lives=1&players=3&real-dice=on",
    "game=best-of-five&target=2",
];
const OTHERS: [&str; 6] = [
    "throws=642-51-3",
    "throws=642-51&step=1",
    "view=rules",
    "game=lives&view=odds",
    "dice=9",
    "throws=64",
];

struct Walk {
    device: Rc<Pretend>,
    tabs: [Tab; 2],
    played: BTreeMap<u64, Game>,
}

impl Walk {
    fn pick<'a, T>(&self, among: &'a [T]) -> Option<&'a T> {
        among.get(self.device.random() as usize % among.len().max(1))
    }

    /// Any game, or the replay of a match, finished or not, that has been played.
    fn link(&self) -> Options {
        let replay = |game: &Game| Options::brief(game.setup()).with(Name::Throws, game.throws());
        let replays: Vec<Options> = self.played.values().rev().take(3).map(replay).collect();
        let links: Vec<Options> =
            OWN.iter().chain(&OTHERS).map(|link| Options::parse(link)).chain(replays).collect();
        self.pick(&links).unwrap().clone()
    }

    /// Only here may a match change, and only by going on from where it was.
    fn play(&mut self, tab: usize) {
        let tab = &mut self.tabs[tab];
        tab.handle(Input::Refresh(Change::Matches));
        if tab.dialog().is_some() || *tab.screen() != Screen::Table {
            return;
        }
        tab.play_to(tab.game().throw_count() + 1 + self.device.random() as usize % 9);
        let sitting = tab.sitting().unwrap();
        if !sitting.is_replay() {
            let before = self.played.insert(sitting.id(), sitting.game().clone());
            assert!(
                before.is_none_or(|before| sitting.game().throws().starts_with(before.throws()))
            );
        }
    }

    fn wander(&mut self, tab: usize) {
        let (link, luck) = (self.link(), self.device.random() % 16);
        let view = *self.pick(View::VALUES).unwrap();
        let dialog = *self.pick(Dialog::VALUES).unwrap();
        let step = *self.pick(&[Step::First, Step::Back, Step::Forward, Step::Last]).unwrap();
        let tab = &mut self.tabs[tab];
        let held = |tab: &Tab| {
            tab.sitting()
                .filter(|sitting| sitting.is_replay())
                .map(|sitting| sitting.game().clone())
        };
        let (replay, scene) = (held(tab), tab.scene().filter(|_| tab.dialog().is_none()));
        match luck {
            0 | 1 => tab.follow(&link.to_string()),
            2 | 3 => drop(tab.travel(-1)),
            4 => drop(tab.travel(1)),
            5 => tab.open_dialog(dialog),
            6 => tab.handle(Input::Refresh(Change::Missed)),
            7 => {
                tab.open_dialog(Dialog::Games);
                tab.handle(Input::Go(link));
            }
            8..=10 => {
                match luck {
                    8 => tab.reload(),
                    _ if tab.dialog().is_some() => tab.back(),
                    9 if tab.screen().view() == View::Odds => {
                        tab.handle(Input::Amend(Options::parse("dice=4&view=odds")))
                    }
                    _ => tab.show(view),
                }
                assert!(replay.is_none() || held(tab) == replay, "a replay lost its place");
            }
            _ => match scene {
                Some(scene) if luck == 11 && scene.offer.is_some() => {
                    tab.handle(Input::Go(scene.offer.unwrap().address))
                }
                Some(scene) if luck == 12 && scene.replay.is_some() => {
                    tab.handle(Input::LeaveReplay);
                    assert!(!tab.sitting().unwrap().is_replay());
                }
                Some(_) if luck == 13 => tab.handle(Input::Step(step)),
                Some(_) if luck == 14 => tab.handle(Input::ToggleScoring),
                Some(_) => play_again(&mut tab.session),
                None => {}
            },
        }
        let written = Options::parse(&tab.link()).without(Name::Names);
        assert_eq!(written.without_names(), tab.address().without_names());
    }

    /// Answers how many matches are in progress.
    fn check(&self) -> usize {
        // Opening a match can write to storage, so this looks at a copy.
        let copy = Pretend::new(0);
        copy.entries.replace(self.device.entries.borrow().clone());
        let store = copy.store();
        let (finished, waiting): (Vec<_>, Vec<_>) =
            self.played.iter().partition(|(_, game)| game.is_over());

        let results =
            store.results().into_iter().map(|result| (result.id, result.faces().to_vec()));
        let history = store
            .replay(&store.history())
            .into_iter()
            .map(|saved| (saved.id, saved.game().unwrap().faces()));
        let mut counted: Vec<_> = results.chain(history).collect();
        counted.sort_by_key(|(id, _)| *id);
        assert_eq!(
            counted,
            finished.iter().map(|(id, game)| (**id, game.faces())).collect::<Vec<_>>()
        );

        let listed = store.waiting();
        assert_eq!(listed.len(), waiting.len());
        for (id, game) in &waiting {
            let saved = listed.iter().find(|saved| saved.id == **id).expect("Games lists it");
            let saved = store.load(saved).unwrap();
            let resumed = Tab::open(&copy, &Options::brief(&saved.setup().unwrap()).to_string());
            assert_eq!(resumed.game(), *game);
        }
        waiting.len()
    }
}

#[test]
fn no_match_in_progress_becomes_unreachable_changes_or_is_counted_twice() {
    for seed in 1..=4 {
        let device = Pretend::new(seed);
        let tabs = [(); 2].map(|()| Tab::open(&device, ""));
        let mut walk = Walk { device, tabs, played: BTreeMap::new() };
        let (mut most_waiting, mut checked) = (0, None);
        for _ in 0..1500 {
            let tab = walk.device.random() as usize % 2;
            match walk.device.random() % 4 {
                0 => walk.play(tab),
                _ => walk.wander(tab),
            }
            let state = Some((walk.device.entries.borrow().clone(), walk.played.clone()));
            if state != checked {
                most_waiting = most_waiting.max(walk.check());
                checked = state;
            }
        }
        let finished = walk.played.values().filter(|game| game.is_over()).count();
        assert!(most_waiting >= 5 && finished >= 10, "seed {seed} tried too little");

        let classic = walk.played.values().filter(|game| game.setup().is_classic());
        let decided = classic.filter_map(|game| game.outcome()?.winners.sole()).count();
        for tab in &mut walk.tabs {
            tab.handle(Input::Refresh(Change::Everything));
            assert_eq!(tab.record().wins + tab.record().losses, decided);
        }
    }
}
