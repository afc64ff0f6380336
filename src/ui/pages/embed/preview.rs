//! The embed itself, live, in a phone's column or a desktop's.

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use web_sys::Element;
use yew::prelude::*;

use crate::browser::window;
use crate::publish::snippets::Embed;
use crate::ui::translator_proof;

const COLUMNS: [(usize, &str); 2] = [(340, "Phone"), (680, "Desktop")];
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
    let column = use_state(|| COLUMNS[0].0);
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
    translator_proof(html! {
        <div ref={node} class="showroom">
            <div>
                <fieldset class="row">
                    <legend>{ "Preview" }</legend>
                    for (pixels, label) in COLUMNS {
                        <label class="check">
                            <input type="radio" name="column" checked={pixels == width} onchange={let column = column.setter(); move |_| column.set(pixels)} />
                            { label }
                        </label>
                    }
                </fieldset>
                <div class="preview" {style}>
                    // Always a new frame: sending the old one to a new address would add to the tab's history.
                    <div>{ for [html! { <iframe key={address.clone()} title="Preview" name="Preview" src={address.clone()} /> }] }</div>
                </div>
            </div>
            { children.clone() }
        </div>
    })
}
