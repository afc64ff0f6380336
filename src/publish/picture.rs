//! A figure as an SVG file. It has only shapes and text, so that any site or editor takes it.

use super::escaped;
use crate::figures::{Chart, Drawing, Figure, Kept, Table, WorkedTurn};
use crate::look::{Cloth, Colour, Font, IVORY, Look, PIP, Page, pip_path};
use crate::rules::Face;
use crate::words::numbers::percent;

/// Narrow enough to be read when a phone scales it down.
const WIDTH: f64 = 480.0;
const MARGIN: f64 = 14.0;
const RIGHT: f64 = WIDTH - MARGIN;
/// Where a drawing starts, under its title and rules.
const TOP: f64 = 62.0;
const SANS: &str = "system-ui, Helvetica, Arial, sans-serif";
const SERIF: &str = "Palatino, Georgia, serif";

struct Canvas {
    shapes: String,
    look: Look,
}

/// A font size, a weight and where the text stands in relation to its x.
struct Type(u32, &'static str, &'static str);

pub fn of(figure: &Figure, look: Look) -> String {
    let mut canvas = Canvas { shapes: String::new(), look };
    let page = look.page_or_white();
    let (ground, ink, faint, (bottom, description)) = match &figure.drawing {
        Drawing::Turn(turn) => {
            let cloth = look.cloth();
            (cloth.felt, cloth.chalk, cloth.chalk, (canvas.turn(turn, &cloth), turn.in_words()))
        }
        Drawing::Chart(chart) => {
            (page.paper, page.ink, page.faint, (canvas.chart(chart, &page), chart.in_words()))
        }
        Drawing::Table(table) => {
            (page.paper, page.ink, page.faint, (canvas.table(table, &page), String::new()))
        }
    };
    // An SVG's text cannot wrap, so a long name or long rules are set smaller.
    let title_size = if figure.title.chars().count() > 28 { 15 } else { 18 };
    let rules_size = if figure.rules.len() > 68 { 11 } else { 13 };
    canvas.text((MARGIN, 28.0), Type(title_size, "bold", "start"), ink, &figure.title);
    canvas.text((MARGIN, 47.0), Type(rules_size, "normal", "start"), faint, &figure.rules);
    let mut height = bottom + MARGIN;
    if !figure.note.is_empty() {
        height += 24.0;
        canvas.text((MARGIN, height - MARGIN), Type(14, "normal", "start"), ink, &figure.note);
    }
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{WIDTH:.0}\" height=\"{height:.0}\" viewBox=\"0 0 {WIDTH:.0} {height:.0}\" \
        role=\"img\" font-family=\"{}\">\n<title>{}</title>\n<desc>{}</desc>\n\
        <rect width=\"100%\" height=\"100%\" rx=\"14\" fill=\"{ground}\"/>\n{}</svg>\n",
        if look.font == Some(Font::Serif) { SERIF } else { SANS },
        escaped(&figure.summary()),
        escaped([&*figure.rules, &figure.note, &description].join(" ").trim()),
        canvas.shapes
    )
}

// Each drawing answers where it ends.
impl Canvas {
    fn turn(&mut self, turn: &WorkedTurn, cloth: &Cloth) -> f64 {
        // In sides of a die: from one die to the next, and what is added between throws.
        const PITCH: f64 = 1.2;
        const BETWEEN: f64 = 0.6;
        let sides = turn.dice_count() as f64 * PITCH + (turn.throws.len() - 1) as f64 * BETWEEN;
        let side = ((RIGHT - MARGIN) / sides).min(52.0);
        let (mut left, top) = ((WIDTH - (sides - PITCH + 1.0) * side) / 2.0, TOP + 6.0);
        for throw in &turn.throws {
            let middle = left + ((throw.dice.len() - 1) as f64 * PITCH + 1.0) * side / 2.0;
            for (face, kept) in throw.faces() {
                self.die((left, top), side, face, (kept != Kept::No).then_some(cloth.gold));
                left += PITCH * side;
            }
            self.text(
                (middle, top + side + 23.0),
                Type(15, "normal", "middle"),
                cloth.chalk,
                &throw.caption(),
            );
            left += BETWEEN * side;
        }
        let (sum, line) = (turn.arithmetic(turn.throws.len()), top + side + 60.0);
        self.text((WIDTH / 2.0, line), Type(26, "bold", "middle"), cloth.gold, &sum);
        line + 6.0
    }

