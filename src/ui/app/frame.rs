//! What is around the table and the pages, in the full game and in an embed.

use std::rc::Rc;

use engine::options::{Options, View};
use engine::play::Input;
use engine::play::scene::Scene;
use engine::words::language::in_use;

use super::masthead::Masthead;
use crate::browser::{address, language};
use crate::ui::prelude::*;
use crate::ui::table::Board;

#[derive(PartialEq, Properties)]
pub struct Props {
    #[prop_or_default]
    pub is_embedded: bool,
    #[prop_or_default]
    pub starts_with_more: bool,
    pub on_input: Callback<Input>,
    #[prop_or_default]
    pub pages: Html,
    pub children: Html,
}

#[component]
pub fn Frame(
    &Props { is_embedded, starts_with_more, ref on_input, ref pages, ref children }: &Props,
) -> Html {
    html! {
        <>
            if !is_embedded {
                <Masthead language={in_use().code} starts_open={starts_with_more} {on_input} />
            }
            <main aria-label={is_embedded.then(language::frame_title)}>
                if is_embedded {
                    <h1>{ say!(game_title) }</h1>
                }
                <div id="pages">{ pages.clone() }</div>
                <div id="table">{ children.clone() }</div>
            </main>
        </>
    }
}

/// A new classic match, which the build puts into the page to be seen until the wasm has come.
#[component]
pub fn FirstScreen() -> Html {
    html! {
        <Frame on_input={Callback::noop()}>
            <div />
            <div />
            <div><Board scene={Rc::new(Scene::first())} on_input={Callback::noop()} on_key={Callback::noop()} /></div>
        </Frame>
    }
}

#[derive(PartialEq, Properties)]
pub struct WaysOutProps {
    /// In the full game.
    pub address: Options,
    /// The page that the embed opened on, once its reader has gone on to the game.
    pub way_back: Option<View>,
    pub on_input: Callback<Input>,
}

#[component]
pub fn WaysOut(WaysOutProps { address, way_back, on_input }: &WaysOutProps) -> Html {
    html! {
        <div class="ways-out">
            if let Some(view) = *way_back {
                <button type="button" onclick={on_input.reform(move |_| Input::Show(view))}>{ say!(embed_back) }</button>
            }
            <a href={address::link(address)} target="_blank">{ say!(open_full_game) }</a>
        </div>
    }
}
