//! The embed itself, live, among the lines of a sample article.

use engine::publish::picture;
use engine::publish::snippets::Embed;

use crate::ui::pages::page::drawn;
use crate::ui::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// None while a choice is wrong.
    pub embed: Option<Embed>,
    pub is_picture: bool,
}

#[component]
pub fn Article(Props { embed, is_picture }: &Props) -> Html {
    let look = embed.as_ref().map(|embed| embed.on_paper().look()).unwrap_or_default();
    let page = look.page_or_white();
    let lines = |count| html! { <div class="lines">for _ in 0..count { <span /> }</div> };
    html! {
        <div class="article" style={format!("background:{};color:{}", page.paper, page.ink)}>
            { lines(3) }
            if let Some(figure) = embed.as_ref().filter(|_| *is_picture).and_then(|embed| embed.figure.as_ref()) {
                <div class="still">{ drawn(picture::of(figure, look)) }</div>
            } else if let Some(embed) = embed {
                <div class="live" style={format!("padding-bottom:{}", embed.room())}>
                    // Always a new frame: sending the old one to a new address would add to the tab's history.
                    { for [html! { <iframe data-boston-preview="" key={embed.address()} title={say!(builder_preview)} name={say!(builder_preview)} src={embed.address()} /> }] }
                </div>
            }
            { lines(2) }
        </div>
    }
}
