//! The record: results by scoring, recent matches, the dice check, and the data itself.

use yew::prelude::*;

use super::charts::data_table;
use super::transfer::Transfer;
use super::widgets::{button, group, text};
use super::{DialogProps, dice_check, store};
use crate::browser::device::local_time;
use crate::game::Game;
use crate::options::{Name, Options};
use crate::reports::dice_check::{DiceCheck, ModeRecord};
use crate::reports::history;
use crate::ui::steady;
use crate::words::{self, match_play};

/// Matches listed before the rest are asked for.
const FIRST_FEW: usize = 5;

#[component]
pub fn Record(props: &DialogProps) -> Html {
    let edition = use_state(|| 0);
    let shows_all = use_state(|| false);
    let found = use_memo(*edition, |_| {
        let (results, table_games) = (store().results(), store().history());
        (DiceCheck::of(&results), history::recent(&results, &table_games))
    });
    let (check, recent) = &*found;

    let mode = |mode: &ModeRecord| {
        let mut cells = vec![words::capitalised(words::rules::scoring(mode.scoring))];
        cells.extend(mode.verdicts.map(|count| count.to_string()));
        cells.push(mode.best_turn().map_or("–".into(), |score| score.to_string()));
        cells
    };
    let listed = recent.iter().take(if *shows_all { recent.len() } else { FIRST_FEW });
    let toggle_all = {
        let shows_all = shows_all.clone();
        Callback::from(move |_| shows_all.set(!*shows_all))
    };
    let on_change = Callback::from(move |()| edition.set(*edition + 1));
    steady(html! {
        <>
            <p class="notice">{ store().trouble().map_or("", words::storage::trouble) }</p>
            { data_table("The classic match", &["Scoring", "Wins", "Losses", "Draws", "Best turn"], check.modes.iter().map(mode).collect()) }
            <section>
                <h3>{ "History" }</h3>
                if recent.is_empty() {
                    <p>{ "Finished matches will be listed here, each with its replay." }</p>
                } else {
                    <ol class="history" aria-label="History">{ for listed.map(|(at, game)| entry(props, *at, game)) }</ol>
                }
                if recent.len() > FIRST_FEW {
                    { button("quiet", &if *shows_all { "Show fewer".into() } else { format!("Show all {}", recent.len()) }, Some(toggle_all)) }
                }
            </section>
            { dice_check::view(check) }
            <Transfer request={props.request.clone()} {on_change} />
        </>
    })
}

fn entry(props: &DialogProps, at: u64, game: &Game) -> Html {
    let setup = game.setup();
    let winner =
        game.outcome().map(|outcome| match_play::headline(setup, outcome)).unwrap_or_default();
    let (props, game_to_open) = (props.clone(), game.clone());
    let onclick = move |_| {
        let replay = Options::brief(game_to_open.setup()).with(Name::Throws, game_to_open.throws());
        props.go(&replay).emit(());
    };
    let about = text("small", "", &format!(" {} · {}", words::games::title(setup), local_time(at)));
    html! {
        <li>
            <button type="button" {onclick}>{ group("span", "", vec![text("b", "", &winner), about]) }<span>{ " Replay" }</span></button>
        </li>
    }
}
