//! The builder: pick the game or a figure, pick colours, see it, and copy.

mod choices;
mod plan;
mod preview;

use std::rc::Rc;

use yew::prelude::*;

use self::choices::{Colours, Subject};
use self::plan::{Plan, turns_on_offer};
use self::preview::Preview;
use super::DialogProps;
use super::copy_box::CopyBox;
use super::widgets::{alert, button};
use crate::browser::{address, files};
use crate::figures::{Drawing, Figure};
use crate::options::{Name, Spelled, View};
use crate::publish::snippets::Embed;
use crate::publish::{picture, plain_table};
use crate::ui::translator_proof;
use crate::words::problems;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub dialog: DialogProps,
    /// Whether Share was showing this match, and not only its rules.
    pub has_throws: bool,
}

#[component]
pub fn Builder(Props { dialog, has_throws }: &Props) -> Html {
    let bridge = &dialog.bridge;
    let source = use_memo((), |()| {
        let game = bridge.linkable_game();
        let setup = game.as_ref().filter(|_| *has_throws).map(|game| game.setup().clone());
        let setup = setup.or_else(|| bridge.setup_on_screen())?;
        let game = game.filter(|game| *game.setup() == setup);
        let turns = turns_on_offer(&setup, game.as_ref());
        Some((setup, game, Rc::new(turns)))
    });
    let opened_on = if *has_throws { View::Play } else { bridge.view() };
    let plan = use_state(|| Plan {
        view: opened_on,
        has_panels: true,
        has_throws: *has_throws,
        turn: 0,
        faces: match bridge.address.get(Name::Throws).filter(|_| opened_on == View::Turn) {
            Some(faces) => faces.into(),
            None => source.iter().map(|(_, _, turns)| turns[0].faces.as_str()).collect(),
        },
        typed: bridge.address.filter(&|name| {
            name.is_colour() || matches!(name, Name::Font | Name::Mark | Name::Reveal)
        }),
    });
    let Some((setup, game, turns)) = &*source else { return Html::default() };
    let embed = Embed::new(&address::beside(""), plan.options(setup, game.as_ref(), turns));
    let on_change = {
        let plan = plan.setter();
        Callback::from(move |changed| plan.set(changed))
    };
    translator_proof(html! {
        <div class="builder">
            <div>
                <Subject plan={(*plan).clone()} {opened_on} {turns} has_match={game.is_some()} on_change={&on_change} />
                <Colours plan={(*plan).clone()} {on_change} />
            </div>
            { match &embed {
                Ok(embed) => html! { <Preview embed={embed.clone()}>{ takeaways(embed, plan.view) }</Preview> },
                Err(error) => html! { <div>{ alert(&problems::option(error)) }</div> },
            } }
        </div>
    })
}

fn takeaways(embed: &Embed, view: View) -> Html {
    let table = match embed.figure.as_deref() {
        Some(figure @ Figure { drawing: Drawing::Table(table), .. }) => {
            Some(plain_table::of(figure, table))
        }
        _ => None,
    };
    let look = embed.on_paper().look();
    let download = embed.figure.clone().map(|figure| {
        let name = format!("going-to-boston-{}.svg", view.text());
        Callback::from(move |_| {
            files::download(&name, "image/svg+xml", &picture::of(&figure, look))
        })
    });
    html! {
        <div class="takeaways">
            <CopyBox id="embed-element" label="Element, which fits the article’s colours and width" action="Copy element" value={embed.element()} />
            <CopyBox id="embed-frame" label="Plain iframe, for sites that allow no scripts" action="Copy iframe" is_quiet=true value={embed.iframe()} />
            <div>
                if let Some(value) = table {
                    <CopyBox id="embed-table" label="Plain HTML table, for sites that allow no frames" action="Copy table" is_quiet=true {value} />
                }
            </div>
            <div class="row">
                if download.is_some() {
                    { button("quiet", "Download as SVG", download) }
                    <small>{ "A picture, for any site." }</small>
                }
            </div>
            <p><a href="example.html" target="_blank">{ "See an example article" }</a></p>
        </div>
    }
}
