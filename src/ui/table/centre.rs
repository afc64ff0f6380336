//! What takes the middle of the felt when there is more to show than dice.

use engine::game::Stage;
use engine::play::Input;
use engine::play::scene::{self, Banner, Tone};

use super::ending::Ending;
use super::hand::Hand;
use crate::browser::dom;
use crate::ui::parts::{Cube, Die, flag};
use crate::ui::prelude::*;

/// More names than this would leave no room for their dice.
const MOST_NAMED: usize = 8;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub centre: scene::Centre,
    pub on_input: Callback<Input>,
}

#[component]
pub fn Centre(Props { centre, on_input }: &Props) -> Html {
    use scene::Centre;
    match centre {
        Centre::Dice => Html::default(),
        Centre::Prompt(lines) => html! { <div key="prompt" class="prompt">{ banner(lines) }</div> },
        Centre::Banner(lines) => banner(lines),
        Centre::RollOff(dice) => roll_off(dice),
        Centre::Entry { heading, hand } => html! {
            <div key="entry" class="entry"><h2>{ heading }</h2><Hand hand={*hand} /></div>
        },
        Centre::Sum(sum) => question(sum, on_input),
        Centre::Ending(ending) => html! { <Ending ending={ending.clone()} {on_input} /> },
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
fn question(sum: &scene::Sum, on_input: &Callback<Input>) -> Html {
    let oninput = on_input.reform(|event: InputEvent| Input::Answer(dom::value(&event)));
    html! {
        <div key="question" class="question" data-lit={flag(sum.is_lit)}>
            <Hand hand={sum.hand} />
            <p>
                { &sum.question }
                <input class="answer" aria-label={say!(answer_box)} inputmode="none" autocomplete="off" value={sum.typed.clone()} {oninput} />
            </p>
        </div>
    }
}

fn roll_off(roll_off: &scene::RollOff) -> Html {
    html! {
        <div class="roll-off" data-many={flag(roll_off.seats.len() > MOST_NAMED)}>
            <div>{ banner(&roll_off.banner) }</div>
            <ul aria-label={say!(stage_name, stage = Stage::RollOff)}>
                for (place, (name, face, is_highest)) in roll_off.seats.iter().enumerate() {
                    <li data-highest={flag(*is_highest)}>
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
    }
}
