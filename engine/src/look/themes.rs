//! The game's own colours, light and dark. The build hands them to the style sheets.

use super::{Colour, Page, badges};

pub const GOLD: Colour = Colour(0xf2bd4b);
pub const IVORY: Colour = Colour(0xfdf8ec);
pub const PIP: Colour = Colour(0x231f1a);
/// The side of a die that lies flat.
pub const DIE_EDGE: Colour = Colour(0xbcae8e);

/// Ivory is warm in the shade, where black would turn it grey.
const IVORY_SHADOW: Colour = Colour(0x4a3405);

pub struct OwnTheme {
    pub page: Page,
    pub felt: Colour,
}

pub const LIGHT: OwnTheme = OwnTheme {
    page: Page {
        paper: Colour(0xf6f0e2),
        card: Colour(0xfffcf4),
        wash: Colour(0xf6dea6),
        ink: Colour(0x26211a),
        faint: Colour(0x645a49),
        bar: Colour(0x1d6b4f),
        alarm: Colour(0xa1281b),
        rule: Colour(0xe0d6bf),
        edge: Colour(0x857a65),
    },
    felt: Colour(0x155a45),
};

pub const DARK: OwnTheme = OwnTheme {
    page: Page {
        paper: Colour(0x121715),
        card: Colour(0x1c2320),
        wash: Colour(0x4a3d1c),
        ink: Colour(0xefe8d8),
        faint: Colour(0xb0aa99),
        bar: Colour(0x58b48e),
        alarm: Colour(0xff9c8f),
        rule: Colour(0x303a35),
        edge: Colour(0x7d857c),
    },
    felt: Colour(0x104536),
};

pub(super) fn declarations(tokens: &[(&str, Colour)]) -> String {
    tokens.iter().map(|(name, colour)| format!("--{name}:{colour};")).collect()
}

impl Page {
    pub(super) fn style(&self) -> String {
        // "only" turns down a browser's automatic darkening, which greys the dice.
        let scheme = if self.paper.is_dark() { "dark" } else { "only light" };
        let colours = declarations(&[
            ("paper", self.paper),
            ("card", self.card),
            ("wash", self.wash),
            ("ink", self.ink),
            ("faint", self.faint),
            ("bar", self.bar),
            ("alarm", self.alarm),
            ("rule", self.rule),
            ("edge", self.edge),
        ]);
        format!("color-scheme:{scheme};{colours}")
    }
}

/// The dark theme is written twice, since `light-dark()` is too new for the browsers that schools keep.
/// It is for screens alone: a printer would leave out its ground, and keep its pale ink.
pub fn style_sheet() -> String {
    let [light, dark] =
        [LIGHT, DARK].map(|theme| theme.page.style() + &declarations(&[("felt", theme.felt)]));
    let dice = declarations(&[("ivory", IVORY), ("pip", PIP), ("accent", GOLD)])
        + &badges::die_shades(IVORY, IVORY_SHADOW);
    // For paper and for ivory, which are light in any theme.
    let inks = declarations(&[("light-bar", LIGHT.page.bar), ("light-alarm", LIGHT.page.alarm)]);
    format!(
        ":root{{{light}{dice}{inks}}}@media screen{{:root[data-theme=dark]{{{dark}}}}}\
        @media screen and (prefers-color-scheme:dark){{:root:not([data-theme=light]){{{dark}}}}}"
    )
}
