//! The sheet for a whole table.

use std::rc::Rc;

use engine::game::{Event, Game, Round};
use engine::reports::sheet::Layout;
use engine::words::{games, match_play, names, rules, table};

use super::heading;
use crate::ui::parts::{RoundTable, flag};
use crate::ui::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub game: Rc<Game>,
}

#[component]
pub fn TableSheet(Props { game }: &Props) -> Html {
    let (setup, Layout { is_by_seat, tables, row_height, result_width, note }) =
        (game.setup(), Layout::of(game));
    let winners = game.outcome().map(|outcome| names(setup, outcome.winners)).unwrap_or_default();
    // Under the table, where they leave its rows their height.
    let tie_break = |(round, played): (usize, &Round)| {
        Some(say!(sheet_tie_break, round, scores = table::extra_scores(setup, &played.tie_breaks)?))
    };
    let rounds = (1..).zip(game.rounds()).skip(tables[0].skipped);
    let mut notes: Vec<String> = note.into_iter().chain(rounds.filter_map(tie_break)).collect();
    notes.extend(table::extra_scores(setup, game.extra_rounds()));
    notes.extend(game.outcome().map(|outcome| match_play::event(game, &Event::Over(outcome))));
    html! {
        <>
            { heading(say!(sheet_title, title = games::title(setup)), rules::sentence(setup), &[(say!(sheet_date), String::new()), (say!(sheet_winner), winners)]) }
            <div class="ruled" data-by-seat={flag(is_by_seat)} data-blank={flag(game.throw_count() == 0)} style={format!("--row:{row_height:.2}mm;--result:{result_width:.0}mm")}>
                for scores in tables {
                    <RoundTable {scores} {is_by_seat} />
                }
            </div>
            <div class="notes">for note in notes { <p>{ note }</p> }</div>
        </>
    }
}
