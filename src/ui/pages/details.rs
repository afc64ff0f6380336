//! All about the match in hand that the table keeps out of the way: chances, rules, and its way out.

use engine::game::Game;
use engine::play::Chances;
use engine::play::Dialog;
use engine::play::archive::{Archive, Whole};
use engine::words::numbers::whole_percent;
use engine::words::{self, chances, games};

use super::widgets::button;
use super::{VisitProps, store};
use crate::ui::parts::with_names;
use crate::ui::prelude::*;

#[component]
pub fn Details(VisitProps { visit }: &VisitProps) -> Html {
    let Some(game) = &visit.shown_game else { return Html::default() };
    let setup = game.setup();
    let has_tally = !visit.is_replay && !visit.is_embedded;
    let tally = has_tally.then(|| Whole.tally(&store(), setup)).flatten();
    // The classic match cannot be ended early, or a loss could be dodged.
    let can_end = !setup.is_classic()
        && !visit.is_replay
        && !game.is_over()
        && (game.throw_count() > 0 || setup.is_practice());
    html! {
        <>
            if visit.preferences.odds && !setup.is_practice() {
                { live_chances(game) }
            }
            <section>
                <h3>{ games::title(setup) }</h3>
                <p>{ with_names(setup, &words::rules::sentence(setup)) }</p>
                <p>{ for tally.iter().map(|tally| with_names(setup, &tally.words)) }</p>
            </section>
            <div class="row">
                if visit.is_embedded {
                    { button("quiet", say!(settings), Some(visit.open(Dialog::Settings))) }
                    if setup.is_classic() {
                        { button("quiet", say!(record), Some(visit.open(Dialog::Record))) }
                    }
                } else {
                    { button("quiet", say!(score_sheet), Some(visit.open(Dialog::Sheet))) }
                }
                if can_end {
                    { button("quiet", say!(end_match), Some(visit.open(Dialog::EndMatch))) }
                }
            </div>
        </>
    }
}

fn live_chances(game: &Game) -> Html {
    let odds = Chances::new(game.setup());
    let lines = [
        odds.of_match(game)
            .map(|chance| (say!(chance_of_match, chance = whole_percent(chance)), chance)),
        odds.of_round(game).map(|(seat, chance)| (chances::of_round(game, seat, chance), chance)),
        odds.of_last_turn(game).map(|(seat, score, share)| {
            (
                say!(
                    turn_beats,
                    who = game.setup().name(seat),
                    score,
                    share = whole_percent(share)
                ),
                share,
            )
        }),
    ];
    let swing = odds.swing(game).filter(|swing| swing.len() > 1);
    if lines.iter().all(Option::is_none) {
        return Html::default();
    }
    html! {
        <section>
            <h3>{ say!(chances) }</h3>
            // Each is rounded, and carried to twelve places for whoever wants to check.
            <ul class="chances">
                for (words, chance) in lines.into_iter().flatten() {
                    <li><data value={format!("{chance:.12}")}>{ with_names(game.setup(), &words) }</data></li>
                }
            </ul>
            { swing.as_deref().map(swing_chart).unwrap_or_default() }
        </section>
    }
}

fn swing_chart(chances: &[f64]) -> Html {
    let point = |(turn, chance): (usize, &f64)| format!("{turn},{:.0} ", 100.0 - chance * 100.0);
    let points: String = chances.iter().enumerate().map(point).collect();
    let percents: Vec<String> = chances.iter().map(|&chance| whole_percent(chance)).collect();
    let spoken = say!(swing_spoken, chances = percents.join(" "));
    html! {
        <figure class="swing">
            <svg role="img" aria-label={spoken} viewBox="0 0 10 100" preserveAspectRatio="none">
                <path d="M0 50h10" />
                <polyline {points} />
            </svg>
            <figcaption>{ say!(swing_caption) }</figcaption>
        </figure>
    }
}
