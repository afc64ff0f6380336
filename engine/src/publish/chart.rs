//! A bar chart. Its labels hang in the margins. What it says of colour and of which labels show is for
//! a picture: on a page, styles/figures/chart.css has the last word.

use maud::{Markup, html};

use super::at;
use crate::figures::{Bar, Chart};
use crate::look::Look;
use crate::rules::Score;
use crate::say;
use crate::words::numbers::{grouped, percent, whole_percent};

/// A bar of real throws stands in front of the exact one, and is this much of its width.
const THROWN_WIDTH: f64 = 0.44;

pub fn drawing(chart: &Chart, look: Look) -> Markup {
    let (page, span) = (look.page_or_white(), chart.marked_span());
    let axis_label = |score: Score, is_minor: bool| {
        html! { text data-minor[is_minor] display=[is_minor.then_some("none")] x=(at(chart.middle(score))) y="100%" dy="1.25em" { (score) } }
    };
    // A wide chart has room for these too.
    let minor_scores =
        chart.bars.iter().map(|bar| bar.score).filter(|&score| {
            !chart.is_dense() && chart.labelled_scores().all(|other| other != score)
        });
    let plot = look.plot();
    html! {
        g class="marked" {
            @if let Some((left, width)) = span {
                rect x=(at(left)) width=(at(width)) height="100%" fill=(page.wash) {}
                line x1=(at(left)) x2=(at(left + width)) y1="100%" y2="100%" transform="translate(0 2)" stroke=(page.ink) stroke-width="4" {}
            }
        }
        g class="grid" text-anchor="end" fill=(page.faint) {
            @for (level, chance) in chart.grid() {
                line x2="100%" y1=(at(level)) y2=(at(level)) stroke=(page.rule) {}
                text y=(at(level)) dx="-0.35em" dy="0.35em" { (chance) }
            }
        }
        g class="bars" fill=(page.ink) {
            @for bar in &chart.bars {
                @let is_dimmed = span.is_some() && !bar.is_marked;
                g data-dimmed[is_dimmed] {
                    title { (chart.bar_in_words(bar)) }
                    @if let Some(chance) = bar.chance {
                        g class="exact" fill=(plot) opacity=[is_dimmed.then_some(".5")] { (block(chart, bar, 1.0, chance)) }
                    }
                    (thrown_and_value(chart, bar))
                }
            }
        }
        line x2="100%" y1="100%" y2="100%" stroke=(page.edge) {}
        g class="scores" text-anchor="middle" fill=(page.ink) {
            @for score in chart.labelled_scores() { (axis_label(score, false)) }
        }
        g class="scores" text-anchor="middle" {
            @for score in minor_scores { (axis_label(score, true)) }
        }
        g class="beneath" {
            @if chart.is_compared() && chart.is_roomy() {
                (row(chart, &say!(thrown), "3.4em", |bar| chart.share(bar)))
                (row(chart, &say!(exact), "4.7em", |bar| bar.chance))
            }
        }
    }
}

fn block(chart: &Chart, bar: &Bar, share_of_width: f64, chance: f64) -> Markup {
    let (width, top) = (chart.bar_width() * share_of_width, chart.level(chance));
    html! { rect x=(at(chart.middle(bar.score) - width / 2.0)) y=(at(top)) width=(at(width)) height=(at(100.0 - top)) {} }
}

/// Over two bars a value could be taken for the other's, so those go beneath.
fn thrown_and_value(chart: &Chart, bar: &Bar) -> Markup {
    let thrown = chart.share(bar).filter(|_| bar.times > 0);
    let value = match bar.chance {
        Some(chance) => Some((chance, percent(chance, 1))),
        None => thrown.map(|share| (share, grouped(bar.times))),
    };
    html! {
        @if let Some(share) = thrown {
            g class="seen" { (block(chart, bar, if bar.chance.is_some() { THROWN_WIDTH } else { 1.0 }, share)) }
        }
        @if let Some((height, value)) = value.filter(|_| !chart.is_compared()) {
            svg aria-hidden="true" x=(at(chart.middle(bar.score))) y=(at(chart.level(height))) overflow="visible" {
                text class=[bar.chance.and(Some("in-full"))] display=[chart.is_dense().then_some("none")] transform="rotate(-90) translate(4 4)" {
                    // Few of a dense chart's bars have their score beneath them.
                    @if chart.is_dense() { (say!(bar_chance, score = bar.score, chance = value)) } @else { (value) }
                }
                // For a narrow page, where only a short one can lie flat.
                @if let Some(chance) = bar.chance.filter(|&chance| chance >= 0.01 && chart.is_roomy()) {
                    text class="brief" display="none" { (whole_percent(chance)) }
                }
            }
        }
    }
}

fn row(chart: &Chart, heading: &str, dy: &str, value: impl Fn(&Bar) -> Option<f64>) -> Markup {
    html! {
        g {
            text y="100%" dx="-0.2em" dy=(dy) { (heading) }
            @for bar in &chart.bars {
                text x=(at(chart.middle(bar.score))) y="100%" dy=(dy) { (percent(value(bar).unwrap_or(0.0), 1)) }
            }
        }
    }
}
