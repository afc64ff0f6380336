//! The chart's numbers: its averages, every score's chances, and the tally of real turns.

use std::rc::Rc;

use engine::odds::Ways;
use engine::odds::summary::{ScoreOdds, Summary};
use engine::odds::trial::Trial;
use engine::options::Mark;
use engine::rules::{Score, Setup};
use engine::words::in_a_row;
use engine::words::numbers::{decimal, expected, grouped, percent};

use crate::ui::pages::data_table::{data_table, marked_table};
use crate::ui::prelude::*;

#[derive(PartialEq, Properties)]
pub struct AveragesProps {
    pub summary: Rc<Summary>,
}

#[component]
pub fn Averages(AveragesProps { summary }: &AveragesProps) -> Html {
    let modes: Vec<String> = summary.modes.iter().map(Score::to_string).collect();
    let figures = [
        (say!(mean), decimal(summary.mean, 2)),
        (say!(median), summary.median.to_string()),
        (say!(mode), in_a_row(modes)),
        (say!(deviation), decimal(summary.deviation, 2)),
        (say!(best), summary.best.to_string()),
        (say!(worst), summary.worst.to_string()),
    ];
    html! { <section><h3>{ say!(averages) }</h3>{ figure_list("averages", figures) }</section> }
}

pub fn figure_list(
    kind: &'static str,
    figures: impl IntoIterator<Item = (String, String)>,
) -> Html {
    html! {
        <dl class="figures" data-kind={kind}>
            for (name, value) in figures {
                <div><dt>{ name }</dt><dd>{ value }</dd></div>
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
    let ways = say!(ways_out_of, outcomes = summary.outcomes);
    let headings = [
        say!(score),
        ways,
        say!(chance),
        say!(that_or_better),
        say!(score_wins),
        say!(score_ties),
        say!(score_loses),
    ];
    let rows: Vec<Vec<String>> = summary.scores.iter().map(row).collect();
    let outcomes = rows.iter().map(|row| [&row[..1], &row[4..]].concat()).collect();
    let is_marked =
        |place: usize| mark.is_some_and(|mark| mark.contains(summary.scores[place].score));
    html! {
        <details>
            <summary>{ say!(every_score) }</summary>
            <section class="every-score">
                { marked_table(say!(every_score), &headings, rows, &is_marked) }
                { marked_table(say!(how_scores_fare), &[say!(score), say!(score_wins), say!(score_ties), say!(score_loses)], outcomes, &is_marked) }
                <p class="small">{ say!(about_rivals, rivals = setup.seats.len() - 1) }</p>
            </section>
        </details>
    }
}

pub fn tally(ways: &Ways, trial: &Trial, is_revealed: bool) -> Html {
    let (turns, columns) = (trial.turns() as f64, if is_revealed { 5 } else { 3 });
    let row = |(score, count): (Score, u64)| {
        let (times, chance) = (trial.count(score), ways.share(count));
        let expected = expected(chance * turns);
        let share = percent(times as f64 / turns.max(1.0), 2);
        [score.to_string(), grouped(times), share, percent(chance, 2), expected][..columns].to_vec()
    };
    let headings =
        [say!(score), say!(tally_times), say!(tally_share), say!(exact), say!(tally_expected)];
    html! {
        <details>
            <summary>{ say!(tally) }</summary>
            { data_table(say!(tally_caption), &headings[..columns], ways.iter().map(row).collect()) }
        </details>
    }
}
