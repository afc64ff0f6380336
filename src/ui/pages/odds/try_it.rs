//! Real throws to set against the chart. They add up, and touch no record.

use engine::figures::{Showing, WorkedTurn};
use engine::odds::trial::Trial;
use engine::publish::markup;
use engine::rules::{Face, Turn};
use gloo_timers::callback::Timeout;

use super::dispatch;
use super::lesson::{Action, Lesson, Run};
use crate::browser::device::Browser;
use crate::ui::pages::page::drawn;
use crate::ui::pages::widgets::{alert, button};
use crate::ui::prelude::*;

const BATCHES: [u64; 5] = [1, 10, 100, 1_000, 100_000];
/// A long run is thrown in slices that start small, so that the tally can be seen to settle.
const SLICES: std::ops::RangeInclusive<u64> = 100..=4_000;
const SLICE_MILLIS: u32 = 25;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub turn: Turn,
    /// How many turns there have been, and the faces of the latest.
    pub thrown: u64,
    pub last: Vec<Face>,
    pub lesson: UseReducerHandle<Lesson>,
}

#[component]
pub fn TryIt(&Props { turn, thrown, ref last, ref lesson }: &Props) -> Html {
    let Run { waiting, has_failed, .. } = lesson.run(turn);
    let throw =
        dispatch(lesson, move |turns| Action::Add(turn, Trial::throw(&Browser, turn, turns)));
    use_effect_with((turn, thrown, waiting), {
        let throw = throw.clone();
        move |&(_, thrown, waiting)| {
            let slice = (thrown / 4).clamp(*SLICES.start(), *SLICES.end()).min(waiting);
            let timer = (slice > 0).then(|| Timeout::new(SLICE_MILLIS, move || throw.emit(slice)));
            move || drop(timer)
        }
    });
    let batch = |turns: u64| {
        let (lesson, throw) = (lesson.dispatcher(), throw.clone());
        let start = Callback::from(move |_| {
            lesson.dispatch(Action::Ask(turn, turns));
            throw.emit(turns.min(*SLICES.start()));
        });
        let class = if turns == 1 { "primary" } else { "quiet" };
        button(class, say!(throw_turns, turns), Some(start))
    };
    let reset = dispatch(lesson, move |_| Action::Reset(turn));
    let last = match WorkedTurn::of(turn, last) {
        Ok(last) => markup::still_turn(&last, Showing::Whole),
        Err(_) => markup::still_turn(&WorkedTurn::example(turn), Showing::Nothing),
    };
    html! {
        <div class="try-it">
            <div class="batches">
                { for BATCHES.map(batch) }
                { button("quiet", say!(reset), (thrown > 0).then_some(reset)) }
            </div>
            <div class="last-turn" role="group" aria-label={say!(last_turn)}>
                <div key={thrown}>{ drawn(last) }</div>
            </div>
            if has_failed {
                { alert(say!(no_dice)) }
            }
        </div>
    }
}
