//! The message line and the log.

use std::rc::Rc;

use yew::prelude::*;

use crate::play::scene::Lines;
use crate::text::joined;
use crate::ui::parts::{flag, scroller};
use crate::ui::translator_proof;

/// About what the message line holds on a small phone. Earlier sentences are only read aloud.
const MESSAGE_CHARS: usize = 100;
/// The most that its box in the style sheet can show.
const LOG_LINES_IN_SIGHT: usize = 14;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub lines: Rc<Lines>,
}

pub fn message_line(lines: &Lines) -> Html {
    let whole = joined(&lines.lines, "");
    let mut left = whole.chars().count();
    let sentence = |(place, sentence): (usize, &String)| {
        let is_last = place + 1 == lines.lines.len();
        let is_unseen = left > MESSAGE_CHARS && !is_last;
        left -= sentence.chars().count();
        // A new message gets new elements, so that it is read out even when it repeats the last.
        let key = format!("{} {place}{whole}", lines.count);
        html! { <span {key} data-spoken={flag(is_unseen)}>{ sentence.clone() + if is_last { "" } else { " " } }</span> }
    };
    html! {
        <div class="message"><p role="status">{ for lines.lines.iter().enumerate().map(sentence) }</p></div>
    }
}

#[component]
pub fn Log(Props { lines }: &Props) -> Html {
    let entry = |(place, entry): (usize, &String)| {
        // In sight, an entry that moves down is a new element, so that there is no layout shift.
        let edition = if place < LOG_LINES_IN_SIGHT { lines.count } else { 0 };
        html! { <li key={format!("{} {edition}", lines.count - place)}>{ entry }</li> }
    };
    let list =
        html! { <ol aria-label="Log">{ for lines.lines.iter().rev().enumerate().map(entry) }</ol> };
    translator_proof(
        html! { <section class="log"><h2>{ "Log" }</h2>{ scroller("Events", list) }</section> },
    )
}
