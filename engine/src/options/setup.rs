//! Rules and seats, from options and back.

use super::spelling::{Ace, Dice};
use super::{GoalKind, Name, OptionError, Options, Spelled, range, seats};
use crate::rules::{Finish, Goal, Level, Practice, Rules, Setup, TurnRules};

impl Options {
    pub fn setup(&self) -> Result<Setup, OptionError> {
        let options = self.filled_in()?;
        let goal = options.goal()?;
        let turn = TurnRules {
            dice: options.choice::<Dice>(Name::Dice)? as usize,
            keep: options.choice(Name::Keep)?,
            ace_seven: options.choice::<Ace>(Name::Ace)? == Ace::Seven,
            scoring: options.choice(Name::Scoring)?,
            bonuses: goal.is_race() && options.choice(Name::Bonuses)?,
        };
        let (first, rotate) = (options.choice(Name::First)?, options.choice(Name::Rotate)?);
        let practice = options.practice()?;
        Ok(Setup {
            rules: Rules::new(turn, goal, first, rotate)?,
            seats: seats::read(&options, practice)?,
            practice,
            real_dice: options.choice(Name::RealDice)?,
        })
    }

    /// To name learners is to ask for practice.
    pub(super) fn practice(&self) -> Result<Practice, OptionError> {
        match (self.get(Name::Practice), self.given(Name::Learners)) {
            (None, Some(_)) => Ok(Practice::On),
            _ => self.choice(Name::Practice),
        }
    }

    /// Reads only the options that the goal uses, so that the others are ignored.
    fn goal(&self) -> Result<Goal, OptionError> {
        let kind = self.choice(Name::Goal)?;
        let number = |name| self.number(name, range(name, kind == GoalKind::Race));
        let (ties, level) = (|| self.choice(Name::Ties), || self.choice(Name::Level));
        Ok(match kind {
            GoalKind::Rounds => {
                Goal::Rounds { rounds: number(Name::Rounds)?, ties: ties()?, level: level()? }
            }
            GoalKind::FirstTo => {
                Goal::FirstTo { target: number(Name::Target)?, ties: ties()?, level: level()? }
            }
            GoalKind::Total => Goal::Total { rounds: number(Name::Rounds)?, level: level()? },
            GoalKind::Race => {
                let (target, finish) = (number(Name::Target)?, self.choice(Name::Finish)?);
                // Only one seat can be first past the post, so there `level` is never called on.
                let level = if finish == Finish::AtOnce { Level::Round } else { level()? };
                Goal::Race { target, finish, level }
            }
            GoalKind::Lives => Goal::Lives { lives: number(Name::Lives)? },
        })
    }

    /// With a rule as a form has changed it.
    pub fn with_rule(&self, name: Name, value: &str) -> Options {
        match name {
            // A target for points makes no sense in a race, nor the other way round.
            Name::Goal => self.without(Name::Target).with(name, value),
            _ => self.with(name, value),
        }
    }

    /// This game, with any practice and real dice that `setup` has. A replay is left as it is.
    pub fn played_as(&self, setup: &Setup) -> Options {
        let is_new = self.get(Name::Throws).is_none();
        self.under(
            &Options::full(setup)
                .filter(|name| is_new && matches!(name, Name::Practice | Name::RealDice)),
        )
    }

    pub(super) fn turn_rules(turn: TurnRules) -> Options {
        let mut options = Options::default();
        options.set(Name::Dice, &turn.dice.to_string());
        options.set(Name::Keep, turn.keep.text());
        options.set(Name::Ace, if turn.ace_seven { Ace::Seven } else { Ace::One }.text());
        options.set(Name::Scoring, turn.scoring.text());
        options
    }

    /// Every rule spelled out, in a fixed order. Saves use this, so that they rest on no named game.
    ///
    /// Its hash is a save's key, so a rule that is added later must be left out at its default.
    pub fn full(setup: &Setup) -> Options {
        let (turn, goal) = (setup.rules.turn(), setup.rules.goal());
        let kind = match goal {
            Goal::Rounds { .. } => GoalKind::Rounds,
            Goal::FirstTo { .. } => GoalKind::FirstTo,
            Goal::Total { .. } => GoalKind::Total,
            Goal::Race { .. } => GoalKind::Race,
            Goal::Lives { .. } => GoalKind::Lives,
        };
        let [rounds, lives, target] =
            [goal.rounds(), goal.lives(), goal.target()].map(|number| Some(number?.to_string()));
        let values = [
            (Name::Goal, Some(kind.text())),
            (Name::Rounds, rounds.as_deref()),
            (Name::Lives, lives.as_deref()),
            (Name::Target, target.as_deref()),
            (Name::Finish, goal.ends_at_once().map(|_| Finish::AtOnce.text())),
            (Name::Ties, goal.ties().map(Spelled::text)),
            (Name::Level, goal.level().map(Spelled::text)),
            (Name::First, Some(setup.rules.first().text())),
            (Name::Bonuses, goal.is_race().then_some(turn.bonuses.text())),
            (Name::Rotate, Some(setup.rules.rotate().text())),
            (Name::Practice, setup.is_practice().then_some(setup.practice.text())),
            (Name::RealDice, setup.real_dice.then_some(true.text())),
        ];
        let mut options = Options::seating(&setup.seats).under(&Options::turn_rules(turn));
        for (name, value) in values {
            value.inspect(|value| options.set(name, value));
        }
        options
    }
}
