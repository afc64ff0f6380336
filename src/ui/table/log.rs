//! Every throw and ruling, newest first.

use std::rc::Rc;

use engine::play::scene::Lines;
use engine::rules::Setup;

use crate::ui::parts::{scroller, with_names};
use crate::ui::prelude::*;

/// The most that its box in the style sheet can show.
const LINES_IN_SIGHT: usize = 14;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub lines: Rc<Lines>,
    pub setup: Rc<Setup>,
}

#[component]
pub fn Log(Props { lines, setup }: &Props) -> Html {
    let entry = |(place, entry): (usize, &String)| {
        // In sight, an entry that moves down is a new element, so that there is no layout shift.
        let edition = if place < LINES_IN_SIGHT { lines.count } else { 0 };
        html! { <li key={format!("{} {edition}", lines.count - place)}>{ with_names(setup, entry) }</li> }
    };
    let list = html! {
        <ol aria-label={say!(log)} data-if-empty={say!(log_is_empty)}>{ for lines.lines.iter().rev().enumerate().map(entry) }</ol>
    };
    html! { <section class="log"><h2>{ say!(log) }</h2>{ scroller(say!(log_scroller), list) }</section> }
}
