//! The Round Table: a row for each round, or in a crowd a row for each seat.

use std::ops::Range;
use std::rc::Rc;

use yew::prelude::*;

use crate::game::Round;
use crate::reports::scores::Scores;
use crate::rules::Setup;
use crate::ui::steady;
use crate::words::{match_play, table};

fn heading(scope: &'static str, label: &str) -> Html {
    html! { <th {scope}>{ label }</th> }
}

fn cell(text: &str) -> Html {
    html! { <td>{ text }</td> }
}

fn score_cell(round: &Round, seat: usize) -> Html {
    let score = round.score(seat).map(|score| score.to_string()).unwrap_or_default();
    match round.singles_out(seat) {
        true => html! { <td><mark>{ score }</mark></td> },
        false => html! { <td><span>{ score }</span></td> },
    }
}

fn row(first: Html, cells: &mut dyn Iterator<Item = Html>, last: Html) -> Html {
    html! { <tr>{ first }{ for cells }{ last }</tr> }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub scores: Rc<Scores>,
    pub seats: Range<usize>,
}

#[component]
pub fn RoundTable(Props { scores, seats }: &Props) -> Html {
    let setup = &scores.setup;
    let names = &mut seats.clone().map(|seat| heading("col", setup.name(seat)));
    let result = heading("col", table::result_heading(setup.rules.goal()));
    steady(html! {
        <table aria-label="Round Table">
            <thead>{ row(heading("col", "Round"), names, result) }</thead>
            <tbody>
                for (number, round) in (scores.skipped + 1..).zip(&scores.rounds) {
                    <RoundRow key={number} setup={setup.clone()} seats={seats.clone()} {number} round={round.clone()} />
                }
            </tbody>
            <tfoot>
                for (label, figures) in &scores.sums {
                    { row(heading("row", label), &mut seats.clone().map(|seat| cell(&figures[seat])), cell("")) }
                }
            </tfoot>
        </table>
    })
}

#[derive(PartialEq, Properties)]
struct RowProps {
    setup: Rc<Setup>,
    seats: Range<usize>,
    number: usize,
    round: Round,
}

/// A component, so that a long match redraws only the round in hand.
#[component]
fn RoundRow(RowProps { setup, seats, number, round }: &RowProps) -> Html {
    let result = html! {
        <td>
            <div>{ round.ruling.map(|ruling| match_play::ruling(setup, ruling)).unwrap_or_default() }</div>
            <small>{ table::extra_scores(setup, &round.tie_breaks) }</small>
        </td>
    };
    steady(row(heading("row", &number.to_string()), &mut seats.clone().map(|seat| score_cell(round, seat)), result))
}

/// Names go down the side, where each has room to be whole.
#[component]
pub fn CrowdTable(Props { scores, seats }: &Props) -> Html {
    let numbers = (scores.skipped + 1..).take(scores.rounds.len());
    let rounds = &mut numbers.map(|number| heading("col", &number.to_string()));
    let sums = html! { for (label, _) in &scores.sums { { heading("col", label) } } };
    steady(html! {
        <table aria-label="Round Table">
            <thead>{ row(heading("col", "Round"), rounds, sums) }</thead>
            <tbody>
                for seat in seats.clone() {
                    { row(
                        heading("row", scores.setup.name(seat)),
                        &mut scores.rounds.iter().map(|round| score_cell(round, seat)),
                        html! { for (_, figures) in &scores.sums { { cell(&figures[seat]) } } },
                    ) }
                }
            </tbody>
        </table>
    })
}
