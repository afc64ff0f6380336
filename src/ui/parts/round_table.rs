//! The Round Table: a row for each round, or in a crowd a row for each seat.

use std::ops::Range;
use std::rc::Rc;

use yew::prelude::*;

use crate::game::Round;
use crate::reports::scores::Scores;
use crate::rules::Setup;
use crate::ui::translator_proof;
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

fn row(first: Html, cells: usize, cell: &dyn Fn(usize) -> Html, last: Html) -> Html {
    html! { <tr>{ first }{ for (0..cells).map(cell) }{ last }</tr> }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub scores: Rc<Scores>,
    pub seats: Range<usize>,
    /// For a crowd: names go down the side, where each has room to be whole.
    #[prop_or_default]
    pub is_by_seat: bool,
}

#[component]
pub fn RoundTable(Props { scores, seats, is_by_seat }: &Props) -> Html {
    let Scores { setup, skipped, rounds, sums, .. } = &**scores;
    let corner = heading("col", "Round");
    let (mut body, mut foot) = (Vec::new(), Vec::new());
    let head = if *is_by_seat {
        let across = |first, of_round: &dyn Fn(usize) -> Html, of_sum: &dyn Fn(usize) -> Html| {
            let cell = |place: usize| {
                place.checked_sub(rounds.len()).map_or_else(|| of_round(place), of_sum)
            };
            row(first, rounds.len() + sums.len(), &cell, Html::default())
        };
        for seat in seats.clone() {
            let name = heading("row", setup.name(seat));
            body.push(across(name, &|place| score_cell(&rounds[place], seat), &|sum| {
                cell(&sums[sum].1[seat])
            }));
        }
        across(corner, &|place| heading("col", &(skipped + place + 1).to_string()), &|sum| {
            heading("col", sums[sum].0)
        })
    } else {
        for (place, round) in rounds.iter().enumerate() {
            let number = skipped + place + 1;
            body.push(html! { <RoundRow key={number} setup={setup.clone()} seats={seats.clone()} {number} round={round.clone()} /> });
        }
        for (label, figures) in sums {
            foot.push(row(
                heading("row", label),
                seats.len(),
                &|place| cell(&figures[seats.start + place]),
                cell(""),
            ));
        }
        let result = heading("col", table::result_heading(setup.rules.goal()));
        row(corner, seats.len(), &|place| heading("col", setup.name(seats.start + place)), result)
    };
    translator_proof(html! {
        <table aria-label="Round Table">
            <thead>{ head }</thead>
            <tbody>{ body }</tbody>
            <tfoot>{ foot }</tfoot>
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
    translator_proof(row(
        heading("row", &number.to_string()),
        seats.len(),
        &|place| score_cell(round, seats.start + place),
        result,
    ))
}
