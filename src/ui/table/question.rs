//! A question of practice. It can be answered with no pictures, if they never come.

use engine::play::Input;
use engine::play::scene::{Question, Sum};

use crate::browser::dom;
use crate::ui::parts::{Hand, flag};
use crate::ui::prelude::*;

/// Draws what there is to count and compare. That code is in the later part of the wasm.
#[derive(Clone, Copy)]
pub struct Pictures(pub fn(Question) -> Html);

/// There is only one.
impl PartialEq for Pictures {
    fn eq(&self, _: &Pictures) -> bool {
        true
    }
}

pub fn pick(question: Question, pictures: Option<Pictures>) -> Html {
    match pictures {
        Some(Pictures(draw)) => draw(question),
        None => {
            html! { <h2 key="pick" class="prompt">{ say!(practice_keep, keep = question.played.turn.rules.keep) }</h2> }
        }
    }
}

pub fn well_picked() -> Html {
    html! { <h2 key="praise" class="prompt praise">{ say!(practice_yes) }</h2> }
}

/// The answer is a real text box, but one that leaves a phone's own keyboard down: the keypad is there instead.
pub fn sum(sum: &Sum, pictures: Option<Pictures>, on_input: &Callback<Input>) -> Html {
    let oninput = on_input.reform(|event: InputEvent| Input::Answer(dom::value(&event)));
    let Question { is_solved, misses, .. } = sum.question;
    html! {
        <div key={format!("sum {is_solved}")} class="question" data-solved={flag(is_solved)}>
            { pictures.map_or_else(|| html! { <Hand hand={sum.hand()} has_signs=true /> }, |Pictures(draw)| draw(sum.question)) }
            <p data-missed={(misses > 0).then(|| (misses % 2).to_string())}>
                { &sum.words }
                if is_solved {
                    <b class="praise">{ format!(" {}", sum.typed) }</b>
                } else {
                    <input class="answer" aria-label={say!(answer_box)} inputmode="none" autocomplete="off" value={sum.typed.clone()} {oninput} />
                }
            </p>
        </div>
    }
}
