//! Making room, by removing the matches that their owner picks.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use engine::play::{Change, Input};
use engine::store::{Finished, SavedMatch, Waiting};
use engine::words::{games, storage};

use super::transfer::export_button;
use crate::browser::device::local_day;
use crate::ui::pages::dialog::{Answer, Confirm};
use crate::ui::pages::match_list::use_paging;
use crate::ui::pages::widgets::{button, checkbox};
use crate::ui::pages::{VisitProps, store};
use crate::ui::prelude::*;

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
        true => (games::with_progress(&game), say!(room_waiting, day)),
        false => (games::with_players(game.setup()), say!(room_finished, day)),
    };
    Some(Choice { id: saved.id, is_waiting, title, detail })
}

#[component]
pub fn Room(VisitProps { visit }: &VisitProps) -> Html {
    let all = use_memo(visit.clone(), |_| all_stored());
    let notice =
        use_memo(visit.clone(), |_| store().trouble().map(storage::fault).unwrap_or_default());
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
        let (visit, is_asking, removed) = (visit.clone(), is_asking.setter(), removed.setter());
        move |()| {
            store().remove_from_history(
                &ticked.iter().filter(|one| !one.1).map(|one| one.0).collect(),
            );
            store().remove_waiting(&ticked.iter().filter(|one| one.1).map(|one| one.0).collect());
            visit.send(Input::Refresh(Change::Everything));
            removed.set(Some(count));
            is_asking.set(false);
        }
    };
    html! {
        <>
            <p class="notice">{ &*notice }</p>
            <div class="export-first"><p>{ say!(room_advice) }</p>{ export_button() }</div>
            <div>
                if let Some(count) = *removed {
                    <Answer said={Ok(say!(room_removed, count))} {visit} />
                }
            </div>
            <div>
                if choices.is_empty() {
                    <p class="small">{ say!(room_is_empty) }</p>
                } else {
                    <section>
                        <h3>{ say!(room_list) }</h3>
                        { checkbox(say!(room_tick_all, count = choices.len()), are_all_ticked, tick(choices.iter().map(|choice| choice.id).collect(), !are_all_ticked)) }
                        <ol class="removable" data-ticks="true" aria-label={say!(room_list)}>{ for choices.iter().map(item) }</ol>
                        { paging.button("quiet") }
                    </section>
                }
            </div>
            <div class="dialog-foot">
                if *is_asking {
                    <Confirm warning={say!(room_warning, count)} yes={say!(remove_yes)} no={say!(cancel)} {on_yes} on_no={ask(false)} />
                } else if !choices.is_empty() {
                    { button("danger", say!(room_remove, count), (count > 0).then(|| ask(true).reform(|_| ()))) }
                }
            </div>
        </>
    }
}
