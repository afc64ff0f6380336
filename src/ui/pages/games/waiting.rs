//! The matches in progress, each to be resumed, started afresh or removed.

use engine::game::Game;
use engine::options::Options;
use engine::play::{Change, Input};
use engine::store::Waiting as Listed;
use engine::words::games;

use crate::browser::dom;
use crate::ui::pages::dialog::{Confirm, outcome};
use crate::ui::pages::match_list::{Row, use_paging};
use crate::ui::pages::widgets::fold;
use crate::ui::pages::{VisitProps, store};
use crate::ui::prelude::*;

/// Matches listed before the rest are asked for.
const FIRST_FEW: usize = 3;

#[derive(Clone, Copy, PartialEq)]
enum Asked {
    Afresh,
    Removal,
}

#[component]
pub fn Waiting(VisitProps { visit }: &VisitProps) -> Html {
    let all = use_memo(visit.clone(), |_| store().waiting());
    let paging = use_paging(all.len(), FIRST_FEW);
    let shown = use_memo((all.clone(), paging.shown), |(all, shown)| {
        let read = |listed: &Listed| Some((listed.clone(), store().load(listed)?.game()?));
        all.iter().take(*shown).filter_map(read).collect::<Vec<_>>()
    });
    let question = use_state(|| None::<(u64, Asked)>);
    let said = use_state(String::new);

    let item = |(listed, game): &(Listed, Game)| {
        let resume = {
            let (listed, go) = (listed.clone(), visit.go(Options::brief(game.setup())));
            go.reform(move |_| store().bring_to_table(&listed))
        };
        let ask = |asked: Asked, label: String, name: String| {
            let (question, id) = (question.setter(), listed.id);
            let onclick = move |_| question.set(Some((id, asked)));
            html! { <button type="button" class="link" id={control(id, asked)} aria-label={name} {onclick}>{ label }</button> }
        };
        let called = games::with_progress(game);
        let row = Row {
            setup: game.setup().clone(),
            heading: games::title(game.setup()),
            detail: games::progress(game),
            about: None,
            at: listed.at,
            open: resume,
        };
        html! {
            <li key={listed.id}>
                { row.view(say!(resume)) }
                <div>{ ask(Asked::Afresh, say!(start_afresh), say!(start_afresh_named, game = called)) }{ ask(Asked::Removal, say!(remove), say!(remove_named, game = called)) }</div>
            </li>
        }
    };
    let confirm = question.and_then(|(id, asked)| {
        let (listed, game) = shown.iter().find(|(listed, _)| listed.id == id)?.clone();
        let (warning, yes) = match asked {
            Asked::Afresh => (say!(start_afresh_warning, game = games::with_progress(&game)), say!(start_afresh_yes)),
            Asked::Removal => (say!(remove_warning, game = games::with_progress(&game)), say!(remove_yes)),
        };
        let (visit, said, asking, question) = (visit.clone(), said.setter(), question.setter(), question.setter());
        let on_yes = move |()| {
            if asked == Asked::Afresh {
                // Another match may be at its table, and must not be resumed in its place.
                store().bring_to_table(&listed);
                store().remove_waiting(&[id].into());
                return visit.send(Input::Go(Options::brief(game.setup())));
            }
            store().remove_waiting(&[id].into());
            visit.send(Input::Refresh(Change::Everything));
            dom::focus("#dialog-title");
            said.set(say!(match_removed));
            question.set(None);
        };
        let on_no = move |()| {
            dom::bring_forward(&format!("#{}", control(id, asked)));
            asking.set(None);
        };
        Some(html! { <Confirm key={control(id, asked)} {warning} {yes} no={say!(keep_match)} {on_yes} {on_no} /> })
    });
    let list = html! {
        <>
            <ol class="matches" aria-label={say!(waiting)}>{ for shown.iter().map(item) }</ol>
            <div>{ for confirm }</div>
            { paging.button("quiet") }
        </>
    };
    html! {
        <div class="waiting">
            { outcome(&said) }
            if !shown.is_empty() {
                { fold(say!(waiting), say!(waiting_count, count = all.len()), list) }
            }
        </div>
    }
}

fn control(id: u64, asked: Asked) -> String {
    format!("asked-{}-{id}", asked as u8)
}
