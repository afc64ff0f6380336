//! What every whole page has: its head, and its arrival.

use engine::options::View;
use engine::play::Input;

use super::Visit;
use crate::browser::{dom, worked_turns};
use crate::ui::parts::button;
use crate::ui::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub visit: Visit,
    pub title: AttrValue,
    /// A control, beside the title.
    #[prop_or_default]
    pub children: Html,
}

/// It takes the focus and scrolls, as a newly loaded page would, except in an embed.
#[component]
pub fn PageHead(Props { visit, title, children }: &Props) -> Html {
    let is_embedded = visit.is_embedded;
    use_effect_with((), move |()| {
        if !is_embedded {
            dom::scroll_to(0.0);
            dom::focus(".page h2");
        }
    });
    let way_out = if is_embedded { say!(embed_play) } else { say!(back_to_game) };
    html! {
        <div class="page-head">
            <h2 tabindex="-1">{ title }</h2>
            { children.clone() }
            { button("quiet", way_out, Some(visit.on_input.reform(|_| Input::Show(View::Play)))) }
        </div>
    }
}

/// For the engine's own markup, in which any player's text is escaped.
pub fn drawn(markup: String) -> Html {
    Html::from_html_unchecked(markup.into())
}

#[hook]
pub fn use_worked_turns(visit: &Visit) {
    use_effect_with(visit.preferences.pace, |&pace| {
        let listener = worked_turns::play_on_tap(pace);
        || drop(listener)
    });
}
