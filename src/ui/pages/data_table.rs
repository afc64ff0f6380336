//! A table of numbers, on a page or in a dialog.

use super::widgets::scroller;
use crate::ui::parts::flag;
use crate::ui::prelude::*;

/// The first cell of each row is its heading.
pub fn data_table(caption: String, headings: &[String], rows: Vec<Vec<String>>) -> Html {
    marked_table(caption, headings, rows, &|_| false)
}

/// The same, with the rows at some places picked out.
pub fn marked_table(
    caption: String,
    headings: &[String],
    rows: Vec<Vec<String>>,
    is_marked: &dyn Fn(usize) -> bool,
) -> Html {
    let cell = |(place, text): (usize, String)| match place {
        0 => html! { <th scope="row">{ text }</th> },
        _ => html! { <td>{ text }</td> },
    };
    let table = html! {
        <table class="data">
            <caption>{ &caption }</caption>
            <thead><tr>for heading in headings { <th scope="col">{ heading }</th> }</tr></thead>
            <tbody>
                for (place, row) in rows.into_iter().enumerate() {
                    <tr data-marked={flag(is_marked(place))}>{ for row.into_iter().enumerate().map(cell) }</tr>
                }
            </tbody>
        </table>
    };
    scroller(caption, table)
}
