//! Who won and why, the match at a glance, and what there is to do besides playing again.

use engine::look::Badge;
use engine::play::{Dialog, Input, scene};
use engine::words::Stressed;

use super::standings::{Listing, Standings};
use crate::ui::parts::{flag, scroller, token, told, unless};
use crate::ui::prelude::*;

const CONFETTI: usize = 40;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub ending: scene::Ending,
    pub on_input: Callback<Input>,
}

#[component]
pub fn Ending(Props { ending, on_input }: &Props) -> Html {
    // It is on hold only if it has just come about, and not when it is come back to.
    let has_confetti = *use_state(|| ending.is_persons_win && !ending.can_leave);
    let at_a_glance = match &ending.standings {
        Some(standings) => scroller(
            say!(final_standings),
            html! { <Standings standings={standings.clone()} listing={Listing::Ranking} is_narrow=true /> },
        ),
        // The Round Table says the same to a screen reader.
        None => html! {
            <div class="rounds" aria-hidden="true">
                for &(score, is_better) in ending.rounds.iter().flatten() {
                    <span data-better={flag(is_better)}>{ score.map_or("–".into(), |score| score.to_string()) }</span>
                }
            </div>
        },
    };
    let way_on = |label: Html, input: Input| {
        // Until then, a press here was meant for a throw, and keeps the ending on hold.
        let input = if ending.can_leave { input } else { Input::Roll };
        html! { <button type="button" class="on-felt" aria-disabled={unless(ending.can_leave)} onclick={on_input.reform(move |_| input.clone())}>{ label }</button> }
    };
    let chase =
        html! { <>{ say!(try_chase) }<small>{ say!(about_game, game = "chase") }</small></> };
    html! {
        <section class="ending" data-tone={if ending.is_persons_win { "glad" } else { "plain" }}>
            <div class="winners">{ for ending.badges.iter().map(|&badge| html! { <span>{ token(Some(badge)) }</span> }) }</div>
            <h2>{ told(&ending.heading) }</h2>
            <p>{ &ending.reason }</p>
            { at_a_glance }
            { reports(&ending.reports) }
            <small>{ told(&ending.notes.join(" ")) }</small>
            <div class="ways-on">
                { way_on(say!(share_match).into(), Input::Open(Dialog::Share)) }
                { for ending.chase.clone().map(|input| way_on(chase, input)) }
            </div>
            <div class="confetti">{ for (0..if has_confetti { CONFETTI } else { 0 }).map(piece) }</div>
        </section>
    }
}

/// Several learners have their tokens in the place of sentences, which a screen reader is given.
fn reports(reports: &[(Option<Badge>, Stressed)]) -> Html {
    html! {
        <div class="reports">
            if let [(_, only)] = reports {
                <p>{ told(&only.before) }<b>{ &only.stressed }</b>{ told(&only.after) }</p>
            } else if !reports.is_empty() {
                <small aria-hidden="true">{ say!(right_first_time) }</small>
                for (badge, report) in reports {
                    <p class="who">{ token(*badge) }<b aria-hidden="true">{ &report.stressed }</b><span class="spoken">{ told(&report.plain()) }</span></p>
                }
            }
        </div>
    }
}

/// Cubes leave remainders with no pattern that the eye can find.
fn piece(piece: usize) -> Html {
    let (x, chance) = (piece * 100 / CONFETTI, (piece + 9).pow(3) % 101);
    html! { <i data-colour={(piece % 8).to_string()} style={format!("--x:{x}%;--chance:{chance}")} /> }
}
