//! What can have the screen.

use crate::options::{OptionError, View, spell};

#[derive(Clone, Debug, PartialEq)]
pub enum Screen {
    Table,
    /// Any view but [`View::Play`].
    Page(View),
    Refused(OptionError),
}

impl Screen {
    pub fn of(view: View) -> Screen {
        if view == View::Play { Screen::Table } else { Screen::Page(view) }
    }

    pub fn view(&self) -> View {
        if let Screen::Page(view) = self { *view } else { View::Play }
    }
}

/// At most one is open, over any screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialog {
    Games,
    Record,
    Room,
    Share,
    Settings,
    Details,
    Sheet,
    EndMatch,
}

spell!(Dialog {
    Games => "games",
    Record => "record",
    Room => "room",
    Share => "share",
    Settings => "settings",
    Details => "details",
    Sheet => "sheet",
    EndMatch => "end",
});
