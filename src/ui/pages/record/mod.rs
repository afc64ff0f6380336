//! The record: how the classic match has gone, recent matches, the dice check, and the data itself.

mod dice_check;
mod forgetting;
mod history;
mod room;
mod transfer;

use std::rc::Rc;

use yew::prelude::*;

use self::forgetting::Forgetting;
use self::history::History;
pub use self::room::Room;
use self::transfer::Transfer;
use super::data_table::data_table;
use super::widgets::button;
use super::{DialogProps, store};
use crate::bridge::Dialog;
use crate::reports::dice_check::{DiceCheck, ModeRecord};
use crate::reports::history::{form, newest_first};
use crate::store::{StorageFault, Verdict};
use crate::ui::parts::spoken;
use crate::ui::translator_proof;
use crate::words::numbers::grouped;
use crate::words::{self, results};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub dialog: DialogProps,
    /// Names have been cleared from storage.
    pub on_forget: Callback<()>,
}

#[component]
pub fn Record(Props { dialog, on_forget }: &Props) -> Html {
    // A long record takes a while to check, so it is read again only when there is news of it.
    let of_results = use_memo(store().record_keys(), |_| {
        let results = newest_first(store().results());
        (DiceCheck::of(&results), Rc::<[_]>::from(results))
    });
    let (check, results) = &*of_results;
    let trouble = use_memo(dialog.bridge.clone(), |_| store().trouble());
    translator_proof(html! {
        <>
            <div class="notices">
                if let Some(trouble) = *trouble {
                    <p class="notice">{ words::storage::fault(trouble) }</p>
                }
                if trouble.is_some_and(StorageFault::wants_room) {
                    { button("quiet", words::storage::MAKE_ROOM, Some(dialog.open(Dialog::Room))) }
                }
            </div>
            { summary(check, &form(results)) }
            { data_table("The classic match", &["Scoring", "Wins", "Losses", "Draws", "Best turn"], check.modes.iter().map(by_scoring).collect()) }
            <History dialog={dialog.clone()} {results} />
            { dice_check::view(check) }
            <Transfer bridge={&dialog.bridge} />
            <Forgetting bridge={&dialog.bridge} {on_forget} />
        </>
    })
}

fn summary(check: &DiceCheck, form: &[Verdict]) -> Html {
    let count = |verdict: Verdict| {
        grouped(check.modes.iter().map(|mode| mode.verdicts[verdict as usize]).sum())
    };
    // A product cannot be set against a sum, so this is for the scoring that is played more.
    let usual = check.modes.iter().rev().max_by_key(|mode| mode.verdicts.iter().sum::<u64>());
    let figures = [
        ("Won", count(Verdict::Win)),
        ("Lost", count(Verdict::Loss)),
        ("Best turn", usual.map(best_turn).unwrap_or_default()),
    ];
    html! {
        <div class="summary">
            <dl>
                for (name, figure) in figures {
                    <div><dt>{ name }</dt><dd>{ figure }</dd></div>
                }
            </dl>
            if form.is_empty() {
                <p>{ "Classic matches are counted here." }</p>
            } else {
                <div class="form">
                    <p id="form">{ "Recent form, latest last" }</p>
                    <ol aria-labelledby="form">
                        for word in form.iter().map(|&verdict| results::verdict(verdict)) {
                            <li data-verdict={word}><span aria-hidden="true">{ &word[..1] }</span>{ spoken(word) }</li>
                        }
                    </ol>
                </div>
            }
        </div>
    }
}

fn best_turn(mode: &ModeRecord) -> String {
    mode.best_turn().map_or("–".into(), |score| score.to_string())
}

fn by_scoring(mode: &ModeRecord) -> Vec<String> {
    let scoring = words::capitalised(words::rules::scoring(mode.scoring));
    [scoring].into_iter().chain(mode.verdicts.map(grouped)).chain([best_turn(mode)]).collect()
}
