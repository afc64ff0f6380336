//! The rules page: the rules now in force, above the article in static/rules.html.

use yew::prelude::*;

use super::widgets::text;
use super::{PageProps, use_page_heading};
use crate::browser::loader;
use crate::ui::steady;
use crate::words;

#[component]
pub fn Rules(PageProps { request, setup }: &PageProps) -> Html {
    let heading = use_page_heading(request, "Rules");
    // On its own page the article links to the game's. From an embed, a game opens in a new tab.
    let link = if request.is_embedded() { r##"target="_blank" href="#"## } else { r##"href="#"## };
    let article = loader::rules_article().replace(r#"href="index.html#"#, link);
    steady(html! {
        <div class="page">
            { heading }
            <section class="read-back">
                { text("h3", "", &format!("Now in force: {}", words::games::title(setup))) }
                { text("p", "", &words::rules::sentence(setup)) }
            </section>
            <div>{ Html::from_html_unchecked(article.into()) }</div>
        </div>
    })
}
