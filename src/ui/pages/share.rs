//! A link to these rules or this match, and the ways of taking a game off the screen.

use engine::options::{Name, Options};
use engine::play::Dialog;
use engine::reports::{csv, qr};
use yew::platform::spawn_local;

use super::Visit;
use super::copy_box::CopyBox;
use super::widgets::button;
use crate::browser::{address, dom, files, loader, sharing};
use crate::ui::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub visit: Visit,
    pub has_throws: UseStateHandle<bool>,
}

#[component]
pub fn Share(Props { visit, has_throws }: &Props) -> Html {
    let fits = visit.linkable_game();
    let options = match &fits {
        Some(game) if **has_throws => {
            Options::brief(game.setup()).with(Name::Throws, game.throws())
        }
        _ => visit.shared_options(),
    };
    let link = address::link(&options);

    let choice = |label: String, throws: bool| {
        let chosen = has_throws.clone();
        html! {
            <label class="check">
                <input type="radio" name="share" checked={*chosen == throws} onchange={move |_| chosen.set(throws)} />
                { label }
            </label>
        }
    };
    let send = {
        let link = link.clone();
        Callback::from(move |_| {
            let link = link.clone();
            spawn_local(async move { sharing::share(&link).await });
        })
    };
    let download = visit.begun_game().filter(|game| csv::has_rows(game)).map(|game| {
        Callback::from(move |_| files::download("going-to-boston.csv", "text/csv", &csv::of(&game)))
    });
    html! {
        <>
            if address::is_shareable() {
                <div class="share">
                    if fits.is_some() {
                        <fieldset class="row">
                            <legend>{ say!(link_to) }</legend>
                            { choice(say!(link_to_rules), false) }
                            { choice(say!(link_to_match), true) }
                        </fieldset>
                    }
                    <CopyBox id="share-link" label={say!(link)} action={say!(copy_link)} value={link.clone()}>
                        if sharing::has_share_sheet() { { button("quiet", say!(send_link), Some(send)) } }
                    </CopyBox>
                    { qr_code(&link) }
                </div>
            }
            <div class="row even">
                { button("quiet", say!(score_sheet), Some(visit.open(Dialog::Sheet))) }
                if download.is_some() {
                    { button("quiet", say!(download_csv), download) }
                }
                if address::is_shareable() && !loader::is_single_file() {
                    { button("quiet", say!(builder), Some(visit.open(Dialog::Embed))) }
                }
            </div>
        </>
    }
}

fn qr_code(link: &str) -> Html {
    let Some(qr::Qr { size, path }) = qr::of(link) else {
        return html! { <p>{ say!(qr_too_long) }</p> };
    };
    html! {
        <details ontoggle={|_| dom::reveal("dialog", "[open] > .qr")}>
            <summary>{ say!(qr_code) }</summary>
            <svg class="qr" role="img" aria-label={say!(qr_code_label)} viewBox={format!("0 0 {size} {size}")} shape-rendering="crispEdges">
                <rect width="100%" height="100%" fill="#fff" />
                <path d={path} fill="#000" />
            </svg>
        </details>
    }
}
