//! A colour and a token for each seat, so that nobody has to read whose turn it is.

use super::themes::declarations;
use super::{Colour, PIP};
use crate::rules::Setup;

/// Red, blue, yellow, purple, green, orange, aqua and pink. All are light, to stand out on the felt and take dark pips.
pub(super) const COLOURS: [Colour; 8] = [
    Colour(0xff7662),
    Colour(0x62b0ff),
    Colour(0xffd43b),
    Colour(0xc493ff),
    Colour(0x92dd5c),
    Colour(0xffa53d),
    Colour(0x5fe0dc),
    Colour(0xffa6d5),
];

/// On a square of side 24: a heart, a star, a triangle, a moon, a clover, a bolt, a fish, a house, a drop and a ring.
const TOKENS: [&str; 10] = [
    "M12 21.5C6 17 2.5 13.5 2.5 9.2a5 5 0 0 1 9.5-2.2 5 5 0 0 1 9.5 2.2c0 4.3-3.5 7.8-9.5 12.3z",
    "M12 1.5l3 6.8 7.4.7-5.6 5 1.6 7.2L12 17.4l-6.4 3.8L7.2 14 1.6 9 9 8.3z",
    "M12 2l9.5 16.5h-19z",
    "M11 2.5A9.6 9.6 0 1 0 21.3 14.6 7.8 7.8 0 0 1 11 2.5z",
    "M8.2 8.2a4.2 4.2 0 1 1 7.6 0 4.2 4.2 0 1 1 0 7.6 4.2 4.2 0 1 1-7.6 0 4.2 4.2 0 1 1 0-7.6z",
    "M14.5 1.5 4.5 14h6l-1 8.5 10-12.5h-6z",
    "M22.5 12C19 4.5 11 4.5 7 10L2 6.5v11L7 14c4 5.5 12 5.5 15.5-2z",
    "M12 2l10 9.5h-3V20h-4.7v-5.5H9.7V20H5v-8.5H2z",
    "M12 1.5c4 5.5 7 9 7 13a7 7 0 0 1-14 0c0-4 3-7.5 7-13z",
    "M12 3a9 9 0 0 0 0 18 9 9 0 0 0 0-18zm0 4.5a4.5 4.5 0 0 1 0 9 4.5 4.5 0 0 1 0-9z",
];

/// Eight colours and ten tokens come round together only after forty seats, which is the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Badge(pub usize);

impl Badge {
    /// One person among computers has no need of one.
    pub fn of(setup: &Setup, seat: usize) -> Option<Badge> {
        (setup.people().count() > 1).then_some(Badge(seat))
    }

    /// For `data-colour`.
    pub fn colour(self) -> usize {
        self.0 % COLOURS.len()
    }

    pub fn token(self) -> &'static str {
        TOKENS[self.0 % TOKENS.len()]
    }
}

/// A die's top, its edges and its two sides.
pub(super) fn die_shades(top: Colour, shadow: Colour) -> String {
    let [edge, lit, shaded] = [11, 20, 32].map(|percent| top.mixed(shadow, percent));
    declarations(&[("die-top", top), ("die-edge", edge), ("die-lit", lit), ("die-shaded", shaded)])
}

pub fn seat_styles() -> String {
    let rule = |(place, &colour): (usize, &Colour)| {
        let lip = colour.mixed(Colour::BLACK, 36);
        let seat = declarations(&[("seat", colour), ("on-seat", PIP), ("seat-lip", lip)]);
        format!("[data-colour=\"{place}\"]{{{seat}{}}}", die_shades(colour, Colour::BLACK))
    };
    COLOURS.iter().enumerate().map(rule).collect()
}
