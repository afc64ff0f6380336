//! The levels of practice. Each is only a few options, so a link needs no word for it.

use super::Draft;
use crate::options::{Dice, Name, Spelled, spell};
use crate::rules::{Practice, Scoring};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    Pick,
    AddTwo,
    AddThree,
    Multiply,
}

spell!(Level { Pick => "pick", AddTwo => "add-two", AddThree => "add-three", Multiply => "multiply" });

impl Draft {
    /// None without practice, or where house rules have made it something else.
    pub fn level(&self) -> Option<Level> {
        let options = self.options();
        let scoring = options.choice_or(Name::Scoring, Scoring::Addition);
        match (self.practice(), scoring, options.choice_or(Name::Dice, Dice::Three)) {
            (Practice::Off, ..) => None,
            (Practice::Pick, ..) => Some(Level::Pick),
            (_, Scoring::Multiplication, _) => Some(Level::Multiply),
            (.., Dice::Two) => Some(Level::AddTwo),
            (.., Dice::Three) => Some(Level::AddThree),
            (.., Dice::Four) => None,
        }
    }

    pub fn with_level(&self, level: Level) -> Draft {
        let practice = if level == Level::Pick { Practice::Pick } else { Practice::On };
        let scoring =
            if level == Level::Multiply { Scoring::Multiplication } else { Scoring::Addition };
        let draft = match level {
            Level::AddTwo => self.with_rule(Name::Dice, Dice::Two.text()),
            _ => self.with_usual_dice(),
        };
        draft.with_rule(Name::Practice, practice.text()).with_rule(Name::Scoring, scoring.text())
    }
}
