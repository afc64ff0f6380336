//! A figure's table in HTML: for a page of ours, or bare, to take its look from the site that it is pasted into.

use maud::{Markup, html};

use crate::figures::{Cell, Figure, Row, Table};
use crate::say;
use crate::words::sentences;

pub fn styled(table: &Table, label: &str) -> String {
    let cell = |row: &Row, Cell { text, aside }: &Cell| {
        html! {
            @if row.is_marked { mark { (text) } } @else { (text) }
            @if !aside.is_empty() { small { " " (aside) } }
        }
    };
    html! { table aria-label=(label) { (rows(table, true, cell)) } }.0
}

pub fn plain(figure: &Figure, table: &Table) -> String {
    let cell = |row: &Row, Cell { text, aside }: &Cell| {
        let text = html! { (text) @if !aside.is_empty() { " (" (aside) ")" } };
        html! { @if row.is_marked { strong { (text) } } @else { (text) } }
    };
    let title = say!(as_sentence, words = figure.summary());
    let caption = sentences([title, figure.rules.clone(), figure.note.clone()].map(Some));
    html! { table { "\n" caption { (caption) } "\n" (rows(table, false, cell)) } }.0
}

/// A line each, for whoever edits them.
fn rows(table: &Table, is_styled: bool, cell: impl Fn(&Row, &Cell) -> Markup) -> Markup {
    let row = |row: &Row, is_head: bool| {
        html! {
            tr data-marked[is_styled && row.is_marked] data-tall[is_styled && row.has_asides()] {
                @for (place, content) in row.cells.iter().map(|one| cell(row, one)).enumerate() {
                    @if is_head { th scope="col" { (content) } }
                    @else if place == 0 { th scope="row" { (content) } }
                    @else { td { (content) } }
                }
            }
            "\n"
        }
    };
    html! {
        thead { (row(&table.head, true)) }
        tbody { @for cells in &table.body { (row(cells, false)) } }
        @if let Some(cells) = &table.foot { tfoot { (row(cells, false)) } }
    }
}
