//! What takes the middle of the felt when there is more to show than dice.

use engine::game::Stage;
use engine::play::Input;
use engine::play::scene::{self, Banner, Tone};
use engine::rules::Face;

use super::ending::Ending;
use super::question::{self, Pictures};
use crate::ui::parts::{Cube, Die, Hand, Pose, colour, flag, name_among, token, told};
use crate::ui::prelude::*;

/// More names than this would leave no room for their dice.
const MOST_NAMED: usize = 8;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub centre: scene::Centre,
    pub pictures: Option<Pictures>,
    pub on_input: Callback<Input>,
}

#[component]
pub fn Centre(Props { centre, pictures, on_input }: &Props) -> Html {
    use scene::Centre;
    match centre {
        Centre::Dice => Html::default(),
        Centre::Pick(asked) => question::pick(*asked, *pictures),
        Centre::WellPicked => question::well_picked(),
        Centre::Banner(lines) => banner(lines),
        Centre::Handover { to, recap } => html! {
            <div key={to.name.clone()} class="handover">
                <div class="recap">{ for recap.iter().map(banner) }</div>
                { token(to.badge) }
                <h2 aria-label={say!(whose_turn, who = to)}>{ told(&to.name) }</h2>
            </div>
        },
        Centre::RollOff(dice) => roll_off(dice),
        Centre::Entry { heading, hand } => html! {
            <div key="entry" class="entry"><h2>{ heading }</h2><Hand hand={*hand} /></div>
        },
        Centre::Sum(sum) => question::sum(sum, *pictures, on_input),
        Centre::Ending(ending) => html! { <Ending ending={ending.clone()} {on_input} /> },
    }
}

fn banner(Banner { heading, detail, tone, badge }: &Banner) -> Html {
    let tone = match tone {
        Tone::Plain => "plain",
        Tone::Glad => "glad",
        Tone::Perfect => "perfect",
        Tone::Loss => "loss",
    };
    html! {
        <div key={heading.as_str()} class="banner" data-tone={tone}>
            if badge.is_some() {
                <span class="about">{ token(*badge) }</span>
            }
            <h2>{ told(heading) }</h2>
            <p>{ told(detail) }</p>
        </div>
    }
}

fn roll_off(roll_off: &scene::RollOff) -> Html {
    let is_many = roll_off.dice.len() > MOST_NAMED;
    let die = |(place, die): (usize, &scene::RollOffDie)| {
        let face = match (die.face, die.is_in_flight) {
            (None, _) => Html::default(),
            (Some(face), false) => html! { <Die {face} /> },
            // So many tumbles would drop frames. These spin instead, on faces that tell nothing.
            (_, true) if is_many => {
                html! { <span class="solid"><Cube top={Face::ALL[place % 6]} pose={Pose::AtRest} /></span> }
            }
            (Some(top), true) => {
                html! { <span class="solid"><Cube {top} pose={Pose::FromNear} /></span> }
            }
        };
        html! {
            <li data-colour={colour(die.who.badge)} data-highest={flag(die.is_highest)}>
                <span class="who">{ token(die.who.badge) }{ name_among(&die.who, roll_off.dice.iter().map(|die| &die.who)) }</span>
                <span class="slot">{ face }</span>
            </li>
        }
    };
    html! {
        <div key="roll-off" class="roll-off" data-many={flag(is_many)}>
            <div>{ banner(&roll_off.banner) }</div>
            <ul aria-label={say!(stage_name, stage = Stage::RollOff)}>{ for roll_off.dice.iter().enumerate().map(die) }</ul>
        </div>
    }
}
