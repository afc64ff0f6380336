//! A link to these rules or this match, and the ways of taking a game off the screen.

use std::rc::Rc;

use yew::platform::spawn_local;
use yew::prelude::*;

use super::DialogProps;
use super::bridge::Bridge;
use super::copy_box::CopyBox;
use super::widgets::button;
use crate::bridge::Dialog;
use crate::browser::{address, dom, files, loader, sharing};
use crate::game::Game;
use crate::options::{MAX_LINK_FACES, Name, Options, View};
use crate::reports::{csv, qr};
use crate::rules::Setup;
use crate::ui::translator_proof;

impl Bridge {
    /// The rules on the screen: those of the odds page if it is open, or else the match's.
    pub(super) fn setup_on_screen(&self) -> Option<Rc<Setup>> {
        match self.address.choice(Name::View) {
            Ok(View::Odds) => self.address.setup().ok().map(Rc::new),
            _ => self.setup(),
        }
    }

    /// The options that show somebody else these rules, on this page.
    fn shared_options(&self) -> Options {
        match self.view() {
            view if view.is_figure() => self.address.filter(&|name| !name.is_lasting()),
            view => {
                let rules = self.setup_on_screen().map(|setup| Options::brief(&setup));
                let page = |name| {
                    matches!(name, Name::View | Name::Mark | Name::Reveal) && view != View::Play
                };
                rules.unwrap_or_default().under(&self.address.filter(&page))
            }
        }
    }

    pub(super) fn view(&self) -> View {
        self.address.choice_or(Name::View, View::Play)
    }

    /// The match in hand, if it has begun and a link can hold it.
    pub(super) fn linkable_game(&self) -> Option<Game> {
        self.game().filter(|game| game.throw_count() > 0 && fits_a_link(game))
    }

    pub(super) fn shows_a_match(&self) -> bool {
        self.view() == View::Play
            && self.linkable_game().is_some_and(|game| game.is_over() || self.is_replay())
    }
}

fn fits_a_link(game: &Game) -> bool {
    game.throws().len() - game.throw_count() < MAX_LINK_FACES
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub dialog: DialogProps,
    pub has_throws: UseStateHandle<bool>,
}

#[component]
pub fn Share(Props { dialog, has_throws }: &Props) -> Html {
    let bridge = &dialog.bridge;
    let game = use_memo((), |()| bridge.game().filter(|game| game.throw_count() > 0));
    let fits = game.as_ref().as_ref().filter(|game| fits_a_link(game));
    let options = match fits {
        Some(game) if **has_throws => {
            Options::brief(game.setup()).with(Name::Throws, game.throws())
        }
        _ => bridge.shared_options(),
    };
    let link = address::link(&options.to_string());

    let choice = |label: &'static str, throws: bool| {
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
    let download = game.iter().any(csv::has_rows).then(|| {
        let game = game.clone();
        Callback::from(move |_| {
            game.iter()
                .for_each(|game| files::download("going-to-boston.csv", "text/csv", &csv::of(game)))
        })
    });
    translator_proof(html! {
        <>
            if address::is_shareable() {
                <div class="share">
                    if fits.is_some() {
                        <fieldset class="row">
                            <legend>{ "Link to" }</legend>
                            { choice("These rules", false) }
                            { choice("This match", true) }
                        </fieldset>
                    }
                    <CopyBox id="share-link" label="Link" action="Copy link" value={link.clone()}>
                        if sharing::has_share_sheet() { { button("quiet", "Send…", Some(send)) } }
                    </CopyBox>
                    { qr_code(&link) }
                </div>
            }
            <div class="row even">
                { button("quiet", "Score sheet", Some(dialog.open(Dialog::Sheet))) }
                if download.is_some() {
                    { button("quiet", "Download match as CSV", download) }
                }
                if address::is_shareable() && !loader::is_single_file() {
                    { button("quiet", "Embed this game", Some(dialog.open(Dialog::Embed))) }
                }
            </div>
        </>
    })
}

fn qr_code(link: &str) -> Html {
    let Some(qr::Qr { size, path }) = qr::of(link) else {
        return html! { <p>{ "This link is too long for a QR code. Copy it instead, or share the rules alone." }</p> };
    };
    html! {
        <details ontoggle={|_| dom::reveal("dialog", "[open] > .qr")}>
            <summary>{ "QR code" }</summary>
            <svg class="qr" role="img" aria-label="QR code for the link" viewBox={format!("0 0 {size} {size}")} shape-rendering="crispEdges">
                <rect width="100%" height="100%" fill="#fff" />
                <path d={path} fill="#000" />
            </svg>
        </details>
    }
}
