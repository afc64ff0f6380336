//! The three ways of forgetting, each behind a question.

use yew::prelude::*;

use crate::bridge::{Dialog, Reply};
use crate::browser::dom;
use crate::store::Forget;
use crate::ui::pages::bridge::Bridge;
use crate::ui::pages::dialog::{Answer, Confirm};
use crate::ui::pages::store;
use crate::ui::pages::widgets::button;
use crate::ui::translator_proof;
use crate::words::{CANCEL, keeping};

#[derive(PartialEq)]
struct Way {
    id: &'static str,
    label: &'static str,
    warning: &'static str,
    yes: &'static str,
    done: &'static str,
    /// None for the record alone.
    forgets: Option<Forget>,
}

static WAYS: [Way; 3] = [
    Way {
        id: "clear-names",
        label: "Clear names",
        warning: "Clear every name from this device? Matches, history and class scores are kept, with seats numbered.",
        yes: "Yes, clear",
        done: "The names have been cleared.",
        forgets: Some(Forget::Names),
    },
    Way {
        id: "reset",
        label: "Reset record",
        warning: "Reset the record? Every result and the history will be deleted for good.",
        yes: "Yes, reset",
        done: "The record has been reset.",
        forgets: None,
    },
    Way {
        id: "erase",
        label: "Erase everything",
        warning: "Erase everything? The record, history, settings, lessons and matches in progress will be deleted for good.",
        yes: "Yes, erase",
        done: "Everything has been erased.",
        forgets: Some(Forget::Everything),
    },
];

#[derive(Clone, Copy)]
enum Stage {
    Idle,
    Asking(&'static Way),
    Done(&'static Way),
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub bridge: Bridge,
    pub on_forget: Callback<()>,
}

#[component]
pub fn Forgetting(Props { bridge, on_forget }: &Props) -> Html {
    let stage = use_state(|| Stage::Idle);
    let ask = |way: &'static Way| {
        let stage = stage.setter();
        html! { <button type="button" class="quiet" id={way.id} onclick={move |_| stage.set(Stage::Asking(way))}>{ way.label }</button> }
    };
    let question = |way: &'static Way| {
        let (bridge, on_forget, yes, no) =
            (bridge.clone(), on_forget.clone(), stage.setter(), stage.setter());
        let on_yes = move |()| {
            match way.forgets {
                Some(forgotten) => {
                    store().forget(forgotten);
                    on_forget.emit(());
                }
                None => store().reset_record(),
            }
            bridge.reply(way.forgets.map_or(Reply::Refresh, Reply::Forget));
            yes.set(Stage::Done(way));
        };
        let on_no = move |()| {
            dom::focus(&format!("#{}", way.id));
            no.set(Stage::Idle);
        };
        html! { <Confirm key={way.id} warning={way.warning} yes={way.yes} no={CANCEL} {on_yes} {on_no} /> }
    };
    let below = match *stage {
        Stage::Idle => None,
        Stage::Asking(way) => Some(question(way)),
        Stage::Done(way) => {
            Some(html! { <Answer key="done" said={Ok(way.done.to_string())} {bridge} /> })
        }
    };
    translator_proof(html! {
        <section class="forgetting">
            <h3>{ "Forgetting" }</h3>
            <div class="row even">
                { button("quiet", keeping::ROOM, Some(bridge.replier().reform(|_| Reply::Open(Dialog::Room)))) }
                { for WAYS.iter().map(ask) }
            </div>
            <div>{ for below }</div>
        </section>
    })
}
