//! What has just happened, for the eye and for a screen reader.

use engine::play::scene::Lines;

use crate::ui::parts::flag;
use crate::ui::prelude::*;

/// About what the line holds on a small phone. Earlier sentences are only read aloud.
const MOST_CHARS: usize = 100;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub message: Lines,
}

#[component]
pub fn MessageLine(Props { message: Lines { lines, count } }: &Props) -> Html {
    let whole = lines.concat();
    let mut left = whole.chars().count();
    let sentence = |(place, sentence): (usize, &String)| {
        let is_last = place + 1 == lines.len();
        let is_unseen = left > MOST_CHARS && !is_last;
        left -= sentence.chars().count();
        // A new message gets new elements, so that it is read out even when it repeats the last.
        let key = format!("{count} {place}{whole}");
        html! { <span {key} data-spoken={flag(is_unseen)}>{ sentence.clone() + if is_last { "" } else { " " } }</span> }
    };
    html! { <div class="message"><p role="status">{ for lines.iter().enumerate().map(sentence) }</p></div> }
}
