//! Finished matches, each a button that replays it.

use std::rc::Rc;

use engine::game::Game;
use engine::options::{Name, Options};
use engine::reports::history;
use engine::store::MatchResult;
use engine::words::{games, results};

use crate::ui::pages::match_list::{Row, use_paging};
use crate::ui::pages::{Visit, store};
use crate::ui::prelude::*;

/// Matches listed before the rest are asked for.
const FIRST_FEW: usize = 4;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub visit: Visit,
    /// Newest first.
    pub results: Rc<[MatchResult]>,
}

#[component]
pub fn History(Props { visit, results }: &Props) -> Html {
    let table_games = use_memo(visit.clone(), |_| store().history());
    let paging = use_paging(results.len() + table_games.len(), FIRST_FEW);
    let matches = history::recent(&store(), results, &table_games, paging.shown);
    html! {
        <div>
            if !matches.is_empty() {
                <section>
                    <h3>{ say!(history) }</h3>
                    <ol class="matches" aria-label={say!(history)}>
                        for (at, game) in matches {
                            <li>{ row(visit, at, game).view(say!(replay)) }</li>
                        }
                    </ol>
                    { paging.button("quiet") }
                </section>
            }
        </div>
    }
}

fn row(visit: &Visit, at: u64, game: Game) -> Row {
    let (heading, detail) = results::of_match(&game);
    let (about, visit) = (Some(games::title(game.setup())), visit.clone());
    let setup = game.setup().clone();
    let open = Callback::from(move |click| {
        visit.go(Options::brief(game.setup()).with(Name::Throws, game.throws())).emit(click)
    });
    Row { setup, heading, detail, about, at, open }
}
