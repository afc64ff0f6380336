//! Setting up: who is playing, which game, and any house rules.

mod pasted_names;
mod seat_edits;
mod seat_list;
mod start;
mod waiting;

use std::rc::Rc;

use engine::forms::{Draft, Who};
use engine::options::{Name, NamedGame, Options, Spelled};
use engine::rules::{Face, Scoring, TurnRules};
use engine::words;

use self::seat_list::SeatList;
use self::start::Start;
use super::widgets::{checkbox, tile, tiles, titled};
use super::{Visit, house_rules, seating, store};
use crate::ui::parts::{Die, flag};
use crate::ui::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub visit: Visit,
    /// What has been chosen and typed, which outlasts the dialog.
    pub draft: UseStateHandle<Option<Draft>>,
}

#[component]
pub fn Games(Props { visit, draft: kept }: &Props) -> Html {
    let (in_hand, last_table) = (visit.setup(), store().last_table());
    let left = match kept.as_ref() {
        Some(kept) if kept.is_open_over(&in_hand) => Some(kept.clone()),
        kept => store().typed_seats().as_ref().map(Draft::of_typed).or(kept.cloned()),
    };
    let draft = Draft::open(in_hand.clone(), left.as_ref(), &last_table);
    let register = use_state(|| None);
    let has_register = draft.has_friends() && register.is_some();
    let form = Form { draft: &draft, kept };
    let set_rule =
        form.change(|draft, (name, value): (Name, String)| draft.with_rule(name, &value));
    let set_seating = form.change(Draft::with_seating);
    let (options, setup) = (draft.options(), draft.setup());
    let has_real_dice = options.choice_or(Name::RealDice, false);
    let read_back = setup.as_ref().map(words::rules::sentence).unwrap_or_default();

    let own = in_hand.filter(|_| !visit.is_replay);
    let earlier: Vec<_> = own.into_iter().chain(last_table.setup().map(Rc::new)).collect();
    html! {
        <>
            <waiting::Waiting {visit} />
            { form.who() }
            <div>
                if draft.who() == Who::Practice {
                    { checkbox(say!(several_practise), draft.has_friends(), form.change(|draft, _| draft.with_friends(!draft.has_friends()))) }
                }
            </div>
            <div class="setup" data-pasting={flag(has_register)}>
                <div>
                    if draft.has_friends() {
                        <SeatList seating={draft.seating().clone()} on_change={&set_seating} {register} />
                    }
                </div>
                <div>
                    { form.games() }
                    { form.scoring() }
                    <div>{ form.lengths() }</div>
                    { checkbox(say!(real_dice_switch), has_real_dice, set_rule.reform(move |_| (Name::RealDice, (!has_real_dice).text().into()))) }
                    <details>
                        <summary>{ say!(house_rules) }</summary>
                        { house_rules::fields(&options, Some(Name::Scoring), &set_rule) }
                        { seating::one_die(draft.seating(), &set_seating) }
                    </details>
                    <p class="read-back">{ read_back }</p>
                </div>
            </div>
            <Start {visit} {setup} {has_register} {earlier} on_start={form.start()} />
        </>
    }
}

struct Form<'a> {
    draft: &'a Draft,
    kept: &'a UseStateHandle<Option<Draft>>,
}

impl Form<'_> {
    fn change<E>(&self, change: impl Fn(&Draft, E) -> Draft + 'static) -> Callback<E> {
        let (draft, kept) = (self.draft.clone(), self.kept.clone());
        Callback::from(move |event| {
            let draft = change(&draft, event);
            draft.typed().inspect(|typed| store().save_typed_seats(typed));
            kept.set(Some(draft));
        })
    }

    fn start(&self) -> Callback<()> {
        self.change(|draft, ()| {
            if draft.has_friends() {
                store().save_last_table(&draft.options());
            }
            if draft.typed().is_some() {
                store().remove_typed_seats();
            }
            draft.started()
        })
    }

    fn who(&self) -> Html {
        let choices = [
            (Who::Computer, say!(who_computer), 2),
            (Who::Friends, say!(who_friends), 4),
            (Who::Practice, say!(who_practice), 6),
        ];
        let choice = |(who, title, pips): (Who, String, usize)| {
            let content = html! { <><span aria-hidden="true"><Die face={Face::ALL[pips - 1]} /></span><b>{ title }</b></> };
            tile(
                "who",
                self.draft.who() == who,
                self.change(move |draft, _| draft.for_who(who)),
                content,
            )
        };
        tiles("who", say!(who_is_playing), choices.map(choice))
    }

    fn games(&self) -> Html {
        let choice = |(game, title): (&'static NamedGame, String)| {
            let pick = self.change(move |draft, _| draft.with_game(game));
            tile(
                "game",
                self.draft.game() == game,
                pick,
                titled(title, say!(about_game, game = game.name)),
            )
        };
        tiles("games", say!(which_game), self.draft.games().into_iter().map(choice))
    }

    fn scoring(&self) -> Html {
        let options = self.draft.options();
        let dice = options
            .get(Name::Dice)
            .and_then(|dice| dice.parse().ok())
            .unwrap_or(TurnRules::STANDARD.dice);
        let choice = |scoring: Scoring| {
            let content = titled(say!(scoring_name, scoring), say!(formula, scoring, dice));
            let pick = self.change(move |draft, _| draft.with_rule(Name::Scoring, scoring.text()));
            tile("scoring", options.choice(Name::Scoring) == Ok(scoring), pick, content)
        };
        tiles("scoring", say!(rule_label, option = Name::Scoring), Scoring::ALL.map(choice))
    }

    fn lengths(&self) -> Html {
        let lengths = self.draft.lengths();
        if lengths.is_empty() {
            return Html::default();
        }
        let choice = |(title, length, is_chosen): (String, Options, bool)| {
            let pick = self.change(move |draft, _| draft.with_length(&length));
            tile("length", is_chosen, pick, html! { <b>{ title }</b> })
        };
        tiles("lengths", say!(match_length), lengths.into_iter().map(choice))
    }
}
