//! Making room, by removing the matches that their owner picks.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use yew::prelude::*;

use super::transfer::export_button;
use crate::bridge::Reply;
use crate::browser::device::local_day;
use crate::store::{Finished, SavedMatch, Waiting};
use crate::ui::pages::dialog::{Answer, Confirm};
use crate::ui::pages::match_list::use_paging;
use crate::ui::pages::widgets::{button, checkbox};
use crate::ui::pages::{DialogProps, store};
use crate::ui::translator_proof;
use crate::words::{CANCEL, games, keeping as words, storage};

const FIRST_FEW: usize = 20;

#[derive(PartialEq)]
enum Stored {
    Waiting(Waiting),
    Finished(Finished),
}

struct Choice {
    id: u64,
    is_waiting: bool,
    title: String,
    detail: String,
}

/// The largest first, and of those the oldest.
fn all_stored() -> Vec<Stored> {
    let waiting = store().waiting().into_iter().map(Stored::Waiting);
    let mut all: Vec<Stored> =
        waiting.chain(store().history().into_iter().map(Stored::Finished)).collect();
    all.sort_by_key(|stored| match *stored {
        Stored::Waiting(Waiting { size, at, .. }) | Stored::Finished(Finished { size, at, .. }) => {
            (Reverse(size), at)
        }
    });
    all
}

fn choice(stored: &Stored) -> Option<Choice> {
    let (saved, is_waiting): (SavedMatch, _) = match stored {
        Stored::Waiting(listed) => (store().load(listed)?, true),
        Stored::Finished(listed) => (store().replay(std::slice::from_ref(listed)).pop()?, false),
    };
    let (game, day) = (saved.game()?, local_day(saved.at));
    let (title, detail) = match is_waiting {
        true => (words::called(&game), words::waiting_since(&day)),
        false => (games::with_players(game.setup()), words::finished_on(&day)),
    };
    Some(Choice { id: saved.id, is_waiting, title, detail })
}

#[component]
pub fn Room(DialogProps { bridge, .. }: &DialogProps) -> Html {
    let all = use_memo(bridge.clone(), |_| all_stored());
    let notice = use_memo(bridge.clone(), |_| store().trouble().map_or("", storage::fault));
    let paging = use_paging(all.len(), FIRST_FEW);
    let choices = use_memo((all.clone(), paging.shown), |(all, shown)| {
        all.iter().take(*shown).filter_map(choice).collect::<Vec<_>>()
    });
    let ticks = use_state(BTreeSet::<u64>::new);
    let (is_asking, removed) = (use_state(|| false), use_state(|| None));

    // Only what is in sight can be removed.
    let ticked: Vec<(u64, bool)> = choices
        .iter()
        .filter(|choice| ticks.contains(&choice.id))
        .map(|choice| (choice.id, choice.is_waiting))
        .collect();
    let tick = |ids: Vec<u64>, is_on: bool| {
        let ticks = ticks.clone();
        Callback::from(move |_| {
            let ids = BTreeSet::from_iter(ids.iter().copied());
            ticks.set(if is_on { &*ticks | &ids } else { &*ticks - &ids })
        })
    };
    let item = |Choice { id, title, detail, .. }: &Choice| {
        html! {
            <li key={*id}>
                <label class="check">
                    <input type="checkbox" checked={ticks.contains(id)} onchange={tick(vec![*id], !ticks.contains(id))} />
                    <span><b>{ format!("{title} ") }</b><small>{ detail }</small></span>
                </label>
            </li>
        }
    };
    let (count, are_all_ticked) = (ticked.len(), ticked.len() == choices.len());
    let ask = |is_to_ask: bool| {
        let (is_asking, removed) = (is_asking.setter(), removed.setter());
        Callback::from(move |()| {
            removed.set(None);
            is_asking.set(is_to_ask);
        })
    };
    let on_yes = {
        let (bridge, is_asking, removed) = (bridge.clone(), is_asking.setter(), removed.setter());
        move |()| {
            store().remove_from_history(
                &ticked.iter().filter(|one| !one.1).map(|one| one.0).collect(),
            );
            store().remove_waiting(&ticked.iter().filter(|one| one.1).map(|one| one.0).collect());
            bridge.reply(Reply::Refresh);
            removed.set(Some(count));
            is_asking.set(false);
        }
    };
    translator_proof(html! {
        <>
            <p class="notice">{ *notice }</p>
            <div class="export-first"><p>{ words::ROOM_ADVICE }</p>{ export_button() }</div>
            <div>
                if let Some(count) = *removed {
                    <Answer said={Ok(words::removed(count))} {bridge} />
                }
            </div>
            <div>
                if choices.is_empty() {
                    <p class="small">{ words::NOTHING_TO_REMOVE }</p>
                } else {
                    <section>
                        <h3>{ words::ROOM_LIST }</h3>
                        { checkbox(&words::tick_all(choices.len()), are_all_ticked, tick(choices.iter().map(|choice| choice.id).collect(), !are_all_ticked)) }
                        <ol class="removable" aria-label={words::ROOM_LIST}>{ for choices.iter().map(item) }</ol>
                        { paging.button("quiet") }
                    </section>
                }
            </div>
            <div class="dialog-foot">
                if *is_asking {
                    <Confirm warning={words::ask_remove_ticked(count)} yes={words::YES_REMOVE} no={CANCEL} {on_yes} on_no={ask(false)} />
                } else if !choices.is_empty() {
                    { button("danger", &words::remove_ticked(count), (count > 0).then(|| ask(true).reform(|_| ()))) }
                }
            </div>
        </>
    })
}
