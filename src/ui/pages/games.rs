//! Setting up: a named game, the seats, and any house rules.

use yew::prelude::*;

use super::dialog::outcome;
use super::widgets::{alert, button, checkbox, group, on_off, text};
use super::{DialogProps, house_rules, seat_editor, store};
use crate::options::{GAMES, Name, NamedGame, Options};
use crate::rules::{Seat, Setup};
use crate::store::SavedMatch;
use crate::ui::bridge::Ask;
use crate::ui::steady;
use crate::words::{self, problems};

/// The form as it stands.
#[derive(Clone, PartialEq)]
struct Draft {
    rules: Options,
    /// None until they are touched, so that until then each game brings its own.
    seats: Option<Vec<Seat>>,
}

impl Draft {
    fn remembered() -> Draft {
        let table =
            Some(store().last_table()).filter(|table| !table.is_empty() && table.setup().is_ok());
        let table = table.unwrap_or_else(|| Options::default().with(Name::Game, "table"));
        Draft {
            rules: table.filter(&|name| !name.is_seating()),
            seats: table.get(Name::Players).map(|_| seat_editor::seats_of(&table)),
        }
    }

    fn is_classic(&self) -> bool {
        self.rules.named_game() == Ok(&GAMES[0])
    }

    fn seats(&self) -> Vec<Seat> {
        self.seats.clone().unwrap_or_else(|| seat_editor::seats_of(&self.rules))
    }

    fn options(&self) -> Options {
        match &self.seats {
            Some(seats) if !self.is_classic() => self.rules.reseated(seats),
            _ => self.rules.clone(),
        }
    }

    fn setup(&self) -> Result<Setup, String> {
        match self.seats().iter().position(|seat| seat.name.contains(',')) {
            Some(place) if !self.is_classic() => {
                Err(format!("A name cannot hold a comma: see seat {}.", place + 1))
            }
            _ => self.options().setup().map_err(|error| problems::option(&error)),
        }
    }

    /// The address that starts this table.
    fn address(&self, setup: &Setup) -> Options {
        match Options::brief(setup) {
            // The plain address opens the classic match in the scoring that the player chose last.
            brief if setup.is_classic() && self.rules.get(Name::Scoring).is_none() => {
                brief.filter(&|name| name == Name::Practice)
            }
            brief => brief,
        }
    }
}

#[component]
pub fn Games(props: &DialogProps) -> Html {
    let draft = use_state(Draft::remembered);
    let cleared = use_state(|| false);
    let waiting = use_memo(*cleared, |_| store().waiting_matches());
    let set_rules = {
        let draft = draft.clone();
        Callback::from(move |rules| draft.set(Draft { rules, seats: draft.seats.clone() }))
    };
    let set_seats = {
        let draft = draft.clone();
        Callback::from(move |seats| {
            draft.set(Draft { rules: draft.rules.clone(), seats: Some(seats) })
        })
    };
    let clear_names = {
        let (draft, cleared, request) = (draft.clone(), cleared.clone(), props.request.clone());
        Callback::from(move |_| {
            let in_hand = store().clear_names(request.0.table.setup().ok().as_ref());
            let address = match in_hand {
                Some(setup) if !setup.is_classic() => request.0.address.reseated(&setup.seats),
                _ => request.0.address.without_names(),
            };
            request.ask(Ask::Restart, &address);
            let unnamed = draft.seats.as_ref().map(|seats| {
                seats.iter().map(|seat| Seat { name: String::new(), ..*seat }).collect()
            });
            draft.set(Draft { rules: draft.rules.clone(), seats: unnamed });
            cleared.set(true);
        })
    };

    let (seats, setup) = (draft.seats(), draft.setup());
    let shown = seat_editor::shown_names(&seats);
    let switch = |name: Name, label| {
        let (on, rules) = (draft.rules.is_on(name) == Ok(true), draft.rules.clone());
        checkbox(label, on, set_rules.reform(move |_| rules.with(name, on_off(!on))))
    };
    steady(html! {
        <>
            { waiting_list(props, &waiting) }
            <div class="setup">
                <fieldset class="game-list">
                    <legend>{ "Choose a game" }</legend>
                    { group("div", "", GAMES.iter().map(|game| game_choice(game, &draft.rules, &set_rules)).collect()) }
                </fieldset>
                <div>
                    if !draft.is_classic() {
                        <section>
                            <h3>{ "Who is playing" }</h3>
                            { seat_editor::count(&seats, &set_seats) }
                            { seat_editor::view(&seats, &shown, &set_seats) }
                        </section>
                    }
                    { switch(Name::Practice, "Practice: players pick the die and work out the score") }
                    { switch(Name::RealDice, "Real dice: tap in the faces that you throw") }
                    <details>
                        <summary>{ "House rules" }</summary>
                        { house_rules::fields(&draft.rules, &set_rules) }
                        if !draft.is_classic() { { house_rules::one_die(&seats, &shown, &set_seats) } }
                    </details>
                    { text("p", "read-back", &setup.as_ref().map(words::rules::sentence).unwrap_or_default()) }
                    { button("quiet", "Clear names from this device", Some(clear_names)) }
                    { outcome(if *cleared { "Names are cleared from the last table, saved matches and history." } else { "" }) }
                </div>
            </div>
            { start(props, &draft, &setup, &waiting) }
        </>
    })
}

