//! The dice of a throw, as solids on the felt.

use engine::options::Spelled;
use engine::play::scene::{self, Die, Motion, Spot};
use engine::play::{Input, Suspense};

use crate::ui::parts::{Cube, Pose, colour, flag};
use crate::ui::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub thrown: scene::Thrown,
    pub on_input: Callback<Input>,
}

#[component]
pub fn Thrown(Props { thrown, on_input }: &Props) -> Html {
    let is_told = !matches!(thrown.motion, Motion::Ready | Motion::Flying);
    let has_spare_dice = is_told && thrown.dice.iter().any(|die| !die.is_leaving);
    let pose = match (thrown.motion, thrown.from_far) {
        (Motion::Flying, true) => Pose::FromFar,
        (Motion::Flying, false) => Pose::FromNear,
        _ => Pose::AtRest,
    };
    let die = |&Die { face, place, spot, is_leaving }: &Die| {
        let style = spot.map(|Spot { x, y, turn }| format!("--x:{x}%;--y:{y}%;--turn:{turn}deg"));
        let name = (is_told && !is_leaving).then(|| face.pips().to_string());
        let role = name.is_some().then_some("img");
        html! {
            <div key={place} class="lane" data-leaving={flag(is_leaving)} {style}>
                <div class="solid" {role} aria-label={name}><Cube top={face} {pose} /></div>
                if thrown.is_choice {
                    <button type="button" class="pick" aria-label={say!(keep_die, pips = face.pips())} onclick={on_input.reform(move |_| Input::Pick(place))} />
                }
            </div>
        }
    };
    html! {
        <>
            // Orca passes over a group's label when it reads line by line.
            <p class="spoken">{ if has_spare_dice { say!(on_the_felt) } else { String::new() } }</p>
            // Every throw gets new elements, which starts their animations.
            <div
                key={thrown.seed}
                class="thrown"
                data-colour={colour(thrown.badge)}
                data-from-far={flag(thrown.from_far)}
                data-late={flag(thrown.is_late)}
                data-deciding={(thrown.suspense != Suspense::None).then(|| thrown.suspense.text())}
                data-asked={flag(thrown.is_learners)}
            >
                { for thrown.dice.iter().map(die) }
            </div>
        </>
    }
}
