//! The Round Table and the log.

use std::rc::Rc;

use yew::prelude::*;

use crate::game::{Round, Ruling};
use crate::play::Sitting;
use crate::rules::{SeatSet, Setup};
use crate::ui::text::steady;
use crate::ui::widgets::{Element, group, heading, scroller, text};
use crate::words::{match_play, table};

/// A short match has all its rows from the start, so that nothing shifts as they fill.
const MOST_RULED_AHEAD: usize = 10;
/// Only a first-to game can run longer, and a link can make that a hundred thousand rounds.
const MOST_ROWS: usize = 500;
/// As many as its box in the style sheet can show.
const LOG_LINES_IN_SIGHT: usize = 10;

pub fn table(sitting: &Sitting) -> Html {
    let (game, setup) = (&sitting.game, sitting.game.setup());
    let goal = setup.rules.goal();
    let seats = 0..setup.seats.len();
    let row = |label: Html, cell: &dyn Fn(usize) -> Html, last: Html| {
        let mut cells = vec![label];
        cells.extend(seats.clone().map(cell));
        cells.push(last);
        group("tr", "", cells)
    };
    let head = row(
        heading("col", "Round"),
        &|seat| heading("col", setup.name(seat)),
        heading("col", table::result_heading(goal)),
    );

    let rows =
        game.round().max(goal.rounds().filter(|&rounds| rounds <= MOST_RULED_AHEAD).unwrap_or(0));
    let hidden = rows.saturating_sub(MOST_ROWS);
    let body = (hidden..rows).map(|index| {
        let round = game.rounds().get(index).cloned().unwrap_or_default();
        let latest =
            game.last_played().filter(|last| last.round == index + 1).map(|last| last.seat);
        html! { <RoundRow key={index} setup={setup.clone()} number={index + 1} {round} {latest} /> }
    });

    let footing = |label, value: &dyn Fn(usize) -> String| {
        row(heading("row", label), &|seat| text("td", "", &value(seat)), text("td", "", ""))
    };
    let foot = vec![
        table::measure(goal)
            .map(|label| footing(label, &|seat| table::standing(game, seat)))
            .unwrap_or_default(),
        footing("Grand total", &|seat| game.standings().totals[seat].to_string()),
    ];
    let mut note = table::extra_scores(setup, game.extra_rounds());
    if hidden > 0 {
        note += &format!(" The first {hidden} rounds are in the CSV, under Share.");
    }
    let sections = vec![
        group("thead", "", vec![head]),
        group("tbody", "", body.collect()),
        group("tfoot", "", foot),
    ];
    let grid = group("table", "", sections).with("aria-label", "Round Table");
    group(
        "section",
        "round-table",
        vec![
            text("h2", "", "Round Table"),
            scroller("scores", "Scores", grid),
            text("p", "", &note),
        ],
    )
}

#[derive(PartialEq, Properties)]
struct RowProps {
    setup: Rc<Setup>,
    number: usize,
    round: Round,
    /// The seat that threw last, if that was in this round.
    latest: Option<usize>,
}

/// A component, so that a long match redraws only the round in hand.
struct RoundRow;

impl Component for RoundRow {
    type Message = ();
    type Properties = RowProps;

    fn create(_: &Context<Self>) -> RoundRow {
        RoundRow
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let RowProps { setup, number, round, latest } = context.props();
        let marked = match round.ruling {
            Some(Ruling::Won { seat, .. } | Ruling::LostCounter { seat, .. }) => {
                SeatSet::only(seat)
            }
            Some(Ruling::Split(seats)) => seats,
            _ => SeatSet::default(),
        };
        let mut cells = vec![heading("row", &number.to_string())];
        cells.extend((0..setup.seats.len()).map(|seat| {
            let class = match (marked.contains(seat), *latest == Some(seat)) {
                (true, true) => "marked latest",
                (true, false) => "marked",
                (false, true) => "latest",
                (false, false) => "",
            };
            text("td", class, &round.score(seat).map(|score| score.to_string()).unwrap_or_default())
        }));
        let ruling =
            round.ruling.map(|ruling| match_play::ruling(setup, ruling)).unwrap_or_default();
        let tie_breaks = table::extra_scores(setup, &round.tie_breaks);
        cells.push(group("td", "", vec![text("div", "", &ruling), text("small", "", &tie_breaks)]));
        steady(group("tr", "", cells))
    }
}

pub fn log(sitting: &Sitting) -> Html {
    let (log, newest) = (sitting.log(), sitting.lines_logged());
    let entries = log.iter().rev().enumerate().map(|(place, entry)| {
        // In sight, an entry that moves down is a new element, so that there is no layout shift.
        let edition = if place < LOG_LINES_IN_SIGHT { newest } else { 0 };
        text("li", "", entry).keyed(&format!("{} {edition}", newest - place))
    });
    let list = group("ol", "", entries.collect()).with("aria-label", "Log");
    group("section", "log", vec![text("h2", "", "Log"), scroller("entries", "Events", list)])
}
