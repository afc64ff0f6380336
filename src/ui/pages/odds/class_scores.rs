//! The box for a class's scores from real dice.

use std::rc::Rc;

use yew::prelude::*;

use crate::browser::dom;
use crate::options::{ScoreList, plain_digits};
use crate::ui::pages::widgets::alert;
use crate::ui::translator_proof;
use crate::words::lesson as words;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub text: AttrValue,
    /// What the text came to: none if it is too long.
    pub list: Rc<Option<ScoreList>>,
    pub on_type: Callback<String>,
}

#[component]
pub fn ClassScores(Props { text, list, on_type }: &Props) -> Html {
    // The 1 of 14 is no mistake, so the number being typed is not yet complained of.
    let is_in_a_number = use_state_eq(|| false);
    let oninput = {
        let is_in_a_number = is_in_a_number.setter();
        on_type.reform(move |event: InputEvent| {
            let is_digit = |key: String| key.chars().count() == 1 && key.contains(char::is_numeric);
            is_in_a_number.set(event.data().is_some_and(is_digit));
            dom::value(&event)
        })
    };
    let problem = match &**list {
        None => Some(words::list_too_long()),
        Some(list) => {
            let finished = match list.refused.split_last() {
                Some((last, earlier)) if *is_in_a_number && last.len() < 3 => {
                    let is_unfinished = plain_digits(text).ends_with(last);
                    if is_unfinished { earlier } else { &list.refused[..] }
                }
                _ => &list.refused[..],
            };
            (!finished.is_empty()).then(|| words::refused_scores(finished))
        }
    };
    let ignored = list.iter().filter(|list| !list.words.is_empty());
    translator_proof(html! {
        <div class="class-scores">
            <div class="field">
                <label for="class-scores">{ "Scores from real dice" }</label>
                <textarea
                    id="class-scores"
                    rows="2"
                    placeholder="Type or paste them, with spaces, commas or lines between"
                    autocomplete="off"
                    spellcheck="false"
                    value={text}
                    {oninput}
                    onblur={move |_| is_in_a_number.set(false)}
                />
            </div>
            <div class="left-out">
                { problem.as_deref().map(alert).unwrap_or_default() }
                <p class="small">{ ignored.map(|list| words::ignored_words(&list.words)).collect::<String>() }</p>
            </div>
        </div>
    })
}
