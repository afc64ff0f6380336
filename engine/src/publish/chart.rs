//! A bar chart. Its labels hang in the margins. What it says of colour and of which labels show is for
//! a picture: on a page, styles/figures/chart.css has the last word.

use maud::{Markup, html};

use super::at;
use crate::figures::{Bar, Chart, Series, ValueRow};
use crate::look::{Colour, Look, Page};
use crate::options::{Spelled, spell};
use crate::rules::Score;
use crate::say;
use crate::words::numbers::decimal;

/// A bar of real throws stands in front of the exact one, and is this much of its width.
const THROWN_WIDTH: f64 = 0.44;
/// In a picture, where each row of values is under the axis.
const ROW_TOPS: [usize; 2] = [20, 35];

spell!(Series { Exact => "exact", Plain => "plain", Thrown => "seen" });

/// It is XML too, where no attribute may go without a value.
pub fn drawing(chart: &Chart, look: Look) -> Markup {
    let (page, paints, span) = (look.page_or_white(), Paints::of(look), chart.marked_span());
    let axis_label = |score: Score, is_minor: bool| {
        html! { text data-minor=[is_minor.then_some("")] display=[is_minor.then_some("none")] x=(at(chart.middle(score))) y="100%" dy="1.25em" { (score) } }
    };
    // A wide chart has room for these too.
    let minor_scores =
        chart.bars.iter().map(|bar| bar.score).filter(|&score| {
            !chart.is_dense() && chart.labelled_scores().all(|other| other != score)
        });
    html! {
        g class="grid" text-anchor="end" fill=(page.faint) {
            @for (level, figure) in chart.grid() {
                line x2="100%" y1=(at(level)) y2=(at(level)) stroke=(page.rule) {}
                text y=(at(level)) dx="-0.35em" dy="0.35em" { (figure) }
            }
        }
        g class="bars" fill=(page.ink) {
            @for bar in &chart.bars {
                @let is_dimmed = span.is_some() && !bar.is_marked;
                g data-dimmed=[is_dimmed.then_some("")] {
                    title { (chart.bar_in_words(bar)) }
                    g opacity=[is_dimmed.then_some(".6")] { (blocks(chart, bar, paints)) }
                    (value_over(chart, bar))
                }
            }
        }
        (means(chart, &page))
        // The mark is around its scores, since anything in the plot could be taken for a bar.
        g class="scores" text-anchor="middle" fill=(page.ink) {
            @if let Some((left, width)) = span {
                rect class="marked" x=(at(left)) y="100%" width=(at(width)) height="1.5em" rx="0.4em" transform="translate(0 2)" fill=(page.paper) stroke=(page.ink) stroke-width="2" {}
            }
            @for score in chart.labelled_scores() { (axis_label(score, false)) }
        }
        g class="scores" text-anchor="middle" {
            @for score in minor_scores { (axis_label(score, true)) }
        }
        line x2="100%" y1="100%" y2="100%" stroke=(page.edge) {}
        g class="beneath" text-anchor="middle" fill=(page.ink) {
            @for (row, top) in chart.value_rows().iter().zip(ROW_TOPS) { (value_row(chart, row, top, paints)) }
        }
    }
}

/// The bars' colours. Fitting them to a host's is a search, so it is done once for a chart.
#[derive(Clone, Copy)]
pub struct Paints {
    plot: Colour,
    plain: Colour,
    pub ink: Colour,
}

impl Paints {
    pub fn of(look: Look) -> Paints {
        let page = look.page_or_white();
        Paints { plot: look.plot(), plain: page.edge.mixed(page.paper, 45), ink: page.ink }
    }

    /// Shapes in the look of one kind of bar.
    pub fn on(self, series: Series, shapes: Markup) -> Markup {
        let (fill, stroke) =
            if series == Series::Plain { (self.plain, Some(self.ink)) } else { (self.plot, None) };
        html! { g class=(series.text()) fill=(fill) stroke=[stroke] { (shapes) } }
    }
}

