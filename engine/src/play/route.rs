//! What an address means: which match is in hand, and whether the table or a page is shown.

use std::rc::Rc;

use crate::options::{Link, Name, OptionError, Options, View};

/// A place in the tab's history.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Entry {
    pub address: Options,
    /// Behind a page, the address of the match in hand. The odds page may be showing other rules.
    pub table: Option<Options>,
}

/// How an entry was reached, which says whether a finished match there is shown or played again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrival {
    Link,
    /// A reload, Back or Forward.
    Revisit,
}

#[derive(Debug, PartialEq)]
pub struct Route {
    pub view: View,
    /// The address of the match in hand, and what it asks for.
    pub table: Options,
    pub link: Link,
}

impl Route {
    pub fn of(entry: &Entry, settings: &Options) -> Result<Route, OptionError> {
        let is_figure = entry.address.choice_or(Name::View, View::Play).is_figure();
        let address = if is_figure { entry.address.with_rival() } else { entry.address.clone() };
        let mut link = Link::read(&address)?;
        let (view, mut table) = (link.view, entry.address.filter(|name| !name.is_of_page()));
        if view.takes_mark() {
            address.mark()?;
        }
        if let Some(behind) = entry.table.as_ref().filter(|_| view != View::Play) {
            (link, table) = (Link::read(behind)?, behind.clone());
        } else if is_figure {
            // A figure's throws are of a turn and not of a match, and a lone name is no table.
            let is_table = address == entry.address;
            table = table.filter(|name| name.is_lasting() || (is_table && !name.is_replay()));
            link = Link::read(&table)?;
        }
        if link.setup.is_classic() && link.faces.is_empty() {
            link.setup = Rc::new(settings.under(&table).setup()?);
        }
        Ok(Route { view, table, link })
    }

    /// Whether the address leaves it to the device which match to show.
    pub fn is_plain(&self) -> bool {
        self.link.faces.is_empty() && self.table.filter(Name::is_setup).is_empty()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn route(address: &str, table: Option<&str>) -> Route {
        let entry = Entry { address: Options::parse(address), table: table.map(Options::parse) };
        Route::of(&entry, &Options::parse("scoring=multiplication")).unwrap()
    }

    #[test]
    fn only_a_classic_match_of_ones_own_takes_the_remembered_scoring() {
        for (address, scoring) in [
            ("", "multiplication"),
            ("view=rules&practice=on", "multiplication"),
            ("scoring=addition", "addition"),
            ("throws=642", "addition"),
            ("game=lives", "addition"),
        ] {
            let setup = route(address, None).link.setup;
            assert_eq!(Options::full(&setup).get(Name::Scoring), Some(scoring), "{address}");
        }
    }

    #[test]
    fn a_page_has_its_entrys_match_behind_it_or_else_the_one_that_it_names() {
        for (address, behind, view, table) in [
            ("keep=low&view=odds", Some("throws=642"), View::Odds, "throws=642"),
            ("game=lives&view=rules", None, View::Rules, "game=lives"),
            ("game=lives&view=turn&throws=642513", None, View::Turn, "game=lives"),
            ("view=chart&players=Ada&theme=dark", None, View::Chart, "theme=dark"),
            ("game=lives", Some("game=race"), View::Play, "game=lives"),
        ] {
            let route = route(address, behind);
            assert_eq!((route.view, route.table.to_string().as_str()), (view, table));
        }
    }
}
