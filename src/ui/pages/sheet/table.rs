//! The sheet for a whole table.

use std::rc::Rc;

use yew::prelude::*;

use super::heading;
use crate::game::{Event, Game};
use crate::reports::sheet::Layout;
use crate::ui::parts::{RoundTable, flag};
use crate::ui::translator_proof;
use crate::words::{match_play, names, table};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub game: Rc<Game>,
}

#[component]
pub fn TableSheet(Props { game }: &Props) -> Html {
    let (setup, Layout { is_by_seat, tables, row_height, result_width }) =
        (game.setup(), Layout::of(game));
    let winners = game.outcome().map(|outcome| names(setup, outcome.winners)).unwrap_or_default();
    // Under the table, where they leave its rows their height.
    let tie_breaks = (1..).zip(game.rounds()).filter(|(_, round)| !round.tie_breaks.is_empty());
    let mut notes: Vec<String> = tie_breaks
        .map(|(number, round)| {
            format!("Round {number}. {}.", table::extra_scores(setup, &round.tie_breaks))
        })
        .collect();
    notes.push(table::extra_scores(setup, game.extra_rounds()));
    notes.extend(game.outcome().map(|outcome| match_play::event(game, &Event::Over(outcome))));
    translator_proof(html! {
        <>
            { heading(setup, &[("Date", String::new()), ("Winner", winners)]) }
            <div class="ruled" data-by-seat={flag(is_by_seat)} style={format!("--row:{row_height:.2}mm;--result:{result_width:.0}mm")}>
                for scores in tables {
                    <RoundTable {scores} seats={0..setup.seats.len()} {is_by_seat} />
                }
            </div>
            <div class="notes">for note in notes { <p>{ note }</p> }</div>
        </>
    })
}
