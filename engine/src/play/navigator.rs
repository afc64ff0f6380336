//! Where the player is: the address, the screen and the open dialog. Nothing else writes the tab's history.
//!
//! An open dialog has an entry of its own, so that Back closes it, and any other way of closing goes Back too.

use std::rc::Rc;

use super::route::{Arrival, Entry};
use super::{Device, Dialog, Screen};
use crate::options::{Name, OptionError, Options, Spelled, View, wear};
use crate::store::Store;

/// The tab's history. An entry is a whole address, and a note that only the game sees.
pub trait History {
    fn address(&self) -> String;
    /// None for an entry that the game has never been at.
    fn note(&self) -> Option<String>;
    /// With no address, the present one stays. Answers whether the browser allowed it.
    fn push(&self, note: &str, address: Option<&str>) -> bool;
    fn replace(&self, note: &str, address: Option<&str>);
    /// It is answered later, with [`super::Input::Arrive`].
    fn back(&self);
    /// Whether this page was opened from another of the game's own.
    fn came_from_the_game(&self) -> bool;
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Write {
    Replace,
    Push,
}

struct OpenDialog {
    dialog: Dialog,
    /// The address of the entry beneath its own. None if it has no entry.
    over: Option<String>,
}

pub struct Navigator {
    history: Rc<dyn History>,
    store: Store,
    device: Rc<dyn Device>,
    address: Options,
    screen: Screen,
    dialog: Option<OpenDialog>,
    /// The address of the match in hand, which waits while a page is shown.
    table: Options,
    /// The same for the last that was not a replay.
    own_table: Option<Options>,
    /// The odds page as it was left, for as long as the same table is in hand.
    odds: Option<Options>,
    /// While a dialog's entry is being left: what is to be written once that is done.
    owed: Option<Write>,
    has_arrived: bool,
}

impl Navigator {
    pub fn new(history: Rc<dyn History>, store: Store, device: Rc<dyn Device>) -> Navigator {
        Navigator {
            history,
            store,
            device,
            address: Options::default(),
            screen: Screen::Table,
            dialog: None,
            table: Options::default(),
            own_table: None,
            odds: None,
            owed: None,
            has_arrived: false,
        }
    }

    pub fn came_from_the_game(&self) -> bool {
        self.history.came_from_the_game()
    }

    pub fn address(&self) -> &Options {
        &self.address
    }

    pub fn screen(&self) -> &Screen {
        &self.screen
    }

    pub fn dialog(&self) -> Option<Dialog> {
        self.dialog.as_ref().map(|open| open.dialog)
    }

    pub fn table(&self) -> &Options {
        &self.table
    }

    pub fn own_table(&self) -> Option<&Options> {
        self.own_table.as_ref()
    }

    pub fn odds_as_left(&self) -> Option<Options> {
        Some(self.odds.as_ref()?.under(&self.address.lasting()))
    }

    /// The entry that the browser has moved to. None if that has only closed a dialog.
    pub fn arrive(&mut self) -> Option<(Entry, Arrival)> {
        let (href, note) = (self.history.address(), self.history.note());
        let (owed, over) =
            (self.owed.take(), self.dialog.as_mut().and_then(|open| open.over.take()));
        if note.is_some() && (owed.is_some() || over.as_ref() == Some(&href)) {
            self.dialog.take_if(|_| over.is_some());
            // What was changed in the dialog holds all the same.
            self.write(owed.unwrap_or(Write::Replace));
            return None;
        }
        let noted = |wanted: &str| {
            let mut parts = form_urlencoded::parse(note.as_ref()?.as_bytes());
            parts.find(|(name, _)| name == wanted).map(|(_, value)| value.into_owned())
        };
        let options = |wanted| Some(self.with_names(Options::parse(&noted(wanted)?)));
        let entry =
            Entry { address: self.with_names(Options::of_link(&href)), table: options("table") };
        let (odds, dialog) =
            (options("odds"), noted("dialog").and_then(|name| Dialog::find(&name)));
        self.dialog = None;
        if std::mem::replace(&mut self.has_arrived, true) {
            self.dialog = dialog.map(|dialog| OpenDialog { dialog, over: Some(href) });
        } else {
            self.odds = odds;
            // A reload closes a dialog, whose entry would then be in the way of Back.
            dialog.inspect(|_| self.leave_entry());
        }
        Some((entry, if note.is_some() { Arrival::Revisit } else { Arrival::Link }))
    }

    /// Marks the entry as visited. Options in a query move to the fragment, or they would cling to every later link.
    pub fn mark_visited(&mut self) {
        if !Options::mended(wear::address_parts(&self.history.address()).1).is_empty() {
            self.replace();
        } else if self.owed.is_none() {
            self.history.replace(&self.note(), None);
        }
    }

