//! An embed's own history, and handing its match on to the full game.

use std::rc::Rc;

use super::home::Home;
use super::route::Entry;
use super::{History, Screen, Session, Sitting};
use crate::options::{Link, Name, Options, wear};
use crate::store::{Place, SavedMatch, Store};
use crate::words::language;

/// A frame's history is its article's. So an embed has one of its own, of a single stored entry.
pub(super) struct EmbedHistory {
    pub frame: Rc<dyn History>,
    pub store: Store,
}

impl EmbedHistory {
    /// What the article asks for, and apart from that its looks, which may change under a match.
    fn given(&self) -> (Options, Options) {
        let given = Options::of_link(&self.frame.address());
        (given.filter(|name| !name.is_lasting()), given.filter(Name::is_lasting))
    }

    fn place(&self) -> Place {
        let (given, _) = self.given();
        self.store
            .place(&given)
            .unwrap_or(Place { address: given.to_string(), note: String::new() })
    }
}

impl History for EmbedHistory {
    fn address(&self) -> String {
        let (_, looks) = self.given();
        wear::link(&self.frame.address(), &Options::parse(&self.place().address).under(&looks))
    }

    fn note(&self) -> Option<String> {
        Some(self.place().note)
    }

    fn push(&self, note: &str, address: Option<&str>) -> bool {
        address.inspect(|_| self.replace(note, address));
        false
    }

    /// A reader who has pressed nothing has nothing stored.
    fn replace(&self, note: &str, address: Option<&str>) {
        let before = self.place();
        let bare =
            |address| Options::of_link(address).filter(|name| !name.is_lasting()).to_string();
        let place =
            Place { address: address.map_or(before.address.clone(), bare), note: note.into() };
        if place != before {
            self.store.save_place(&self.given().0, &place);
        }
    }

    fn back(&self) {}

    fn came_from_the_game(&self) -> bool {
        false
    }
}

impl Session {
    /// What an embed shows, as an address of the full game. A match under way goes as a replay, played on from its start.
    pub fn in_full_game(&self) -> Options {
        let goes_along = |sitting: &&Sitting| {
            *self.screen() == Screen::Table && sitting.is_under_way() && !sitting.is_replay()
        };
        let address = match self.sitting().filter(goes_along) {
            Some(sitting) => (self.table_with_scoring())
                .with(Name::Throws, sitting.game().throws())
                .with(Name::Answers, &sitting.answers()),
            None => self.address().clone(),
        };
        language::pinned(&address.filter(|name| !name.is_for_host() && name != Name::Lang))
    }

    /// Stores the match that an embed has handed on, and answers its table. From anywhere else it stays a replay.
    pub(super) fn take_over(&mut self, address: &Options) -> Option<Entry> {
        let answers = address.get(Name::Answers).filter(|_| self.navigator.came_from_the_game())?;
        let Link { setup, faces, .. } = Link::read(address).ok()?;
        let (id, home) = self.clear_table();
        let mut sitting = Sitting::new(id, setup.clone(), home);
        sitting.replay(&faces, None).ok()?;
        sitting.restore_answers(answers);
        let is_own = matches!(sitting.home(), Home::Link { given: 0, plays_on: true, .. });
        (is_own && sitting.is_under_way()).then_some(())?;
        let saved = sitting.to_save(self.tab, SavedMatch::time_from(self.device.now()));
        self.store.take_in(saved, &setup);
        Some(Entry { address: address.filter(|name| !name.is_replay()), table: None })
    }
}
