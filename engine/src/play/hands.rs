//! The hands of the latest contest, which stay on the felt after the engine has moved on.

use crate::game::{Event, Played};

#[derive(Clone, Default)]
pub struct Hands {
    /// The latest throw of each turn, in the order of play.
    pub turns: Vec<Played>,
    /// How the contest was settled, once it has been.
    pub verdict: Option<Event>,
}

impl Hands {
    pub(super) fn note(&mut self, event: Event) {
        let Event::Threw(played) = event else {
            self.verdict.get_or_insert(event);
            return;
        };
        if self.verdict.take().is_some() {
            self.turns.clear();
        }
        self.turns.pop_if(|last| last.seat == played.seat);
        self.turns.push(played);
    }
}
