//! The round, the running total, the record, and how each seat stands.

use yew::prelude::*;

use super::board::{Board, FEW_SEATS};
use crate::play::Sitting;
use crate::ui::widgets::{Element, group, text};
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
        let class = if game.standings().still_in.contains(seat) { "" } else { "out" };
        let parts = vec![
            text("bdi", "", game.setup().name(seat)),
            text("b", "", &table::standing(game, seat)),
        ];
        group("li", class, parts)
            .with("aria-current", if in_play == Some(seat) { "true" } else { "" })
    };
    let label = table::measure(game.setup().rules.goal()).unwrap_or("Grand totals");
    group("ul", "seats", (0..game.setup().seats.len()).map(seat).collect())
        .with("aria-label", label)
}
