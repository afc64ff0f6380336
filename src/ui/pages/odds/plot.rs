//! The chart of the scores with its key, and the choosing of a score or a range on it.

use std::rc::Rc;

use engine::figures::Chart;
use engine::odds::Ways;
use engine::odds::trial::Trial;
use engine::options::Mark;
use engine::publish::markup;
use engine::rules::{Score, Turn};
use engine::words::numbers::decimal;
use engine::words::{figures, lesson};

use crate::browser::dom;
use crate::ui::pages::page::drawn;
use crate::ui::pages::widgets::select;
use crate::ui::parts::stressed;
use crate::ui::prelude::*;

const PLOT: &str = ".plot .chart > svg";

#[derive(PartialEq, Properties)]
pub struct Props {
    pub turn: Turn,
    pub ways: Rc<Ways>,
    pub mark: Option<Mark>,
    pub trial: Trial,
    /// Whether more turns are on their way, so that the count is not yet worth reading out.
    pub is_busy: bool,
    pub is_revealed: bool,
    pub on_mark: Callback<Option<Mark>>,
}

#[component]
pub fn Plot(props: &Props) -> Html {
    let Props { turn, ways, trial, is_busy, is_revealed, on_mark, .. } = props;
    // The score at which a drag began, and those that it now covers. The address hears only at the end.
    let (anchor, dragged) = (use_mut_ref(|| None::<Score>), use_state_eq(|| None::<Mark>));
    let mark = dragged.or(props.mark);
    let chart = Chart::of_scores(ways, mark).beside(trial);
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
            let began = *anchor.borrow();
            dragged.set(began.and_then(|began| Some(Mark::between(began, score_under(&pointer)?))));
        }
    };
    let onpointerup = {
        let (anchor, dragged) = (anchor.clone(), dragged.setter());
        let (on_mark, before) = (on_mark.clone(), props.mark);
        move |lift: PointerEvent| {
            let (Some(began), Some(ended)) = (anchor.take(), score_under(&lift)) else { return };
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
    let is_empty = !is_revealed && trial.turns() == 0;
    html! {
        <section>
            <div class="plot-head">
                <h3>{ if *is_revealed { say!(figure_scores) } else { say!(scores_unrevealed) } }</h3>
                <p class="small">{ figures::rules(*turn) }</p>
                <div class="key">
                    if *is_revealed {
                        <p data-bar="exact">{ stressed(&say!(key_exact, mean = decimal(ways.mean(), 2)).into()) }</p>
                    }
                    <p key="thrown" data-bar="thrown" aria-live="polite" aria-atomic="true" aria-busy={is_busy.to_string()}>
                        { stressed(&lesson::trial(trial)) }
                    </p>
                </div>
            </div>
            <div class="plot" {onpointerdown} {onpointermove} {onpointerup} {onpointercancel}>
                { drawn(markup::chart(&chart, &label)) }
                if is_empty {
                    <p>{ say!(predict_on_chart) }</p>
                }
            </div>
            <div class="choice">
                { ends(ways, props.mark, on_mark) }
                <p aria-live="polite" aria-busy={is_busy.to_string()}>{ reading(props, mark) }</p>
            </div>
        </section>
    }
}

fn reading(Props { ways, trial, is_revealed, .. }: &Props, mark: Option<Mark>) -> Html {
    let Some(mark) = mark else {
        return html! { <small>{ say!(mark_advice) }</small> };
    };
    let exact = if *is_revealed {
        figures::marked(ways, mark)
    } else {
        say!(marked_unrevealed, scores = figures::marked_scores(mark))
    };
    html! { <><b>{ exact }</b><span>{ format!(" {}", lesson::marked_in_trial(trial, mark)) }</span></> }
}

/// The same choice for a keyboard, and for bars that are narrower than a finger.
fn ends(ways: &Ways, mark: Option<Mark>, on_mark: &Callback<Option<Mark>>) -> Html {
    let scores: Vec<Score> = ways.iter().map(|(score, _)| score).collect();
    let mut choices = vec![(String::new(), "–".to_string())];
    choices.extend(scores.iter().map(|score| (score.to_string(), score.to_string())));
    let marked =
        || scores.iter().copied().filter(|&score| mark.is_some_and(|mark| mark.contains(score)));
    let (first, last, lowest) = (marked().next(), marked().next_back(), scores[0]);
    let pick_first = on_mark.reform(move |from: String| {
        let from = from.parse().ok()?;
        // A single score stays single, so that the arrow keys go from bar to bar.
        let to = last.filter(|&last| Some(last) != first).map_or(from, |last| last.max(from));
        Some(Mark { from, to })
    });
    let pick_last = on_mark.reform(move |to: String| {
        let to = to.parse().ok()?;
        Some(Mark { from: first.unwrap_or(lowest).min(to), to })
    });
    let shown = |score: Option<Score>| score.map(|score| score.to_string()).unwrap_or_default();
    html! {
        <div role="group" aria-label={say!(mark_group)}>
            { select("mark-from", say!(mark_from), &choices, &shown(first), pick_first) }
            { select("mark-to", say!(mark_to), &choices, &shown(last), pick_last) }
        </div>
    }
}
