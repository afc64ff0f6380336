//! The builder's form: what to show, and in which colours.

use std::rc::Rc;

use yew::prelude::*;

use super::plan::{Plan, TurnOnOffer};
use crate::browser::dom;
use crate::look::{Font, GOLD};
use crate::options::{Name, Spelled, View};
use crate::ui::pages::widgets::{checkbox, select};
use crate::ui::translator_proof;

const VIEWS: [(View, &str); 7] = [
    (View::Play, "The game"),
    (View::Turn, "A worked turn"),
    (View::Chart, "Chart of the scores"),
    (View::Scores, "Table of the scores"),
    (View::KeptDice, "Table of the kept dice"),
    (View::Odds, "The odds page"),
    (View::Rules, "The rules page"),
];

/// A handler that hands on the plan with one change.
fn edit<T: 'static>(
    plan: &Plan,
    on_change: &Callback<Plan>,
    change: impl Fn(&mut Plan, T) + 'static,
) -> Callback<T> {
    let plan = plan.clone();
    on_change.reform(move |value| {
        let mut plan = plan.clone();
        change(&mut plan, value);
        plan
    })
}

fn text_box(
    id: &str,
    label: &str,
    value: &str,
    hint: &'static str,
    on_type: &Callback<String>,
) -> Html {
    let (id, oninput) =
        (format!("embed-{id}"), on_type.reform(|event: InputEvent| dom::value(&event)));
    html! {
        <div class="field">
            <label for={id.clone()}>{ label }</label>
            <input {id} type="text" value={value.to_string()} placeholder={hint} autocomplete="off" spellcheck="false" {oninput} />
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct SubjectProps {
    pub plan: Plan,
    /// A whole page is offered only from that page.
    pub opened_on: View,
    pub turns: Rc<Vec<TurnOnOffer>>,
    pub has_match: bool,
    pub on_change: Callback<Plan>,
}

#[component]
pub fn Subject(
    SubjectProps { plan, opened_on, turns, has_match, on_change }: &SubjectProps,
) -> Html {
    let views = VIEWS
        .into_iter()
        .filter(|&(view, _)| view == View::Play || view.is_figure() || view == *opened_on);
    let places: Vec<String> = (0..turns.len()).map(|place| place.to_string()).collect();
    let menu: Vec<_> =
        places.iter().zip(turns.iter()).map(|(place, turn)| (&**place, &*turn.label)).collect();
    let turns = turns.clone();
    let pick_turn = edit(plan, on_change, move |plan, place: String| {
        plan.turn = place.parse().unwrap_or(0);
        plan.faces = turns[plan.turn].faces.clone();
    });
    let type_faces = edit(plan, on_change, |plan, faces| plan.faces = faces);
    let type_mark = edit(plan, on_change, |plan, mark: String| plan.typed.set(Name::Mark, &mark));
    translator_proof(html! {
        <>
            <fieldset class="subjects">
                <legend>{ "What to show" }</legend>
                for (view, label) in views {
                    <label class="check">
                        <input type="radio" name="subject" checked={plan.view == view} onchange={edit(plan, on_change, move |plan, _| plan.view = view)} />
                        { label }
                    </label>
                }
            </fieldset>
            <div class="fields" key={plan.view.text()}>
                if plan.view == View::Play {
                    { checkbox("Round Table and log", plan.has_panels, edit(plan, on_change, |plan, _| plan.has_panels ^= true)) }
                    if *has_match {
                        { checkbox("This match’s throws", plan.has_throws, edit(plan, on_change, |plan, _| plan.has_throws ^= true)) }
                    }
                } else if plan.view == View::Turn {
                    { select("embed-turn", "Turn", &menu, &places[plan.turn], pick_turn) }
                    { text_box("faces", "Dice thrown", &plan.faces, "", &type_faces) }
                } else if plan.takes(Name::Mark) {
                    { text_box("mark", "Scores to mark", plan.typed.get(Name::Mark).unwrap_or_default(), "Such as 15-18", &type_mark) }
                }
            </div>
        </>
    })
}

#[derive(PartialEq, Properties)]
pub struct ColoursProps {
    pub plan: Plan,
    pub on_change: Callback<Plan>,
}

#[component]
pub fn Colours(ColoursProps { plan, on_change }: &ColoursProps) -> Html {
    let typed = |name| plan.typed.get(name).unwrap_or_default();
    let set = |name| edit(plan, on_change, move |plan, value: String| plan.typed.set(name, &value));
    let look = plan.typed.look();
    let page = look.page_or_white();
    let colours = [
        (Name::Accent, "Accent", look.accent.unwrap_or(GOLD)),
        (Name::Felt, "Felt", look.felt.unwrap_or(look.cloth().felt)),
        (Name::Paper, "Paper", page.paper),
        (Name::Ink, "Ink", look.ink.unwrap_or(page.ink)),
    ];
    let fonts =
        [("", "The game’s own"), (Font::Sans.text(), "Sans-serif"), (Font::Serif.text(), "Serif")];
    translator_proof(html! {
        <fieldset class="colours">
            <legend>{ "Colours" }</legend>
            for (name, label, colour) in colours {
                <div>
                    { text_box(name.text(), label, typed(name), "Auto", &set(name)) }
                    <input type="color" aria-label={format!("Pick the {}", name.text())} value={colour.to_string()} onchange={set(name).reform(|event: Event| dom::value(&event))} />
                </div>
            }
            { select("embed-font", "Font", &fonts, look.font.map_or("", Font::text), set(Name::Font)) }
            <small>{ "With no paper or ink, the element takes the article’s own. The iframe and the picture take white." }</small>
        </fieldset>
    })
}
