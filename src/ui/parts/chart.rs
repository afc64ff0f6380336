//! A bar chart. It is laid out in percentages with no `viewBox`, so its text keeps its size at any width.

use yew::prelude::*;

use super::flag;
use crate::figures::{Bar, Chart};
use crate::rules::Score;
use crate::ui::translator_proof;
use crate::words::numbers::{grouped, percent};

/// A bar of real throws stands in front of the exact one, and is this much of its width.
const THROWN_WIDTH: f64 = 0.44;
/// From this many, few bars have a score beneath them, so each value names its own.
const MANY_COLUMNS: usize = 29;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub chart: Chart,
    pub label: AttrValue,
}

fn at(percentage: f64) -> String {
    format!("{percentage:.2}%")
}

#[component]
pub fn BarChart(Props { chart, label }: &Props) -> Html {
    let span = chart.marked_span();
    let is_compared = chart.turns > 0 && chart.bars.iter().any(|bar| bar.chance.is_some());
    // From this the style sheet knows at what widths the values have room, and which way up.
    let columns = match chart.columns() {
        ..8 => "few",
        _ if chart.is_roomy() => "some",
        8..MANY_COLUMNS => "more",
        MANY_COLUMNS..76 => "many",
        _ => "most",
    };
    let bar = |bar: &Bar| {
        html! {
            <g data-dimmed={flag(span.is_some() && !bar.is_marked)}>
                <title>{ chart.bar_in_words(bar) }</title>
                { column(chart, bar, !is_compared) }
            </g>
        }
    };
    let axis_label = |score: Score, is_minor: bool| {
        html! { <text data-minor={flag(is_minor)} x={at(chart.middle(score))} y="100%" dy="1.25em">{ score.to_string() }</text> }
    };
    // A wide chart has room for these too.
    let minor_scores = chart.bars.iter().map(|bar| bar.score).filter(|&score| {
        chart.columns() < MANY_COLUMNS && chart.labelled_scores().all(|other| other != score)
    });
    translator_proof(html! {
        <div class="chart" data-columns={columns} data-compared={flag(is_compared)}>
            <svg role="img" aria-label={label}>
                <g class="marked">
                    if let Some((left, width)) = span {
                        <rect x={at(left)} width={at(width)} height="100%" />
                        <line x1={at(left)} x2={at(left + width)} y1="100%" y2="100%" transform="translate(0 2)" />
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
                <g class="scores">
                    { for chart.labelled_scores().map(|score| axis_label(score, false)) }
                </g>
                <g class="scores">
                    { for minor_scores.map(|score| axis_label(score, true)) }
                </g>
                <g class="beneath">
                    if is_compared && chart.is_roomy() {
                        { row(chart, "Thrown", "3.4em", |bar| chart.share(bar)) }
                        { row(chart, "Exact", "4.7em", |bar| bar.chance) }
                    }
                </g>
            </svg>
        </div>
    })
}

/// A score's bars. Over two of them a value could be taken for the other's, so those go beneath.
fn column(chart: &Chart, bar: &Bar, has_value: bool) -> Html {
    let middle = chart.middle(bar.score);
    let block = |class: &'static str, width: f64, chance: f64| {
        let top = chart.level(chance);
        html! { <rect {class} x={at(middle - width / 2.0)} y={at(top)} width={at(width)} height={at(100.0 - top)} /> }
    };
    let thrown = chart.share(bar).filter(|_| bar.times > 0);
    let thrown_width = chart.bar_width() * if bar.chance.is_some() { THROWN_WIDTH } else { 1.0 };
    let value = match bar.chance {
        Some(chance) => Some((chance, percent(chance, 1))),
        None => thrown.map(|share| (share, grouped(bar.times))),
    };
    let is_unlabelled = chart.columns() >= MANY_COLUMNS;
    html! {
        <>
            if let Some(chance) = bar.chance {
                { block("exact", chart.bar_width(), chance) }
            }
            if let Some(share) = thrown {
                { block("seen", thrown_width, share) }
            }
            if let Some((height, value)) = value.filter(|_| has_value) {
                <svg aria-hidden="true" x={at(middle)} y={at(chart.level(height))}>
                    <text>{ if is_unlabelled { format!("{}: {value}", bar.score) } else { value } }</text>
                </svg>
            }
        </>
    }
}

fn row(
    chart: &Chart,
    heading: &'static str,
    dy: &'static str,
    value: impl Fn(&Bar) -> Option<f64>,
) -> Html {
    html! {
        <g>
            <text y="100%" dx="-0.2em" {dy}>{ heading }</text>
            for bar in &chart.bars {
                <text x={at(chart.middle(bar.score))} y="100%" {dy}>{ percent(value(bar).unwrap_or(0.0), 1) }</text>
            }
        </g>
    }
}
