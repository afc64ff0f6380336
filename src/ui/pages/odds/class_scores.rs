//! The box for a class's scores from real dice.

use std::rc::Rc;

use engine::odds::Ways;
use engine::options::plain_digits;
use engine::paste::scores::{self, ScoreList};
use engine::paste::{Pasted, TooLarge, check_length};
use engine::words::{lesson as words, pasting};
use web_sys::HtmlTextAreaElement;

use super::pasted_scores::{self, Insertion};
use crate::browser::{dom, typing};
use crate::ui::pages::widgets::{alert, button, use_incoming};
use crate::ui::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub text: AttrValue,
    /// What the text came to.
    pub read: Rc<Result<Pasted<ScoreList>, TooLarge>>,
    pub ways: Rc<Ways>,
    pub on_type: Callback<String>,
}

#[component]
pub fn ClassScores(Props { text, read, ways, on_type }: &Props) -> Html {
    // The 1 of 14 is no mistake, so the number being typed is not yet complained of.
    let is_in_a_number = use_state_eq(|| false);
    let refused = use_state(|| None::<TooLarge>);
    let pasted = use_state(|| None::<Insertion>);
    let node = use_node_ref();
    let change = {
        let (refused, pasted, on_type) = (refused.setter(), pasted.setter(), on_type.clone());
        Callback::from(move |text: String| {
            pasted.set(None);
            refused.set(check_length(&text).map(|()| on_type.emit(text)).err());
        })
    };
    let intercept = {
        let (node, ways, refused, pasted) =
            (node.clone(), ways.clone(), refused.setter(), pasted.setter());
        Callback::from(move |(_, incoming): (Event, String)| {
            let Some((before, after)) =
                node.cast::<HtmlTextAreaElement>().map(|area| typing::around_selection(&area))
            else {
                return false;
            };
            let found = check_length(&format!("{before}{incoming}{after}"))
                .and_then(|()| scores::read_pasted(&incoming, &|score| ways.chance(score) > 0.0));
            match found {
                Ok(Pasted::Plain(_)) => return false,
                Ok(Pasted::Table(table, ticks)) => {
                    refused.set(None);
                    pasted.set(Some(Insertion { table, ticks, around: before + "\n" + &after }));
                }
                Err(limit) => refused.set(Some(limit)),
            }
            true
        })
    };
    use_incoming(&node, intercept);
    let oninput = {
        let is_in_a_number = is_in_a_number.setter();
        change.reform(move |event: InputEvent| {
            let is_digit = |key: String| key.chars().count() == 1 && key.contains(char::is_numeric);
            is_in_a_number.set(event.data().is_some_and(is_digit));
            dom::value(&event)
        })
    };
    let list = match &**read {
        Ok(Pasted::Plain(list)) => Some(list),
        _ => None,
    };
    let problem = refused.or(read.as_ref().as_ref().err().copied()).map(pasting::too_large);
    let problem = problem.or_else(|| unmakeable(list?, text, *is_in_a_number));
    let ignored = list.filter(|list| !list.words.is_empty());

    let back_to_box = |_: ()| dom::show_from_foot("#class-scores");
    let on_use = change.reform(move |text| {
        back_to_box(());
        text
    });
    let preview = match (&*pasted, &**read) {
        (Some(insertion), _) => {
            let pasted = pasted.setter();
            let cancel = Callback::from(move |()| pasted.set(None)).reform(back_to_box);
            Some(pasted_scores::view(insertion, ways, on_use, Some(cancel)))
        }
        (None, Ok(Pasted::Table(table, ticks))) => {
            let typed =
                Insertion { table: table.clone(), ticks: ticks.clone(), around: String::new() };
            Some(pasted_scores::view(&typed, ways, on_use, None))
        }
        _ => None,
    };
    html! {
        <div class="class-scores">
            <div class="scores-box">
                <div class="field">
                    <label for="class-scores">{ say!(class_scores_box) }</label>
                    <textarea
                        dir="auto"
                        ref={node}
                        id="class-scores"
                        rows="2"
                        placeholder={say!(class_scores_hint)}
                        autocomplete="off"
                        spellcheck="false"
                        value={text}
                        {oninput}
                        onblur={move |_| is_in_a_number.set(false)}
                    />
                </div>
                { button("quiet", say!(reset), (!text.is_empty()).then(|| change.reform(|_| String::new()))) }
            </div>
            <div class="left-out">
                { problem.map(alert).unwrap_or_default() }
                <p class="small">{ ignored.map(|list| words::ignored_words(&list.words)).unwrap_or_default() }</p>
            </div>
            <div class="scores-preview">{ for preview }</div>
        </div>
    }
}

fn unmakeable(list: &ScoreList, text: &str, is_in_a_number: bool) -> Option<String> {
    let finished = match list.refused.split_last() {
        Some((last, earlier))
            if is_in_a_number && last.len() < 3 && plain_digits(text).ends_with(last) =>
        {
            earlier
        }
        _ => &list.refused[..],
    };
    (!finished.is_empty()).then(|| words::refused_scores(finished))
}
