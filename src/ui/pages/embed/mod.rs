//! The builder: pick the game or a figure, pick colours, see it, and copy.

mod choices;
mod preview;

use std::rc::Rc;

use engine::figures::{Drawing, Figure};
use engine::forms::{EmbedPlan, turns_on_offer};
use engine::options::{Name, Spelled, View};
use engine::publish::snippets::Embed;
use engine::publish::{picture, table};
use engine::words::problems;

use self::choices::{Colours, Subject};
use self::preview::Preview;
use super::Visit;
use super::copy_box::CopyBox;
use super::widgets::{alert, button};
use crate::browser::{address, files};
use crate::ui::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub visit: Visit,
    /// Whether Share was showing this match, and not only its rules.
    pub has_throws: bool,
}

#[component]
pub fn Builder(Props { visit, has_throws }: &Props) -> Html {
    let source = use_memo((), |()| {
        let game = visit.linkable_game();
        let setup = game.as_ref().filter(|_| *has_throws).map(|game| game.setup().clone());
        let setup = setup.or_else(|| visit.setup_on_screen())?;
        let game = game.filter(|game| *game.setup() == setup);
        let turns = turns_on_offer(&setup, game.as_deref());
        Some((setup, game, Rc::new(turns)))
    });
    let opened_on = if *has_throws || visit.view == View::Teach { View::Play } else { visit.view };
    let plan = use_state(|| EmbedPlan {
        view: opened_on,
        has_panels: true,
        has_throws: *has_throws,
        turn: 0,
        faces: match visit.address.get(Name::Throws).filter(|_| opened_on == View::Turn) {
            Some(faces) => faces.into(),
            None => source.iter().map(|(_, _, turns)| turns[0].faces.as_str()).collect(),
        },
        typed: visit.address.filter(|name| {
            name.is_colour()
                || matches!(name, Name::Font | Name::Mark | Name::Compare | Name::Reveal)
        }),
    });
    let Some((setup, game, turns)) = &*source else { return Html::default() };
    let embed = Embed::new(&address::folder(), plan.options(setup, game.as_deref(), turns));
    let on_change = {
        let plan = plan.setter();
        Callback::from(move |changed| plan.set(changed))
    };
    html! {
        <div class="builder">
            <div>
                <Subject plan={(*plan).clone()} {opened_on} {turns} has_match={game.is_some()} on_change={&on_change} />
                <Colours plan={(*plan).clone()} {on_change} />
            </div>
            { match &embed {
                Ok(embed) => html! { <Preview embed={embed.clone()}>{ takeaways(embed, plan.view) }</Preview> },
                Err(error) => html! { <div>{ alert(problems::option(error)) }</div> },
            } }
        </div>
    }
}

fn takeaways(embed: &Embed, view: View) -> Html {
    let table = match embed.figure.as_deref() {
        Some(figure @ Figure { drawing: Drawing::Table(table), .. }) => {
            Some(table::plain(figure, table))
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
            <CopyBox id="embed-element" label={say!(builder_element)} action={say!(builder_copy_element)} value={embed.element()} />
            <CopyBox id="embed-frame" label={say!(builder_iframe)} action={say!(builder_copy_iframe)} is_quiet=true value={embed.iframe()} />
            <div>
                if let Some(value) = table {
                    <CopyBox id="embed-table" label={say!(builder_table)} action={say!(builder_copy_table)} is_quiet=true {value} />
                }
            </div>
            <div class="row">
                if download.is_some() {
                    { button("quiet", say!(builder_svg), download) }
                    <small>{ say!(builder_svg_about) }</small>
                }
            </div>
            <p><a href="example.html" target="_blank">{ say!(builder_example_article) }</a></p>
        </div>
    }
}
