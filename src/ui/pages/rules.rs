//! The rules page: the rules of the match in hand, above the article that rules.html has too.

use std::cell::RefCell;
use std::rc::Rc;

use engine::options::Options;
use engine::play::Input;
use engine::publish::markup;
use engine::rules::Setup;
use engine::words;

use super::page::{PageHead, drawn, use_worked_turns};
use super::{Visit, sheet};
use crate::browser::{dom, window};
use crate::ui::parts::take_over;
use crate::ui::prelude::*;

pub const RULES: &str = include_str!("../../../static/pages/rules-article.html");

/// The address that the reader last left by a link in the article, and how far down they were.
pub type Bookmark = Rc<RefCell<Option<(Options, f64)>>>;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub visit: Visit,
    pub setup: Rc<Setup>,
    pub bookmark: Bookmark,
}

#[component]
pub fn Rules(Props { visit, setup, bookmark }: &Props) -> Html {
    use_worked_turns(visit);
    let article = use_memo(visit.is_embedded, |&is_embedded| {
        // On its own page the article links to the game's. From an embed, a game opens in a new tab.
        let link = if is_embedded { r##"target="_blank" href="#"## } else { r##"href="#"## };
        drawn(markup::with_turns(
            &RULES.replace(r#"href="index.html#"#, link),
            markup::playable_turn,
        ))
    });
    let left_at = bookmark.borrow().clone().filter(|(address, _)| *address == visit.address);
    let onclick = {
        let (bookmark, visit) = (bookmark.clone(), visit.clone());
        move |click: MouseEvent| {
            let game =
                dom::target(&click, "a:not([target])").and_then(|link| link.get_attribute("href"));
            bookmark.replace(
                game.as_ref().and(window().scroll_y().ok()).map(|top| (visit.address.clone(), top)),
            );
            // Followed as a link, it would lose the theme, the pace and a hidden answer.
            if let Some(game) = game.filter(|_| take_over(&click)) {
                visit.send(Input::Go(Options::of_link(&game)));
            }
        }
    };
    html! {
        <div class="page" {onclick}>
            <PageHead {visit} title={say!(rules)} top={left_at.map_or(0.0, |(_, top)| top)} />
            <section class="read-back">
                <h3>{ say!(now_in_force, title = words::games::title(setup)) }</h3>
                <p>{ words::rules::sentence(setup) }</p>
                { sheet::offer(visit) }
            </section>
            <div>{ (*article).clone() }</div>
        </div>
    }
}
