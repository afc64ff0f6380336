//! What is particular to the chosen part, and the rules. Each is folded behind a word of how it stands.

use std::rc::Rc;

use engine::figures::WorkedTurn;
use engine::forms::{EmbedPlan, turns_on_offer};
use engine::game::Game;
use engine::options::{Compare, GAMES, Name, Options, Seating, Spelled, View};
use engine::words::{form, games};

use super::Editor;
use crate::ui::pages::widgets::{button, checkbox, fold, select};
use crate::ui::pages::{house_rules, seating};
use crate::ui::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub editor: Editor,
    /// The match in hand, if it is by the plan's rules.
    pub game: Option<Rc<Game>>,
}

#[component]
pub fn Folds(Props { editor, game }: &Props) -> Html {
    let plan = &editor.plan;
    html! {
        <div class="folds">
            <div key={plan.view.text()}>
                if plan.view == View::Play {
                    { table(editor, game.is_some()) }
                } else if plan.view == View::Turn {
                    { turn(editor, game.as_deref()) }
                } else if plan.takes(Name::Mark) {
                    { mark(editor) }
                }
            </div>
            <div key="rules">{ rules(editor) }</div>
            <div key="names">
                if plan.rules.typed_names().is_some() && !plan.view.is_figure() {
                    { button("link", say!(builder_no_names), Some(editor.edit(|plan, _| plan.rules = plan.rules.without_names()))) }
                }
            </div>
        </div>
    }
}

/// A box that is ticked while the option has this value, or else while it has not.
fn switch(
    editor: &Editor,
    label: String,
    (name, value): (Name, &'static str),
    ticks: bool,
) -> Html {
    let is_set = editor.plan.get(name) == value;
    let toggle = editor.edit(move |plan, _| plan.set(name, if is_set { "" } else { value }));
    checkbox(label, is_set == ticks, toggle)
}

fn table(editor: &Editor, has_match: bool) -> Html {
    html! {
        <div class="switches">
            { switch(editor, say!(builder_panels), (Name::Panels, false.text()), false) }
            if has_match {
                { checkbox(say!(builder_throws), editor.plan.has_throws, editor.edit(|plan, _| plan.has_throws ^= true)) }
            }
        </div>
    }
}

fn turn(editor: &Editor, game: Option<&Game>) -> Html {
    let plan = &editor.plan;
    let example = plan.rules.setup().map(|setup| WorkedTurn::example(setup.new_turn(0)));
    let shown = plan
        .options(None)
        .ok()
        .and_then(|options| WorkedTurn::read(&options.with_rival().to_string()));
    let [example, shown] =
        [example.ok(), shown].map(|turn| turn.as_ref().map(form::throws).unwrap_or_default());
    let fields = html! {
        <div class="fields pairs">
            { editor.option_box(Name::Throws, example) }
            { editor.option_box(Name::Players, say!(builder_nobody)) }
            { for game.and_then(|game| played_turns(editor, game)) }
        </div>
    };
    fold(say!(builder_label, option = Name::Throws), shown, fields)
}

fn played_turns(editor: &Editor, game: &Game) -> Option<Html> {
    let turns = Some(turns_on_offer(game)).filter(|turns| !turns.is_empty())?;
    let mut menu = vec![(String::new(), say!(builder_no_turn))];
    menu.extend(turns.into_iter().map(|turn| (turn.typed.to_string(), turn.label)));
    let typed = [Name::Throws, Name::Players].into_iter();
    let typed =
        typed.fold(Options::default(), |typed, name| typed.with(name, editor.plan.get(name)));
    let pick = editor.edit(|plan, turn: String| plan.choose_turn(&Options::parse(&turn)));
    let chosen = menu.iter().find(|turn| turn.0 == typed.to_string()).unwrap_or(&menu[0]);
    Some(
        html! { <div class="wide">{ select("embed-turn", say!(builder_turn), &menu, &chosen.0, pick) }</div> },
    )
}

fn mark(editor: &Editor) -> Html {
    let fields = html! {
        <div>
            { editor.option_box(Name::Mark, say!(builder_mark_hint)) }
            if editor.plan.takes(Name::Compare) {
                { switch(editor, say!(builder_compare), (Name::Compare, Compare::Plain.text()), true) }
            }
        </div>
    };
    let marked = Some(editor.plan.get(Name::Mark).trim()).filter(|typed| !typed.is_empty());
    fold(
        say!(builder_label, option = Name::Mark),
        marked.map_or(say!(builder_no_mark), String::from),
        fields,
    )
}

fn rules(editor: &Editor) -> Html {
    let (rules, is_figure) = (&editor.plan.rules, editor.plan.view.is_figure());
    let set_rule = editor.edit(|plan, (name, value): (Name, String)| {
        plan.rules = plan.rules.with_rule(name, &value)
    });
    let hint = rules.setup().map(|setup| match is_figure {
        true => form::turn_in_brief(setup.rules.turn()),
        false => games::title(&setup),
    });
    let fields = html! {
        <>
            <div>if !is_figure { { game_and_seats(editor) } }</div>
            { house_rules::fields_where(rules, &set_rule, |name| !is_figure || name.is_of_turn()) }
        </>
    };
    fold(say!(rules), hint.unwrap_or_default(), fields)
}

fn game_and_seats(editor: &Editor) -> Html {
    let rules = &editor.plan.rules;
    let title =
        |name| Options::default().with(Name::Game, name).setup().map(|setup| games::name(&setup));
    let menu: Vec<_> =
        GAMES.iter().map(|game| (game.name, title(game.name).unwrap_or_default())).collect();
    let chosen = rules.named_game().map_or("", |game| game.name);
    let pick = editor.edit(|plan: &mut EmbedPlan, game: String| plan.choose_game(&game));
    let reseat =
        editor.edit(|plan, seating: Seating| plan.rules = plan.rules.reseated(seating.seats()));
    html! {
        <div class="fields">
            { select("embed-game", say!(builder_game), &menu, chosen, pick) }
            { for rules.seating_alone().map(|seats| seating::count(&seats, &reseat)) }
        </div>
    }
}
