//! The pictures of practice: pips to count into counters, and towers to compare.

mod counters;
mod pips;
mod towers;

use engine::play::scene::Question;

use self::pips::Pips;
use self::towers::Towers;
use crate::ui::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    question: Question,
}

pub fn draw_question(question: Question) -> Html {
    match question.played.turn.is_over() {
        true => html! { <Pips {question} /> },
        false => html! { <Towers {question} /> },
    }
}
