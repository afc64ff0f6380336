//! The odds page: a chart to predict and to throw against, and beneath it the reasons.

mod class_scores;
mod head_to_head;
mod kept_dice;
mod lesson;
mod pasted_scores;
mod picking;
mod plot;
mod rules_form;
mod scores;
mod try_it;
mod two_dice;

use std::rc::Rc;

use engine::figures::plain_ways;
use engine::game::Stage;
use engine::odds::Ways;
use engine::odds::summary::Summary;
use engine::odds::trial::Trial;
use engine::options::{Compare, Mark, Name, Plan, Spelled};
use engine::paste::{self, Pasted};
use engine::play::Input;
use engine::reports::turns;
use engine::rules::{Setup, Turn};
use engine::store::Source;
use engine::words;

use self::class_scores::ClassScores;
use self::head_to_head::HeadToHeadOdds;
use self::kept_dice::KeptDice;
use self::lesson::Action;
pub use self::lesson::{Action as LessonAction, Lesson};
use self::plot::Plot;
use self::rules_form::RulesForm;
use self::scores::{Averages, EveryScore};
use self::try_it::TryIt;
use self::two_dice::TwoDice;
use super::Visit;
use super::page::PageHead;
use super::sheet;
use super::widgets::{button, select, tile, tiles};
use crate::ui::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub visit: Visit,
    pub setup: Rc<Setup>,
    pub lesson: UseReducerHandle<Lesson>,
}

#[component]
pub fn Odds(Props { visit, setup, lesson }: &Props) -> Html {
    let mark = visit.address.mark().unwrap_or_default();
    let chosen_seat = use_state(|| 0);
    let is_mixed = (1..setup.seats.len()).contains(&setup.one_die().count());
    let seat = if is_mixed && *chosen_seat < setup.seats.len() { *chosen_seat } else { 0 };
    let turn = setup.new_turn(seat);
    let ways = use_memo(turn, |&turn| Ways::of(turn));
    let summary = use_memo((setup.clone(), seat), |(setup, seat)| Summary::of(setup, *seat));

    let played = use_memo((visit.shown_game.clone(), turn), |_| turns_of_match(visit, turn));
    // One for as long as the page is open, since it remembers what it found damaged.
    let store = use_memo((), |()| lesson.store());
    let stored = store.lesson();
    let (source, text) = (stored.source, AttrValue::from(stored.scores));
    let read = use_memo((text.clone(), turn), |(text, _)| {
        paste::scores::read(text, &|score| ways.chance(score) > 0.0)
    });
    let (trial, panel) = match source {
        Source::Thrown => {
            let (trial, last) = store.thrown(turn, &ways);
            let thrown = trial.turns();
            (trial, html! { <TryIt {turn} {thrown} {last} lesson={lesson.clone()} /> })
        }
        Source::Match => {
            let about = words::lesson::about_match(played.0.turns(), played.1);
            (played.0.clone(), html! { <p>{ about }</p> })
        }
        Source::Class => {
            let trial = match &*read {
                Ok(Pasted::Plain(list)) => Trial::of(list.scores.iter().copied()),
                _ => Trial::default(),
            };
            let on_type = dispatch(lesson, Action::Type);
            (trial, html! { <ClassScores {text} {read} ways={&ways} {on_type} /> })
        }
    };

    let is_revealed = visit.address.choice_or(Name::Reveal, true);
    let on_mark = amend(visit, Name::Mark).reform(|mark: Option<Mark>| mark.map(Mark::text));
    let on_compare = amend(visit, Name::Compare)
        .reform(|is_on: bool| is_on.then(|| Compare::Plain.text().into()));
    let reveal = amend(visit, Name::Reveal).reform(move |_| Some((!is_revealed).text().into()));
    let plain =
        use_memo((visit.address.filter(|name| name == Name::Compare), turn), |(compare, turn)| {
            plain_ways(compare, *turn)
        });
    let (guesses, on_guess) =
        (store.guesses(turn, &ways), dispatch(lesson, move |guess| Action::Guess(turn, guess)));
    let is_busy = source == Source::Thrown && lesson.run(turn).waiting > 0;
    html! {
        <div class="page odds">
            <PageHead {visit} title={say!(odds)}>
                <p class="small">{ words::figures::rules(turn) }</p>
                <label class="check switch unprinted">
                    <input type="checkbox" role="switch" checked={is_revealed} onchange={reveal} />
                    { say!(reveal_switch) }
                </label>
            </PageHead>
            <Plot ways={&ways} {plain} {mark} trial={trial.clone()} {guesses} {is_busy} {is_revealed} {on_mark} {on_guess} {on_compare} />
            <div class="bench unprinted">{ sources(lesson, source) }<div>{ panel }</div></div>
            <p class="notice">{ store.fault().map(words::storage::fault).unwrap_or_default() }</p>
            <div class="reasons">
                <section class="unprinted">
                    <RulesForm {visit} {setup} />
                    if is_mixed {
                        { seat_menu(setup, seat, Callback::from(move |seat| chosen_seat.set(seat))) }
                    }
                    <div class="row">
                        if !visit.is_embedded {
                            { button("quiet", say!(teach_title), Some(visit.on_input.reform(|_| Input::ShowPlan(Plan::Odds)))) }
                        }
                        { sheet::offer(visit) }
                    </div>
                </section>
                if is_revealed {
                    <Averages summary={&summary} />
                    <KeptDice {turn} />
                    <TwoDice rules={turn.rules} />
                }
                <div class="folds">
                    { scores::tally(&ways, &trial, is_revealed) }
                    if is_revealed {
                        <HeadToHeadOdds {setup} {seat} />
                        <EveryScore {setup} {summary} {mark} />
                    }
                </div>
            </div>
        </div>
    }
}

