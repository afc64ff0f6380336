//! The table of scores, and that of each throw's kept die.

use crate::look::heights;
use crate::odds::kept::KeptDie;
use crate::odds::summary::{ScoreOdds, Summary};
use crate::options::Mark;
use crate::rules::{Face, Turn};
use crate::say;
use crate::words::numbers::{decimal, fraction, grouped, percent};

#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    pub head: Row,
    pub body: Vec<Row>,
    pub foot: Option<Row>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    /// The first is the row's heading.
    pub cells: Vec<Cell>,
    pub is_marked: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Cell {
    pub text: String,
    /// A smaller line beneath, or nothing.
    pub aside: String,
}

fn cell(text: impl ToString, aside: impl ToString) -> Cell {
    Cell { text: text.to_string(), aside: aside.to_string() }
}

impl Row {
    fn new(heading: impl ToString, cells: impl IntoIterator<Item = Cell>) -> Row {
        Row { cells: [cell(heading, "")].into_iter().chain(cells).collect(), is_marked: false }
    }

    pub fn has_asides(&self) -> bool {
        self.cells.iter().any(|cell| !cell.aside.is_empty())
    }

    pub fn height(&self) -> usize {
        if self.has_asides() { heights::TALL_ROW } else { heights::ROW }
    }
}

impl Table {
    pub fn of_scores(summary: &Summary, mark: Option<Mark>) -> Table {
        let row = |odds: &ScoreOdds| {
            let texts = [grouped(odds.ways), percent(odds.chance, 2), percent(odds.or_better, 2)];
            let is_marked = mark.is_some_and(|mark| mark.contains(odds.score));
            Row { is_marked, ..Row::new(odds.score, texts.map(|text| cell(text, ""))) }
        };
        let ways = cell(say!(ways), say!(ways_of, outcomes = summary.outcomes));
        Table {
            head: Row::new(say!(score), [ways, cell(say!(chance), ""), cell(say!(or_better), "")]),
            body: summary.scores.iter().map(row).collect(),
            foot: None,
        }
    }

    pub fn of_kept_dice(turn: Turn) -> Table {
        let throws = KeptDie::of_each_throw(turn);
        let across =
            |of_throw: &dyn Fn(&KeptDie) -> Cell| throws.iter().map(of_throw).collect::<Vec<_>>();
        // Not reduced, so that a column can be seen to add up.
        let share = |ways: u64, throw: &KeptDie| match ways {
            0 => cell("–", ""),
            _ => cell(format!("{ways}/{}", throw.outcomes), percent(throw.chance(ways), 1)),
        };
        let mut values = Face::ALL.map(|face| turn.rules.value(face));
        values.sort_unstable();
        let row = |value| Row::new(value, across(&|throw| share(throw.ways(value), throw)));
        let mut body = Vec::from(values.map(row));
        if throws.iter().any(|throw| throw.bonuses > 0) {
            body.push(Row::new(say!(bonus), across(&|throw| share(throw.bonuses, throw))));
        }
        let heading = |(number, throw): (usize, &KeptDie)| {
            cell(say!(throw_number, number), say!(dice_count, dice = throw.dice))
        };
        let mean = |throw: &KeptDie| {
            let (above, below) = throw.mean();
            cell(fraction(above, below), decimal(above as f64 / below as f64, 2))
        };
        Table {
            head: Row::new(say!(kept), (1..).zip(&throws).map(heading)),
            body,
            foot: Some(Row::new(say!(mean), across(&mean))),
        }
    }

    pub fn rows(&self) -> impl Iterator<Item = &Row> {
        [&self.head].into_iter().chain(&self.body).chain(&self.foot)
    }

    pub fn height(&self) -> usize {
        self.rows().map(Row::height).sum()
    }
}
