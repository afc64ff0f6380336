//! Finished matches, each a button that replays it.

use std::rc::Rc;

use yew::prelude::*;

use crate::game::Game;
use crate::options::{Name, Options};
use crate::reports::history;
use crate::store::MatchResult;
use crate::ui::pages::match_list::{Row, use_paging};
use crate::ui::pages::{DialogProps, store};
use crate::ui::translator_proof;
use crate::words::{games, results};

/// Matches listed before the rest are asked for.
const FIRST_FEW: usize = 4;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub dialog: DialogProps,
    /// Newest first.
    pub results: Rc<[MatchResult]>,
}

#[component]
pub fn History(Props { dialog, results }: &Props) -> Html {
    let table_games = use_memo(dialog.bridge.clone(), |_| store().history());
    let paging = use_paging(results.len() + table_games.len(), FIRST_FEW);
    let matches = history::recent(&store(), results, &table_games, paging.shown);
    translator_proof(html! {
        <div>
            if !matches.is_empty() {
                <section>
                    <h3>{ "History" }</h3>
                    <ol class="matches" aria-label="History">
                        for (at, game) in matches {
                            <li>{ row(dialog, at, game).view("Replay") }</li>
                        }
                    </ol>
                    { paging.button("quiet") }
                </section>
            }
        </div>
    })
}

fn row(dialog: &DialogProps, at: u64, game: Game) -> Row {
    let (heading, detail) = results::of_match(&game);
    let (about, dialog) = (Some(games::title(game.setup())), dialog.clone());
    let open = Callback::from(move |click| {
        dialog.go(Options::brief(game.setup()).with(Name::Throws, game.throws())).emit(click)
    });
    Row { heading, detail, about, at, open }
}
