//! The embed itself, live, in a phone's column or a desktop's.

use engine::publish::snippets::Embed;
use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use web_sys::Element;

use crate::browser::window;
use crate::ui::prelude::*;

const PHONE: usize = 340;
const DESKTOP: usize = 680;
/// The article's paper shows this far around the embed.
const MARGIN: usize = 12;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub embed: Embed,
    /// Beside the preview if there is room, and otherwise under it.
    pub children: Html,
}

#[component]
pub fn Preview(Props { embed, children }: &Props) -> Html {
    let column = use_state(|| PHONE);
    let (node, room) = (use_node_ref(), use_state_eq(|| 0));
    use_effect_with((node.clone(), room.setter()), |(node, room)| {
        let (node, room) = (node.clone(), room.clone());
        let measure =
            move || room.set(node.cast::<Element>().map_or(0, |room| room.client_width()));
        // The dialog has no size until its own effect has shown it.
        let first = Timeout::new(0, measure.clone());
        let listener = EventListener::new(&window(), "resize", move |_| measure());
        || drop((first, listener))
    });
    let (width, height, address) = (*column, embed.height(*column), embed.address());
    let scale = (f64::from(*room) / (width + 2 * MARGIN) as f64).min(1.0);
    let paper = embed.on_paper().look().page_or_white().paper;
    let style = format!(
        "--width:{width}px;--height:{height}px;--margin:{MARGIN}px;--scale:{scale:.4};background:{paper}"
    );
    html! {
        <div ref={node} class="showroom">
            <div>
                <fieldset class="row">
                    <legend>{ say!(builder_preview) }</legend>
                    for (pixels, label) in [(PHONE, say!(builder_phone)), (DESKTOP, say!(builder_desktop))] {
                        <label class="check">
                            <input type="radio" name="column" checked={pixels == width} onchange={let column = column.setter(); move |_| column.set(pixels)} />
                            { label }
                        </label>
                    }
                </fieldset>
                <div class="preview" {style}>
                    // Always a new frame: sending the old one to a new address would add to the tab's history.
                    <div>{ for [html! { <iframe key={address.clone()} title={say!(builder_preview)} name={say!(builder_preview)} src={address.clone()} /> }] }</div>
                </div>
            </div>
            { children.clone() }
        </div>
    }
}
