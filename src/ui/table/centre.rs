//! What takes the middle of the felt when there is more to show than dice.

use yew::prelude::*;

use super::Message;
use super::ending::ending;
use super::hand::hand;
use crate::browser::dom;
use crate::play::Input;
use crate::play::scene::{self, Banner, Centre, Tone};
use crate::ui::parts::{Die, cube, flag};

/// More names than this would leave no room for their dice.
const MOST_NAMED: usize = 8;

pub fn centre(centre: &Centre, send: &Callback<Message>) -> Html {
    match centre {
        Centre::Dice => Html::default(),
        Centre::Prompt(lines) => html! { <div key="prompt" class="prompt">{ banner(lines) }</div> },
        Centre::Banner(lines) => banner(lines),
        Centre::RollOff(dice) => roll_off(dice),
        Centre::Entry { heading, hand: entered } => html! {
            <div key="entry" class="entry"><h2>{ heading }</h2>{ hand(*entered) }</div>
        },
        Centre::Sum(sum) => question(sum, send),
        Centre::Ending(result) => ending(result, send),
    }
}

fn banner(Banner { heading, detail, tone }: &Banner) -> Html {
    let tone = match tone {
        Tone::Plain => "plain",
        Tone::Glad => "glad",
        Tone::Praise => "praise",
    };
    html! { <div key={heading.as_str()} class="banner" data-tone={tone}><h2>{ heading }</h2><p>{ detail }</p></div> }
}

/// The answer is a real text box, but one that leaves a phone's own keyboard down: the keypad is there instead.
fn question(sum: &scene::Sum, send: &Callback<Message>) -> Html {
    let oninput = send.reform(|event: InputEvent| Message::Play(Input::Answer(dom::value(&event))));
    html! {
        <div key="question" class="question" data-lit={flag(sum.is_lit)}>
            { hand(sum.hand) }
            <p>
                { &sum.question }
                <input class="answer" aria-label="Score" inputmode="none" autocomplete="off" value={sum.typed.clone()} {oninput} />
            </p>
        </div>
    }
}

fn roll_off(roll_off: &scene::RollOff) -> Html {
    html! {
        <div class="roll-off" data-many={flag(roll_off.seats.len() > MOST_NAMED)}>
            <div>{ banner(&roll_off.banner) }</div>
            <ul aria-label="Roll-off">
                for (place, (name, face, is_highest)) in roll_off.seats.iter().enumerate() {
                    <li data-highest={flag(*is_highest)}>
                        <span class="slot">
                            { match (*face, roll_off.in_flight) {
                                (Some(face), _) => html! { <Die {face} /> },
                                (_, Some((thrower, top))) if thrower == place => html! { <span class="solid">{ cube(top) }</span> },
                                _ => Html::default(),
                            } }
                        </span>
                        <bdi>{ name }</bdi>
                    </li>
                }
            </ul>
        </div>
    }
}
