//! All about the match in hand that the table keeps out of the way: chances, rules, and its way out.

use yew::prelude::*;

use super::widgets::button;
use super::{DialogProps, store};
use crate::bridge::Dialog;
use crate::game::Game;
use crate::options::Preferences;
use crate::play::Chances;
use crate::ui::translator_proof;
use crate::words::numbers::{decimal, percent};
use crate::words::{self, chances, games, verdicts};

#[component]
pub fn Details(props: &DialogProps) -> Html {
    let bridge = &props.bridge;
    let Some(game) = bridge.shown_game() else { return Html::default() };
    let setup = game.setup();
    let has_tally = !bridge.is_replay() && !bridge.is_embedded();
    let tally = has_tally.then(|| verdicts::tally(setup, &store().tally(setup))).flatten();
    // The classic match cannot be ended early, or a loss could be dodged.
    let can_end = !setup.is_classic()
        && !bridge.is_replay()
        && !game.is_over()
        && (game.throw_count() > 0 || setup.practice);
    translator_proof(html! {
        <>
            if Preferences::read(&bridge.table).odds && !setup.practice {
                { live_chances(&game) }
            }
            <section>
                <h3>{ games::title(setup) }</h3>
                <p>{ words::rules::sentence(setup) }</p>
                <p>{ tally.unwrap_or_default() }</p>
            </section>
            <div class="row">
                if bridge.is_embedded() {
                    { button("quiet", "Settings", Some(props.open(Dialog::Settings))) }
                } else {
                    { button("quiet", "Score sheet", Some(props.open(Dialog::Sheet))) }
                }
                if can_end {
                    { button("quiet", "End match", Some(props.open(Dialog::EndMatch))) }
                }
            </div>
        </>
    })
}

fn live_chances(game: &Game) -> Html {
    let odds = Chances::new(game.setup());
    let lines = [
        odds.of_match(game).map(|chance| (chances::of_match(chance), chance)),
        odds.of_round(game).map(|(seat, chance)| (chances::of_round(game, seat, chance), chance)),
        odds.of_last_turn(game).map(|(seat, score, share)| {
            (chances::of_turn(game.setup(), seat, score, share), share)
        }),
    ];
    let swing = odds.swing(game).filter(|swing| swing.len() > 1);
    if lines.iter().all(Option::is_none) {
        return Html::default();
    }
    html! {
        <section>
            <h3>{ "Chances" }</h3>
            // Each is rounded, and carried to twelve places for whoever wants to check.
            <ul class="chances">
                for (words, chance) in lines.into_iter().flatten() {
                    <li><data value={decimal(chance, 12)}>{ words }</data></li>
                }
            </ul>
            { swing.as_deref().map(swing_chart).unwrap_or_default() }
        </section>
    }
}

fn swing_chart(chances: &[f64]) -> Html {
    let (mut points, mut spoken) =
        (String::new(), String::from("Your chance of winning, turn by turn:"));
    for (turn, &chance) in chances.iter().enumerate() {
        points += &format!("{turn},{} ", decimal(100.0 - chance * 100.0, 0));
        spoken += &format!(" {}", percent(chance, 0));
    }
    html! {
        <figure class="swing">
            <svg role="img" aria-label={spoken} viewBox="0 0 10 100" preserveAspectRatio="none">
                <path d="M0 50h10" />
                <polyline {points} />
            </svg>
            <figcaption>{ "How your chance of winning swung, turn by turn. The dashes mark 50%." }</figcaption>
        </figure>
    }
}
