//! A bar chart. It is laid out in percentages with no `viewBox`, so its text keeps its size at any width.

use yew::prelude::*;

use super::flag;
use crate::figures::{Bar, Chart};
use crate::ui::steady;
use crate::words::numbers::percent;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub chart: Chart,
    pub label: AttrValue,
    /// For each bar, the share seen in a trial.
    #[prop_or_default]
    pub seen: Vec<f64>,
}

fn at(percentage: f64) -> String {
    format!("{percentage:.2}%")
}

#[component]
pub fn BarChart(Props { chart, label, seen }: &Props) -> Html {
    let (width, span) = (chart.bar_width(), chart.marked_span());
    let bar = |bar: &Bar| {
        let (middle, top) = (chart.middle(bar.score), chart.level(bar.chance));
        html! {
            <g data-dimmed={flag(span.is_some() && !bar.is_marked)}>
                <title>{ bar.in_words() }</title>
                <rect x={at(middle - width / 2.0)} y={at(top)} width={at(width)} height={at(100.0 - top)} />
                if chart.is_roomy() {
                    <text x={at(middle)} y={at(top)} dy="-0.35em">{ percent(bar.chance, 1) }</text>
                }
            </g>
        }
    };
    let radius = if chart.columns() > 30 { "2.5" } else { "4.5" };
    let dots = chart.bars.iter().zip(seen).filter(|(_, share)| **share > 0.0);
    steady(html! {
        <div class="chart">
            <svg role="img" aria-label={label}>
                <g class="marked">
                    if let Some((left, width)) = span {
                        <rect x={at(left)} y="-8%" width={at(width)} height="108%" />
                        <line x1={at(left)} x2={at(left + width)} y1="100%" y2="100%" />
                    }
                </g>
                <g class="grid">
                    for (level, chance) in chart.grid() {
                        <g>
                            <line x2="100%" y1={at(level)} y2={at(level)} />
                            <text y={at(level)} dx="-0.35em" dy="0.35em">{ chance }</text>
                        </g>
                    }
                </g>
                <g class="bars">{ for chart.bars.iter().map(bar) }</g>
                <line x2="100%" y1="100%" y2="100%" />
                <g>
                    for (bar, &share) in dots {
                        <circle cx={at(chart.middle(bar.score))} cy={at(chart.level(share))} r={radius} />
                    }
                </g>
                <g class="scores">
                    for score in chart.labelled_scores() {
                        <text x={at(chart.middle(score))} y="100%" dy="1.4em">{ score.to_string() }</text>
                    }
                </g>
            </svg>
        </div>
    })
}
