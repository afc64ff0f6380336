//! The record: how the classic match has gone, recent matches, the dice check, and the data itself.

mod dice_check;
mod embedded;
mod forgetting;
mod history;
mod room;
mod transfer;

use std::rc::Rc;

use engine::options::Name;
use engine::play::Dialog;
use engine::reports::dice_check::{DiceCheck, ModeRecord};
use engine::reports::history::{form, newest_first};
use engine::store::{StorageFault, Verdict};
use engine::words;
use engine::words::numbers::grouped;

use self::embedded::Resetting;
use self::forgetting::Forgetting;
use self::history::History;
pub use self::room::Room;
use self::transfer::Transfer;
use super::data_table::data_table;
use super::widgets::button;
use super::{Visit, store};
use crate::ui::parts::spoken;
use crate::ui::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub visit: Visit,
    /// Names have been cleared from storage.
    pub on_forget: Callback<()>,
}

#[component]
pub fn Record(Props { visit, on_forget }: &Props) -> Html {
    // A long record takes a while to check, so it is read again only when there is news of it.
    let of_results = use_memo(store().record_keys(), |_| {
        let results = newest_first(store().results());
        (DiceCheck::of(&results), Rc::<[_]>::from(results))
    });
    let (check, results) = &*of_results;
    let trouble = use_memo(visit.clone(), |_| store().trouble());
    html! {
        <>
            <div class="notices">
                if let Some(trouble) = *trouble {
                    <p class="notice">{ words::storage::fault(trouble) }</p>
                }
                if trouble.is_some_and(StorageFault::wants_room) && !visit.is_embedded {
                    { button("quiet", say!(make_room), Some(visit.open(Dialog::Room))) }
                }
            </div>
            { summary(check, &form(results)) }
            { data_table(say!(record_caption), &[say!(rule_label, option = Name::Scoring), say!(record_wins), say!(record_losses), say!(record_draws), say!(record_best_turn)], check.modes.iter().map(by_scoring).collect()) }
            if visit.is_embedded {
                <Resetting {visit} />
            } else {
                <History {visit} {results} />
                <Transfer {visit} />
                <div class="folds">
                    <div>{ dice_check::view(check) }</div>
                    <Forgetting {visit} {on_forget} />
                </div>
            }
        </>
    }
}

fn summary(check: &DiceCheck, form: &[Verdict]) -> Html {
    let count = |verdict: Verdict| {
        grouped(check.modes.iter().map(|mode| mode.verdicts[verdict as usize]).sum())
    };
    let best = check.modes.iter().max_by_key(|mode| mode.best_turn());
    let figures = [
        (say!(record_won), count(Verdict::Win)),
        (say!(record_lost), count(Verdict::Loss)),
        (say!(record_best_turn), best.map(best_turn).unwrap_or_default()),
    ];
    html! {
        <div class="summary">
            <dl>
                for (name, figure) in figures {
                    <div><dt>{ name }</dt><dd>{ figure }</dd></div>
                }
            </dl>
            if form.is_empty() {
                <p>{ say!(record_is_empty) }</p>
            } else {
                <div class="form">
                    <p id="form">{ say!(record_form) }</p>
                    <ol aria-labelledby="form">
                        for (kind, word) in form.iter().map(verdict) {
                            <li data-verdict={kind}><span aria-hidden="true">{ word.chars().take(1).collect::<String>() }</span>{ spoken(word) }</li>
                        }
                    </ol>
                </div>
            }
        </div>
    }
}

fn verdict(verdict: &Verdict) -> (&'static str, String) {
    match verdict {
        Verdict::Win => ("win", say!(form_win)),
        Verdict::Loss => ("loss", say!(form_loss)),
        Verdict::Draw => ("draw", say!(form_draw)),
    }
}

fn best_turn(mode: &ModeRecord) -> String {
    mode.best_turn().map_or("–".into(), |score| score.to_string())
}

fn by_scoring(mode: &ModeRecord) -> Vec<String> {
    let scoring = say!(scoring_name, scoring = mode.scoring);
    [scoring].into_iter().chain(mode.verdicts.map(grouped)).chain([best_turn(mode)]).collect()
}
