//! The matches in progress, each to be resumed, started afresh or removed.

use yew::prelude::*;

use crate::bridge::Reply;
use crate::browser::dom;
use crate::game::Game;
use crate::options::Options;
use crate::store;
use crate::ui::pages::dialog::{Confirm, outcome};
use crate::ui::pages::match_list::{Row, use_paging};
use crate::ui::pages::{DialogProps, store};
use crate::ui::parts::flag;
use crate::ui::translator_proof;
use crate::words::{games, keeping};

/// Matches listed before the rest are asked for.
const FIRST_FEW: usize = 3;

#[derive(Clone, Copy, PartialEq)]
enum Asked {
    Afresh,
    Removal,
}

#[component]
pub fn Waiting(dialog: &DialogProps) -> Html {
    let all = use_memo(dialog.bridge.clone(), |_| store().waiting());
    let paging = use_paging(all.len(), FIRST_FEW);
    let shown = use_memo((all.clone(), paging.shown), |(all, shown)| {
        let read = |listed: &store::Waiting| Some((listed.clone(), store().load(listed)?.game()?));
        all.iter().take(*shown).filter_map(read).collect::<Vec<_>>()
    });
    let question = use_state(|| None::<(u64, Asked)>);
    let said = use_state(|| "");

    let item = |(listed, game): &(store::Waiting, Game)| {
        let resume = {
            let (listed, go) = (listed.clone(), dialog.go(Options::brief(game.setup())));
            go.reform(move |_| store().bring_to_table(&listed))
        };
        let ask = |asked: Asked, label: &'static str| {
            let (question, id) = (question.setter(), listed.id);
            let onclick = move |_| question.set(Some((id, asked)));
            html! { <button type="button" class="link" id={control(id, asked)} aria-label={keeping::action_on(label, game)} {onclick}>{ label }</button> }
        };
        let row = Row {
            heading: games::title(game.setup()),
            detail: games::progress(game),
            about: None,
            at: listed.at,
            open: resume,
        };
        html! {
            <li key={listed.id}>
                { row.view(keeping::RESUME) }
                <div>{ ask(Asked::Afresh, keeping::AFRESH) }{ ask(Asked::Removal, keeping::REMOVE) }</div>
            </li>
        }
    };
    let confirm = question.and_then(|(id, asked)| {
        let (listed, game) = shown.iter().find(|(listed, _)| listed.id == id)?.clone();
        let (warning, yes) = match asked {
            Asked::Afresh => (keeping::ask_afresh(&game), keeping::YES_AFRESH),
            Asked::Removal => (keeping::ask_remove(&game), keeping::YES_REMOVE),
        };
        let (dialog, said, asking, question) = (dialog.clone(), said.setter(), question.setter(), question.setter());
        let on_yes = move |()| {
            if asked == Asked::Afresh {
                // Another match may be at its table, and must not be resumed in its place.
                store().bring_to_table(&listed);
                store().remove_waiting(&[id].into());
                return dialog.finish.emit(Reply::Go(Options::brief(game.setup())));
            }
            store().remove_waiting(&[id].into());
            dialog.bridge.reply(Reply::Refresh);
            dom::focus("#dialog-title");
            said.set(keeping::REMOVED);
            question.set(None);
        };
        let on_no = move |()| {
            dom::bring_forward(&format!("#{}", control(id, asked)));
            asking.set(None);
        };
        Some(html! { <Confirm key={control(id, asked)} {warning} {yes} no={keeping::KEEP} {on_yes} {on_no} /> })
    });
    translator_proof(html! {
        <div class="waiting">
            { outcome(*said) }
            if !shown.is_empty() {
                <section data-unfolded={flag(paging.is_unfolded)}>
                    <div class="list-head"><h3>{ keeping::WAITING }</h3>{ paging.button("link") }</div>
                    <ol class="matches" aria-label={keeping::WAITING}>{ for shown.iter().map(item) }</ol>
                    <div>{ for confirm }</div>
                </section>
            }
        </div>
    })
}

fn control(id: u64, asked: Asked) -> String {
    format!("asked-{}-{id}", asked as u8)
}
