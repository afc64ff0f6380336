//! A pupil's own sheet: a pictured turn, and then a sum to fill in for each round.

use std::rc::Rc;

use yew::prelude::*;

use super::heading;
use crate::figures::WorkedTurn;
use crate::reports::sheet::PupilLayout;
use crate::rules::{Goal, Setup, Turn, TurnRules};
use crate::ui::pages::figure::StillTurn;
use crate::ui::translator_proof;
use crate::words::numbers;

const BOX: char = '□';

#[derive(PartialEq, Properties)]
pub struct Props {
    pub setup: Rc<Setup>,
}

#[component]
pub fn PupilSheet(Props { setup }: &Props) -> Html {
    let (rules, goal) = (setup.rules.turn(), setup.rules.goal());
    let turn = Turn::new(rules, setup.seats.iter().all(|seat| seat.one_die));
    let PupilLayout { matches, rounds, row_height } = PupilLayout::of(setup);
    let (result_heading, result) = match goal {
        Goal::Total { .. } | Goal::Race { .. } => ("Total so far", "blank"),
        Goal::Lives { .. } => ("Lost a counter", "tick"),
        Goal::Rounds { .. } | Goal::FirstTo { .. } => ("Won it", "tick"),
    };
    let table = |number: usize| {
        let title = if matches > 1 { format!("Match {number}") } else { "My turns".into() };
        html! {
            <table>
                <thead>
                    <tr><th scope="col">{ "Round" }</th><th scope="col">{ title }</th><th scope="col">{ result_heading }</th></tr>
                </thead>
                <tbody>
                    for round in 1..=rounds {
                        <tr><th scope="row">{ round.to_string() }</th><td>{ sum(rules) }</td><td><span class={result} /></td></tr>
                    }
                </tbody>
            </table>
        }
    };
    translator_proof(html! {
        <>
            { heading(setup, &[("Name", String::new()), ("Date", String::new())]) }
            <div class="example"><b>{ "Like this" }</b><StillTurn turn={WorkedTurn::example(turn)} /></div>
            <div class="sums" style={format!("--row:{row_height:.2}mm")}>{ for (1..=matches).map(table) }</div>
        </>
    })
}

/// "(□ + □) × □ = __".
fn sum(rules: TurnRules) -> Html {
    let formula = numbers::formula(&vec![BOX.to_string(); rules.dice], rules.scoring) + " = ";
    html! {
        <div>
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
