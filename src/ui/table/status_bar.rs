//! The round, the running total, the record, and how each seat stands.

use yew::prelude::*;

use super::board::{Board, FEW_SEATS};
use crate::play::Sitting;
use crate::ui::widgets::{group, text};
use crate::words::table;

pub fn view(board: Board, sitting: &Sitting) -> Html {
    let (game, record) = (&sitting.game, board.session.record());
    let total = match board.session.turn_in_view() {
        Some(due) if game.setup().practice && !game.setup().seats[due.seat].computer => "?".into(),
        Some(due) => due.turn.total().to_string(),
        None => "0".into(),
    };
    let aim = if game.setup().is_classic() {
        format!("Record {}–{}", record.wins, record.losses)
    } else {
        table::aim(game)
    };
    let parts = vec![
        text("p", "round", &table::round(game)),
        text("p", "running", &format!("This turn {total}")),
        text("p", "aim", &aim),
        if game.setup().seats.len() <= FEW_SEATS { seats(board, sitting) } else { Html::default() },
    ];
    group("div", "status-bar", parts)
}

pub fn seats(board: Board, sitting: &Sitting) -> Html {
    let game = &sitting.game;
    let in_play = board.session.turn_in_view().map(|due| due.seat);
    let seat = |seat: usize| {
        html! {
            <li
                class={(!game.standings().still_in.contains(seat)).then_some("out")}
                aria-current={(in_play == Some(seat)).then_some("true")}
            >
                { text("bdi", "", game.setup().name(seat)) }
                { text("b", "", &table::standing(game, seat)) }
            </li>
        }
    };
    let label = table::measure(game.setup().rules.goal()).unwrap_or("Grand totals");
    html! { <ul class="seats" aria-label={label}>{ for (0..game.setup().seats.len()).map(seat) }</ul> }
}
