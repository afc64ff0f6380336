//! What has just happened, for the eye and for a screen reader.

use engine::play::Message;

use crate::ui::parts::{flag, told};
use crate::ui::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub message: Message,
}

#[component]
pub fn MessageLine(Props { message: Message { lines, shown, edition } }: &Props) -> Html {
    let sentence = |(place, sentence): (usize, &String)| {
        let gap = if place + 1 < lines.len() { " " } else { "" };
        html! { <span data-spoken={flag(place != *shown)}>{ told(&format!("{sentence}{gap}")) }</span> }
    };
    // A new message is a new element, so that it is read out even when it repeats the last.
    let key = format!("{edition} {}", lines.concat());
    // Reading down the page, Orca skips a status's own text, and reads a paragraph inside it.
    html! { <div class="message" role="status"><p {key}>{ for lines.iter().enumerate().map(sentence) }</p></div> }
}
