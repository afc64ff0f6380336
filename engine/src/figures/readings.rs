//! What a chart's heights come to in figures. Its axis and all its values are in one unit.

use super::{Bar, Chart};
use crate::say;
use crate::words::in_a_row;
use crate::words::numbers::{expected, grouped, percent, percentage, whole_percent};

const MOST_GRID_LINES: f64 = 4.0;
/// Up to this many turns are counted. More make counts too long for their columns, and are in percent.
const MOST_COUNTED: u64 = 5_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Series {
    Exact,
    Plain,
    Thrown,
}

/// One kind of bar's values, which stand under the axis.
#[derive(Debug, PartialEq)]
pub struct ValueRow {
    pub series: Series,
    pub heading: String,
    /// For each bar: in full, and for a narrow column.
    pub values: Vec<[String; 2]>,
}

impl Chart {
    fn is_in_turns(&self) -> bool {
        (1..=MOST_COUNTED).contains(&self.turns)
    }

    /// Levels at round figures, with their labels.
    pub fn grid(&self) -> Vec<(f64, String)> {
        let whole = if self.is_in_turns() { self.turns } else { 100 };
        let top = self.scale * whole as f64;
        let mut steps =
            [1, 10, 100, 1000].into_iter().flat_map(|power| [power, 2 * power, 5 * power]);
        let step = steps.find(|&step| top / (step as f64) < MOST_GRID_LINES + 1.0).unwrap_or(whole);
        let shares = (1..).map(|line| (line * step, (line * step) as f64 / whole as f64));
        let label =
            |figure, share| if self.is_in_turns() { grouped(figure) } else { whole_percent(share) };
        let lines = shares.take_while(|&(_, share)| share <= self.scale);
        lines.map(|(figure, share)| (self.level(share), label(figure, share))).collect()
    }

    /// What stands over a bar that has no other beside it.
    pub fn value_over(&self, bar: &Bar) -> Option<(f64, [String; 2])> {
        let height = bar
            .chance
            .or(self.share(bar).filter(|_| bar.times > 0))
            .filter(|_| !self.is_compared())?;
        let values = match self.is_in_turns() {
            true => [grouped(bar.times), grouped(bar.times)],
            false => [
                percent(height, 1),
                if height < 0.01 { String::new() } else { whole_percent(height) },
            ],
        };
        Some((height, values))
    }

    /// Over two bars a value could be taken for the other's, so those go beneath, if there is room.
    pub fn value_rows(&self) -> Vec<ValueRow> {
        let is_in_turns = self.is_in_turns();
        let rows = match self.turns {
            _ if self.is_dense() || !self.is_compared() => return Vec::new(),
            0 => [(Series::Exact, say!(row_exact)), (Series::Plain, say!(row_plain))],
            _ => [
                (Series::Thrown, say!(row_thrown, is_in_turns)),
                (Series::Exact, say!(row_expected, is_in_turns)),
            ],
        };
        let row = |(series, heading)| ValueRow {
            series,
            heading,
            values: self.bars.iter().map(|bar| self.value(bar, series)).collect(),
        };
        rows.into_iter().map(row).collect()
    }

    fn value(&self, bar: &Bar, series: Series) -> [String; 2] {
        let share = match series {
            Series::Exact => bar.chance,
            Series::Plain => bar.plain,
            Series::Thrown => self.share(bar),
        };
        let share = share.unwrap_or(0.0);
        let values = match series {
            _ if !self.is_in_turns() => [1, 0].map(|places| percentage(share, places)),
            Series::Thrown => [(); 2].map(|()| grouped(bar.times)),
            _ => [(); 2].map(|()| expected(share * self.turns as f64)),
        };
        // The longer form would run into the next column.
        values.map(|value| if value.starts_with("<0") { "≈0".into() } else { value })
    }

    /// Every bar's value, for somebody who cannot see them.
    pub fn in_words(&self) -> String {
        let told =
            self.bars.iter().filter(|bar| bar.chance.is_some() || bar.times > 0 || bar.guesses > 0);
        in_a_row(told.map(|bar| self.bar_in_words(bar)))
    }

    /// "13: 15.6% and thrown 4 times (3.1 expected)".
    pub fn bar_in_words(&self, bar: &Bar) -> String {
        let Bar { score, times, guesses, .. } = *bar;
        let mut told = match (bar.chance, self.turns) {
            (None, 0) => score.to_string(),
            (None, _) => say!(bar_thrown, score, times),
            (Some(chance), 0) => say!(bar_chance, score, chance = percent(chance, 1)),
            (Some(chance), turns) => {
                let expected = expected(chance * turns as f64);
                say!(bar_chance_and_thrown, score, chance = percent(chance, 1), times, expected)
            }
        };
        if let Some(plain) = bar.plain {
            told = say!(bar_with_plain, bar = told, chance = percent(plain, 1));
        }
        if guesses > 0 { say!(bar_with_guesses, bar = told, guesses) } else { told }
    }
}
