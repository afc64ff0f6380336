//! Every message in `engine/messages/en`, as `build.rs` has compiled it.

#![allow(non_camel_case_types, reason = "a message has one name, in Fluent and in Rust")]

use Piece::*;

use super::numbers::grouped;
use crate::game::Stage;
use crate::options::Spelled;

include!(concat!(env!("OUT_DIR"), "/messages.rs"));

/// A whole message: `say!(round_of, round = 2, rounds)`. A bare argument is the variable of its name.
#[macro_export]
macro_rules! say {
    ($message:ident $(, $argument:ident $(= $value:expr)?)* $(,)?) => {
        $crate::words::messages::$message { $($argument: &$crate::say!(@ $argument $($value)?)),* }.text()
    };
    (@ $argument:ident) => { $argument };
    (@ $argument:ident $value:expr) => { $value };
}

pub trait Argument {
    fn written(&self) -> String;

    /// Whether it picks the variant with this key.
    fn is(&self, key: &str) -> bool {
        self.written() == key
    }
}

enum Piece {
    Text(&'static str),
    /// These three hold the place of an argument.
    Value(u8),
    Number(u8),
    /// The last variant is the default.
    Choice(u8, &'static [(&'static str, &'static [Piece])]),
}

fn render(pieces: &[Piece], arguments: &[&dyn Argument]) -> String {
    let argument = |place: u8| arguments[usize::from(place)];
    let piece = |piece: &Piece| match *piece {
        Text(text) => text.into(),
        Value(place) => argument(place).written(),
        Number(place) => argument(place).written().parse().map(grouped).unwrap_or_default(),
        Choice(place, variants) => {
            let chosen = variants.iter().find(|(key, _)| argument(place).is(key));
            chosen.or(variants.last()).map(|(_, text)| render(text, arguments)).unwrap_or_default()
        }
    };
    pieces.iter().map(piece).collect()
}

macro_rules! numbers {
    ($($number:ty),+) => {$(
        impl Argument for $number {
            fn written(&self) -> String {
                self.to_string()
            }

            fn is(&self, key: &str) -> bool {
                self.written() == key || (*self == 1 && key == "one")
            }
        }
    )+};
}
numbers!(u8, u64, usize);

impl Argument for String {
    fn written(&self) -> String {
        self.clone()
    }
}

impl Argument for &str {
    fn written(&self) -> String {
        self.to_string()
    }
}

/// A choice picks a variant by its spelling in links, and a `bool` by `on` or `off`.
impl<T: Spelled> Argument for T {
    fn written(&self) -> String {
        self.text().into()
    }
}

crate::options::spell!(Stage {
    RollOff => "roll-off",
    Round => "round",
    TieBreak => "tie-break",
    ExtraRound => "extra-round",
});

#[cfg(test)]
mod tests {
    use std::fs;
    use std::path::Path;

    fn all_text(folder: &Path) -> String {
        let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
        let text = |path: std::path::PathBuf| match path.is_dir() {
            true => all_text(&path),
            false => fs::read_to_string(path).unwrap(),
        };
        entries.map(text).collect()
    }

    #[test]
    fn arguments_pick_variants_and_are_never_read_as_anything_but_text() {
        assert_eq!(say!(turn_count, turns = 1u64), "1 turn");
        assert_eq!(say!(turn_count, turns = 12_345u64), "12,345 turns");
        assert_eq!(say!(room_remove, count = 0usize), "Remove");
        assert_eq!(say!(quoted, text = "{ $text } <b>"), "“{ $text } <b>”");
    }

    #[test]
    fn every_message_is_used() {
        let engine = Path::new(env!("CARGO_MANIFEST_DIR"));
        let code = all_text(&engine.join("src")) + &all_text(&engine.join("../src"));
        let said: Vec<&str> = (code.split("say!(").skip(1))
            .filter_map(|call| call.split([',', ')']).next().map(str::trim))
            .collect();
        let messages = all_text(&engine.join("messages/en"));
        let names = messages.lines().filter(|line| line.starts_with(char::is_alphabetic));
        let mut unused: Vec<&str> = names.filter_map(|line| line.split(' ').next()).collect();
        assert!(unused.len() > 400);
        unused.retain(|name| !said.contains(name));
        assert_eq!(unused, [""; 0]);
    }
}
