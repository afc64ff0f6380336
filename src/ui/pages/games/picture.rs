//! A game at a glance, made of the table's own pieces.

use engine::forms::Offer;
use engine::look::Badge;
use engine::play::scene::{self, Figure, Marker, Standing};
use engine::rules::{Face, Throw, TurnRules};

use crate::ui::parts::{Hand, colour, standing};
use crate::ui::prelude::*;

pub fn picture(offer: Offer) -> Html {
    use Marker::*;
    let figure = |figure, badge| standing(&Standing { count: String::new(), figure }, badge);
    let hand = |pips: &[usize], multiplies| {
        let faces: Vec<Face> = pips.iter().map(|pips| Face::ALL[pips - 1]).collect();
        let empty = scene::Hand::new(TurnRules::STANDARD, None);
        html! { <Hand hand={scene::Hand { dice: Throw::of(&faces), kept: faces.len(), multiplies, ..empty }} /> }
    };
    let lane = |(seat, percent)| {
        html! { <span data-colour={colour(Some(Badge(seat)))}>{ figure(Figure::Track { percent }, Some(Badge(seat))) }</span> }
    };
    let drawing = match offer.key() {
        _ if offer == Offer::Multiplication => hand(&[6, 5, 2], true),
        "chase" => hand(&[6, 4], false),
        "race" => [62, 38, 84].into_iter().enumerate().map(lane).collect(),
        "lives" => figure(Figure::Markers(vec![Counter, Counter, Spent]), None),
        _ => figure(Figure::Markers(vec![Won, NotWon, Won, InPlay, ToCome]), None),
    };
    html! { <span class="picture" data-game={offer.key()} aria-hidden="true">{ drawing }</span> }
}
