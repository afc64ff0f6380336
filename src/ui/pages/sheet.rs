//! A score sheet for the present rules, to print blank or filled in.

use std::rc::Rc;

use yew::prelude::*;

use super::DialogProps;
use crate::browser::files;
use crate::game::Game;
use crate::ui::text::steady;
use crate::ui::widgets::{button, checkbox, group, heading, scroller, text};
use crate::words::{self, match_play, table};

/// Rows for a game with no fixed length: a usual race or game of lives fits in them.
const OPEN_ENDED_ROWS: usize = 14;
/// More seats than this would not fit across a page, and go on in another table.
const SEATS_ACROSS: usize = 8;

#[component]
pub fn Sheet(props: &DialogProps) -> Html {
    let played = use_memo((), |()| props.request.game().filter(|game| game.throw_count() > 0));
    let filled = use_state(|| false);
    let Some(setup) = props.request.setup_on_screen() else { return Html::default() };
    let blank = Game::new(Rc::new(setup));
    let game = played.as_ref().as_ref().filter(|_| *filled).unwrap_or(&blank);

    let seats: Vec<usize> = (0..game.setup().seats.len()).collect();
    let tables = seats.chunks(SEATS_ACROSS).map(|seats| grid(game, seats)).collect();
    let result =
        game.outcome().map(|outcome| match_play::event(game, &crate::game::Event::Over(outcome)));
    let toggle = {
        let filled = filled.clone();
        Callback::from(move |_| filled.set(!*filled))
    };
    steady(html! {
        <>
            <div class="row unprinted">
                { button("primary", "Print", Some(Callback::from(|_| files::print()))) }
                if played.is_some() { { checkbox("Fill in this match", *filled, toggle) } }
            </div>
            <div class="sheet">
                { text("h3", "", &format!("Going to Boston: {}", words::games::title(game.setup()))) }
                { text("p", "", &words::rules::sentence(game.setup())) }
                { scroller("wide-table", "Score sheet", group("div", "", tables)) }
                { text("p", "", &table::extra_scores(game.setup(), game.extra_rounds())) }
                { text("p", "", &result.unwrap_or_else(|| "Winner: ______________________".into())) }
            </div>
        </>
    })
}

fn grid(game: &Game, seats: &[usize]) -> Html {
    let (setup, is_blank) = (game.setup(), game.throw_count() == 0);
    let goal = setup.rules.goal();
    let row = |label: &str, value: &dyn Fn(usize) -> String, last: String| {
        let cells = seats
            .iter()
            .map(|&seat| text("td", "", &if is_blank { String::new() } else { value(seat) }));
        html! { <tr>{ heading("row", label) }{ for cells }{ text("td", "", &last) }</tr> }
    };
    let rows = if game.is_over() {
        game.round()
    } else {
        goal.rounds().unwrap_or(OPEN_ENDED_ROWS).max(game.round())
    };
    let rounds = (0..rows).map(|index| {
        let round = game.rounds().get(index).cloned().unwrap_or_default();
        let ruling =
            round.ruling.map(|ruling| match_play::ruling(setup, ruling)).unwrap_or_default();
        let note = format!("{ruling}\n{}", table::extra_scores(setup, &round.tie_breaks));
        row(
            &(index + 1).to_string(),
            &|seat| round.score(seat).map(|score| score.to_string()).unwrap_or_default(),
            note,
        )
    });
    html! {
        <table>
            <thead>
                <tr>
                    { heading("col", "Round") }
                    { for seats.iter().map(|&seat| heading("col", setup.name(seat))) }
                    { heading("col", table::result_heading(goal)) }
                </tr>
            </thead>
            <tbody>
                { for rounds }
                { for table::measure(goal).map(|label| row(label, &|seat| table::standing(game, seat), String::new())) }
                { row("Grand total", &|seat| game.standings().totals[seat].to_string(), String::new()) }
            </tbody>
        </table>
    }
}
