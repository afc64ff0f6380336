//! A pupil's own sheet: a pictured turn, and then a sum to fill in for each round.

use std::rc::Rc;

use engine::figures::{Showing, WorkedTurn};
use engine::publish::markup;
use engine::reports::sheet::PupilLayout;
use engine::rules::{Setup, Turn, TurnRules};
use engine::words::table::Measure;
use engine::words::{self, numbers};

use super::heading;
use crate::ui::pages::page::drawn;
use crate::ui::prelude::*;

const BOX: char = '□';

#[derive(PartialEq, Properties)]
pub struct Props {
    pub setup: Rc<Setup>,
}

#[component]
pub fn PupilSheet(Props { setup }: &Props) -> Html {
    let (rules, goal) = (setup.rules.turn(), setup.rules.goal());
    let turn = Turn::new(rules, setup.seats.iter().all(|seat| seat.one_die));
    let PupilLayout { matches, rounds, row_height, has_frames, note } = PupilLayout::of(setup);
    let result_heading = say!(sheet_result, measure = Measure::of(goal));
    let result = if goal.adds_up() { "blank" } else { "tick" };
    let table = |number: usize| {
        let title = if matches > 1 { say!(sheet_match, number) } else { say!(sheet_my_turns) };
        html! {
            <table>
                <thead>
                    <tr><th scope="col">{ say!(round) }</th><th scope="col">{ title }</th>if has_frames { <th scope="col">{ say!(sheet_frames) }</th> }<th scope="col">{ &result_heading }</th></tr>
                </thead>
                <tbody>
                    for round in 1..=rounds {
                        <tr><th scope="row">{ round.to_string() }</th><td>{ sum(rules) }</td>if has_frames { <td>{ frames() }</td> }<td><span class={result} /></td></tr>
                    }
                </tbody>
            </table>
        }
    };
    html! {
        <>
            <div class="for-child">{ heading(say!(game_title), words::rules::for_child(setup, turn), &[(say!(sheet_name), String::new()), (say!(sheet_date), String::new())]) }</div>
            <div class="example"><b>{ say!(sheet_example) }</b>{ drawn(markup::still_turn(&WorkedTurn::example(turn), Showing::Whole)) }</div>
            <div class="sums" style={format!("--row:{row_height:.2}mm")}>{ for (1..=matches).map(table) }</div>
            <div class="notes">for note in note { <p>{ note }</p> }</div>
        </>
    }
}

/// Two empty ten-frames.
fn frames() -> Html {
    html! {
        <svg class="frames" viewBox="-1 -1 108 22" aria-hidden="true">
            for left in [0, 56] {
                <path transform={format!("translate({left})")} d="M0 0h50v20H0zM0 10h50M10 0v20M20 0v20M30 0v20M40 0v20" />
            }
        </svg>
    }
}

/// "(□ + □) × □ = __".
fn sum(rules: TurnRules) -> Html {
    let formula = numbers::formula(&vec![BOX.to_string(); rules.dice], rules.scoring) + " = ";
    html! {
        <div dir="ltr">
            for (place, signs) in formula.split(BOX).enumerate() {
                if place > 0 {
                    <span class="box">{ BOX.to_string() }</span>
                }
                <span>{ signs }</span>
            }
            <span class="blank">{ "__" }</span>
        </div>
    }
}
