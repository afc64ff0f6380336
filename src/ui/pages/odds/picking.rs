//! Under the chart: the controls for a keyboard, and for bars that are narrower than a finger.

use std::rc::Rc;

use engine::odds::Ways;
use engine::options::Mark;
use engine::rules::Score;

use super::lesson::Guess;
use crate::ui::pages::widgets::{button, select};
use crate::ui::prelude::*;

fn menu(ways: &Ways) -> Vec<(String, String)> {
    let scores = ways.iter().map(|(score, _)| (score.to_string(), score.to_string()));
    [(String::new(), "–".to_string())].into_iter().chain(scores).collect()
}

/// The two ends of the marked scores.
pub fn ends(ways: &Ways, mark: Option<Mark>, on_mark: &Callback<Option<Mark>>) -> Html {
    let scores: Vec<Score> = ways.iter().map(|(score, _)| score).collect();
    let choices = menu(ways);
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

#[derive(PartialEq, Properties)]
pub struct Props {
    pub ways: Rc<Ways>,
    pub has_guesses: bool,
    pub on_guess: Callback<Guess>,
}

#[component]
pub fn Guessing(Props { ways, has_guesses, on_guess }: &Props) -> Html {
    let chosen = use_state(String::new);
    let score = chosen.parse().ok().filter(|&score| ways.chance(score) > 0.0);
    let press = |guess: Guess| on_guess.reform(move |_| guess);
    html! {
        <div role="group" aria-label={say!(row_guesses)}>
            { select("guess", say!(guess_box), &menu(ways), &chosen, Callback::from({ let chosen = chosen.setter(); move |score| chosen.set(score) })) }
            { button("quiet", say!(guess_add), score.map(Guess::Add).map(press)) }
            { button("quiet", say!(guess_undo), has_guesses.then(|| press(Guess::Undo))) }
            { button("quiet", say!(guesses_clear), has_guesses.then(|| press(Guess::Clear))) }
        </div>
    }
}
