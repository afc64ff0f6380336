//! The matches in progress, other than the one in hand.

use std::rc::Rc;

use yew::prelude::*;

use crate::game::Game;
use crate::options::Options;
use crate::ui::pages::match_list::{MatchList, Row};
use crate::ui::pages::{DialogProps, store};
use crate::ui::translator_proof;
use crate::words::games;

/// Newest first, each with when it was last played.
pub fn read() -> Vec<(u64, Game)> {
    store().waiting_matches().iter().filter_map(|saved| Some((saved.at, saved.game()?))).collect()
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub dialog: DialogProps,
    pub matches: Rc<Vec<(u64, Game)>>,
}

#[component]
pub fn Waiting(Props { dialog, matches }: &Props) -> Html {
    let in_hand = dialog.bridge.setup().filter(|_| !dialog.bridge.is_replay());
    let row = |(at, game): &(u64, Game)| Row {
        heading: games::title(game.setup()),
        detail: games::progress(game),
        about: None,
        at: *at,
        open: dialog.go(Options::brief(game.setup())),
    };
    let rows: Vec<Row> = matches
        .iter()
        .filter(|(_, game)| Some(game.setup()) != in_hand.as_ref())
        .map(row)
        .collect();
    translator_proof(html! {
        if !rows.is_empty() {
            <MatchList title="Waiting for you" action="Resume" {rows} />
        }
    })
}
