//! Figures as HTML, for figure.html, the app's pages and rules.html alike. It has no `style`, which a host may forbid.

use maud::{Markup, PreEscaped, html};

use super::{chart, table, turn};
use crate::figures::{Chart, Drawing, Figure, Showing, WorkedTurn};
use crate::look::Look;
use crate::options::OptionError;
use crate::say;
use crate::words::language::Language;
use crate::words::problems;

pub fn figure(figure: &Figure) -> String {
    let (kind, drawing) = match &figure.drawing {
        Drawing::Turn(turn) => ("turn", playable_turn(turn)),
        Drawing::Chart(bars) => ("chart", chart(bars, &say!(chart_label, bars = bars.in_words()))),
        Drawing::Table(rows) => ("table", table::styled(rows, &figure.title)),
    };
    html! {
        figure class="figure" data-kind=(kind) {
            figcaption { b { (figure.title) } span { (figure.rules) } }
            @if matches!(&figure.drawing, Drawing::Chart(bars) if bars.means.is_some()) {
                div class="key" { p data-bar="exact" { (say!(key_game)) } p data-bar="plain" { (say!(key_plain)) } }
            }
            (PreEscaped(drawing))
            @if !figure.note.is_empty() { p class="note" { (figure.note) } }
        }
    }
    .0
}

pub fn chart(chart: &Chart, label: &str) -> String {
    framed_chart(chart, label, html! {})
}

pub fn chart_with_guesses(chart: &Chart, label: &str) -> String {
    framed_chart(
        chart,
        label,
        if chart.has_guesses {
            chart::guesses(chart)
        } else {
            html! {}
        },
    )
}

fn framed_chart(chart: &Chart, label: &str, guesses: Markup) -> String {
    // From this the style sheet knows at what widths the values have room, and which way up.
    let columns = match chart.columns() {
        ..8 => "few",
        _ if chart.is_roomy() => "some",
        _ if !chart.is_dense() => "more",
        8..76 => "many",
        _ => "most",
    };
    html! {
        div class="chart" data-columns=(columns) data-compared[chart.is_compared()] data-means[chart.means.is_some()] data-guessed[chart.has_guesses] {
            svg role="img" aria-label=(label) { (chart::drawing(chart, Look::default())) (guesses) }
        }
    }
    .0
}

/// One that a tap plays through. `data-turn` is what [`WorkedTurn::read`] takes.
pub fn playable_turn(turn: &WorkedTurn) -> String {
    html! {
        div class="worked-turn" data-dice=(turn.dice_count()) data-turn=(turn.options()) {
            div class="played" { (throws(turn, Showing::Whole)) }
            button type="button" { span class="spoken" { (say!(play_turn)) } }
            p class="spoken" aria-live="polite" {}
        }
    }
    .0
}

pub fn still_turn(turn: &WorkedTurn, showing: Showing) -> String {
    html! { div class="worked-turn" data-dice=(turn.dice_count()) data-still { (throws(turn, showing)) } }.0
}

/// The dice, and their sum so far. The style sheet makes a die's side 1em.
pub fn throws(turn: &WorkedTurn, showing: Showing) -> Markup {
    html! {
        svg class="throws" role="list" aria-label=(say!(throws)) width=(format!("{:.2}em", turn::width(turn))) height="1em" {
            (turn::drawing(turn, showing, &Look::default().cloth()))
        }
        p class="sum" { (turn.arithmetic(showing.landed())) }
    }
}

/// In the place of a figure that cannot be drawn.
pub fn refusal(error: &OptionError) -> String {
    html! {
        div class="card" {
            h2 { (say!(wrong_link)) }
            p class="alert" role="alert" { (problems::option(error)) }
            button type="button" class="primary" { (say!(play_classic)) }
        }
    }
    .0
}

/// Says that a language did not come, in that language and in the English that is spoken instead.
pub fn missing(Language { code, direction, when_missing, .. }: &Language) -> String {
    html! {
        p class="alert no-language" role="alert" {
            span lang=(code) dir=(direction) { (when_missing) } span { (say!(language_missing)) }
        }
    }
    .0
}
