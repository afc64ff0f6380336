//! The games that Games offers: four by their pictures, and the rest behind them.

use super::draft::{CHASE, CLASSIC, Draft, TABLE, Who, is_length, is_set_match};
use crate::options::{GAMES, Name, NamedGame, Options, Spelled};
use crate::rules::Scoring;
use crate::{say, words};

/// How many have a place on the first screen.
pub const FEATURED: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Offer {
    Game(&'static NamedGame),
    /// The usual game of these players, in the other scoring.
    Multiplication,
}

impl Offer {
    /// What its picture and its line go by.
    pub fn key(self) -> &'static str {
        match self {
            Offer::Game(game) => game.name,
            Offer::Multiplication => Scoring::Multiplication.text(),
        }
    }
}

impl Draft {
    fn usual_game(&self) -> &'static NamedGame {
        if self.has_friends() { TABLE } else { CLASSIC }
    }

    /// In practice the scoring is the level's.
    fn offers_scoring(&self) -> bool {
        self.who() != Who::Practice
    }

    /// The featured ones first, each with its title.
    pub fn offers(&self) -> Vec<(Offer, String)> {
        let featured: [&str; FEATURED] = match self.has_friends() {
            true => [TABLE.name, "race", "lives", Offer::Multiplication.key()],
            false => [CLASSIC.name, CHASE.name, "race", Offer::Multiplication.key()],
        };
        let games = GAMES
            .iter()
            .filter(|game| !(is_length(game) || is_set_match(game) && self.has_friends()));
        let multiplication = self.offers_scoring().then_some(Offer::Multiplication);
        let mut offers: Vec<Offer> = games.map(Offer::Game).chain(multiplication).collect();
        offers.sort_by_key(|offer| {
            featured.iter().position(|&key| key == offer.key()).unwrap_or(FEATURED)
        });
        offers.into_iter().map(|offer| (offer, self.title(offer))).collect()
    }

    fn title(&self, offer: Offer) -> String {
        let Offer::Game(game) = offer else {
            return say!(scoring_name, scoring = Scoring::Multiplication);
        };
        let usual = Options::default().with(Name::Game, game.name);
        let setup = usual.with(Name::Target, self.race_target().unwrap_or_default()).setup();
        setup.or_else(|_| usual.setup()).map(|setup| words::games::name(&setup)).unwrap_or_default()
    }

    pub fn chosen_offer(&self) -> Offer {
        let multiplies = self.options().choice(Name::Scoring) == Ok(Scoring::Multiplication);
        match self.game() == self.usual_game() && multiplies && self.offers_scoring() {
            true => Offer::Multiplication,
            false => Offer::Game(self.game()),
        }
    }

    /// The scoring stays as the house rules have it, unless it is what tells the two offers apart.
    pub fn with_offer(&self, offer: Offer) -> Draft {
        let scored = |scoring: Scoring| self.with_rule(Name::Scoring, scoring.text());
        match offer {
            Offer::Multiplication => scored(Scoring::Multiplication).with_game(self.usual_game()),
            Offer::Game(game) if !self.offers_scoring() => self.with_game(game),
            Offer::Game(game)
                if game == self.usual_game() || self.chosen_offer() == Offer::Multiplication =>
            {
                scored(Scoring::Addition).with_game(game)
            }
            Offer::Game(game) => self.with_game(game),
        }
    }
}
