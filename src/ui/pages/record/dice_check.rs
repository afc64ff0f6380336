//! The dice check, for a player who suspects the computer.

use yew::prelude::*;

use crate::odds::fairness::Count;
use crate::reports::dice_check::{DiceCheck, Row};
use crate::ui::pages::data_table::data_table;
use crate::words::numbers::{decimal, grouped};
use crate::words::rules::scoring;

const METHOD: &str = "You and the computer draw from the same dice. Fair dice never come out exactly even, \
    so each count is shown beside the range that luck alone can give, and marked ⚠ if it is outside.";
const RARITY: &str = "Fair dice step outside any of these ranges in fewer than 1 record in 100.";

pub fn view(check: &DiceCheck) -> Html {
    if check.faces.is_empty() {
        return Html::default();
    }
    let verdict = match [0, 1].map(|seat| check.looks_fair(seat)) {
        [true, true] => "Your dice look fair. The computer’s dice look fair.",
        [false, true] => "Your dice look unusual. The computer’s dice look fair.",
        [true, false] => "Your dice look fair. The computer’s dice look unusual.",
        [false, false] => "Your dice look unusual. The computer’s dice look unusual too.",
    };
    let modes = check.modes.iter().zip(&check.scores).filter(|(_, rows)| !rows.is_empty()).map(|(mode, rows)| {
        let means = [mode.mean(0), mode.mean(1), mode.exact_mean()].map(|mean| decimal(mean, 2));
        html! {
            <>
                { counts(&format!("Turn scores, by {}", scoring(mode.scoring)), "Score", rows) }
                <p class="small">{ format!("Your turns average {} and the computer’s {}. The exact average is {}.", means[0], means[1], means[2]) }</p>
            </>
        }
    });
    html! {
        <section>
            <h3>{ "Dice check" }</h3>
            <p class="verdict">{ verdict }</p>
            <details>
                <summary>{ "The counts" }</summary>
                <p class="small">{ format!("{METHOD} {RARITY}") }</p>
                { counts("Faces thrown", "Face", &check.faces) }
                { for modes }
            </details>
        </section>
    }
}

fn counts(caption: &str, counted: &str, rows: &[Row]) -> Html {
    let seen = |count: &Count| grouped(count.seen) + if count.is_normal() { "" } else { " ⚠" };
    let row = |Row { values, seats }: &Row| {
        // Both seats throw equally often, so they share one range.
        let Count { expected, normal, .. } = &seats[0];
        vec![
            if values.start() == values.end() {
                values.start().to_string()
            } else {
                format!("{}–{}", values.start(), values.end())
            },
            seen(&seats[0]),
            seen(&seats[1]),
            decimal(*expected, 1),
            format!("{}–{}", grouped(*normal.start()), grouped(*normal.end())),
        ]
    };
    data_table(
        caption,
        &[counted, "You", "Computer", "Expected", "Normal range"],
        rows.iter().map(row).collect(),
    )
}
