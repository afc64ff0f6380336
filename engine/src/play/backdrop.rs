//! What a page or a dialog is shown over: the address, the settings in force, and the match in hand.

use std::rc::Rc;

use super::{Dialog, Screen, Session};
use crate::game::Game;
use crate::options::{MAX_LINK_FACES, Name, Options, Preferences, View};
use crate::rules::Setup;

pub struct Backdrop {
    pub address: Options,
    pub view: View,
    pub dialog: Option<Dialog>,
    pub preferences: Preferences,
    pub asked_language: String,
    pub is_embedded: bool,
    pub is_replay: bool,
    /// The match with all its throws. A refused address has none.
    pub game: Option<Rc<Game>>,
    /// The same as far as the table shows it.
    pub shown_game: Option<Rc<Game>>,
}

impl Session {
    /// None while neither a page nor a dialog is open.
    pub fn backdrop(&self) -> Option<Backdrop> {
        let sitting = self.sitting();
        (self.dialog().is_some() || matches!(self.screen(), Screen::Page(_))).then(|| Backdrop {
            address: self.address().clone(),
            view: self.screen().view(),
            dialog: self.dialog(),
            preferences: self.preferences(),
            asked_language: self.asked_language().into(),
            is_embedded: self.is_embedded(),
            is_replay: sitting.is_some_and(|sitting| sitting.is_replay()),
            game: sitting.map(|sitting| sitting.whole_game().clone().into()),
            shown_game: sitting.map(|sitting| sitting.game().clone().into()),
        })
    }
}

impl Backdrop {
    /// That of the match in hand.
    pub fn setup(&self) -> Option<Rc<Setup>> {
        self.game.as_ref().map(|game| game.setup().clone())
    }

    /// The rules on the screen: those of the odds page if it is open, or else the match's.
    pub fn setup_on_screen(&self) -> Option<Rc<Setup>> {
        match self.view {
            View::Odds => self.address.setup().ok().map(Rc::new),
            _ => self.setup(),
        }
    }

    /// The options that show somebody else these rules, on this page.
    pub fn shared_options(&self) -> Options {
        if self.view.is_figure() {
            return self.address.filter(|name| !name.is_lasting());
        }
        if self.view == View::Teach {
            return self.address.filter(|name| matches!(name, Name::View | Name::Plan));
        }
        let rules = self.setup_on_screen().map(|setup| Options::brief(&setup));
        let is_of_page =
            |name: Name| (name.is_of_page() || name == Name::Reveal) && self.view != View::Play;
        rules.unwrap_or_default().under(&self.address.filter(is_of_page))
    }

    /// The match in hand, once it has a throw.
    pub fn begun_game(&self) -> Option<Rc<Game>> {
        self.game.clone().filter(|game| game.throw_count() > 0)
    }

    /// The same, if a link can hold it.
    pub fn linkable_game(&self) -> Option<Rc<Game>> {
        self.begun_game().filter(|game| game.throws().len() - game.throw_count() < MAX_LINK_FACES)
    }

    /// Whether a result or a replay is on the table.
    pub fn shows_a_match(&self) -> bool {
        self.view == View::Play
            && self.linkable_game().is_some_and(|game| game.is_over() || self.is_replay)
    }
}
