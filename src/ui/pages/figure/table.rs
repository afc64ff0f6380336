//! A figure's table, whose rows have the heights that its snippet counts on.

use yew::prelude::*;

use crate::figures::{Cell, Row, Table};
use crate::ui::parts::flag;
use crate::ui::translator_proof;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub table: Table,
    pub label: AttrValue,
}

#[component]
pub fn FigureTable(Props { table, label }: &Props) -> Html {
    translator_proof(html! {
        <table aria-label={label}>
            <thead>{ row(&table.head, true) }</thead>
            <tbody>{ for table.body.iter().map(|cells| row(cells, false)) }</tbody>
            <tfoot>{ for table.foot.iter().map(|cells| row(cells, false)) }</tfoot>
        </table>
    })
}

fn row(row: &Row, is_head: bool) -> Html {
    let cell = |(place, Cell { text, aside }): (usize, &Cell)| {
        let scope = if is_head { Some("col") } else { (place == 0).then_some("row") };
        html! {
            <@{if scope.is_some() { "th" } else { "td" }} {scope}>
                <@{if row.is_marked { "mark" } else { "span" }}>{ text }</@>
                if !aside.is_empty() {
                    <small>{ format!(" {aside}") }</small>
                }
            </@>
        }
    };
    html! {
        <tr data-marked={flag(row.is_marked)} style={format!("--pixels:{}", row.height())}>
            { for row.cells.iter().enumerate().map(cell) }
        </tr>
    }
}
