//! In the place of what cannot be shown: a wrong link, or a page that did not download.

use engine::options::{OptionError, View};
use engine::play::Input;
use engine::words::{problems, sentences};

use crate::browser::dom;
use crate::ui::parts::{alert, button};
use crate::ui::prelude::*;

#[derive(PartialEq, Properties)]
pub struct WrongLinkProps {
    pub error: OptionError,
    pub is_embedded: bool,
    pub on_input: Callback<Input>,
}

#[component]
pub fn WrongLink(WrongLinkProps { error, is_embedded, on_input }: &WrongLinkProps) -> Html {
    use_effect_with(*is_embedded, |&is_embedded| {
        if !is_embedded {
            dom::scroll_to(0.0);
            dom::focus(".refusal h2");
        }
    });
    html! {
        <div class="card refusal">
            <h2 tabindex="-1">{ say!(wrong_link) }</h2>
            { alert(problems::option(error)) }
            { button("primary", say!(play_classic), Some(on_input.reform(|_| Input::Show(View::Play)))) }
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct NotDownloadedProps {
    pub is_match_kept: bool,
    pub on_input: Callback<Input>,
}

#[component]
pub fn NotDownloaded(NotDownloadedProps { is_match_kept, on_input }: &NotDownloadedProps) -> Html {
    let on_reload =
        if *is_match_kept { say!(reload_keeps_match) } else { say!(reload_loses_match) };
    let reload = Callback::from(|_| drop(crate::browser::window().location().reload()));
    html! {
        <div class="card not-downloaded">
            { alert(sentences([say!(page_not_downloaded), on_reload].map(Some))) }
            <div class="row">
                { button("primary", say!(reload), Some(reload)) }
                { button("quiet", say!(back_to_game), Some(on_input.reform(|_| Input::Show(View::Play)))) }
            </div>
        </div>
    }
}
