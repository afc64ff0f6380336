//! A seat's token and name. Typed names are marked, so that a browser's translator leaves Rose and Will alone.

use std::rc::Rc;

use engine::look::Badge;
use engine::play::scene::Who;
use engine::rules::Setup;
use engine::words;

use crate::ui::prelude::*;

/// For `data-colour`, which puts an element and all inside it in the seat's colour.
pub fn colour(badge: Option<Badge>) -> Option<String> {
    badge.map(|badge| badge.colour().to_string())
}

pub fn token(badge: Option<Badge>) -> Html {
    let Some(badge) = badge else { return Html::default() };
    html! {
        <svg class="token" data-colour={colour(Some(badge))} viewBox="-5 -5 34 34" aria-hidden="true"><path d={badge.token()} /></svg>
    }
}

pub fn name(who: &Who) -> Html {
    html! { <bdi translate={who.is_typed.then_some("no")}>{ &who.name }</bdi> }
}

/// For a place too narrow for some names: it is cut where that leaves it unlike the others at the `table`.
pub fn name_among<'a>(who: &Who, table: impl Iterator<Item = &'a Who>) -> Html {
    let (shared, own) = who.name_among(table);
    let translate = who.is_typed.then_some("no");
    match own {
        "" => html! { <bdi class="cut" {translate}>{ shared }</bdi> },
        _ => {
            html! { <bdi class="parted" {translate}><span>{ shared }</span><span>{ own }</span></bdi> }
        }
    }
}

/// Words that may have names in them. A translator moves their parts about, so other words get new elements.
pub fn with_names(setup: &Setup, text: &str) -> Html {
    match &words::around_names(setup, text)[..] {
        [] | [(_, false)] => html! { <span>{ text }</span> },
        parts => html! {
            <span key={text}>
                for &(part, is_name) in parts {
                    <span translate={is_name.then_some("no")}>{ part }</span>
                }
            </span>
        },
    }
}

#[derive(PartialEq, Properties)]
pub struct ToldProps {
    pub text: AttrValue,
}

/// The same, for the table that is being drawn.
#[component]
pub fn Told(ToldProps { text }: &ToldProps) -> Html {
    use_context::<Rc<Setup>>().iter().map(|setup| with_names(setup, text)).collect()
}

pub fn told(text: &str) -> Html {
    html! { <Told text={text.to_string()} /> }
}
