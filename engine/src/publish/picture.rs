//! A figure as an SVG file. It has only shapes and text, so that any site or editor takes it.

use maud::{Markup, html};

use super::{chart, in_xml, turn};
use crate::figures::{Chart, Drawing, Figure, Series, Showing, Table, WorkedTurn};
use crate::look::{Cloth, Font, Look, Page};
use crate::say;
use crate::words::direction::{in_sentence, is_right_to_left};
use crate::words::language::{self, Language};

/// Narrow enough to be read when a phone scales it down.
const WIDTH: usize = 480;
const MARGIN: usize = 14;
const INNER: usize = WIDTH - 2 * MARGIN;
/// Where a drawing starts, under its title and rules.
const TOP: usize = 62;
/// In ems, on average.
const PLAIN: f64 = 0.5;
const BOLD: f64 = 0.6;
const SANS: &str = "system-ui, Helvetica, Arial, sans-serif";
const SERIF: &str = "Palatino, Georgia, serif";

pub fn of(figure: &Figure, look: Look) -> String {
    let (page, cloth) = (look.page_or_white(), look.cloth());
    let ([ground, ink, faint], (drawing, bottom), in_words) = match &figure.drawing {
        Drawing::Turn(turn) => {
            ([cloth.felt, cloth.chalk, cloth.chalk], of_turn(turn, &cloth), turn.in_words())
        }
        Drawing::Chart(chart) => {
            ([page.paper, page.ink, page.faint], of_chart(chart, look), chart.in_words())
        }
        Drawing::Table(table) => {
            ([page.paper, page.ink, page.faint], of_table(table, &page), String::new())
        }
    };
    let height = bottom + MARGIN + if figure.note.is_empty() { 0 } else { 24 };
    let font = if look.font == Some(Font::Serif) { SERIF } else { SANS };
    let Language { code, direction, .. } = language::in_use();
    let start = from_start(MARGIN);
    let file = html! {
        svg xmlns="http://www.w3.org/2000/svg" width=(WIDTH) height=(height) viewBox={ "0 0 " (WIDTH) " " (height) } role="img" font-family=(font) lang=(code) direction=(direction) {
            title { (figure.summary()) }
            desc { ([&*figure.rules, &figure.note, &in_words].join(" ").trim()) }
            rect width="100%" height="100%" rx="14" fill=(ground) {}
            text x=(start) y="28" font-size=(fitted(&figure.title, 18, BOLD)) font-weight="bold" fill=(ink) { (figure.title) }
            text x=(start) y="47" font-size=(fitted(&figure.rules, 13, PLAIN)) fill=(faint) { (figure.rules) }
            (drawing)
            @if !figure.note.is_empty() {
                text x=(start) y=(height - MARGIN) font-size=(fitted(&figure.note, 14, PLAIN)) fill=(ink) { (figure.note) }
            }
        }
        "\n"
    };
    in_xml(file.0)
}

/// An SVG's text cannot wrap, so a long line is set smaller than its usual `size`.
fn fitted(line: &str, size: usize, letter_width: f64) -> usize {
    let is_square = |letter: &char| ('\u{2e80}'..='\u{ff60}').contains(letter);
    let widths = line.chars().map(|letter| if is_square(&letter) { 1.0 } else { letter_width });
    size.min((INNER as f64 / widths.sum::<f64>()) as usize)
}

/// The place that is so far from the side on which a line begins.
fn from_start(distance: usize) -> usize {
    if is_right_to_left() { WIDTH - distance } else { distance }
}

// Each of these answers where it ends, too.

fn of_turn(turn: &WorkedTurn, cloth: &Cloth) -> (Markup, usize) {
    let side = (((INNER - 8) as f64 / turn::width(turn)) as usize).min(52);
    let width = (side as f64 * turn::width(turn)) as usize;
    let line = TOP + side + 68;
    let drawing = html! {
        svg x=((WIDTH - width) / 2) y=(TOP + 6) width=(width) height=(side) overflow="visible" font-size="15" role="list" {
            (turn::drawing(turn, Showing::Whole, cloth))
        }
        text x="50%" y=(line) font-size="26" font-weight="bold" text-anchor="middle" direction="ltr" fill=(cloth.gold) {
            (turn.arithmetic(turn.throws.len()))
        }
    };
    (drawing, line + 6)
}

fn of_chart(bars: &Chart, look: Look) -> (Markup, usize) {
    // Room for the labels: beside the plot, and over its tallest bar.
    const BESIDE: usize = 32;
    const ABOVE: usize = 38;
    const HEIGHT: usize = 170;
    const ROW: usize = 16;
    let paints = chart::Paints::of(look);
    let key = [(Series::Exact, say!(key_game)), (Series::Plain, say!(key_plain))];
    let drawing = html! {
        @for (place, (series, name)) in key.into_iter().enumerate().filter(|_| bars.means.is_some()) {
            @let middle = MARGIN + 6 + place * INNER * 2 / 5;
            (paints.on(series, html! { rect x=(from_start(middle) - 6) y=(TOP - 5) width="12" height="12" {} }))
            text x=(from_start(middle + 11)) y=(TOP + 5) font-size="13" fill=(paints.ink) { (name) }
        }
        svg x=(MARGIN + BESIDE) y=(TOP + ABOVE) width=(INNER - BESIDE) height=(HEIGHT) overflow="visible" font-size="12" direction="ltr" {
            (chart::drawing(bars, look))
        }
    };
    (drawing, TOP + ABOVE + HEIGHT + 22 + ROW * bars.value_rows().len())
}

/// SVG has no tables, so here alone a picture places its own text.
fn of_table(table: &Table, page: &Page) -> (Markup, usize) {
    let tops = table.rows().scan(TOP, |top, row| Some(std::mem::replace(top, *top + row.height())));
    let drawing = html! {
        @for (number, (row, top)) in table.rows().zip(tops).enumerate() {
            @if row.is_marked {
                rect x=(MARGIN) y=(top) width=(INNER) height=(row.height()) fill=(page.wash) {}
            }
            @let is_bold = number == 0 || number > table.body.len() || row.is_marked;
            @for (place, cell) in row.cells.iter().enumerate() {
                @let (x, anchor) = cell_anchor(place, row.cells.len());
                text x=(from_start(x)) y=(top + 18) font-size="15" font-weight=[(is_bold || place == 0).then_some("bold")] text-anchor=(anchor) fill=(page.ink) { (in_sentence(cell.text.clone())) }
                @if !cell.aside.is_empty() {
                    text x=(from_start(x)) y=(top + 34) font-size="12" text-anchor=(anchor) fill=(page.faint) { (cell.aside) }
                }
            }
            @let rule = if number == 0 || number == table.body.len() { page.edge } else { page.rule };
            rect x=(MARGIN) y=(top + row.height() - 1) width=(INNER) height="1" fill=(rule) {}
        }
    };
    (drawing, TOP + table.height())
}

/// How far along its row a cell's text is held, and by which end. Digits line up on the right in any language.
fn cell_anchor(place: usize, cells: usize) -> (usize, &'static str) {
    const FIRST_COLUMN: usize = 70;
    let end = |place| FIRST_COLUMN + place * (MARGIN + INNER - 6 - FIRST_COLUMN) / (cells - 1);
    match place {
        0 => (MARGIN + 6, "start"),
        _ if is_right_to_left() => (end(place - 1) + 2 * MARGIN, "start"),
        _ => (end(place), "end"),
    }
}
