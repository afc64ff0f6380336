//! What a class has thrown and typed. It outlasts the odds page, and is never stored.

use std::rc::Rc;

use yew::prelude::*;

use crate::odds::trial::Trial;
use crate::rules::{Face, Turn};

/// Whose turns are set against the chart.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Source {
    #[default]
    Thrown,
    Match,
    Class,
}

#[derive(Clone, Default, PartialEq)]
pub struct Lesson {
    pub source: Source,
    pub typed: AttrValue,
    /// One for each kind of turn, so that a look at other rules loses nothing.
    experiments: Vec<(Turn, Experiment)>,
}

#[derive(Clone, Default, PartialEq)]
pub struct Experiment {
    pub trial: Trial,
    /// The faces of the latest turn.
    pub last: Vec<Face>,
    /// Turns asked for, and still to be thrown.
    pub waiting: u64,
    pub has_failed: bool,
}

pub enum Action {
    Plot(Source),
    Type(String),
    Ask(Turn, u64),
    /// What came of throwing: none if the dice failed.
    Add(Turn, Option<(Trial, Vec<Face>)>),
    Reset(Turn),
}

impl Lesson {
    pub fn experiment(&self, turn: Turn) -> Experiment {
        let found = self.experiments.iter().find(|(kind, _)| *kind == turn);
        found.map(|(_, experiment)| experiment.clone()).unwrap_or_default()
    }

    fn change(&mut self, turn: Turn, change: impl FnOnce(&mut Experiment)) {
        let mut experiment = self.experiment(turn);
        change(&mut experiment);
        self.experiments.retain(|(kind, _)| *kind != turn);
        self.experiments.push((turn, experiment));
    }
}

impl Reducible for Lesson {
    type Action = Action;

    fn reduce(self: Rc<Lesson>, action: Action) -> Rc<Lesson> {
        let mut lesson = Rc::unwrap_or_clone(self);
        match action {
            Action::Plot(source) => lesson.source = source,
            Action::Type(text) => lesson.typed = text.into(),
            Action::Ask(turn, turns) => lesson.change(turn, |so_far| so_far.waiting += turns),
            Action::Add(turn, Some((more, last))) => lesson.change(turn, |so_far| {
                so_far.trial.join(&more);
                so_far.waiting = so_far.waiting.saturating_sub(more.turns());
                (so_far.last, so_far.has_failed) = (last, false);
            }),
            Action::Add(turn, None) => {
                lesson.change(turn, |so_far| (so_far.waiting, so_far.has_failed) = (0, true))
            }
            Action::Reset(turn) => lesson.change(turn, |so_far| *so_far = Experiment::default()),
        }
        lesson.into()
    }
}
