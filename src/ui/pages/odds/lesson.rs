//! What a class has guessed, thrown and typed. The store holds it, and this holds what is still to be thrown.

use std::rc::Rc;

use engine::odds::trial::Trial;
use engine::play::Device;
use engine::rules::{Face, Score, Turn};
use engine::store::{SavedMatch, Scratch, Source, Store};

use crate::browser::device::Browser;
use crate::ui::pages::store;
use crate::ui::prelude::*;

#[derive(Clone)]
pub struct Lesson {
    /// An embed is as its article asked, and keeps nothing on the device.
    scratch: Option<Rc<Scratch>>,
    /// One for each kind of turn, so that a look at other rules loses nothing.
    runs: Vec<(Turn, Run)>,
}

/// Any action is news, since it may have changed the store.
impl PartialEq for Lesson {
    fn eq(&self, other: &Lesson) -> bool {
        std::ptr::eq(self, other)
    }
}

#[derive(Clone, Copy, Default)]
pub struct Run {
    /// Under which this page stores its throws.
    id: Option<u64>,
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
    Guess(Turn, Guess),
    /// Something else has changed the store.
    Reread,
}

#[derive(Clone, Copy)]
pub enum Guess {
    Add(Score),
    Undo,
    Clear,
}

impl Lesson {
    pub fn new(is_embedded: bool) -> Lesson {
        Lesson { scratch: is_embedded.then(Rc::default), runs: Vec::new() }
    }

    pub fn store(&self) -> Store {
        self.scratch.clone().map_or_else(store, |scratch| Store::new(scratch))
    }

    pub fn run(&self, turn: Turn) -> Run {
        self.runs.iter().find(|(kind, _)| *kind == turn).map(|&(_, run)| run).unwrap_or_default()
    }

    fn set_run(&mut self, turn: Turn, run: Run) {
        self.runs.retain(|(kind, _)| *kind != turn);
        self.runs.push((turn, run));
    }
}

fn new_id() -> u64 {
    SavedMatch::id_from(Browser.unique())
}

impl Reducible for Lesson {
    type Action = Action;

    fn reduce(self: Rc<Lesson>, action: Action) -> Rc<Lesson> {
        let (mut lesson, store) = ((*self).clone(), self.store());
        match action {
            Action::Plot(source) => store.choose_source(source),
            Action::Type(text) => store.save_scores(text, new_id()),
            Action::Ask(turn, turns) => {
                let run = self.run(turn);
                lesson.set_run(turn, Run { waiting: run.waiting + turns, ..run });
            }
            Action::Add(turn, Some((more, last))) => {
                let run = self.run(turn);
                // After a Reset anywhere, an old export must not be taken for more of the same run.
                let id = run.id.filter(|&id| store.has_run(id)).unwrap_or_else(new_id);
                store.add_thrown(id, Browser.now(), turn, &more, &last);
                let waiting = run.waiting.saturating_sub(more.turns());
                lesson.set_run(turn, Run { id: Some(id), waiting, has_failed: false });
            }
            Action::Add(turn, None) => {
                lesson.set_run(turn, Run { waiting: 0, has_failed: true, ..self.run(turn) })
            }
            Action::Reset(turn) => {
                store.reset_thrown(turn);
                lesson.set_run(turn, Run::default());
            }
            Action::Guess(turn, guess) => store.change_guesses(turn, |guesses| match guess {
                Guess::Add(score) => guesses.push(score),
                Guess::Undo => drop(guesses.pop()),
                Guess::Clear => guesses.clear(),
            }),
            Action::Reread => {}
        }
        lesson.into()
    }
}
