//! The Round Table: a row for each round, or in a crowd a row for each seat.

use std::rc::Rc;

use engine::game::Round;
use engine::play::scene::Who;
use engine::reports::scores::Scores;
use engine::rules::{Score, Setup};
use engine::words::match_play;
use engine::words::table::{self, Measure};

use super::{name, name_among, token, with_names};
use crate::ui::prelude::*;

/// And whether the round singled it out.
fn score(round: &Round, seat: usize) -> (Option<Score>, bool) {
    (round.score(seat), round.singles_out(seat))
}

fn score_cell((score, is_marked): (Option<Score>, bool)) -> Html {
    let score = score.map(|score| score.to_string()).unwrap_or_default();
    // A screen reader would say "highlight" twice, in the place of the column's name.
    html! { <td>if is_marked { <mark role="none">{ score }</mark> } else { <span>{ score }</span> }</td> }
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

#[derive(PartialEq, Properties)]
struct HeadProps {
    setup: Rc<Setup>,
}

#[component]
fn SeatHeadings(HeadProps { setup }: &HeadProps) -> Html {
    let table: Vec<Who> = (0..setup.seats.len()).map(|seat| Who::at(setup, seat)).collect();
    html! {
        for who in &table {
            <th scope="col">{ token(who.badge) }{ name_among(who, table.iter()) }</th>
        }
    }
}

fn by_round(Scores { setup, skipped, rounds, sums, .. }: &Scores) -> Html {
    html! {
        <>
            <thead>
                <tr>
                    <th scope="col">{ say!(round) }</th>
                    <SeatHeadings {setup} />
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
                    <SeatRow
                        who={Who::at(setup, seat)}
                        scores={rounds.iter().map(|round| score(round, seat)).collect::<Vec<_>>()}
                        sums={sums.iter().map(|(_, figures)| figures[seat].clone()).collect::<Vec<_>>()}
                    />
                }
            </tbody>
        </>
    }
}

#[derive(PartialEq, Properties)]
struct SeatRowProps {
    who: Who,
    scores: Vec<(Option<Score>, bool)>,
    sums: Vec<String>,
}

#[component]
fn SeatRow(SeatRowProps { who, scores, sums }: &SeatRowProps) -> Html {
    html! {
        <tr>
            <th scope="row">{ name(who) }</th>
            { for scores.iter().copied().map(score_cell) }
            for sum in sums {
                <td>{ sum }</td>
            }
        </tr>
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
            { for (0..setup.seats.len()).map(|seat| score_cell(score(round, seat))) }
            <td>
                <div>{ with_names(setup, &round.ruling.map(|ruling| match_play::ruling(setup, ruling)).unwrap_or_default()) }</div>
                <small>{ with_names(setup, &table::extra_scores(setup, &round.tie_breaks).unwrap_or_default()) }</small>
            </td>
        </tr>
    }
}
