//! A figure as a page of the full game. In an article it is usually figure.html that draws one.

use engine::figures::Figure;
use engine::publish::markup;

use super::VisitProps;
use super::page::{PageHead, drawn, use_worked_turns};
use crate::ui::app::refusal::WrongLink;
use crate::ui::prelude::*;

#[component]
pub fn FigurePage(VisitProps { visit }: &VisitProps) -> Html {
    use_worked_turns(visit);
    let figure = match Figure::read(&visit.address) {
        Ok(figure) => figure,
        Err(error) => {
            return html! { <WrongLink {error} is_embedded={visit.is_embedded} on_input={&visit.on_input} /> };
        }
    };
    let drawing = html! { <div style={format!("--pixels:{}", figure.height())}>{ drawn(markup::figure(&figure)) }</div> };
    match visit.is_embedded {
        true => drawing,
        false => {
            html! { <div class="page figure-page"><PageHead {visit} title={say!(figure)} />{ drawing }</div> }
        }
    }
}