/// Plain dice take the left half of the column.
fn blocks(chart: &Chart, bar: &Bar, paints: Paints) -> Markup {
    let (middle, whole) = (chart.middle(bar.score), chart.bar_width());
    let (width, aside) =
        if bar.plain.is_some() { (whole / 2.0, whole / 4.0) } else { (whole, 0.0) };
    let block = |series: Series, height: Option<f64>, middle: f64, width: f64| {
        let Some(top) = height.filter(|&height| height > 0.0).map(|height| chart.level(height))
        else {
            return html! {};
        };
        paints.on(series,
            html! { rect x=(at(middle - width / 2.0)) y=(at(top)) width=(at(width)) height=(at(100.0 - top)) {} },
        )
    };
    html! {
        (block(Series::Plain, bar.plain, middle - aside, width))
        (block(Series::Exact, bar.chance, middle + aside, width))
        (block(Series::Thrown, chart.share(bar), middle + aside, if bar.chance.is_some() { THROWN_WIDTH * width } else { width }))
    }
}

fn value_over(chart: &Chart, bar: &Bar) -> Markup {
    let Some((height, [value, brief])) = chart.value_over(bar) else { return html! {} };
    html! {
        svg aria-hidden="true" x=(at(chart.middle(bar.score))) y=(at(chart.level(height))) overflow="visible" {
            text class="in-full" display=[chart.is_dense().then_some("none")] transform="rotate(-90) translate(4 4)" {
                // Few of a dense chart's bars have their score beneath them.
                @if chart.is_dense() { (say!(bar_chance, score = bar.score, chance = value)) } @else { (value) }
            }
            // For a narrow page, where only a short one can lie flat.
            @if chart.is_roomy() { text class="brief" display="none" { (brief) } }
        }
    }
}

/// Each label is on the side away from the other.
fn means(chart: &Chart, page: &Page) -> Markup {
    let Some([plain, own]) = chart.means else { return html! {} };
    html! {
        g class="means" fill=(page.ink) font-weight="bold" {
            @for (mean, is_lower) in [(plain, plain <= own), (own, plain > own)] {
                svg x=(at(chart.middle(mean))) overflow="visible" {
                    line y1="-1.3em" y2="100%" stroke=(page.ink) stroke-width="1.5" stroke-dasharray="5 4" {}
                    text y="-0.55em" dx=(if is_lower { "-0.3em" } else { "0.3em" }) text-anchor=(if is_lower { "end" } else { "start" }) {
                        (say!(mean_line, mean = decimal(mean, 2)))
                    }
                }
            }
        }
    }
}

fn value_row(
    chart: &Chart,
    ValueRow { series, heading, values }: &ValueRow,
    top: usize,
    paints: Paints,
) -> Markup {
    html! {
        g transform={ "translate(0 " (top) ")" } {
            svg y="100%" overflow="visible" {
                (paints.on(*series, html! { rect x="-1.3em" y="0.25em" width="0.8em" height="0.8em" {} }))
                text class="heading" display="none" y="1em" { (heading) }
                @for (bar, [value, brief]) in chart.bars.iter().zip(values) {
                    @let x = at(chart.middle(bar.score));
                    text class="in-full" display="none" x=(x) y="1em" { (value) }
                    text class="brief" x=(x) y="1em" { (brief) }
                }
            }
        }
    }
}

/// Each score's count in a speech bubble, under the axis and in no way like a bar.
pub fn guesses(chart: &Chart) -> Markup {
    html! {
        svg y="100%" overflow="visible" {
            g class="guesses" {
                @if chart.bars.iter().any(|bar| bar.guesses > 0) { text class="heading" y="1.5em" { (say!(row_guesses)) } }
                @for bar in chart.bars.iter().filter(|bar| bar.guesses > 0) {
                    svg x=(at(chart.middle(bar.score))) overflow="visible" {
                        svg x="-0.9em" width="1.8em" height="1.9em" viewBox="0 0 18 19" {
                            path d="M6 4.5 9 0l3 4.5h1a5 5 0 0 1 5 5V14a5 5 0 0 1-5 5H5a5 5 0 0 1-5-5V9.5a5 5 0 0 1 5-5z" {}
                        }
                        text y="1.52em" { (bar.guesses) }
                    }
                }
            }
        }
    }
}
