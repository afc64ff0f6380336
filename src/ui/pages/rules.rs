//! The rules page: the rules of the match in hand, above the article in static/rules.html.

use std::cell::RefCell;
use std::rc::Rc;

use yew::prelude::*;

use super::bridge::Bridge;
use super::{page_head, use_arrival};
use crate::browser::{dom, loader, window};
use crate::options::Options;
use crate::rules::Setup;
use crate::ui::steady;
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
    steady(html! {
        <div class="page" {onclick}>
            { page_head(bridge, "Rules") }
            <section class="read-back">
                <h3>{ format!("Now in force: {}", words::games::title(setup)) }</h3>
                <p>{ words::rules::sentence(setup) }</p>
            </section>
            <div>{ Html::from_html_unchecked(article.into()) }</div>
        </div>
    })
}
