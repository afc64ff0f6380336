//! The Round Table: a row for each round, or in a crowd a row for each seat.

use std::rc::Rc;

use engine::game::Round;
use engine::reports::scores::Scores;
use engine::rules::Setup;
use engine::words::table::{self, Measure};
use engine::words::{self, match_play};

use crate::ui::prelude::*;

fn score_cell(round: &Round, seat: usize) -> Html {
    let score = round.score(seat).map(|score| score.to_string()).unwrap_or_default();
    html! { <td><@{if round.singles_out(seat) { "mark" } else { "span" }}>{ score }</@></td> }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub scores: Rc<Scores>,
    /// For a crowd: names go down the side, where each has room to be whole.
    pub is_by_seat: bool,
}

#[component]
pub fn RoundTable(Props { scores, is_by_seat }: &Props) -> Html {
    html! {
        <table aria-label={say!(round_table)}>{ if *is_by_seat { by_seat(scores) } else { by_round(scores) } }</table>
    }
}

fn by_round(Scores { setup, skipped, rounds, sums, .. }: &Scores) -> Html {
    html! {
        <>
            <thead>
                <tr>
                    <th scope="col">{ say!(round) }</th>
                    for seat in &setup.seats {
                        <th scope="col">{ words::name(&seat.name) }</th>
                    }
                    <th scope="col">{ say!(result_heading, measure = Measure::of(setup.rules.goal())) }</th>
                </tr>
            </thead>
            <tbody>
                for (number, round) in (skipped + 1..).zip(rounds) {
                    <RoundRow key={number} {setup} {number} round={round.clone()} />
                }
            </tbody>
            <tfoot>
                for (label, figures) in sums {
                    <tr><th scope="row">{ label }</th>for figure in figures { <td>{ figure }</td> }<td /></tr>
                }
            </tfoot>
        </>
    }
}

fn by_seat(Scores { setup, skipped, rounds, sums, .. }: &Scores) -> Html {
    html! {
        <>
            <thead>
                <tr>
                    <th scope="col">{ say!(round) }</th>
                    for number in skipped + 1..=skipped + rounds.len() {
                        <th scope="col">{ number.to_string() }</th>
                    }
                    for (label, _) in sums {
                        <th scope="col">{ label }</th>
                    }
                </tr>
            </thead>
            <tbody>
                for seat in 0..setup.seats.len() {
                    <tr>
                        <th scope="row">{ words::name(setup.name(seat)) }</th>
                        { for rounds.iter().map(|round| score_cell(round, seat)) }
                        for (_, figures) in sums {
                            <td>{ &figures[seat] }</td>
                        }
                    </tr>
                }
            </tbody>
        </>
    }
}

#[derive(PartialEq, Properties)]
struct RowProps {
    setup: Rc<Setup>,
    number: usize,
    round: Round,
}

#[component]
fn RoundRow(RowProps { setup, number, round }: &RowProps) -> Html {
    html! {
        <tr>
            <th scope="row">{ number.to_string() }</th>
            { for (0..setup.seats.len()).map(|seat| score_cell(round, seat)) }
            <td>
                <div>{ round.ruling.map(|ruling| match_play::ruling(setup, ruling)).unwrap_or_default() }</div>
                <small>{ table::extra_scores(setup, &round.tie_breaks).unwrap_or_default() }</small>
            </td>
        </tr>
    }
}
