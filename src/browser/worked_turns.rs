//! Playing a worked turn through at a tap, in figure.html and in the app alike.

use engine::figures::{Showing, WorkedTurn};
use engine::options::Pace;
use engine::play::Tempo;
use engine::publish::markup;
use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use web_sys::Element;

use super::{dom, window};

/// For every turn on the page. A second tap on one starts it again.
pub fn play_on_tap(pace: Pace) -> EventListener {
    let mut playing: Vec<(Element, Vec<Timeout>)> = Vec::new();
    EventListener::new(&window(), "click", move |click| {
        let Some(element) = dom::target(click, "[data-turn]") else { return };
        playing.retain(|(other, _)| *other != element);
        playing.extend(play(&element, Tempo::at(pace)).map(|timers| (element, timers)));
    })
}

fn play(element: &Element, tempo: Tempo) -> Option<Vec<Timeout>> {
    let turn = WorkedTurn::read(&element.get_attribute("data-turn")?)?;
    let (dice, voice) = (element.first_element_child()?, element.last_element_child()?);
    dom::set_style(element, "--fall", &format!("{}ms", tempo.flight));
    let show = |showing: Showing| {
        let told =
            if let Showing::Landed(place) = showing { turn.told(place) } else { String::new() };
        let (dice, voice, drawn) = (dice.clone(), voice.clone(), markup::throws(&turn, showing).0);
        move || {
            dice.set_inner_html(&drawn);
            voice.set_text_content(Some(&told));
        }
    };
    show(Showing::Flying(0))();
    let steps = (0..turn.throws.len()).flat_map(|place| {
        let thrown = place as u32 * (tempo.flight + tempo.reading());
        [(thrown, Showing::Flying(place)), (thrown + tempo.flight, Showing::Landed(place))]
    });
    Some(steps.skip(1).map(|(millis, showing)| Timeout::new(millis, show(showing))).collect())
}