/// Sets an option of the page's address, or with None takes it out.
fn amend(visit: &Visit, name: Name) -> Callback<Option<String>> {
    let address = visit.address.clone();
    visit.on_input.reform(move |value: Option<String>| {
        Input::Amend(
            value.map_or_else(|| address.without(name), |value| address.with(name, &value)),
        )
    })
}

fn dispatch<T: 'static>(
    lesson: &UseReducerHandle<Lesson>,
    action: impl Fn(T) -> Action + 'static,
) -> Callback<T> {
    let lesson = lesson.dispatcher();
    Callback::from(move |given| lesson.dispatch(action(given)))
}

/// Those of the match in hand that were thrown as `like` is, and how many others it has.
fn turns_of_match(visit: &Visit, like: Turn) -> (Trial, usize) {
    let finished = visit.shown_game.as_deref().map(turns::finished).unwrap_or_default();
    let played = finished.iter().map(|turn| turn.played);
    let (alike, others): (Vec<Turn>, Vec<Turn>) = played
        .filter_map(|played| (played.stage != Stage::RollOff).then_some(played.turn))
        .partition(|turn| Turn::new(turn.rules, turn.one_die) == like);
    (Trial::of(alike.iter().map(Turn::total)), others.len())
}

fn sources(lesson: &UseReducerHandle<Lesson>, chosen: Source) -> Html {
    let choices = [
        (Source::Thrown, say!(source_thrown)),
        (Source::Match, say!(source_match)),
        (Source::Class, say!(source_class)),
    ];
    let choice = |(source, title): (Source, String)| {
        let pick = dispatch(lesson, move |_| Action::Plot(source));
        tile("source", chosen == source, pick, html! { <b>{ title }</b> })
    };
    tiles("sources", say!(try_it), choices.map(choice))
}

fn seat_menu(setup: &Setup, seat: usize, on_pick: Callback<usize>) -> Html {
    let places = setup.seats.iter().enumerate();
    let choices: Vec<_> =
        places.map(|(place, seat)| (place.to_string(), words::name(&seat.name))).collect();
    let on_pick = on_pick.reform(|place: String| place.parse().unwrap_or(0));
    select("odds-seat", say!(odds_for), &choices, &seat.to_string(), on_pick)
}