fn game_choice(game: &'static NamedGame, rules: &Options, on_change: &Callback<Options>) -> Html {
    let (title, line) = words::games::describe(game);
    // House rules belong to the game that they changed. Ways of playing carry over.
    let chosen = Options::default()
        .with(Name::Game, game.name)
        .under(&rules.filter(&|name| matches!(name, Name::Practice | Name::RealDice)));
    html! {
        <label class="check">
            <input type="radio" name="game" checked={rules.named_game() == Ok(game)} onchange={on_change.reform(move |_| chosen.clone())} />
            <span>{ text("b", "", &format!("{title} ")) }{ text("small", "", line) }</span>
        </label>
    }
}

fn start(
    props: &DialogProps,
    draft: &Draft,
    setup: &Result<Setup, String>,
    waiting: &[SavedMatch],
) -> Html {
    let action = setup.as_ref().ok().map(|setup| {
        let (go, table) =
            (props.go(&draft.address(setup)), (!draft.is_classic()).then(|| draft.options()));
        Callback::from(move |_| {
            table.iter().for_each(|table| store().save_last_table(table));
            go.emit(());
        })
    });
    let note = match setup {
        Err(refusal) => alert(refusal),
        Ok(setup) if waiting.iter().any(|saved| saved.setup().as_ref() == Some(setup)) => {
            text("p", "", "This table has a match in progress, which will resume.")
        }
        Ok(_) => Html::default(),
    };
    group("div", "dialog-foot", vec![note, button("primary", "Start", action)])
}

/// The matches in progress other than the one in hand, and always a way back to the classic match.
fn waiting_list(props: &DialogProps, waiting: &[SavedMatch]) -> Html {
    let in_hand = props.request.0.table.setup().ok();
    let mut buttons = Vec::new();
    if !in_hand.as_ref().is_some_and(|setup| setup.is_classic() && !setup.practice) {
        buttons.push(button(
            "quiet",
            "Back to the classic match",
            Some(props.go(&Options::default())),
        ));
    }
    for game in waiting
        .iter()
        .filter_map(SavedMatch::game)
        .filter(|game| Some(&**game.setup()) != in_hand.as_ref())
    {
        let setup = game.setup();
        let players = words::names(setup, crate::rules::SeatSet::everyone(setup.seats.len()));
        let label =
            format!("Resume {}: {players}, round {}", words::games::title(setup), game.round());
        buttons.push(button("quiet", &label, Some(props.go(&Options::brief(setup)))));
    }
    group("div", "row waiting", buttons)
}
