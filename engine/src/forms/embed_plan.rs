//! What an editor has picked, and the options that it comes to.

use crate::figures::WorkedTurn;
use crate::game::{Game, Stage};
use crate::look::Colour;
use crate::options::{Name, Options, Spelled, View};
use crate::reports::turns::{self, FinishedTurn};
use crate::rules::Setup;
use crate::say;
use crate::words::figures::arithmetic;

/// More would make a menu that nobody could use.
const MOST_TURNS: usize = 100;

#[derive(Clone, Debug, PartialEq)]
pub struct EmbedPlan {
    pub view: View,
    pub has_panels: bool,
    pub has_throws: bool,
    /// Which of the turns on offer, and its faces, which may have been typed over.
    pub turn: usize,
    pub faces: String,
    /// The mark, the colours and the font, as typed; what the chart compares, and whether it is hidden.
    pub typed: Options,
}

#[derive(Debug, PartialEq)]
pub struct TurnOnOffer {
    pub label: String,
    pub faces: String,
    /// The example is nobody's.
    seat: Option<usize>,
}

/// An example, and then the match's own turns.
pub fn turns_on_offer(setup: &Setup, game: Option<&Game>) -> Vec<TurnOnOffer> {
    let example = WorkedTurn::example(setup.new_turn(0));
    let throws: Vec<String> = example.throws.iter().map(|throw| throw.dice.digits()).collect();
    let example = TurnOnOffer { label: say!(builder_example), faces: throws.join("-"), seat: None };

    let mut played_turns = game.map(turns::finished).unwrap_or_default();
    played_turns.retain(|turn| turn.played.stage != Stage::RollOff);
    let latest = &played_turns[played_turns.len().saturating_sub(MOST_TURNS)..];
    let offers = latest.iter().map(|FinishedTurn { played, throws }| TurnOnOffer {
        label: say!(
            builder_played_turn,
            round = played.round,
            who = setup.name(played.seat),
            sum = arithmetic(&played.turn)
        ),
        faces: throws.join("-"),
        seat: Some(played.seat),
    });
    [example].into_iter().chain(offers).collect()
}

impl EmbedPlan {
    pub fn options(&self, setup: &Setup, game: Option<&Game>, turns: &[TurnOnOffer]) -> Options {
        let thrower = turns[self.turn].seat.filter(|_| self.view == View::Turn);
        let mut options = match self.view {
            View::Play => Options::brief(setup),
            view if !view.is_figure() => Options::brief(setup).with(Name::View, view.text()),
            view => Options::default()
                .with(Name::View, view.text())
                .under(&Options::of_turn(setup.new_turn(thrower.unwrap_or(0)))),
        };
        if let Some(seat) = thrower {
            // A number alone would be a count of seats.
            let name = setup.name(seat).to_string();
            let is_number = name.parse::<usize>().is_ok();
            options.set(Name::Players, &format!("{name}{}", if is_number { "," } else { "" }));
        }
        match (self.view, game) {
            (View::Turn, _) => options.set(Name::Throws, self.faces.trim()),
            (View::Play, Some(game)) if self.has_throws => options.set(Name::Throws, game.throws()),
            _ => {}
        }
        if !self.view.is_figure() && !self.has_panels {
            options.set(Name::Panels, false.text());
        }
        for (name, typed) in self.typed.iter().map(|(name, typed)| (name, typed.trim())) {
            match Colour::read(typed).filter(|_| name.is_colour()) {
                Some(colour) => options.set(name, &colour.digits()),
                None if typed.is_empty() || !self.takes(name) => {}
                None => options.set(name, typed),
            }
        }
        options
    }

    pub fn takes(&self, name: Name) -> bool {
        match name {
            Name::Mark => self.view.takes_mark(),
            Name::Compare => self.view.takes_compare(),
            Name::Reveal => self.view == View::Odds,
            _ => true,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::figures::{Drawing, Figure};
    use crate::options::read_faces;

    fn plan(turn: usize, turns: &[TurnOnOffer]) -> EmbedPlan {
        let (faces, typed) = (turns[turn].faces.clone(), Options::default());
        EmbedPlan { view: View::Turn, has_panels: true, has_throws: false, turn, faces, typed }
    }

    #[test]
    fn every_turn_on_offer_is_a_figure_of_its_own_thrower_and_score() {
        let link = "game=race&bonuses=on&players=Ada,7,Cy&one-die=3";
        let setup = std::rc::Rc::new(Options::parse(link).setup().unwrap());
        let game =
            Game::after(setup.clone(), &read_faces("6-1-2 642-55 333 1-2-4 651").unwrap()).unwrap();
        let turns = turns_on_offer(&setup, Some(&game));
        let summary = |turn| {
            let options = plan(turn, &turns).options(&setup, Some(&game), &turns);
            Figure::read(&options).unwrap().summary()
        };
        assert_eq!(
            (0..turns.len()).map(summary).collect::<Vec<_>>(),
            [
                "One turn in Going to Boston: 6 + 5 + 3 = 14",
                "Ada’s turn in Going to Boston: 6 + 15 = 21",
                "7’s turn in Going to Boston: Bonus = 30",
                "Cy’s turn in Going to Boston: 1 + 2 + 4 = 7",
            ]
        );
    }

    #[test]
    fn the_example_is_a_whole_turn_under_any_rules() {
        for link in ["dice=2", "dice=4&keep=low&ace=7", "one-die=1&scoring=multiplication"] {
            let setup = Options::parse(link).setup().unwrap();
            let turns = turns_on_offer(&setup, None);
            let figure = Figure::read(&plan(0, &turns).options(&setup, None, &turns));
            let Drawing::Turn(turn) = figure.unwrap().drawing else { panic!("{link}") };
            assert_eq!(turn.start, setup.new_turn(0));
        }
    }
}
