//! Colours, and how well one reads on another, as WCAG 2 measures it.

use std::fmt;

/// What WCAG's level AA asks of text, and of a picture.
pub const TEXT: f64 = 4.5;
pub const PICTURE: f64 = 3.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colour(pub u32);

impl Colour {
    pub const BLACK: Colour = Colour(0);
    pub const WHITE: Colour = Colour(0xffffff);

    /// Three or six hex digits, with or without `#`.
    pub fn read(text: &str) -> Option<Colour> {
        let digits = text.strip_prefix('#').unwrap_or(text);
        let (base, copies) = match digits.len() {
            3 => (0x100, 0x11),
            6 => (0x10, 1),
            _ => return None,
        };
        let add = |rgb: u32, digit: u8| Some(rgb * base + char::from(digit).to_digit(16)? * copies);
        digits.bytes().try_fold(0, add).map(Colour)
    }

    /// As an option takes it. A `#` would need escaping in a link.
    pub fn digits(self) -> String {
        format!("{:06x}", self.0)
    }

    fn channel(self, shift: u32) -> u32 {
        self.0 >> shift & 0xff
    }

    /// This colour under a veil of `other`.
    pub fn mixed(self, other: Colour, percent: u32) -> Colour {
        let mixed =
            |shift| (self.channel(shift) * (100 - percent) + other.channel(shift) * percent) / 100;
        Colour(mixed(16) << 16 | mixed(8) << 8 | mixed(0))
    }

    fn luminance(self) -> f64 {
        let light = |shift| light(self.channel(shift));
        0.2126 * light(16) + 0.7152 * light(8) + 0.0722 * light(0)
    }

    pub fn contrast(self, other: Colour) -> f64 {
        let ratio = (self.luminance() + 0.05) / (other.luminance() + 0.05);
        ratio.max(1.0 / ratio)
    }

    pub fn is_dark(self) -> bool {
        self.contrast(Colour::WHITE) >= TEXT
    }

    /// White, or black if white would not pass as text on this. One of the two always does.
    pub fn opposite(self) -> Colour {
        if self.is_dark() { Colour::WHITE } else { Colour::BLACK }
    }

    /// This colour, moved towards `safe` no further than it takes to stand out from `other`.
    pub fn against(self, other: Colour, contrast: f64, safe: Colour) -> Colour {
        let mut steps = (0..100).map(|percent| self.mixed(safe, percent));
        steps.find(|step| step.contrast(other) >= contrast).unwrap_or(safe)
    }
}

/// The light that a channel of sRGB gives off.
fn light(channel: u32) -> f64 {
    let level = f64::from(channel) / 255.0;
    if level <= 0.04045 {
        return level / 12.92;
    }
    ((level + 0.055) / 1.055).powf(2.4)
}

impl fmt::Display for Colour {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "#{}", self.digits())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_three_or_six_hex_digits_are_a_colour() {
        for given in ["#A1b", "a1b", "aa11bb", "#AA11BB"] {
            assert_eq!(Colour::read(given).unwrap().to_string(), "#aa11bb");
        }
        for given in ["red", "12", "1234", "#12345678", "##123", "+12", "12g", "é1", "123;}a"] {
            assert_eq!(Colour::read(given), None, "{given}");
        }
    }

    #[test]
    fn contrast_is_wcags() {
        assert!((Colour::BLACK.contrast(Colour::WHITE) - 21.0).abs() < 1e-9);
        // The lightest grey that passes on white.
        assert!(Colour(0x767676).contrast(Colour::WHITE) > TEXT);
        assert!(Colour(0x777777).contrast(Colour::WHITE) < TEXT);
    }
}
