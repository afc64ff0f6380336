//! A table on its way into the box of class scores, and the turns that it would give.

use std::rc::Rc;

use engine::odds::Ways;
use engine::odds::trial::Trial;
use engine::paste::{Pasted, Table, Ticks, scores};
use engine::words::lesson;

use crate::ui::pages::pasted_table::{self, Outcome, PastedTable, Purpose};
use crate::ui::prelude::*;

pub struct Insertion {
    pub table: Rc<Table>,
    pub ticks: Ticks,
    /// What is in the box, and is to stay there.
    pub around: String,
}

/// `on_use` is given the box's new text.
pub fn view(
    insertion: &Insertion,
    ways: &Rc<Ways>,
    on_use: Callback<String>,
    on_cancel: Option<Callback<()>>,
) -> Html {
    let (table, ways) = (insertion.table.clone(), ways.clone());
    let can_be_made = move |score| ways.chance(score) > 0.0;
    // All on one line, since that is never taken for a table.
    let (staying, there) = match scores::read(&insertion.around, &can_be_made) {
        Ok(Pasted::Plain(list)) => (list.text() + " ", list.scores.len()),
        _ => (insertion.around.clone() + "\n", 0),
    };
    let chosen = Callback::from(move |ticks: Ticks| scores::chosen(&table, &ticks, &can_be_made));
    let on_use = {
        let chosen = chosen.clone();
        on_use.reform(move |ticks| {
            format!("{staying}{}", chosen.emit(ticks).unwrap_or_default().text()).trim().into()
        })
    };
    let judge = Callback::from(move |ticks| {
        let Some(list) = chosen.emit(ticks) else {
            return Outcome {
                refusal: Some(say!(pasted_too_many_turns, most = scores::MOST_TURNS)),
                ..Outcome::default()
            };
        };
        let left_out = (!list.refused.is_empty()).then(|| lesson::cannot_be_made(&list.refused));
        let notes = left_out
            .into_iter()
            .chain((there > 0).then(|| say!(pasted_added_to, turns = there)))
            .collect();
        let headline =
            (!list.scores.is_empty()).then(|| lesson::trial(&Trial::of(list.scores)).plain());
        Outcome { headline, notes, ..Outcome::default() }
    });
    let (table, first_ticks) = (&insertion.table, insertion.ticks.clone());
    html! { <PastedTable key={pasted_table::key(table)} purpose={Purpose::Scores} {table} {first_ticks} {judge} {on_use} {on_cancel} /> }
}
