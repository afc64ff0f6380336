//! The names of the options.

use std::ops::RangeInclusive;

use super::spell;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Name {
    Game,
    Players,
    Computers,
    OneDie,
    Learners,
    Dice,
    Keep,
    Ace,
    Scoring,
    Goal,
    Rounds,
    Lives,
    Target,
    Finish,
    Ties,
    Level,
    First,
    Bonuses,
    Rotate,
    Practice,
    RealDice,
    Throws,
    Step,
    View,
    Embed,
    Lang,
    Theme,
    Pace,
    Sound,
    Odds,
    Mark,
    Panels,
    Accent,
    Felt,
    Paper,
    Ink,
    Font,
    Reveal,
    Compare,
    Plan,
    Answers,
    Names,
}

spell!(Name {
    Game => "game",
    Players => "players",
    Computers => "computers",
    OneDie => "one-die",
    Learners => "learners",
    Dice => "dice",
    Keep => "keep",
    Ace => "ace",
    Scoring => "scoring",
    Goal => "goal",
    Rounds => "rounds",
    Lives => "lives",
    Target => "target",
    Finish => "finish",
    Ties => "ties",
    Level => "level",
    First => "first",
    Bonuses => "bonuses",
    Rotate => "rotate",
    Practice => "practice",
    RealDice => "real-dice",
    Throws => "throws",
    Step => "step",
    View => "view",
    Embed => "embed",
    Lang => "lang",
    Theme => "theme",
    Pace => "pace",
    Sound => "sound",
    Odds => "odds",
    Mark => "mark",
    Panels => "panels",
    Accent => "accent",
    Felt => "felt",
    Paper => "paper",
    Ink => "ink",
    Font => "font",
    Reveal => "reveal",
    Compare => "compare",
    Plan => "plan",
    Answers => "answers",
    Names => "names",
});

impl Name {
    pub fn is_seating(self) -> bool {
        matches!(self, Name::Players | Name::Computers | Name::OneDie | Name::Learners)
    }

    /// Whether the option is about how the game is shown, whichever game it is.
    pub fn is_preference(self) -> bool {
        matches!(self, Name::Lang | Name::Theme | Name::Pace | Name::Sound | Name::Odds)
    }

    pub fn is_colour(self) -> bool {
        matches!(self, Name::Accent | Name::Felt | Name::Paper | Name::Ink)
    }

    /// Whether the option fits the game to somebody else's page.
    pub fn is_for_host(self) -> bool {
        self.is_colour() || matches!(self, Name::Embed | Name::Panels | Name::Font)
    }

    /// Whether the option holds for a whole visit, and so goes along to the next game.
    pub fn is_lasting(self) -> bool {
        self.is_preference() || self.is_for_host() || self == Name::Reveal
    }

    pub fn is_replay(self) -> bool {
        matches!(self, Name::Throws | Name::Step | Name::Answers)
    }

    /// Whether the option says which page is shown, or what is on it.
    pub fn is_of_page(self) -> bool {
        matches!(self, Name::View | Name::Mark | Name::Compare | Name::Plan)
    }

    /// Whether the rule bears on a single turn.
    pub fn is_of_turn(self) -> bool {
        matches!(self, Name::Dice | Name::Keep | Name::Ace | Name::Scoring | Name::Bonuses)
    }

    /// Whether the option is part of the rules and seats.
    pub fn is_setup(self) -> bool {
        !self.is_lasting() && !self.is_replay() && !self.is_of_page()
    }
}

/// The numbers that `rounds`, `lives` or `target` may be.
pub fn range(name: Name, in_race: bool) -> RangeInclusive<usize> {
    match name {
        Name::Lives => 1..=9,
        Name::Target if in_race => 10..=999,
        Name::Target => 1..=20,
        _ => 1..=99,
    }
}
