//! The 36 throws of two dice, as a grid to point at.

use engine::odds::kept::KeptDie;
use engine::rules::{Face, Score, Turn, TurnRules};
use engine::words::lesson as words;

use crate::browser::dom;
use crate::ui::parts::{Die, flag, spoken, stressed};
use crate::ui::prelude::*;

/// The places of the two faces among [`Face::ALL`]: the row's, and the column's.
type Square = [usize; 2];

#[derive(PartialEq, Properties)]
pub struct Props {
    pub rules: TurnRules,
}

/// None for a pair that earns a bonus.
fn kept(rules: TurnRules, square: Square) -> Option<Score> {
    Turn::new(rules, false).after(&square.map(|place| Face::ALL[place])).values().next()
}

#[component]
pub fn TwoDice(&Props { rules }: &Props) -> Html {
    let pointed = use_state_eq(|| None::<Square>);
    // It opens on a throw that keeps the best face.
    let best = rules.best_die(&Face::ALL);
    let chosen = pointed.unwrap_or([3, best]);
    let value = kept(rules, chosen);

    let cell = |square: Square| {
        let (own, is_chosen) = (kept(rules, square), square == chosen);
        let [first, second] = square.map(|place| Face::ALL[place].pips());
        let point = pointed.setter();
        let point = Callback::from(move |()| point.set(Some(square)));
        html! {
            <td>
                <button
                    type="button"
                    aria-label={own.map_or(say!(two_dice_pair, first, second), |kept| say!(two_dice_keep, first, second, kept))}
                    aria-current={flag(is_chosen)}
                    data-alike={flag(own == value)}
                    data-square={format!("{square:?}")}
                    tabindex={if is_chosen { "0" } else { "-1" }}
                    onmousemove={point.reform(|_| ())}
                    onclick={point.reform(|_| ())}
                    onfocus={point.reform(|_| ())}
                    onkeydown={move |press| step(square, &press)}
                >
                    { own.map_or("=".into(), |value| value.to_string()) }
                </button>
            </td>
        }
    };
    let heading = |scope: &'static str, face: Face| {
        html! { <th {scope} data-seven={flag(rules.value(face) == 7)}><Die {face} /></th> }
    };
    let ways = words::ways_to_keep(&KeptDie::of(rules, 2), value);
    html! {
        <section>
            <h3>{ say!(two_dice_title, keep = rules.keep) }</h3>
            <p>{ words::about_two_dice(rules) }</p>
            <div class="two-dice">
                <table role="grid" dir="ltr" aria-label={say!(two_dice_grid)}>
                    <thead>
                        <tr><th>{ spoken(say!(two_dice_first)) }</th>{ for Face::ALL.map(|face| heading("col", face)) }</tr>
                    </thead>
                    <tbody>
                        for (row, face) in Face::ALL.into_iter().enumerate() {
                            <tr>{ heading("row", face) }{ for (0..6).map(|column| cell([row, column])) }</tr>
                        }
                    </tbody>
                </table>
                <p aria-live="polite">{ stressed(&ways) }</p>
            </div>
        </section>
    }
}

/// The grid is one stop for Tab, and the arrow keys move in it.
fn step([row, column]: Square, press: &KeyboardEvent) {
    let next: Square = match press.key().as_str() {
        "ArrowUp" => [row.saturating_sub(1), column],
        "ArrowDown" => [row + 1, column],
        "ArrowLeft" => [row, column.saturating_sub(1)],
        "ArrowRight" => [row, column + 1],
        _ => return,
    };
    press.prevent_default();
    dom::bring_forward(&format!("[data-square='{next:?}']"));
}
