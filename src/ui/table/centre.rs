//! What takes the middle of the felt when there is more to show than dice.

use std::rc::Rc;

use yew::prelude::*;

use super::Message;
use super::ending::Ending;
use crate::browser::dom;
use crate::play::Input;
use crate::play::scene::{self, Banner, Centre, Tone};
use crate::ui::parts::{Cube, Die, Hand};
use crate::ui::steady;

/// More names than this would leave no room for their dice.
const MOST_NAMED: usize = 8;

pub fn centre(centre: &Centre, send: &Callback<Message>) -> Html {
    match centre {
        Centre::Dice => Html::default(),
        Centre::Prompt(lines) => banner("prompt", lines),
        Centre::Banner(lines) => banner("banner", lines),
        Centre::RollOff(roll_off) => html! { <RollOff roll_off={roll_off.clone()} /> },
        Centre::Entry { heading, hand } => html! {
            <div key="entry" class="entry"><h2>{ heading }</h2><Hand hand={*hand} /></div>
        },
        Centre::Sum(sum) => question(sum, send),
        Centre::Ending(ending) => html! { <Ending ending={ending.clone()} {send} /> },
    }
}

fn banner(class: &'static str, Banner { heading, detail, tone }: &Banner) -> Html {
    let tone = match tone {
        Tone::Plain => "plain",
        Tone::Glad => "glad",
        Tone::Praise => "praise",
    };
    html! { <div key={heading.as_str()} {class} data-tone={tone}><h2>{ heading }</h2><p>{ detail }</p></div> }
}

/// The answer is a real text box, but one that leaves a phone's own keyboard down: the keypad is there instead.
fn question(sum: &scene::Sum, send: &Callback<Message>) -> Html {
    let oninput = send.reform(|event: InputEvent| Message::Play(Input::Answer(dom::value(&event))));
    html! {
        <div key="question" class={if sum.is_lit { "question lit" } else { "question" }}>
            <Hand hand={sum.hand} />
            <p>
                { &sum.question }
                <input class="answer" aria-label="Score" inputmode="none" autocomplete="off" value={sum.typed.clone()} {oninput} />
            </p>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct RollOffProps {
    roll_off: Rc<scene::RollOff>,
}

#[component]
fn RollOff(RollOffProps { roll_off }: &RollOffProps) -> Html {
    let class = if roll_off.seats.len() > MOST_NAMED { "roll-off many" } else { "roll-off" };
    steady(html! {
        <div {class}>
            <div>{ banner("title", &roll_off.banner) }</div>
            <ul aria-label="Roll-off">
                for (place, (name, face, is_highest)) in roll_off.seats.iter().enumerate() {
                    <li key={place} class={is_highest.then_some("highest")}>
                        <span class="slot">
                            { match (*face, roll_off.in_flight) {
                                (Some(face), _) => html! { <Die {face} /> },
                                (_, Some((thrower, top))) if thrower == place => html! { <span class="solid"><Cube {top} /></span> },
                                _ => Html::default(),
                            } }
                        </span>
                        <bdi>{ name }</bdi>
                    </li>
                }
            </ul>
        </div>
    })
}
