//! A worked turn: one that a tap plays through, and one that lies still.

use gloo_timers::callback::Timeout;
use yew::prelude::*;

use crate::figures::{Kept, WorkedThrow, WorkedTurn};
use crate::options::Pace;
use crate::play::Tempo;
use crate::rules::Face;
use crate::ui::parts::{Die, cube, flag, spoken};
use crate::ui::translator_proof;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub turn: WorkedTurn,
    pub pace: Pace,
}

#[derive(Clone, Copy, PartialEq)]
enum Showing {
    Whole,
    /// The throw at this place is in the air.
    Flying(usize),
    Landed(usize),
}

#[component]
pub fn TurnFigure(Props { turn, pace }: &Props) -> Html {
    let showing = use_state_eq(|| Showing::Whole);
    let (tempo, count) = (Tempo::at(*pace), turn.throws.len());
    use_effect_with(*showing, {
        let showing = showing.setter();
        move |&now| {
            let next = match now {
                Showing::Flying(place) => Some((tempo.flight, Showing::Landed(place))),
                Showing::Landed(place) if place + 1 < count => {
                    Some((tempo.reading(), Showing::Flying(place + 1)))
                }
                _ => None,
            };
            let timer = next.map(|(millis, next)| Timeout::new(millis, move || showing.set(next)));
            move || drop(timer)
        }
    });
    let (landed, flying, told) = match *showing {
        Showing::Whole => (count, None, String::new()),
        Showing::Flying(place) => (place, Some(place), String::new()),
        Showing::Landed(place) => (place + 1, None, turn.told(place)),
    };
    let style = format!("--fall:{}ms", tempo.flight);
    // The button is the keyboard's way to the same tap.
    let onclick = move |_| showing.set(Showing::Flying(0));
    translator_proof(html! {
        <div class="worked-turn" data-dice={turn.dice_count().to_string()} {style} {onclick}>
            { throws(turn, landed, flying) }
            <button type="button">{ spoken("Play this turn through") }</button>
            <p class="spoken" aria-live="polite">{ told }</p>
        </div>
    })
}

#[derive(PartialEq, Properties)]
pub struct StillProps {
    pub turn: WorkedTurn,
    /// If not, only the places for its dice are drawn.
    #[prop_or(true)]
    pub is_thrown: bool,
}

/// It has no `style`, so that it can be written into a page whose host forbids that.
#[component]
pub fn StillTurn(StillProps { turn, is_thrown }: &StillProps) -> Html {
    let landed = if *is_thrown { turn.throws.len() } else { 0 };
    translator_proof(html! {
        <div class="worked-turn" data-dice={turn.dice_count().to_string()} data-still="true">{ throws(turn, landed, None) }</div>
    })
}

/// The turn of some options as HTML, for the rules to show without JavaScript.
#[cfg(feature = "first-screen")]
pub fn still_turn(options: &str) -> Option<String> {
    let turn = WorkedTurn::read(options)?;
    let renderer =
        yew::LocalServerRenderer::<StillTurn>::with_props(StillProps { turn, is_thrown: true });
    Some(pollster::block_on(renderer.hydratable(false).render()))
}

/// With the first `landed` throws showing, and their sum so far.
fn throws(turn: &WorkedTurn, landed: usize, flying: Option<usize>) -> Html {
    let throw = |(place, throw): (usize, &WorkedThrow)| {
        let die = |(face, kept): (Face, Kept)| match place < landed {
            true => {
                let is_seven = throw.turn.rules.value(face) == 7;
                html! {
                    <span class="slot" data-counts={flag(kept != Kept::No)} data-seven={flag(is_seven)}>
                        <Die {face} is_kept={kept == Kept::Yes} />
                    </span>
                }
            }
            false => {
                html! { <span class="slot">if flying == Some(place) { <span class="solid">{ cube(face) }</span> }</span> }
            }
        };
        html! {
            <li data-motion={(flying == Some(place)).then_some("flying")}>
                <div class="hand">{ for throw.faces().map(die) }</div>
                <p>{ if place < landed { throw.caption() } else { String::new() } }</p>
            </li>
        }
    };
    html! {
        <>
            <ol aria-label="Throws">{ for turn.throws.iter().enumerate().map(throw) }</ol>
            <p class="sum">{ turn.arithmetic(landed) }</p>
        </>
    }
}
