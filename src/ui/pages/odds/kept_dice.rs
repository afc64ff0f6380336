//! The die that each throw keeps, and how their means make the turn's.

use engine::figures::{Chart, Table};
use engine::odds::kept::KeptDie;
use engine::publish::{markup, table};
use engine::rules::Turn;
use engine::words::{figures, lesson};

use crate::ui::pages::page::drawn;
use crate::ui::parts::scroller;
use crate::ui::prelude::*;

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
        let title = say!(kept_die_of_throw, number, dice = kept.dice);
        let chart = Chart { scale, ..Chart::new(kept.chances(), None) };
        let label = say!(chart_of_kept_die, bars = chart.in_words());
        html! { <figure><figcaption>{ title }</figcaption>{ drawn(markup::chart(&chart, &label)) }</figure> }
    };
    let table = drawn(table::styled(&Table::of_kept_dice(turn), &say!(figure_kept_dice)));
    let (reason, working) = lesson::mean_of_turn(turn);
    html! {
        <section>
            <h3>{ say!(figure_kept_dice) }</h3>
            <p>{ if turn.one_die { say!(kept_dice_one_die) } else { say!(kept_dice_choice, keep = turn.rules.keep) } }</p>
            <div class="side-by-side">{ for (1..).zip(&throws).map(chart) }</div>
            <div class="figure">
                { scroller(say!(kept_dice_scroller), table) }
                <p class="note">{ figures::about_kept_dice(turn.rules) }</p>
            </div>
            <p>{ reason }</p>
            <p class="working" dir="ltr">{ working }</p>
        </section>
    }
}
