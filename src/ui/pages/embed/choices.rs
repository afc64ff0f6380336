//! The builder's form: what to show, and in which colours.

use std::rc::Rc;

use engine::forms::{EmbedPlan, TurnOnOffer};
use engine::look::{Font, GOLD};
use engine::options::{Compare, Name, Spelled, View};

use crate::browser::dom;
use crate::ui::pages::widgets::{checkbox, select};
use crate::ui::prelude::*;

const VIEWS: [View; 7] =
    [View::Play, View::Turn, View::Chart, View::Scores, View::KeptDice, View::Odds, View::Rules];

/// A handler that hands on the plan with one change.
fn edit<T: 'static>(
    plan: &EmbedPlan,
    on_change: &Callback<EmbedPlan>,
    change: impl Fn(&mut EmbedPlan, T) + 'static,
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
    label: String,
    value: &str,
    hint: String,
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
    pub plan: EmbedPlan,
    /// A whole page is offered only from that page.
    pub opened_on: View,
    pub turns: Rc<Vec<TurnOnOffer>>,
    pub has_match: bool,
    pub on_change: Callback<EmbedPlan>,
}

#[component]
pub fn Subject(
    SubjectProps { plan, opened_on, turns, has_match, on_change }: &SubjectProps,
) -> Html {
    let views = VIEWS
        .into_iter()
        .filter(|&view| view == View::Play || view.is_figure() || view == *opened_on);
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
    let is_compared = plan.typed.choice(Name::Compare) == Ok(Compare::Plain);
    let compare = edit(plan, on_change, move |plan, _| {
        plan.typed.set(Name::Compare, if is_compared { "" } else { Compare::Plain.text() })
    });
    html! {
        <>
            <fieldset class="subjects">
                <legend>{ say!(builder_subject) }</legend>
                for view in views {
                    <label class="check">
                        <input type="radio" name="subject" checked={plan.view == view} onchange={edit(plan, on_change, move |plan, _| plan.view = view)} />
                        { say!(builder_view, view) }
                    </label>
                }
            </fieldset>
            <div class="fields" key={plan.view.text()}>
                if plan.view == View::Play {
                    { checkbox(say!(builder_panels), plan.has_panels, edit(plan, on_change, |plan, _| plan.has_panels ^= true)) }
                    if *has_match {
                        { checkbox(say!(builder_throws), plan.has_throws, edit(plan, on_change, |plan, _| plan.has_throws ^= true)) }
                    }
                } else if plan.view == View::Turn {
                    { select("embed-turn", say!(builder_turn), &menu, &places[plan.turn], pick_turn) }
                    { text_box("faces", say!(builder_faces), &plan.faces, String::new(), &type_faces) }
                } else if plan.takes(Name::Mark) {
                    { text_box("mark", say!(builder_mark), plan.typed.get(Name::Mark).unwrap_or_default(), say!(builder_mark_hint), &type_mark) }
                    if plan.takes(Name::Compare) {
                        { checkbox(say!(builder_compare), is_compared, compare) }
                    }
                }
            </div>
        </>
    }
}

#[derive(PartialEq, Properties)]
pub struct ColoursProps {
    pub plan: EmbedPlan,
    pub on_change: Callback<EmbedPlan>,
}

#[component]
pub fn Colours(ColoursProps { plan, on_change }: &ColoursProps) -> Html {
    let typed = |name| plan.typed.get(name).unwrap_or_default();
    let set = |name| edit(plan, on_change, move |plan, value: String| plan.typed.set(name, &value));
    let look = plan.typed.look();
    let page = look.page_or_white();
    let colours = [
        (Name::Accent, look.accent.unwrap_or(GOLD)),
        (Name::Felt, look.felt.unwrap_or(look.cloth().felt)),
        (Name::Paper, page.paper),
        (Name::Ink, look.ink.unwrap_or(page.ink)),
    ];
    let fonts = ["", Font::Sans.text(), Font::Serif.text()]
        .map(|font| (font, say!(builder_font_name, font)));
    html! {
        <fieldset class="colours">
            <legend>{ say!(builder_colours) }</legend>
            for (name, colour) in colours {
                <div>
                    { text_box(name.text(), say!(builder_colour, option = name), typed(name), say!(builder_colour_hint), &set(name)) }
                    <input type="color" aria-label={say!(builder_pick_colour, option = name)} value={colour.to_string()} onchange={set(name).reform(|event: Event| dom::value(&event))} />
                </div>
            }
            { select("embed-font", say!(builder_font), &fonts, look.font.map_or("", Font::text), set(Name::Font)) }
            <small>{ say!(builder_colours_advice) }</small>
        </fieldset>
    }
}
