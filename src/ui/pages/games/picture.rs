//! A game or a level at a glance, made of the table's own pieces.

use engine::forms::{Level, Offer};
use engine::look::Badge;
use engine::options::Spelled;
use engine::play::scene::{self, Figure, Marker, Standing};
use engine::rules::{Face, Throw, TurnRules};

use crate::ui::parts::{Hand, colour, standing};
use crate::ui::prelude::*;

pub fn of_game(offer: Offer) -> Html {
    use Marker::*;
    let figure = |figure, badge| standing(&Standing { count: String::new(), figure }, badge);
    let lane = |(seat, percent)| {
        html! { <span data-colour={colour(Some(Badge(seat)))}>{ figure(Figure::Track { percent }, Some(Badge(seat))) }</span> }
    };
    let drawing = match offer.key() {
        _ if offer == Offer::Multiplication => product(),
        "chase" => html! { <Hand hand={hand(&[6, 4])} /> },
        "race" => [62, 38, 84].into_iter().enumerate().map(lane).collect(),
        "lives" => figure(Figure::Markers(vec![Counter, Counter, Spent]), None),
        _ => figure(Figure::Markers(vec![Won, NotWon, Won, InPlay, ToCome]), None),
    };
    framed(offer.key(), drawing)
}

pub fn of_level(level: Level) -> Html {
    let drawing = match level {
        Level::Pick => html! { <Hand hand={hand(&[2, 6, 3])} /> },
        Level::AddTwo => {
            html! { <Hand hand={scene::Hand { slots: 2, ..hand(&[4, 3]) }} has_signs=true /> }
        }
        Level::AddThree => html! { <Hand hand={hand(&[6, 5, 3])} has_signs=true /> },
        Level::Multiply => product(),
    };
    framed(level.text(), drawing)
}

pub fn framed(kind: &'static str, drawing: Html) -> Html {
    html! { <span class="picture" data-game={kind} aria-hidden="true">{ drawing }</span> }
}

fn product() -> Html {
    html! { <Hand hand={scene::Hand { multiplies: true, ..hand(&[6, 5, 2]) }} /> }
}

pub fn hand(pips: &[usize]) -> scene::Hand {
    let faces: Vec<Face> = pips.iter().map(|pips| Face::ALL[pips - 1]).collect();
    scene::Hand {
        dice: Throw::of(&faces),
        kept: faces.len(),
        ..scene::Hand::new(TurnRules::STANDARD, None)
    }
}
