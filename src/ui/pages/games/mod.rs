//! Setting up: who is playing, which game, and any house rules.

mod pasted_names;
pub mod picture;
mod seat_edits;
mod seat_list;
mod start;
mod waiting;

use std::rc::Rc;

use engine::forms::{Draft, FEATURED, Level, Offer, Who};
use engine::options::{Name, Options, Spelled};
use engine::words;

use self::seat_list::SeatList;
use self::start::Start;
use super::widgets::{checkbox, fold, tile, tiles, titled};
use super::{Visit, house_rules, seating, store};
use crate::ui::parts::flag;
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
    let is_practice = draft.who() == Who::Practice;
    let rules = html! {
        <>
            <div>{ form.lengths() }</div>
            { checkbox(say!(real_dice_switch), has_real_dice, set_rule.reform(move |_| (Name::RealDice, (!has_real_dice).text().into()))) }
            { house_rules::fields(&options, &set_rule) }
            { seating::one_die(draft.seating(), &set_seating) }
            <p class="read-back">{ read_back }</p>
        </>
    };
    html! {
        <>
            { form.who() }
            <div>
                if is_practice {
                    { checkbox(say!(several_practise), draft.has_friends(), form.change(|draft, _| draft.with_friends(!draft.has_friends()))) }
                }
            </div>
            <div class="setup" data-pasting={flag(has_register)} data-levels={flag(is_practice)}>
                <div>
                    if draft.has_friends() {
                        <SeatList seating={draft.seating().clone()} on_change={&set_seating} {register} />
                    }
                </div>
                { if is_practice { form.levels() } else { form.featured() } }
                <div class="folds">
                    <div>
                        if is_practice && draft.has_friends() {
                            { fold(say!(who_practises), setup.as_ref().map(words::form::learners).unwrap_or_default(), seating::learners(draft.seating(), &set_seating)) }
                        }
                    </div>
                    { if is_practice { form.all_games() } else { form.more_games() } }
                    { fold(say!(house_rules), setup.as_ref().map(words::games::in_brief).unwrap_or_default(), rules) }
                    <waiting::Waiting {visit} />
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
            (Who::Computer, say!(who_computer)),
            (Who::Friends, say!(who_friends)),
            (Who::Practice, say!(who_practice)),
        ];
        let choice = |(who, title): (Who, String)| {
            let pick = self.change(move |draft, _| draft.for_who(who));
            tile("who", self.draft.who() == who, pick, title.into())
        };
        tiles("switch", say!(who_is_playing), choices.map(choice))
    }

    fn offer(&self, offer: Offer, title: String, picture: Html) -> Html {
        let content =
            html! { <>{ picture }{ titled(title, say!(about_game, game = offer.key())) }</> };
        let pick = self.change(move |draft, _| draft.with_offer(offer));
        tile("game", self.draft.chosen_offer() == offer, pick, content)
    }

    fn featured(&self) -> Html {
        let offers = self.draft.offers().into_iter().take(FEATURED);
        tiles(
            "pictured",
            say!(which_game),
            offers.map(|(offer, title)| self.offer(offer, title, picture::of_game(offer))),
        )
    }

    fn levels(&self) -> Html {
        let choice = |&level: &Level| {
            let words = titled(say!(level_title, level), say!(about_level, level));
            let pick = self.change(move |draft, _| draft.with_level(level));
            tile(
                "level",
                self.draft.level() == Some(level),
                pick,
                html! { <>{ picture::of_level(level) }{ words }</> },
            )
        };
        tiles("pictured", say!(which_level), Level::VALUES.iter().map(choice))
    }

    fn all_games(&self) -> Html {
        let offers = self.draft.offers();
        self.folded(say!(which_game), self.title_among(&offers).unwrap_or_default(), offers)
    }

    fn more_games(&self) -> Html {
        let offers = self.draft.offers().split_off(FEATURED);
        let hint = match self.title_among(&offers) {
            Some(title) => say!(more_games_chosen, title),
            None => say!(more_games_hint),
        };
        self.folded(say!(more_games), hint, offers)
    }

    /// That of the chosen one, if it is there.
    fn title_among(&self, offers: &[(Offer, String)]) -> Option<String> {
        let chosen = offers.iter().find(|(offer, _)| *offer == self.draft.chosen_offer());
        chosen.map(|(_, title)| title.clone())
    }

    fn folded(&self, title: String, hint: String, offers: Vec<(Offer, String)>) -> Html {
        let offers =
            offers.into_iter().map(|(offer, title)| self.offer(offer, title, Html::default()));
        fold(title.clone(), hint, tiles("games", title, offers))
    }

    fn lengths(&self) -> Html {
        let lengths = self.draft.lengths();
        if lengths.is_empty() {
            return Html::default();
        }
        let choice = |(title, length, is_chosen): (String, Options, bool)| {
            let pick = self.change(move |draft, _| draft.with_length(&length));
            tile("length", is_chosen, pick, title.into())
        };
        tiles("switch", say!(match_length), lengths.into_iter().map(choice))
    }
}
