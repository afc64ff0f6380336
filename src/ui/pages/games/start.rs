//! The foot of Games: what Start would do to a match that waits, and doing it.

use std::rc::Rc;

use engine::forms::Correction;
use engine::game::Game;
use engine::options::{Name, Options};
use engine::play::Input;
use engine::rules::Setup;
use engine::words::{form, games};

use crate::ui::pages::dialog::Confirm;
use crate::ui::pages::widgets::{alert, button, checkbox};
use crate::ui::pages::{Visit, store};
use crate::ui::parts::flag;
use crate::ui::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub visit: Visit,
    /// The table, or what stands in its way.
    pub setup: Result<Setup, String>,
    /// Whether a pasted table has yet to be used or cancelled.
    pub has_register: bool,
    /// Tables that the form may be a correction of, the likelier first.
    pub earlier: Vec<Rc<Setup>>,
    pub on_start: Callback<()>,
}

/// Its id, and how it stands.
fn match_at(setup: &Setup) -> Option<(u64, Game)> {
    let saved = store().load(&store().waiting_at(setup)?)?;
    Some((saved.id, saved.game()?))
}

/// Only where there is something to keep by it, and the new table has nothing of its own in the way.
fn correction(earlier: &[Rc<Setup>], setup: &Setup) -> Option<Correction> {
    let has_tally = |setup: &Setup| store().tally(setup).iter().any(|&won| won > 0);
    let worth_it = |mut found: Correction| {
        found.keeps_match &= store().waiting_at(&found.from).is_some();
        found.keeps_tally = found.keeps_tally && has_tally(&found.from) && !has_tally(setup);
        (found.keeps_match || found.keeps_tally).then_some(found)
    };
    store().waiting_at(setup).is_none().then_some(())?;
    earlier.iter().find_map(|from| worth_it(Correction::between(from, setup)?))
}

fn go(visit: &Visit, setup: &Setup) {
    let mut game = Options::brief(setup);
    // The classic match is at the plain address, in the scoring that the player chose last.
    if setup.is_classic() && !setup.is_practice() {
        visit.send(Input::Choose(game.filter(|name| name == Name::Scoring)));
        game = Options::default();
    }
    visit.send(Input::Go(game));
}

#[component]
pub fn Start(Props { visit, setup, has_register, earlier, on_start }: &Props) -> Html {
    let is_same_people = use_state(|| None);
    let is_asking = use_state(|| false);
    let found = use_memo((setup.clone(), earlier.clone(), visit.clone()), |(setup, earlier, _)| {
        correction(earlier, setup.as_ref().ok()?)
    });
    let setup = match setup {
        _ if *has_register => return foot(false, html! { <p>{ say!(pasted_is_open) }</p> }, None),
        Ok(setup) => setup,
        Err(refusal) => return foot(true, alert(refusal.clone()), None),
    };
    let taken = (*found).clone().filter(|found| is_same_people.unwrap_or(found.is_likely));
    let waiting = match_at(
        taken.as_ref().filter(|taken| taken.keeps_match).map_or(setup, |taken| &taken.from),
    );
    let tick = found.iter().map(|found| {
        let (is_ticked, choice) = (taken.is_some(), is_same_people.setter());
        checkbox(
            form::same_players(&found.renamed),
            is_ticked,
            Callback::from(move |_| choice.set(Some(!is_ticked))),
        )
    });
    let tick: Html = tick.collect();
    let start = {
        let (visit, setup, on_start) = (visit.clone(), setup.clone(), on_start.clone());
        Callback::from(move |()| {
            if let Some(Correction { from, keeps_match, keeps_tally, .. }) = &taken {
                if *keeps_match {
                    store().rename_match(from, &setup);
                }
                if *keeps_tally {
                    store().rename_people(from, &setup);
                }
            }
            on_start.emit(());
            go(&visit, &setup);
        })
    };
    if let Some((id, game)) = waiting.clone().filter(|_| *is_asking) {
        let on_yes = start.reform(move |()| store().remove_waiting(&[id].into()));
        let on_no = move |()| is_asking.set(false);
        return html! {
            <div class="dialog-foot">
                <Confirm warning={say!(start_afresh_warning, game = games::with_progress(&game))} yes={say!(start_afresh_yes)} no={say!(keep_match)} {on_yes} {on_no} />
            </div>
        };
    }
    let note = html! {
        <>
            if let Some((_, game)) = &waiting {
                <p>{ say!(carries_on, round = game.round()) }</p>
            }
            { tick }
            if waiting.is_some() && found.is_none() {
                { button("link", say!(start_afresh), Some(Callback::from(move |_| is_asking.set(true)))) }
            }
        </>
    };
    foot(found.is_some(), note, Some(start.reform(|_| ())))
}

fn foot(is_long: bool, note: Html, start: Option<Callback<MouseEvent>>) -> Html {
    html! {
        <div class="dialog-foot">
            <div data-long={flag(is_long)}>{ note }</div>
            { button("primary", say!(start), start) }
        </div>
    }
}
