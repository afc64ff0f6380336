//! What the table's wasm and the pages' say to each other. It crosses as text, through static/loader.js.

use crate::options::{Options, Spelled, spell};
use crate::store::Forget;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialog {
    Games,
    Record,
    Room,
    Share,
    Settings,
    Details,
    Embed,
    Sheet,
    EndMatch,
}

// A control opens one by having its word in `data-open`.
spell!(Dialog {
    Games => "games",
    Record => "record",
    Room => "room",
    Share => "share",
    Settings => "settings",
    Details => "details",
    Embed => "embed",
    Sheet => "sheet",
    EndMatch => "end",
});

/// What the table wants of the pages. The default is nothing.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Request {
    /// The page's address, which may name a view, or be wrong.
    pub address: Options,
    /// The preferences in force, and the match in hand with all its throws. A replay has a `step`.
    pub table: Options,
    pub dialog: Option<Dialog>,
}

impl Request {
    pub fn to_text(&self) -> [String; 3] {
        let dialog = self.dialog.map_or("", Dialog::text);
        [self.address.to_string(), self.table.to_string(), dialog.into()]
    }

    pub fn from_text([address, table, dialog]: [&str; 3]) -> Request {
        let (address, table) = (Options::parse(address), Options::parse(table));
        Request { address, table, dialog: Dialog::find(dialog) }
    }
}

/// What the pages want of the table.
#[derive(Clone, Debug, PartialEq)]
pub enum Reply {
    Open(Dialog),
    Close,
    /// Go to this game.
    Go(Options),
    /// Swap the page's address in place.
    Amend(Options),
    /// Settings that the player chose.
    Choose(Options),
    /// The record or the settings have changed in storage.
    Refresh,
    /// This has been cleared from storage.
    Forget(Forget),
    EndMatch,
}

impl Reply {
    /// A name, and what goes with it.
    pub fn to_text(&self) -> (&'static str, String) {
        match self {
            Reply::Open(dialog) => ("open", dialog.text().into()),
            Reply::Close => ("close", String::new()),
            Reply::Go(game) => ("go", game.to_string()),
            Reply::Amend(address) => ("amend", address.to_string()),
            Reply::Choose(settings) => ("choose", settings.to_string()),
            Reply::Refresh => ("refresh", String::new()),
            Reply::Forget(forgotten) => ("forget", forgotten.text().into()),
            Reply::EndMatch => ("end-match", String::new()),
        }
    }

    pub fn from_text(name: &str, detail: &str) -> Option<Reply> {
        Some(match name {
            "open" => Reply::Open(Dialog::find(detail)?),
            "close" => Reply::Close,
            "go" => Reply::Go(Options::parse(detail)),
            "amend" => Reply::Amend(Options::parse(detail)),
            "choose" => Reply::Choose(Options::parse(detail)),
            "refresh" => Reply::Refresh,
            "forget" => Reply::Forget(Forget::find(detail)?),
            "end-match" => Reply::EndMatch,
            _ => return None,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_message_crosses_unchanged() {
        let options = Options::parse("players=A%26B,%E6%9D%8E&throws=642");
        let with_options =
            [Reply::Go, Reply::Amend, Reply::Choose].map(|reply| reply(options.clone()));
        let replies = (Dialog::VALUES.iter().copied().map(Reply::Open))
            .chain(Forget::VALUES.iter().copied().map(Reply::Forget))
            .chain(with_options)
            .chain([Reply::Close, Reply::Refresh, Reply::EndMatch]);
        for reply in replies {
            let (name, detail) = reply.to_text();
            assert_eq!(Reply::from_text(name, &detail), Some(reply));
        }
        let whole = Request {
            address: Options::parse("dice=9"),
            table: options,
            dialog: Some(Dialog::Sheet),
        };
        for request in [whole, Request::default()] {
            assert_eq!(
                Request::from_text(request.to_text().each_ref().map(String::as_str)),
                request
            );
        }
    }
}
