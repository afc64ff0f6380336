//! A score sheet for the present rules, to print blank or filled in.

use std::rc::Rc;

use yew::prelude::*;

use super::DialogProps;
use super::widgets::{button, checkbox, scroller, text};
use crate::browser::files;
use crate::game::Game;
use crate::reports::scores::Scores;
use crate::ui::parts::RoundTable;
use crate::ui::steady;
use crate::words::{self, match_play};

/// Rows for a game with no fixed length: a usual race or game of lives fits in them.
const OPEN_ENDED_ROWS: usize = 14;
/// More seats than this would not fit across a page, and go on in another table.
const SEATS_ACROSS: usize = 8;

#[component]
pub fn Sheet(props: &DialogProps) -> Html {
    let played = use_memo((), |()| props.bridge.game().filter(|game| game.throw_count() > 0));
    let filled = use_state(|| false);
    let Some(setup) = props.bridge.setup_on_screen() else { return Html::default() };
    let blank = Game::new(setup);
    let game = played.as_ref().as_ref().filter(|_| *filled).unwrap_or(&blank);

    let scores = Rc::new(scores(game));
    let seats = game.setup().seats.len();
    let tables = (0..seats).step_by(SEATS_ACROSS).map(|first| {
        html! { <RoundTable scores={scores.clone()} seats={first..seats.min(first + SEATS_ACROSS)} /> }
    });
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
                { scroller("Score sheet", html! { <div>{ for tables }</div> }) }
                { text("p", "", &scores.note) }
                { text("p", "", &result.unwrap_or_else(|| "Winner: ______________________".into())) }
            </div>
        </>
    })
}

fn scores(game: &Game) -> Scores {
    let rows = game.setup().rules.goal().rounds().unwrap_or(OPEN_ENDED_ROWS);
    let mut scores = Scores::of(game, if game.is_over() { 0 } else { rows }, usize::MAX);
    if game.throw_count() == 0 {
        scores.sums.iter_mut().for_each(|(_, figures)| figures.fill(String::new()));
    }
    scores
}
