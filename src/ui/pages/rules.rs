//! The rules page: the rules of the match in hand, above the article in static/pages/rules.html.

use std::cell::RefCell;
use std::rc::Rc;

use yew::prelude::*;

use super::bridge::Bridge;
use super::figure::TurnFigure;
use super::{page_head, sheet, use_arrival};
use crate::browser::{dom, loader, window};
use crate::figures::WorkedTurn;
use crate::options::{Options, Preferences};
use crate::rules::Setup;
use crate::ui::translator_proof;
use crate::words;

/// The address that the reader last left by a link in the article, and how far down they were.
pub type Bookmark = Rc<RefCell<Option<(Options, f64)>>>;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub bridge: Bridge,
    pub setup: Rc<Setup>,
    pub bookmark: Bookmark,
}

#[component]
pub fn Rules(Props { bridge, setup, bookmark }: &Props) -> Html {
    let left_at = bookmark.borrow().clone().filter(|(address, _)| *address == bridge.address);
    use_arrival(bridge, left_at.map_or(0.0, |(_, top)| top));
    let (bookmark, address) = (bookmark.clone(), bridge.address.clone());
    let onclick = move |click: MouseEvent| {
        let top = dom::target(&click, "a").and(window().scroll_y().ok());
        bookmark.replace(top.map(|top| (address.clone(), top)));
    };
    // On its own page the article links to the game's. From an embed, a game opens in a new tab.
    let link = if bridge.is_embedded() { r##"target="_blank" href="#"## } else { r##"href="#"## };
    let article = loader::rules_article().replace(r#"href="index.html#"#, link);
    // The article leaves places for worked turns, which are there to fill once it is drawn.
    let places = use_state(Vec::new);
    use_effect_with(places.setter(), |places| places.set(dom::find_all(".prose [data-turn]")));
    let pace = Preferences::read(&bridge.table).pace;
    let turns = places.iter().filter_map(|place| {
        let turn = WorkedTurn::read(&place.get_attribute("data-turn")?)?;
        Some(create_portal(html! { <TurnFigure {turn} {pace} /> }, place.clone()))
    });
    translator_proof(html! {
        <div class="page" {onclick}>
            { page_head(bridge, "Rules", Html::default()) }
            <section class="read-back">
                <h3>{ format!("Now in force: {}", words::games::title(setup)) }</h3>
                <p>{ words::rules::sentence(setup) }</p>
                { sheet::offer(bridge) }
            </section>
            <div>{ Html::from_html_unchecked(article.into()) }</div>
            <div>{ for turns }</div>
        </div>
    })
}
