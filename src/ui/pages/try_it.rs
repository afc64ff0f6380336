//! The chart of the scores, and real throws to set against it. They touch no record.

use gloo_timers::callback::Timeout;
use yew::prelude::*;

use super::data_table::data_table;
use super::dialog::outcome;
use super::widgets::{alert, button, group};
use crate::browser::device::Browser;
use crate::figures::{Bar, Chart};
use crate::odds::trial::Trial;
use crate::rules::Turn;
use crate::ui::parts::BarChart;
use crate::ui::steady;
use crate::words::numbers::{decimal, grouped, percent};
use crate::words::problems;

/// A long run is thrown in slices that start small, so that the tally can be seen to settle.
const SLICES: std::ops::RangeInclusive<u64> = 100..=4_000;
const SLICE_MILLIS: u32 = 25;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub turn: Turn,
    pub chart: Chart,
    /// The chance of the marked scores.
    pub note: Option<AttrValue>,
}

#[derive(Clone, Default, PartialEq)]
struct Run {
    trial: Trial,
    wanted: u64,
    failed: bool,
}

#[component]
pub fn TryIt(Props { turn, chart, note }: &Props) -> Html {
    let bars = &chart.bars;
    let run = use_state(Run::default);
    let thrown = run.trial.turns();
    use_effect_with((thrown, run.wanted), {
        let (run, turn) = (run.clone(), *turn);
        move |&(thrown, wanted)| {
            let slice = (thrown / 4).clamp(*SLICES.start(), *SLICES.end()).min(wanted - thrown);
            let timer = (slice > 0).then(|| {
                Timeout::new(SLICE_MILLIS, move || {
                    let mut trial = run.trial.clone();
                    let failed = trial.throw(&Browser, turn, slice).is_none();
                    run.set(Run {
                        wanted: if failed { trial.turns() } else { wanted },
                        trial,
                        failed,
                    });
                })
            });
            move || drop(timer)
        }
    });
    let throw = |turns: u64| {
        let run = run.clone();
        let start = Callback::from(move |_| run.set(Run { wanted: turns, ..Run::default() }));
        button("quiet", &format!("Throw {} turns", grouped(turns)), Some(start))
    };

    let seen: Vec<f64> =
        bars.iter().map(|bar| run.trial.count(bar.score) as f64 / thrown.max(1) as f64).collect();
    let chart = Chart { scale: seen.iter().copied().fold(chart.scale, f64::max), ..chart.clone() };
    let is_done = thrown > 0 && thrown == run.wanted;
    let mean: f64 = bars.iter().zip(&seen).map(|(bar, share)| f64::from(bar.score) * share).sum();
    let said = if is_done {
        format!("{} turns thrown, averaging {}.", grouped(thrown), decimal(mean, 2))
    } else {
        String::new()
    };
    let row = |(&Bar { score, chance, .. }, &share): (&Bar, &f64)| {
        vec![
            score.to_string(),
            grouped(run.trial.count(score)),
            percent(share, 2),
            percent(chance, 2),
        ]
    };
    steady(html! {
        <section>
            <h3>{ "The scores of a turn" }</h3>
            <BarChart {chart} label="Bar chart of the chance of each score. The table “Every score” has its numbers." seen={seen.clone()} />
            <p>{ note.clone().unwrap_or_default() }</p>
            <p><b>{ "Try it. " }</b>{ "Throw real turns, and watch the dots settle on to the bars." }</p>
            { group("div", "try-it", vec![throw(10), throw(100), throw(100_000)]) }
            { outcome(&said) }
            if run.failed { { alert(problems::NO_DICE) } }
            if is_done {
                <details>
                    <summary>{ "The tally" }</summary>
                    { data_table("Turns thrown", &["Score", "Times", "Share", "Exact"], bars.iter().zip(&seen).map(row).collect()) }
                </details>
            }
        </section>
    })
}
