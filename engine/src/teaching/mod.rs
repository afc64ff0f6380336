//! The lesson plans, as plain data. Their answers are counted here, and never written out.

mod keeping;
mod sums;
#[cfg(test)]
mod tests;

pub use keeping::TURNS_EACH_WAY;

use crate::figures::WorkedTurn;
use crate::options::{Name, Options, Plan, Spelled, View};
use crate::rules::{Turn, TurnRules};

/// The odds page, with its answer hidden.
const HIDDEN: &str = "view=odds&scoring=addition&reveal=off";

#[derive(Clone, Debug, PartialEq)]
pub struct LessonPlan {
    pub aim: String,
    pub needs: String,
    pub steps: Vec<Step>,
    /// What pupils tend to get wrong.
    pub slips: Vec<String>,
    pub easier: Variation,
    pub harder: Variation,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    pub minutes: usize,
    pub title: String,
    pub doing: String,
    /// Each with its answer.
    pub questions: Vec<(String, String)>,
    pub link: Option<StepLink>,
    /// Whether its work is done on the pupils' sheet.
    pub has_sheet: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct StepLink {
    pub label: String,
    pub options: Options,
    /// Rather than for the projector.
    pub is_for_pupils: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Variation {
    pub doing: String,
    pub answer: Option<String>,
    pub link: StepLink,
}

impl LessonPlan {
    pub fn of(plan: Plan) -> LessonPlan {
        match plan {
            Plan::Sums => sums::plan(),
            Plan::Odds => keeping::plan(),
        }
    }

    /// Before the step at this place, or with the number of steps in all.
    pub fn minutes_before(&self, place: usize) -> usize {
        self.steps[..place].iter().map(|step| step.minutes).sum()
    }
}

impl StepLink {
    fn new(label: String, options: &str) -> StepLink {
        StepLink { label, options: Options::parse(options), is_for_pupils: false }
    }

    fn for_pupils(label: String, options: &str) -> StepLink {
        StepLink { is_for_pupils: true, ..StepLink::new(label, options) }
    }

    fn to_example(label: String) -> StepLink {
        let options =
            Options::default().with(Name::View, View::Turn.text()).under(&example().options());
        StepLink { label, options, is_for_pupils: false }
    }
}

fn turn_of(dice: usize) -> Turn {
    Turn::new(TurnRules { dice, ..TurnRules::STANDARD }, false)
}

fn standard_turn() -> Turn {
    turn_of(TurnRules::STANDARD.dice)
}

fn example() -> WorkedTurn {
    WorkedTurn::example(standard_turn())
}
