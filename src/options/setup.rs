//! Rules and seats, from options and back.

use super::{Name, OptionError, Options, Problem, range, seats};
use crate::rules::{First, Goal, Keep, Level, Rules, Scoring, Setup, Ties, TurnRules};

const FEWEST_DICE: usize = 2;

impl Options {
    pub fn setup(&self) -> Result<Setup, OptionError> {
        let options = self.filled_in()?;
        let goal = options.goal()?;
        let turn = TurnRules {
            dice: FEWEST_DICE + options.choice(Name::Dice)?,
            keep: [Keep::High, Keep::Low][options.choice(Name::Keep)?],
            ace_seven: options.choice(Name::Ace)? == 1,
            scoring: Scoring::ALL[options.choice(Name::Scoring)?],
            bonuses: goal.is_race() && options.is_on(Name::Bonuses)?,
        };
        let first = [First::Seat, First::RollOff][options.choice(Name::First)?];
        Ok(Setup {
            rules: Rules::new(turn, goal, first, options.is_on(Name::Rotate)?)?,
            seats: seats::read(&options)?,
            practice: options.is_on(Name::Practice)?,
            real_dice: options.is_on(Name::RealDice)?,
        })
    }

    /// Reads only the options that the goal uses, so that the others are ignored.
    fn goal(&self) -> Result<Goal, OptionError> {
        const TIES: [Ties; 4] = [Ties::Nobody, Ties::Again, Ties::Split, Ties::Carry];
        let ties = || self.choice(Name::Ties).map(|place| TIES[place]);
        let level = || self.choice(Name::Level).map(|place| [Level::Total, Level::Round][place]);
        let number = |name, in_race| {
            let (given, range) = (self.get(name).unwrap_or_default(), range(name, in_race));
            let number = given.parse().ok().filter(|number| range.contains(number));
            number.ok_or_else(|| OptionError::new(name, Problem::Number(range), given))
        };
        Ok(match Name::Goal.choices()[self.choice(Name::Goal)?] {
            "rounds" => Goal::Rounds {
                rounds: number(Name::Rounds, false)?,
                ties: ties()?,
                level: level()?,
            },
            "first-to" => Goal::FirstTo {
                target: number(Name::Target, false)?,
                ties: ties()?,
                level: level()?,
            },
            "total" => Goal::Total { rounds: number(Name::Rounds, false)?, level: level()? },
            "race" => Goal::Race { target: number(Name::Target, true)?, level: level()? },
            _ => Goal::Lives { lives: number(Name::Lives, false)? },
        })
    }

    /// Every rule spelled out, in a fixed order. Saves use this, so that they rest on no named game.
    pub fn full(setup: &Setup) -> Options {
        let (turn, goal) = (setup.rules.turn(), setup.rules.goal());
        let goal_place = match goal {
            Goal::Rounds { .. } => 0,
            Goal::FirstTo { .. } => 1,
            Goal::Total { .. } => 2,
            Goal::Race { .. } => 3,
            Goal::Lives { .. } => 4,
        };
        let values = [
            (Name::Dice, Some(turn.dice - FEWEST_DICE)),
            (Name::Keep, Some(turn.keep as usize)),
            (Name::Ace, Some(turn.ace_seven.into())),
            (Name::Scoring, Some(turn.scoring as usize)),
            (Name::Goal, Some(goal_place)),
            (Name::Rounds, goal.rounds()),
            (Name::Lives, goal.lives()),
            (Name::Target, goal.target()),
            (Name::Ties, goal.ties().map(|ties| ties as usize)),
            (Name::Level, goal.level().map(|level| level as usize)),
            (Name::First, Some(setup.rules.first() as usize)),
            (Name::Bonuses, goal.is_race().then_some(turn.bonuses.into())),
            (Name::Rotate, Some(setup.rules.rotate().into())),
            (Name::Practice, setup.practice.then_some(1)),
            (Name::RealDice, setup.real_dice.then_some(1)),
        ];
        let mut options = Options::seating(&setup.seats);
        for (name, value) in values {
            match (value, name.choices()) {
                (None, _) => {}
                (Some(number), []) => options.set(name, &number.to_string()),
                (Some(place), choices) => options.set(name, choices[place]),
            }
        }
        options
    }
}
