//! A register that was pasted into a seat, and the seats that it would give.

use std::rc::Rc;

use engine::options::Seating;
use engine::paste::{Table, Ticks, names};
use engine::words::pasting;

use crate::ui::pages::pasted_table::{self, Outcome, PastedTable, Purpose};
use crate::ui::prelude::*;

#[derive(Clone, PartialEq)]
pub struct Register {
    /// The seat that it was pasted into.
    pub place: usize,
    pub table: Rc<Table>,
    pub ticks: Ticks,
}

pub fn view(register: &Register, on_use: Callback<Vec<String>>, on_cancel: Callback<()>) -> Html {
    let Register { place, table, ticks } = register.clone();
    let cells = table.clone();
    let chosen = Callback::from(move |ticks: Ticks| names::chosen(&cells, &ticks));
    let on_use = {
        let chosen = chosen.clone();
        on_use.reform(move |ticks| chosen.emit(ticks))
    };
    let judge = Callback::from(move |ticks| {
        let mut names = chosen.emit(ticks);
        let headline = (!names.is_empty()).then(|| say!(pasted_seats, count = names.len()));
        let left_over = names.split_off(Seating::room_from(place).min(names.len()));
        let refusal = (!left_over.is_empty()).then(|| pasting::left_over(&left_over));
        Outcome { headline, names, refusal, ..Outcome::default() }
    });
    let key = pasted_table::key(&table);
    html! { <PastedTable {key} purpose={Purpose::Names} {table} first_ticks={ticks} {judge} {on_use} on_cancel={Some(on_cancel)} /> }
}
