//! The chart's numbers: its averages, every score's chances, and the tally of real turns.

use std::rc::Rc;

use yew::prelude::*;

use crate::odds::Ways;
use crate::odds::summary::{ScoreOdds, Summary};
use crate::odds::trial::Trial;
use crate::options::Mark;
use crate::rules::{Score, Setup};
use crate::ui::pages::data_table::{data_table, marked_table};
use crate::ui::translator_proof;
use crate::words::lesson;
use crate::words::numbers::{decimal, grouped, percent};

#[derive(PartialEq, Properties)]
pub struct AveragesProps {
    pub summary: Rc<Summary>,
}

#[component]
pub fn Averages(AveragesProps { summary }: &AveragesProps) -> Html {
    let modes: Vec<String> = summary.modes.iter().map(Score::to_string).collect();
    let figures = [
        ("Mean", decimal(summary.mean, 2)),
        ("Median", summary.median.to_string()),
        ("Mode", modes.join(", ")),
        ("Standard deviation", decimal(summary.deviation, 2)),
        ("Best", summary.best.to_string()),
        ("Worst", summary.worst.to_string()),
    ];
    translator_proof(
        html! { <section><h3>{ "A turn in figures" }</h3>{ figure_list("averages", figures) }</section> },
    )
}

pub fn figure_list(
    kind: &'static str,
    figures: impl IntoIterator<Item = (impl Into<AttrValue>, String)>,
) -> Html {
    html! {
        <dl class="figures" data-kind={kind}>
            for (name, value) in figures {
                <div><dt>{ name.into() }</dt><dd>{ value }</dd></div>
            }
        </dl>
    }
}

#[derive(PartialEq, Properties)]
pub struct EveryScoreProps {
    pub setup: Rc<Setup>,
    pub summary: Rc<Summary>,
    pub mark: Option<Mark>,
}

#[component]
pub fn EveryScore(EveryScoreProps { setup, summary, mark }: &EveryScoreProps) -> Html {
    let row = |row: &ScoreOdds| {
        let chances = [row.chance, row.or_better, row.wins, row.ties, row.loses]
            .map(|chance| percent(chance, 2));
        [row.score.to_string(), grouped(row.ways)].into_iter().chain(chances).collect()
    };
    let ways = format!("Ways out of {}", grouped(summary.outcomes));
    let headings = ["Score", &ways, "Chance", "That or better", "Wins", "Ties", "Loses"];
    let rows: Vec<Vec<String>> = summary.scores.iter().map(row).collect();
    let outcomes = rows.iter().map(|row| [&row[..1], &row[4..]].concat()).collect();
    let is_marked =
        |place: usize| mark.is_some_and(|mark| mark.contains(summary.scores[place].score));
    translator_proof(html! {
        <section class="every-score">
            { marked_table("Every score", &headings, rows, &is_marked) }
            { marked_table("How each score fares", &["Score", "Wins", "Ties", "Loses"], outcomes, &is_marked) }
            <p class="small">{ lesson::about_rivals(setup) }</p>
        </section>
    })
}

pub fn tally(ways: &Ways, trial: &Trial, is_revealed: bool) -> Html {
    let (turns, columns) = (trial.turns() as f64, if is_revealed { 5 } else { 3 });
    let row = |(score, count): (Score, u64)| {
        let (times, chance) = (trial.count(score), ways.share(count));
        let expected = match chance * turns {
            few @ ..100.0 => decimal(few, 1),
            many => grouped(many.round() as u64),
        };
        let share = percent(times as f64 / turns.max(1.0), 2);
        [score.to_string(), grouped(times), share, percent(chance, 2), expected][..columns].to_vec()
    };
    let headings = ["Score", "Times", "Share", "Exact", "Times expected"];
    html! {
        <details>
            <summary>{ "The tally" }</summary>
            { data_table("Turns thrown", &headings[..columns], ways.iter().map(row).collect()) }
        </details>
    }
}
