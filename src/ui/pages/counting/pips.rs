//! A turn's dice, large, with pips that are counted one by one.

use engine::counting::{Count, Pip};
use engine::game::Played;
use engine::play::scene::Question;
use engine::words::hints;
use gloo_events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;

use super::Props;
use super::counters::counters;
use crate::browser::{dom, window};
use crate::ui::parts::{flag, sign_before};
use crate::ui::prelude::*;

/// From the middle of a face of side 12 to its outer pips.
const PITCH: f64 = 3.5;
/// A hand that points down at a pip from over it, and so hides none.
const FINGER: &str = "M-.5-1.7a.5.5 0 0 0 1 0v-1.6a.5.5 0 0 0 1-.1.5.5 0 0 0 1-.3V-6a1.5 1.5 0 0 0-1.5-1.5h-1A1.5 1.5 0 0 0-1.2-6.8L-2.2-5a.5.5 0 0 0 .8.6L-.5-5.2z";
/// In the answer's box these have no other use. A presentation clicker has the last.
const COUNTING_KEYS: [&str; 3] = [" ", "ArrowDown", "PageDown"];

#[component]
pub fn Pips(&Props { question }: &Props) -> Html {
    let Question { played, misses, is_solved, arriving } = question;
    // What the child has counted holds until the next hint.
    let own = use_state(|| None::<((Played, u64), Count)>);
    let count = match (&*own, Count::new(played.turn).hinted(misses)) {
        (Some((at, count)), _) if *at == (played, misses) => count.clone(),
        _ if is_solved => Count::whole(played.turn),
        (_, Some((_, hinted))) => hinted,
        (_, None) => Count::new(played.turn),
    };
    let on_count = {
        let count = count.clone();
        Callback::from(move |pip: Option<Pip>| {
            pip.into_iter().for_each(|pip| own.set(Some(((played, misses), count.with(pip)))))
        })
    };
    use_counting_keys(count.uncounted().next(), &on_count);

    let (terms, is_untouched) = (count.terms().len(), misses == 0 && count.latest().is_none());
    let die = |term: usize| {
        let (value, each) = (count.terms()[term].value(), count.terms()[term].each);
        let label = match count.terms()[term].is_bonus() {
            true => say!(count_bonus, each),
            false if count.multiplier() == Some(term) => say!(count_rows, value),
            false => say!(count_die, value),
        };
        let before = count.clone();
        let onclick = on_count.reform(move |click: MouseEvent| match place_on_face(&click) {
            Some(place) => before.tapped(term, place),
            None => before.next_from(term),
        });
        html! {
            <>
                if let Some(sign) = sign_before(term, terms, count.multiplier().is_some()) {
                    <span class="sign" aria-hidden="true">{ sign }</span>
                }
                // The focus stays in the answer's box.
                <button type="button" class="slot" aria-label={label} data-arriving={flag(arriving > 0 && term + 1 == terms)} {onclick} onmousedown={|press: MouseEvent| press.prevent_default()}>
                    { face(&count, term, term == 0 && is_untouched) }
                </button>
            </>
        }
    };
    let words = if is_solved { Some(say!(practice_yes)) } else { hints::after(&played, misses) };
    let said = count.latest().filter(|_| !is_solved).map(|_| count.so_far().to_string());
    html! {
        <div class="counting" data-terms={terms.to_string()} data-product={flag(count.multiplier().is_some())} data-lit={flag(misses > 0)} data-whole={flag(count.uncounted().next().is_none())}>
            <div class="hint"><h2 key={words.clone().unwrap_or_default()} hidden={words.is_none()}>{ words.clone().unwrap_or_default() }</h2></div>
            <div class="hand">{ for (0..terms).map(die) }</div>
            <div>{ counters(&count.layout()) }</div>
            <p class="spoken" aria-live="polite">{ said.unwrap_or_default() }</p>
        </div>
    }
}

/// In steps between pips, from its middle. None for a click that a key made.
fn place_on_face(click: &MouseEvent) -> Option<(f64, f64)> {
    let frame =
        dom::target(click, "button").filter(|_| click.detail() > 0)?.get_bounding_client_rect();
    let steps = |offset: f64| (offset / frame.width() - 0.5) * 12.0 / PITCH;
    Some((
        steps(f64::from(click.client_x()) - frame.left()),
        steps(f64::from(click.client_y()) - frame.top()),
    ))
}

fn face(count: &Count, term: usize, has_finger: bool) -> Html {
    let (own, next) = (count.terms()[term], count.uncounted().next());
    let place = |(across, down): (i8, i8)| {
        format!("{:.1} {:.1}", PITCH * f64::from(across), PITCH * f64::from(down))
    };
    let pip = |(number, &steps): (usize, &(i8, i8))| {
        let pip = Pip { term, place: number };
        let numeral = count.numeral(pip);
        // A bonus's pips say what each is worth.
        let text = numeral.or(own.is_bonus().then_some(own.each));
        html! {
            <g
                transform={format!("translate({})", place(steps))}
                data-counted={flag(numeral.is_some())}
                data-latest={flag(count.latest() == Some(pip))}
                data-next={flag(next == Some(pip))}
                data-hollow={flag(own.is_ace() && number > 0)}
            >
                <circle r="1.65" />
                <text>{ text.map(|text| text.to_string()).unwrap_or_default() }</text>
            </g>
        }
    };
    html! {
        <span class="die" data-term={term.to_string()} data-bonus={flag(own.is_bonus())}>
            <svg viewBox="-6 -6 12 12" aria-hidden="true">
                { for own.pips.iter().enumerate().map(pip) }
                if has_finger {
                    <path class="finger" d={FINGER} transform={format!("translate({})", place(own.pips[0]))} />
                }
            </svg>
        </span>
    }
}

/// A key in the answer's box counts the next pip, and a digit typed at a die goes on in the box.
#[hook]
fn use_counting_keys(next: Option<Pip>, on_count: &Callback<Option<Pip>>) {
    use_effect_with(on_count.clone(), move |on_count| {
        let (on_count, options) =
            (on_count.clone(), EventListenerOptions::enable_prevent_default());
        let listener =
            EventListener::new_with_options(&window(), "keydown", options, move |event| {
                let Some(key) = event.dyn_ref::<KeyboardEvent>().map(KeyboardEvent::key) else {
                    return;
                };
                if COUNTING_KEYS.contains(&&*key) && dom::target(event, ".answer").is_some() {
                    event.prevent_default();
                    on_count.emit(next);
                } else if key.chars().all(char::is_numeric)
                    && dom::target(event, ".counting").is_some()
                {
                    // The app has taken this one already, and the box must not take it again.
                    event.prevent_default();
                    dom::focus(".answer");
                }
            });
        || drop(listener)
    });
}
