//! Wearing a theme, and the colours and font that the address or an article gives.

use engine::look::themes::{DARK, LIGHT};
use engine::options::{MESSAGE_SOURCE, Name, Options, Spelled, Theme};
use gloo_events::EventListener;
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlElement, MessageEvent};

use super::{dom, window};

pub fn wear(options: &Options, theme: Theme) {
    let look = options.look();
    dom::mark_page("data-theme", Some(theme.text()));
    dom::mark_page("data-own-table", look.has_own_table().then_some(""));
    dom::find("html")
        .inspect(|root| root.unchecked_ref::<HtmlElement>().style().set_css_text(&look.style()));
    // The browser's own bar has a colour for a light device, and one for a dark.
    let papers = match (look.page(), theme) {
        (Some(page), _) => [page.paper; 2],
        (None, Theme::Auto) => [LIGHT.page.paper, DARK.page.paper],
        (None, Theme::Light) => [LIGHT.page.paper; 2],
        (None, Theme::Dark) => [DARK.page.paper; 2],
    };
    for (bar, paper) in dom::find_all("[name=theme-color]").iter().zip(papers) {
        let _ = bar.set_attribute("content", &paper.to_string());
    }
}

/// static/embed.js sends the article's paper and ink when it goes dark or light.
pub fn follow_article(on_change: impl Fn(Options) + 'static) -> EventListener {
    EventListener::new(&window(), "message", move |message| {
        article_colours(message).map(&on_change);
    })
}

fn article_colours(message: &Event) -> Option<Options> {
    let (message, parent) = (message.unchecked_ref::<MessageEvent>(), window().parent().ok()??);
    message.source().filter(|source| *source == **parent)?;
    let given = Options::parse(
        message.data().as_string()?.strip_prefix(MESSAGE_SOURCE)?.strip_prefix(':')?,
    );
    Some(given.filter(|name| matches!(name, Name::Paper | Name::Ink)))
}
