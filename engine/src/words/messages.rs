//! Every message in `engine/messages`, as `engine/build` has compiled it.

#![allow(non_camel_case_types, reason = "a message has one name, in Fluent and in Rust")]

use super::numbers::grouped;
use super::{direction, language};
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

    /// Whether it picks the variant with this key: its own spelling, or a number's plural form.
    fn is(&self, key: &str) -> bool {
        let written = self.written();
        written == key || written.parse().is_ok_and(|number| language::plural_form(number) == key)
    }
}

/// The message at this place in the catalogue of the language in use, or else in `english`.
fn say(place: usize, english: &str, arguments: &[&dyn Argument]) -> String {
    let translation = language::translation();
    let pattern = translation.as_ref().and_then(|own| own.pattern(place)).unwrap_or(english);
    let argument = |place: &str| arguments.get(place.parse::<usize>().ok()?);
    let holds = |condition: &str| {
        condition.split_at_checked(1).and_then(|(place, key)| Some(argument(place)?.is(key)))
    };
    let chosen = pattern.split('\n').find_map(|variant| {
        let mut parts = variant.rsplit('\t');
        parts.next().filter(|_| parts.all(|condition| holds(condition) == Some(true)))
    });
    // Text and arguments come by turns.
    let pieces = chosen.unwrap_or_default().split(['{', '}']).enumerate();
    let piece = |(turn, piece): (usize, &str)| match piece.strip_prefix('#') {
        _ if turn % 2 == 0 => Some(piece.into()),
        Some(place) => argument(place)?.written().parse().ok().map(grouped),
        None => Some(direction::in_sentence(argument(piece)?.written())),
    };
    pieces.filter_map(piece).collect()
}

macro_rules! numbers {
    ($($number:ty),+) => {$(
        impl Argument for $number {
            fn written(&self) -> String {
                self.to_string()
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
