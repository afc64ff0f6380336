//! A link to these rules or this match, and the ways of taking a game off the screen.

use engine::options::{Name, Options, View};
use engine::play::Dialog;
use engine::reports::{boast, csv};
use engine::words::games;
use yew::platform::spawn_local;

use super::copy_box::CopyBox;
use super::widgets::{button, fold, qr_code, tile, tiles};
use super::{VisitProps, embed};
use crate::browser::{address, files, sharing};
use crate::ui::parts::with_names;
use crate::ui::prelude::*;

#[component]
pub fn Share(VisitProps { visit }: &VisitProps) -> Html {
    // With a result or a replay on the table, that is what there is to share.
    let has_throws = use_state(|| visit.shows_a_match());
    let fits = visit.linkable_game();
    let options = match &fits {
        Some(game) if *has_throws => Options::brief(game.setup()).with(Name::Throws, game.throws()),
        _ => visit.shared_options(),
    };
    let link = address::link(&options);

    // A finished match has a result to go with its link.
    let game = fits.as_ref().filter(|_| *has_throws);
    let result = game.and_then(|game| boast::lines(game)).map(|lines| lines.join("\n"));

    let choice = |label: String, throws: bool| {
        let chosen = has_throws.clone();
        tile("share", *chosen == throws, Callback::from(move |_| chosen.set(throws)), label.into())
    };
    let send = {
        let (result, link) = (result.clone(), link.clone());
        Callback::from(move |_| {
            let (result, link) = (result.clone(), link.clone());
            spawn_local(async move { sharing::share(result.as_deref(), &link).await });
        })
    };
    let send = html! { if sharing::has_share_sheet() { { button("quiet", say!(send_link), Some(send)) } } };
    let is_shareable = address::is_shareable();
    let download = visit.begun_game().filter(|game| csv::has_rows(game)).map(|game| {
        Callback::from(move |_| files::download("going-to-boston.csv", "text/csv", &csv::of(&game)))
    });
    html! {
        <>
            <div class="share">
                if fits.is_some() && is_shareable {
                    { tiles("switch", say!(link_to), [choice(say!(link_to_match), true), choice(say!(link_to_rules), false)]) }
                }
                if let Some(result) = &result {
                    <CopyBox id="share-result" label={say!(result_box)} action={say!(copy_result)} value={if is_shareable { format!("{result}\n{link}") } else { result.clone() }} rows={result.lines().count() + 1}>
                        if is_shareable { { send.clone() } }
                    </CopyBox>
                } else if let Some(setup) = visit.setup_on_screen().filter(|_| is_shareable) {
                    <div class="shared">
                        <h3>{ if visit.view == View::Teach && game.is_none() { say!(teach_title) } else { games::title(&setup) } }</h3>
                        <p>{ with_names(&setup, &game.map_or_else(|| say!(share_about, view = visit.view), |game| games::progress(game))) }</p>
                    </div>
                }
                if is_shareable {
                    <CopyBox id="share-link" label={say!(link)} action={say!(copy_link)} value={link.clone()} rows=1 is_quiet={result.is_some()}>
                        if result.is_none() { { send } }
                    </CopyBox>
                    { code(&link) }
                }
            </div>
            <div class="row even">
                { button("quiet", say!(score_sheet), Some(visit.open(Dialog::Sheet))) }
                if download.is_some() {
                    { button("quiet", say!(download_csv), download) }
                }
                if embed::is_possible() && visit.view != View::Embed {
                    { button("quiet", say!(embed_this_game), Some(embed::open(visit))) }
                }
            </div>
        </>
    }
}

fn code(link: &str) -> Html {
    match qr_code(link, say!(qr_code_label)) {
        Some(code) => fold(say!(qr_code), String::new(), code),
        None => html! { <p>{ say!(qr_too_long) }</p> },
    }
}
