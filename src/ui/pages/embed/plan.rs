//! What an editor has picked, and the options that it comes to.

use crate::game::{Event, Game, Stage};
use crate::look::Colour;
use crate::options::{Name, Options, Spelled, View};
use crate::rules::{Face, Setup, Throw};
use crate::words::figures as words;

/// More would make a menu that nobody could use.
const MOST_TURNS: usize = 100;
/// Each throw of the example takes as many of its faces as it needs.
const EXAMPLE: [[usize; 4]; 4] = [[4, 6, 2, 3], [5, 1, 3, 3], [3, 2, 2, 2], [4, 4, 4, 4]];

#[derive(Clone, Debug, PartialEq)]
pub struct Plan {
    pub view: View,
    pub has_panels: bool,
    pub has_throws: bool,
    /// Which of the turns on offer, and its faces, which may have been typed over.
    pub turn: usize,
    pub faces: String,
    /// The mark, the colours and the font, as typed.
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
    let (mut turn, mut throws) = (setup.new_turn(0), Vec::new());
    for pips in &EXAMPLE[..turn.rules.dice] {
        let throw = Throw::of(&pips.map(|pips| Face::ALL[pips - 1])[..turn.dice_due()]);
        turn = turn.after(&throw);
        throws.push(throw.digits());
    }
    let example = TurnOnOffer { label: "An example".into(), faces: throws.join("-"), seat: None };

    let (mut played_turns, mut throws) = (Vec::new(), Vec::new());
    let mut note = |event| {
        if let Event::Threw(played) = event
            && played.stage != Stage::RollOff
        {
            throws.push(played.throw.digits());
            if played.turn.is_over() {
                played_turns.push((played, std::mem::take(&mut throws)));
            }
        }
    };
    game.map(|game| Game::replay(game.setup().clone(), &game.faces(), usize::MAX, &mut note));
    let latest = &played_turns[played_turns.len().saturating_sub(MOST_TURNS)..];
    let offers = latest.iter().map(|(played, throws)| TurnOnOffer {
        label: words::played_turn(setup, played),
        faces: throws.join("-"),
        seat: Some(played.seat),
    });
    [example].into_iter().chain(offers).collect()
}

impl Plan {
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
            let (name, is_number) = (setup.name(seat), setup.name(seat).parse::<usize>().is_ok());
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
                None if typed.is_empty() || (name == Name::Mark && !self.takes_mark()) => {}
                None => options.set(name, typed),
            }
        }
        options
    }

    pub fn takes_mark(&self) -> bool {
        matches!(self.view, View::Chart | View::Scores | View::Odds)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::figures::{Drawing, Figure};
    use crate::options::read_faces;

    fn plan(turn: usize, turns: &[TurnOnOffer]) -> Plan {
        let (faces, typed) = (turns[turn].faces.clone(), Options::default());
        Plan { view: View::Turn, has_panels: true, has_throws: false, turn, faces, typed }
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
            Figure::read(&options).unwrap().unwrap().summary()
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
            let Drawing::Turn(turn) = figure.unwrap().unwrap().drawing else { panic!("{link}") };
            assert_eq!(turn.start, setup.new_turn(0));
        }
    }
}
