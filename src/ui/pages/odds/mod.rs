//! The odds page: a chart to predict and to throw against, and beneath it the reasons.

mod class_scores;
mod head_to_head;
mod kept_dice;
mod lesson;
mod pasted_scores;
mod plot;
mod rules_form;
mod scores;
mod try_it;
mod two_dice;

use std::rc::Rc;

use yew::prelude::*;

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
use super::bridge::Bridge;
use super::widgets::{button, select, tile, tiles};
use super::{page_head, sheet, use_arrival};
use crate::bridge::Reply;
use crate::browser::dom;
use crate::game::Stage;
use crate::odds::Ways;
use crate::odds::summary::Summary;
use crate::odds::trial::Trial;
use crate::options::{Mark, Name, Spelled};
use crate::paste::{self, Pasted};
use crate::reports::turns;
use crate::rules::{Setup, Turn};
use crate::store::Source;
use crate::ui::translator_proof;
use crate::words;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub bridge: Bridge,
    pub setup: Rc<Setup>,
    pub mark: Option<Mark>,
    pub lesson: UseReducerHandle<Lesson>,
}

#[component]
pub fn Odds(Props { bridge, setup, mark, lesson }: &Props) -> Html {
    use_arrival(bridge, 0.0);
    let chosen_seat = use_state(|| 0);
    let is_mixed = (1..setup.seats.len()).contains(&setup.one_die().count());
    let seat = if is_mixed && *chosen_seat < setup.seats.len() { *chosen_seat } else { 0 };
    let turn = setup.new_turn(seat);
    let ways = use_memo(turn, |&turn| Ways::of(turn));
    let summary = use_memo((setup.clone(), seat), |(setup, seat)| Summary::of(setup, *seat));

    let played = use_memo((bridge.table.clone(), turn), |_| turns_of_match(bridge, turn));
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

    let is_revealed = bridge.address.choice_or(Name::Reveal, true);
    let address = bridge.address.clone();
    let reveal = bridge
        .replier()
        .reform(move |()| Reply::Amend(address.with(Name::Reveal, (!is_revealed).text())));
    let address = bridge.address.clone();
    let on_mark = bridge.replier().reform(move |mark: Option<Mark>| {
        let unmarked = address.without(Name::Mark);
        Reply::Amend(mark.map_or(unmarked, |mark| address.with(Name::Mark, &mark.text())))
    });
    let switch = html! {
        <label class="check switch">
            <input type="checkbox" role="switch" checked={is_revealed} onchange={reveal.reform(|_| ())} />
            { "Show the exact answer" }
        </label>
    };
    let is_busy = source == Source::Thrown && lesson.run(turn).waiting > 0;
    translator_proof(html! {
        <div class="page odds">
            { page_head(bridge, "Odds", switch) }
            <Plot {turn} ways={&ways} mark={*mark} trial={trial.clone()} {is_busy} {is_revealed} {on_mark} />
            <div class="bench">{ sources(lesson, source) }<div>{ panel }</div></div>
            <p class="notice">{ store.fault().map_or("", words::storage::fault) }</p>
            <div class="reasons">
                <section>
                    { scores::tally(&ways, &trial, is_revealed) }
                    <RulesForm {bridge} {setup} />
                    if is_mixed {
                        { seat_menu(setup, seat, Callback::from(move |seat| chosen_seat.set(seat))) }
                    }
                    { sheet::offer(bridge) }
                </section>
                if is_revealed {
                    <Averages summary={&summary} />
                    <KeptDice {turn} />
                    <TwoDice rules={turn.rules} />
                    <HeadToHeadOdds {setup} {seat} />
                    <EveryScore {setup} {summary} mark={*mark} />
                } else {
                    { questions(reveal) }
                }
            </div>
        </div>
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
fn turns_of_match(bridge: &Bridge, like: Turn) -> (Trial, usize) {
    let finished = bridge.shown_game().map(|game| turns::finished(&game)).unwrap_or_default();
    let played = finished.iter().map(|turn| turn.played);
    let (alike, others): (Vec<Turn>, Vec<Turn>) = played
        .filter_map(|played| (played.stage != Stage::RollOff).then_some(played.turn))
        .partition(|turn| Turn::new(turn.rules, turn.one_die) == like);
    (Trial::of(alike.iter().map(Turn::total)), others.len())
}

fn sources(lesson: &UseReducerHandle<Lesson>, chosen: Source) -> Html {
    let choices = [
        (Source::Thrown, "Throw here"),
        (Source::Match, "This match"),
        (Source::Class, "Class scores"),
    ];
    let choice = |(source, title): (Source, &'static str)| {
        let pick = dispatch(lesson, move |_| Action::Plot(source));
        tile("source", chosen == source, pick, html! { <b>{ title }</b> })
    };
    tiles("sources", "Try it", choices.map(choice))
}

fn seat_menu(setup: &Setup, seat: usize, on_pick: Callback<usize>) -> Html {
    let places = setup.seats.iter().enumerate();
    let choices: Vec<_> = places.map(|(place, seat)| (place.to_string(), &seat.name)).collect();
    let on_pick = on_pick.reform(|place: String| place.parse().unwrap_or(0));
    select("odds-seat", "Odds for", &choices, &seat.to_string(), on_pick)
}

/// In the place of all that is hidden.
fn questions(reveal: Callback<()>) -> Html {
    let reveal = reveal.reform(|_| {
        // This button is about to go, and the answer begins with the chart.
        dom::bring_forward(".switch input");
    });
    html! {
        <section class="questions">
            <h3>{ "Predict first" }</h3>
            <ul>
                <li>{ "Which score will come up most often?" }</li>
                <li>{ "What will the mean of many turns be?" }</li>
                <li>{ "How often will two players tie?" }</li>
            </ul>
            <div>{ button("primary", "Reveal", Some(reveal)) }</div>
        </section>
    }
}
