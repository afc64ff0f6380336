//! The die that each throw keeps, and how their means make the turn's.

use yew::prelude::*;

use crate::figures::{Chart, Table};
use crate::odds::kept::KeptDie;
use crate::rules::Turn;
use crate::ui::pages::figure::FigureTable;
use crate::ui::parts::{BarChart, scroller};
use crate::ui::translator_proof;
use crate::words::{count_of_dice, figures, lesson};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub turn: Turn,
}

#[component]
pub fn KeptDice(&Props { turn }: &Props) -> Html {
    let throws = KeptDie::of_each_throw(turn);
    // One scale for all, so that they can be compared by eye.
    let scale = throws.iter().flat_map(KeptDie::chances).map(|bar| bar.1).fold(0.0, f64::max);
    let chart = |(number, kept): (usize, &KeptDie)| {
        let title = format!("Throw {number}, of {}", count_of_dice(kept.dice));
        let chart = Chart { scale, ..Chart::new(kept.chances(), None) };
        let label = format!("Bar chart of the die kept. {}", chart.in_words());
        html! { <figure><figcaption>{ title }</figcaption><BarChart {chart} {label} /></figure> }
    };
    let table =
        html! { <FigureTable table={Table::of_kept_dice(turn)} label={figures::KEPT_DICE} /> };
    let (reason, working) = lesson::mean_of_turn(turn);
    translator_proof(html! {
        <section>
            <h3>{ figures::KEPT_DICE }</h3>
            <p>{ lesson::about_kept_dice(turn) }</p>
            <div class="side-by-side">{ for (1..).zip(&throws).map(chart) }</div>
            <div class="figure">
                { scroller("The kept dice as fractions", table) }
                <p class="note">{ figures::about_kept_dice(turn.rules) }</p>
            </div>
            <p>{ reason }</p>
            <p class="working">{ working }</p>
        </section>
    })
}
