//! Bar charts, and the tables that hold their numbers.
//!
//! Charts are laid out in percentages with no `viewBox`, so their text keeps its size at any width.

use yew::prelude::*;

use super::widgets::{group, heading, scroller, text};
use crate::rules::Score;
use crate::words::numbers::percent;

/// Percentages of the chart's height.
const TOP: f64 = 12.0;
const BASE: f64 = 86.0;
const MOST_LABELS: usize = 9;

pub struct Chart<'a> {
    pub label: &'a str,
    /// Scores from the lowest, and their chances.
    pub bars: &'a [(Score, f64)],
    /// The chance that the full height stands for.
    pub scale: f64,
    /// For each bar, the share seen in a trial.
    pub seen: &'a [f64],
}

fn at(percentage: f64) -> String {
    format!("{percentage:.2}%")
}

impl Chart<'_> {
    pub fn view(&self) -> Html {
        let (Some(&(lowest, _)), Some(&(highest, _))) = (self.bars.first(), self.bars.last())
        else {
            return Html::default();
        };
        let columns = usize::from(highest - lowest) + 1;
        let width = 96.0 / columns as f64;
        let middle = |score: Score| 2.0 + width * (f64::from(score - lowest) + 0.5);
        let level = |chance: f64| (BASE - (BASE - TOP) * chance / self.scale).max(1.0);

        let bars = self.bars.iter().map(|&(score, chance)| {
            html! { <rect x={at(middle(score) - width * 0.42)} y={at(level(chance))} width={at(width * 0.84)} height={at(BASE - level(chance))} /> }
        });
        let seen = self.bars.iter().zip(self.seen).filter(|(_, share)| **share > 0.0).map(|(&(score, _), &share)| {
            html! { <circle cx={at(middle(score))} cy={at(level(share))} r={if columns > 30 { "2.5" } else { "4.5" }} /> }
        });
        let every = [1, 2, 5, 10, 20]
            .into_iter()
            .find(|every| columns / every <= MOST_LABELS)
            .unwrap_or(20);
        let labels = (lowest..=highest).filter(|&score| usize::from(score) % every == 0).map(|score| {
            html! { <text x={at(middle(score))} y="97%" text-anchor="middle">{ score.to_string() }</text> }
        });
        html! {
            <svg class="chart" role="img" aria-label={self.label.to_string()}>
                <line class="grid" x2="100%" y1={at(TOP)} y2={at(TOP)} />
                <text y={at(TOP - 2.5)}>{ percent(self.scale, 1) }</text>
                <g>{ for bars }</g>
                <line x2="100%" y1={at(BASE)} y2={at(BASE)} />
                <g>{ for seen }</g>
                <g>{ for labels }</g>
            </svg>
        }
    }
}

pub fn tallest(bars: &[(Score, f64)]) -> f64 {
    bars.iter().map(|bar| bar.1).fold(0.0, f64::max)
}

/// The first cell of each row is its heading.
pub fn data_table(caption: &str, headings: &[&str], rows: Vec<Vec<String>>) -> Html {
    let row = |cells: Vec<String>| {
        let cell = |(place, cell): (usize, &String)| {
            if place == 0 { heading("row", cell) } else { text("td", "", cell) }
        };
        group("tr", "", cells.iter().enumerate().map(cell).collect())
    };
    let table = html! {
        <table class="data">
            { text("caption", "", caption) }
            <thead>{ group("tr", "", headings.iter().map(|name| heading("col", name)).collect()) }</thead>
            { group("tbody", "", rows.into_iter().map(row).collect()) }
        </table>
    };
    scroller(caption, table)
}