    /// Takes these as the present addresses, and writes nothing.
    pub fn enter(&mut self, address: Options, view: View, table: Options, is_replay: bool) {
        if view == View::Odds {
            self.odds = Some(address.filter(|name| !name.is_lasting() && !name.is_replay()));
        }
        if !is_replay {
            self.own_table = Some(table.clone());
        }
        (self.address, self.screen, self.table) = (address, Screen::of(view), table);
    }

    pub fn refuse(&mut self, address: Options, error: OptionError) {
        (self.address, self.screen, self.odds) = (address, Screen::Refused(error), None);
        self.table = self.address.lasting();
    }

    pub fn forget_odds(&mut self) {
        self.odds = None;
    }

    /// They may have names in them.
    pub fn forget_other_addresses(&mut self) {
        (self.own_table, self.odds) = (None, None);
    }

    /// Writes a replay's throws and its place in them.
    pub fn move_replay(&mut self, place: &Options) {
        self.table = self.table.without(Name::Step).under(place);
        self.address = self.table.clone();
        self.replace();
    }

    pub fn override_options(&mut self, options: &Options) {
        for address in [&mut self.address, &mut self.table] {
            *address = address.under(options).without_blank_language();
        }
        self.replace();
    }

    pub fn open_dialog(&mut self, dialog: Dialog) {
        let covered = self.dialog.replace(OpenDialog { dialog, over: None });
        let over = match covered {
            Some(covered) => covered.over,
            None if self.owed.is_some() => None,
            None => self.history.push("", None).then(|| self.history.address()),
        };
        self.dialog = Some(OpenDialog { dialog, over });
        self.mark_visited();
    }

    /// One with an entry stays until Back has arrived, so that nothing else can be pressed meanwhile.
    pub fn close_dialog(&mut self) {
        match self.dialog {
            Some(OpenDialog { over: Some(_), .. }) => self.leave_entry(),
            _ => self.dialog = None,
        }
    }

    /// After a move that the player made. From a dialog, the new address takes the dialog's entry.
    pub fn record_move(&mut self, is_elsewhere: bool) {
        let had_entry = self.dialog.take().is_some_and(|open| open.over.is_some());
        match (is_elsewhere, had_entry && self.owed.is_none()) {
            (true, true) => self.write(Write::Replace),
            (true, false) => self.write(Write::Push),
            (false, true) => self.leave_entry(),
            (false, false) => {}
        }
    }

    pub fn replace(&mut self) {
        self.write(Write::Replace);
    }

    /// Stores the table's names while there is room, so that no later address has to.
    pub fn keep_names(&self) {
        self.without_names(&self.table);
    }

    fn leave_entry(&mut self) {
        if self.owed.is_none() {
            self.owed = Some(Write::Replace);
            self.history.back();
        }
    }

    fn write(&mut self, write: Write) {
        if self.owed.is_some() {
            self.owed = self.owed.map(|owed| owed.max(write));
            return;
        }
        let href = self.history.address();
        // A link's entry keeps the names that it came with, for a bookmark or a reload.
        let is_as_linked = write == Write::Replace
            && Options::of_link(&href).get(Name::Players) == self.address.get(Name::Players);
        let options =
            if is_as_linked { self.address.clone() } else { self.without_names(&self.address) };
        let (note, address) = (self.note(), wear::link(&href, &options));
        match write {
            Write::Push => drop(self.history.push(&note, Some(&address))),
            Write::Replace => self.history.replace(&note, Some(&address)),
        }
    }

    /// Whatever a reload could not tell from the address.
    fn note(&self) -> String {
        let view = self.screen.view();
        let is_another_match = view.is_figure()
            || (view != View::Play && self.table != self.address.filter(|name| !name.is_of_page()));
        let table = Some(&self.table).filter(|_| is_another_match);
        let odds = self.odds.as_ref().filter(|_| view != View::Odds);
        let mut note = form_urlencoded::Serializer::new(String::new());
        for (name, options) in [("table", table), ("odds", odds)] {
            note.extend_pairs(
                options.map(|options| (name, self.without_names(options).to_string())),
            );
        }
        let open = self.dialog.as_ref().filter(|open| open.over.is_some());
        note.extend_pairs(open.map(|open| ("dialog", open.dialog.text()))).finish()
    }

    /// With the seats counted, and a tag for their names that means nothing off this device.
    fn without_names(&self, options: &Options) -> Options {
        let Some(names) = options.typed_names() else { return options.clone() };
        let tag = self.store.tag_of_names(names, || self.device.unique() as u32);
        options.without_names().with(Name::Names, &tag)
    }

    fn with_names(&self, options: Options) -> Options {
        let stored = options.get(Name::Names).and_then(|tag| self.store.names_tagged(tag));
        let counted = options.without(Name::Names);
        let named = stored.map(|names| counted.with(Name::Players, &names));
        // The count may have been changed by hand.
        named.filter(|named| named.without_names() == counted).unwrap_or(counted)
    }
}
