//! A table as bare HTML, which takes its look from the site that it is pasted into.

use super::escaped;
use crate::figures::{Cell, Figure, Row, Table};

pub fn of(figure: &Figure, table: &Table) -> String {
    let caption = escaped(&format!("{}. {} {}", figure.summary(), figure.rules, figure.note));
    let body: String = table.body.iter().map(|cells| row(cells, false)).collect();
    let foot = table.foot.iter().map(|cells| format!("<tfoot>\n{}</tfoot>\n", row(cells, false)));
    format!(
        "<table>\n<caption>{caption}</caption>\n<thead>\n{}</thead>\n<tbody>\n{body}</tbody>\n{}</table>",
        row(&table.head, true),
        foot.collect::<String>()
    )
}

fn row(row: &Row, is_head: bool) -> String {
    let cell = |(place, Cell { text, aside }): (usize, &Cell)| {
        let mut text = escaped(text);
        if !aside.is_empty() {
            text += &format!(" ({})", escaped(aside));
        }
        if row.is_marked {
            text = format!("<strong>{text}</strong>");
        }
        match place {
            _ if is_head => format!("<th scope=\"col\">{text}</th>"),
            0 => format!("<th scope=\"row\">{text}</th>"),
            _ => format!("<td>{text}</td>"),
        }
    };
    format!("<tr>{}</tr>\n", row.cells.iter().enumerate().map(cell).collect::<String>())
}