    fn die(&mut self, (x, y): (f64, f64), side: f64, face: Face, ring: Option<Colour>) {
        let ring = ring.map(|ring| {
            format!("<rect x=\"-.7\" y=\"-.7\" width=\"13.4\" height=\"13.4\" rx=\"2.7\" fill=\"none\" stroke=\"{ring}\" stroke-width=\".7\"/>")
        });
        self.shapes += &format!(
            "<g transform=\"translate({x:.1} {y:.1}) scale({:.3})\" opacity=\"{}\">{}\
            <rect width=\"12\" height=\"12\" rx=\"2\" fill=\"{IVORY}\" stroke=\"#bcae8e\" stroke-width=\".2\"/>\
            <path d=\"{}\" stroke=\"{PIP}\" stroke-width=\"2.1\" stroke-linecap=\"round\"/></g>\n",
            side / 12.0,
            if ring.is_some() { "1" } else { ".72" },
            ring.unwrap_or_default(),
            pip_path(face)
        );
    }

    fn chart(&mut self, chart: &Chart, page: &Page) -> f64 {
        const LEFT: f64 = 46.0;
        const BASE: f64 = 262.0;
        let across = |percent: f64| percent * (RIGHT - LEFT) / 100.0;
        let down = |percent: f64| BASE - (100.0 - percent) * (BASE - TOP - 18.0) / 100.0;
        let span = chart.marked_span();
        if let Some((left, width)) = span {
            self.block((LEFT + across(left), TOP), (across(width), BASE - TOP), page.wash);
            self.block((LEFT + across(left), BASE), (across(width), 3.0), page.ink);
        }
        for (level, label) in chart.grid() {
            self.block((LEFT, down(level)), (RIGHT - LEFT, 1.0), page.rule);
            self.text(
                (LEFT - 5.0, down(level) + 4.0),
                Type(12, "normal", "end"),
                page.faint,
                &label,
            );
        }
        let plot = self.look.plot();
        for bar in &chart.bars {
            let Some(chance) = bar.chance else { continue };
            let (middle, top) = (LEFT + across(chart.middle(bar.score)), down(chart.level(chance)));
            let (width, is_dimmed) = (across(chart.bar_width()), span.is_some() && !bar.is_marked);
            let fill = if is_dimmed { plot.mixed(page.paper, 50) } else { plot };
            self.block((middle - width / 2.0, top), (width, BASE - top), fill);
            if chart.is_roomy() {
                let value = percent(chance, 1).replace('%', "");
                self.text((middle, top - 4.0), Type(10, "normal", "middle"), page.ink, &value);
            }
        }
        self.block((LEFT, BASE), (RIGHT - LEFT, 1.0), page.edge);
        for score in chart.labelled_scores() {
            let at = (LEFT + across(chart.middle(score)), BASE + 18.0);
            self.text(at, Type(13, "normal", "middle"), page.ink, &score.to_string());
        }
        BASE + 22.0
    }

    fn table(&mut self, table: &Table, page: &Page) -> f64 {
        const FIRST_COLUMN: f64 = 70.0;
        let (mut top, end) = (TOP, RIGHT - 6.0);
        for (number, row) in table.rows().enumerate() {
            let height = row.height() as f64;
            if row.is_marked {
                self.block((MARGIN, top), (RIGHT - MARGIN, height), page.wash);
            }
            let is_head_or_foot = number == 0 || number > table.body.len();
            for (place, cell) in row.cells.iter().enumerate() {
                let share = place as f64 / (row.cells.len() - 1) as f64;
                let (x, anchor) = match place {
                    0 => (MARGIN + 6.0, "start"),
                    _ => (FIRST_COLUMN + share * (end - FIRST_COLUMN), "end"),
                };
                let weight =
                    if is_head_or_foot || row.is_marked || place == 0 { "bold" } else { "normal" };
                self.text((x, top + 18.0), Type(15, weight, anchor), page.ink, &cell.text);
                self.text((x, top + 34.0), Type(12, "normal", anchor), page.faint, &cell.aside);
            }
            top += height;
            let rule =
                if number == 0 || number == table.body.len() { page.edge } else { page.rule };
            self.block((MARGIN, top - 1.0), (RIGHT - MARGIN, 1.0), rule);
        }
        top
    }

    fn block(&mut self, (x, y): (f64, f64), (width, height): (f64, f64), fill: Colour) {
        self.shapes += &format!(
            "<rect x=\"{x:.1}\" y=\"{y:.1}\" width=\"{width:.1}\" height=\"{height:.1}\" fill=\"{fill}\"/>\n"
        );
    }

    fn text(
        &mut self,
        (x, y): (f64, f64),
        Type(size, weight, anchor): Type,
        fill: Colour,
        text: &str,
    ) {
        if !text.is_empty() {
            self.shapes += &format!(
                "<text x=\"{x:.1}\" y=\"{y:.1}\" font-size=\"{size}\" font-weight=\"{weight}\" text-anchor=\"{anchor}\" fill=\"{fill}\">{}</text>\n",
                escaped(text)
            );
        }
    }
}
