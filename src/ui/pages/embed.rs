//! The two snippets that put the present rules in an article.

use yew::prelude::*;

use super::DialogProps;
use super::copy_box::CopyBox;
use crate::browser::address;
use crate::options::{Name, Options, Spelled};
use crate::ui::steady;

fn attribute(value: &str) -> String {
    value.replace('&', "&amp;").replace('"', "&quot;").replace('<', "&lt;").replace('>', "&gt;")
}

#[component]
pub fn Embed(props: &DialogProps) -> Html {
    let options = props.bridge.shared_options();
    let attributes: String = options
        .iter()
        .map(|(name, value)| format!(" {}=\"{}\"", name.text(), attribute(value)))
        .collect();
    let script = attribute(&address::beside("embed.js"));
    let element = format!(
        "<script src=\"{script}\" defer></script>\n<going-to-boston{attributes}></going-to-boston>"
    );
    let source = format!(
        "{}#{}",
        address::beside("index.html"),
        Options::default().with(Name::Embed, "on").under(&options)
    );
    let frame = format!(
        "<iframe src=\"{}\" title=\"Going to Boston\" loading=\"lazy\" width=\"100%\" height=\"720\" frameborder=\"0\"></iframe>",
        attribute(&source)
    );
    steady(html! {
        <>
            <CopyBox id="embed-element" label="Element, which fits its height to the game" action="Copy element" value={element} />
            <CopyBox id="embed-frame" label="Plain iframe, for sites that allow no scripts" action="Copy iframe" value={frame} />
            <p><a href="example.html" target="_blank">{ "See an example article" }</a></p>
        </>
    })
}
