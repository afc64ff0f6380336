//! The dice check, for a player who suspects the computer.

use engine::odds::fairness::Count;
use engine::reports::dice_check::{DiceCheck, Row};
use engine::words;
use engine::words::numbers::{dashed, decimal, grouped};

use crate::ui::pages::data_table::data_table;
use crate::ui::pages::widgets::fold;
use crate::ui::prelude::*;

pub fn view(check: &DiceCheck) -> Html {
    if check.faces.is_empty() {
        return Html::default();
    }
    let verdict = words::results::dice_verdict(check);
    let modes = check.modes.iter().zip(&check.scores).filter(|(_, rows)| !rows.is_empty()).map(
        |(mode, rows)| {
            let [yours, computers, exact] =
                [mode.mean(0), mode.mean(1), mode.exact_mean()].map(|mean| decimal(mean, 2));
            html! {
                <>
                    { counts(say!(dice_scores, scoring = mode.scoring), say!(score), rows) }
                    <p class="small">{ say!(dice_means, yours, computers, exact) }</p>
                </>
            }
        },
    );
    let content = html! {
        <>
            <p class="verdict">{ verdict }</p>
            <p class="small">{ say!(dice_method) }</p>
            { counts(say!(dice_faces), say!(dice_face), &check.faces) }
            { for modes }
        </>
    };
    fold(say!(dice_check), say!(dice_check_hint), content)
}

fn counts(caption: String, counted: String, rows: &[Row]) -> Html {
    let seen = |count: &Count| grouped(count.seen) + if count.is_normal() { "" } else { " ⚠" };
    let row = |Row { values, seats }: &Row| {
        // Both seats throw equally often, so they share one range.
        let Count { expected, normal, .. } = &seats[0];
        vec![
            if values.start() == values.end() {
                values.start().to_string()
            } else {
                dashed(values.start(), values.end())
            },
            seen(&seats[0]),
            seen(&seats[1]),
            decimal(*expected, 1),
            dashed(grouped(*normal.start()), grouped(*normal.end())),
        ]
    };
    data_table(
        caption,
        &[counted, say!(seat_you), say!(seat_computer), say!(dice_expected), say!(dice_range)],
        rows.iter().map(row).collect(),
    )
}
