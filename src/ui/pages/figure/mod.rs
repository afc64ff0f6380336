//! A figure with its caption: alone in an embed, or as a page of the full game.

mod table;
mod turn;

use std::rc::Rc;

use yew::prelude::*;

pub use self::table::FigureTable;
#[cfg(feature = "first-screen")]
pub use self::turn::still_turn;
pub use self::turn::{StillTurn, TurnFigure};
use super::bridge::Bridge;
use super::{page_head, use_arrival};
use crate::figures::{Drawing, Figure};
use crate::options::{Pace, Preferences};
use crate::ui::parts::BarChart;
use crate::ui::translator_proof;

#[derive(PartialEq, Properties)]
pub struct PageProps {
    pub bridge: Bridge,
    pub figure: Rc<Figure>,
}

#[component]
pub fn FigurePage(PageProps { bridge, figure }: &PageProps) -> Html {
    use_arrival(bridge, 0.0);
    let pace = Preferences::read(&bridge.address).pace;
    let drawn = html! { <Captioned key={bridge.address.to_string()} {figure} {pace} /> };
    if bridge.is_embedded() {
        return drawn;
    }
    translator_proof(
        html! { <div class="page">{ page_head(bridge, "Figure", Html::default()) }<div>{ drawn }</div></div> },
    )
}

#[derive(PartialEq, Properties)]
struct Props {
    figure: Rc<Figure>,
    pace: Pace,
}

#[component]
fn Captioned(Props { figure, pace }: &Props) -> Html {
    let (kind, drawing) = match &figure.drawing {
        Drawing::Turn(turn) => ("turn", html! { <TurnFigure turn={turn.clone()} pace={*pace} /> }),
        Drawing::Chart(chart) => {
            let label = format!("Bar chart. {}", chart.in_words());
            ("chart", html! { <BarChart chart={chart.clone()} {label} /> })
        }
        Drawing::Table(table) => {
            ("table", html! { <FigureTable table={table.clone()} label={figure.title.clone()} /> })
        }
    };
    translator_proof(html! {
        <figure class="figure" data-kind={kind} style={format!("--pixels:{}", figure.height())}>
            <figcaption><b>{ &figure.title }</b><span>{ &figure.rules }</span></figcaption>
            { drawing }
            <p class="note">{ &figure.note }</p>
        </figure>
    })
}
