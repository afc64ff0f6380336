//! The chart of the scores with its key. A tap on it is a guess, or picks out a score.

use std::rc::Rc;

use engine::figures::Chart;
use engine::odds::Ways;
use engine::odds::trial::Trial;
use engine::options::Mark;
use engine::publish::markup;
use engine::rules::Score;
use engine::store::MOST_GUESSES;
use engine::words::numbers::decimal;
use engine::words::{figures, lesson};

use super::lesson::Guess;
use super::picking::{self, Guessing};
use crate::browser::dom;
use crate::ui::pages::page::drawn;
use crate::ui::pages::widgets::button;
use crate::ui::parts::{flag, spoken, stressed};
use crate::ui::prelude::*;

const PLOT: &str = ".plot .chart > svg";

#[derive(PartialEq, Properties)]
pub struct Props {
    pub ways: Rc<Ways>,
    /// Those of plain dice, if they are to be compared.
    pub plain: Rc<Option<Ways>>,
    pub mark: Option<Mark>,
    pub trial: Trial,
    pub guesses: Vec<Score>,
    /// Whether more turns are on their way, so that the count is not yet worth reading out.
    pub is_busy: bool,
    pub is_revealed: bool,
    pub on_mark: Callback<Option<Mark>>,
    pub on_guess: Callback<Guess>,
    pub on_compare: Callback<bool>,
}

#[component]
pub fn Plot(props: &Props) -> Html {
    let Props { ways, plain, trial, guesses, is_busy, is_revealed, on_mark, on_guess, .. } = props;
    let wants_guesses = use_state(|| props.mark.is_none());
    let is_guessing = !is_revealed && *wants_guesses;
    // The score at which a drag began, and those that it now covers. The address hears only at the end.
    let (anchor, dragged) = (use_mut_ref(|| None::<Score>), use_state_eq(|| None::<Mark>));
    let mark = dragged.or(props.mark);
    let shown_plain = plain.as_ref().as_ref().filter(|_| *is_revealed);
    let chart = Chart::of_scores(ways, shown_plain, mark).beside(trial).with_guesses(guesses);
    let chart = if *is_revealed { chart } else { chart.without_chances() };

    let score_under = {
        let chart = Rc::new(chart.clone());
        move |pointer: &PointerEvent| chart.score_at(dom::percent_across(PLOT, pointer)?)
    };
    let onpointerdown = {
        let (anchor, score_under) = (anchor.clone(), score_under.clone());
        move |press: PointerEvent| {
            if press.button() == 0 {
                // The chart itself is drawn anew during a drag.
                dom::capture(".plot", &press);
                anchor.replace(score_under(&press));
            }
        }
    };
    let onpointermove = {
        let (anchor, dragged, score_under) =
            (anchor.clone(), dragged.setter(), score_under.clone());
        move |pointer: PointerEvent| {
            let began = anchor.borrow().filter(|_| !is_guessing);
            dragged.set(began.and_then(|began| Some(Mark::between(began, score_under(&pointer)?))));
        }
    };
    let onpointerup = {
        let (anchor, dragged) = (anchor.clone(), dragged.setter());
        let (on_mark, on_guess, before) = (on_mark.clone(), on_guess.clone(), props.mark);
        move |lift: PointerEvent| {
            let (Some(began), Some(ended)) = (anchor.take(), score_under(&lift)) else { return };
            if is_guessing {
                return on_guess.emit(Guess::Add(ended));
            }
            let chosen = match before.filter(|_| lift.shift_key()) {
                Some(before) => Mark::between(before.from.min(ended), before.to.max(ended)),
                None => Mark::between(began, ended),
            };
            // A second tap lets go.
            on_mark.emit(Some(chosen).filter(|&chosen| began != ended || Some(chosen) != before));
            dragged.set(None);
        }
    };
    let onpointercancel = move |_| {
        anchor.take();
        dragged.set(None);
    };

    let label = say!(chart_of_scores, bars = chart.in_words());
    let other_use = if is_guessing { say!(mark_instead) } else { say!(guesses_take) };
    html! {
        <section>
            <h3 class="spoken">{ if *is_revealed { say!(figure_scores) } else { say!(scores_unrevealed) } }</h3>
            { key(props) }
            <div class="plot" {onpointerdown} {onpointermove} {onpointerup} {onpointercancel}>
                { drawn(markup::chart_with_guesses(&chart, &label)) }
                if !is_revealed && trial.turns() == 0 {
                    <p>{ say!(predict_on_chart) }</p>
                }
            </div>
            <div class="choice">
                <div>
                    if is_guessing {
                        <Guessing {ways} has_guesses={!guesses.is_empty()} {on_guess} />
                    } else {
                        { picking::ends(ways, props.mark, on_mark) }
                    }
                </div>
                <p aria-live="polite" aria-busy={is_busy.to_string()}>{ reading(props, mark, is_guessing) }</p>
                if !is_revealed {
                    { button("link", other_use, Some(Callback::from(move |_| wants_guesses.set(!is_guessing)))) }
                }
            </div>
        </section>
    }
}

fn key(
    Props { ways, plain, trial, guesses, is_busy, is_revealed, on_compare, .. }: &Props,
) -> Html {
    let (has_turns, is_compared) = (trial.turns() > 0, plain.is_some());
    html! {
        <div class="key">
            if *is_revealed {
                <p key="exact" data-bar="exact">{ stressed(&say!(key_exact, has_turns, mean = decimal(ways.mean(), 2)).into()) }</p>
            }
            <p key="thrown" data-bar="thrown" aria-live="polite" aria-atomic="true" aria-busy={is_busy.to_string()}>
                { stressed(&lesson::trial(trial)) }
            </p>
            if !is_revealed || !guesses.is_empty() {
                <p key="guesses" data-bar="guesses" data-late={flag(*is_revealed)} aria-live="polite" aria-atomic="true">{ stressed(&say!(key_guesses, guesses = guesses.len()).into()) }</p>
            }
            if *is_revealed {
                <label key="plain" class="check">
                    <input type="checkbox" checked={is_compared} onchange={on_compare.reform(move |_| !is_compared)} />
                    <span data-bar="plain">{ say!(key_plain) }</span>
                </label>
            }
        </div>
    }
}

fn reading(
    Props { ways, plain, trial, guesses, is_revealed, .. }: &Props,
    mark: Option<Mark>,
    is_guessing: bool,
) -> Html {
    let (plain, exact) = (plain.as_ref().as_ref(), Some(&**ways).filter(|_| *is_revealed));
    let (heading, rest) = match (mark, exact) {
        _ if is_guessing && guesses.len() == MOST_GUESSES => {
            (say!(guesses_full, most = MOST_GUESSES), String::new())
        }
        _ if is_guessing => {
            let words = guesses
                .last()
                .map_or_else(|| say!(guess_advice), |&score| say!(guess_latest, score));
            return html! { <small>{ words }</small> };
        }
        (Some(mark), Some(ways)) => {
            (figures::marked(ways, plain, mark), lesson::marked_in_trial(trial, exact, mark))
        }
        (Some(mark), None) => (
            say!(marked_unrevealed, scores = figures::marked_scores(mark)),
            lesson::marked_in_trial(trial, None, mark),
        ),
        (None, _) => {
            // The chart has both means for the eye.
            let means =
                exact.filter(|_| plain.is_some()).map(|ways| spoken(figures::means(ways, plain)));
            return html! { <><small>{ say!(mark_advice) }</small>{ for means }</> };
        }
    };
    html! { <><b>{ heading }</b><span>{ format!(" {rest}") }</span></> }
}
