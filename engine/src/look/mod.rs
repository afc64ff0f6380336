//! A host's colours and font, and all the shades that follow from them. Any text passes WCAG AA.

mod badges;
mod colour;
pub mod heights;
mod pips;
pub mod solid;
#[cfg(test)]
mod tests;
pub mod themes;

pub use badges::{Badge, seat_styles};
pub use colour::Colour;
use colour::{PICTURE, TEXT};
pub use pips::{pip_path, pip_spots};
use themes::{DARK, LIGHT, declarations};
pub use themes::{DIE_EDGE, GOLD, IVORY, PIP};

/// Red enough to be told from the ink on any paper.
const ALARM: Colour = Colour(0xc8321c);

/// The most, in percent, by which the style sheet's lamp lightens the felt, and its shadows darken it.
const LAMP: u32 = 13;
const SHADOW: u32 = 27;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Font {
    Sans,
    Serif,
}

/// What the host gave.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Look {
    pub accent: Option<Colour>,
    pub felt: Option<Colour>,
    pub paper: Option<Colour>,
    pub ink: Option<Colour>,
    pub font: Option<Font>,
}

/// The colours off the felt. Paper, card and wash are grounds for ink, faint, bar and alarm.
pub struct Page {
    pub paper: Colour,
    card: Colour,
    pub wash: Colour,
    pub ink: Colour,
    pub faint: Colour,
    bar: Colour,
    pub alarm: Colour,
    pub rule: Colour,
    pub edge: Colour,
}

/// The felt, and the two colours that are written on it.
pub struct Cloth {
    pub felt: Colour,
    pub chalk: Colour,
    pub gold: Colour,
}

impl Look {
    /// None if the theme is left to decide.
    pub fn page(&self) -> Option<Page> {
        self.paper.or(self.ink).map(|_| self.page_or_white())
    }

    pub fn page_or_white(&self) -> Page {
        let for_ink = self.ink.map(|ink| ink.mixed(ink.opposite(), 94));
        let paper = self.paper.or(for_ink).unwrap_or(Colour::WHITE);
        let safe = paper.opposite();
        let ink = self.ink.unwrap_or(paper.mixed(safe, 88)).against(paper, TEXT, safe);
        let ground = |tint, percent| paper.mixed(tint, percent).against(ink, TEXT, paper);
        let card = ground(Colour::WHITE, if paper.is_dark() { 6 } else { 55 });
        let wash = ground(self.accent.unwrap_or(GOLD), 24);
        let text = |colour: Colour| {
            let grounds = [paper, card, wash];
            let clear = grounds.iter().fold(colour, |text, &on| text.against(on, TEXT, safe));
            // On a middle grey the ink may be on the other side from `safe`, and be all that passes.
            if grounds.iter().all(|&on| clear.contrast(on) >= TEXT) { clear } else { ink }
        };
        Page {
            paper,
            card,
            wash,
            ink,
            faint: text(ink.mixed(paper, 26)),
            bar: text(self.theme_colour().unwrap_or(LIGHT.page.bar)),
            alarm: text(ALARM),
            rule: paper.mixed(ink, 16),
            edge: paper.mixed(ink, 58),
        }
    }

    pub fn cloth(&self) -> Cloth {
        let deep = |accent: Colour| accent.mixed(Colour::BLACK, 45);
        let mut felt = self.felt.or(self.accent.map(deep)).unwrap_or(LIGHT.felt);
        let chalk =
            if PIP.contrast(felt.mixed(Colour::BLACK, SHADOW)) >= TEXT { PIP } else { IVORY };
        if chalk == IVORY {
            // This much leaves room for the lamp.
            felt = felt.against(IVORY, 7.0, Colour::BLACK);
        }
        let shades = [felt.mixed(Colour::WHITE, LAMP), felt.mixed(Colour::BLACK, SHADOW)];
        // Twice, since clearing one shade can carry it towards the other.
        let clear_of = |gold: Colour, &shade| gold.against(shade, TEXT, chalk);
        let gold = shades.iter().chain(&shades).fold(self.accent.unwrap_or(GOLD), clear_of);
        Cloth { felt, chalk, gold }
    }

    /// For a chart's bars. With no paper given they stand out in either theme.
    pub fn plot(&self) -> Colour {
        let papers =
            self.page().map_or([LIGHT.page.paper, DARK.page.paper], |page| [page.paper; 2]);
        let clear_of = |plot: Colour, &paper| plot.against(paper, PICTURE, paper.opposite());
        papers.iter().fold(self.theme_colour().unwrap_or(LIGHT.page.bar), clear_of)
    }

    /// Whether the table is in a host's colours, to which the seats' own give way.
    pub fn has_own_table(&self) -> bool {
        self.theme_colour().is_some()
    }

    fn theme_colour(&self) -> Option<Colour> {
        self.accent.or(self.felt)
    }

    /// The root element's style. It is written from numbers, so nothing that was given gets into it as text.
    pub fn style(&self) -> String {
        let mut style = String::from(match self.font {
            Some(Font::Sans) => "--serif:var(--sans);",
            Some(Font::Serif) => "--sans:var(--serif);",
            None => "",
        });
        style.extend(self.page().map(|page| page.style()));
        if self.has_own_table() {
            let Cloth { felt, chalk, gold } = self.cloth();
            style += &declarations(&[
                ("felt", felt),
                ("chalk", chalk),
                ("gold", gold),
                ("plot", self.plot()),
            ]);
        }
        if let Some(accent) = self.accent {
            let lip = accent.mixed(Colour::BLACK, 32);
            style += "--sheen:none;";
            style += &declarations(&[
                ("accent", accent),
                ("on-accent", accent.opposite()),
                ("lip", lip),
            ]);
        }
        style
    }
}
