//! Where a bar chart's parts go, in percent of its plot, for whatever draws it.

use crate::odds::Ways;
use crate::odds::trial::Trial;
use crate::options::Mark;
use crate::rules::Score;
use crate::say;
use crate::words::numbers::{percent, whole_percent};

const MOST_LABELS: usize = 17;
const DENSE_COLUMNS: usize = 29;
const MOST_GRID_LINES: f64 = 4.0;
const BAR_SHARE: f64 = 0.82;
/// For a chart with nothing on it yet.
const EMPTY_SCALE: f64 = 0.2;

#[derive(Clone, Debug, PartialEq)]
pub struct Chart {
    /// From the lowest score.
    pub bars: Vec<Bar>,
    /// The chance that the full height stands for.
    pub scale: f64,
    /// How many turns were really thrown, to stand beside the chances.
    pub turns: u64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bar {
    pub score: Score,
    /// None while a class is to predict it.
    pub chance: Option<f64>,
    pub times: u64,
    pub is_marked: bool,
}

impl Chart {
    pub fn new(chances: impl IntoIterator<Item = (Score, f64)>, mark: Option<Mark>) -> Chart {
        let bar = |(score, chance)| Bar {
            score,
            chance: Some(chance),
            times: 0,
            is_marked: mark.is_some_and(|mark| mark.contains(score)),
        };
        Chart::scaled(chances.into_iter().map(bar).collect(), 0)
    }

    fn scaled(bars: Vec<Bar>, turns: u64) -> Chart {
        let chart = Chart { bars, scale: 0.0, turns };
        let heights = chart.bars.iter().flat_map(|bar| [bar.chance, chart.share(bar)]).flatten();
        Chart { scale: heights.reduce(f64::max).unwrap_or(EMPTY_SCALE), ..chart }
    }

    pub fn beside(self, trial: &Trial) -> Chart {
        let bars = self.bars.into_iter().map(|bar| Bar { times: trial.count(bar.score), ..bar });
        Chart::scaled(bars.collect(), trial.turns())
    }

    /// Not even its scale tells of the chances.
    pub fn without_chances(self) -> Chart {
        let bars = self.bars.into_iter().map(|bar| Bar { chance: None, ..bar });
        Chart::scaled(bars.collect(), self.turns)
    }

    /// Of the turns thrown, if there are any.
    pub fn share(&self, bar: &Bar) -> Option<f64> {
        (self.turns > 0).then(|| bar.times as f64 / self.turns as f64)
    }

    /// The score whose bar is nearest to a place along the plot.
    pub fn score_at(&self, place: f64) -> Option<Score> {
        let distance = |score: &Score| (self.middle(*score) - place).abs();
        let scores = self.bars.iter().map(|bar| bar.score);
        scores.min_by(|one, other| distance(one).total_cmp(&distance(other)))
    }

    pub fn of_scores(ways: &Ways, mark: Option<Mark>) -> Chart {
        Chart::new(ways.iter().map(|(score, count)| (score, ways.share(count))), mark)
    }

    fn lowest(&self) -> Score {
        self.bars.first().map_or(0, |bar| bar.score)
    }

    /// One for each score from the lowest to the highest, whether or not it can be made.
    pub fn columns(&self) -> usize {
        self.bars.last().map_or(0, |bar| usize::from(bar.score - self.lowest())) + 1
    }

    pub fn bar_width(&self) -> f64 {
        BAR_SHARE * 100.0 / self.columns() as f64
    }

    pub fn middle(&self, score: Score) -> f64 {
        (f64::from(score - self.lowest()) + 0.5) * 100.0 / self.columns() as f64
    }

    /// From the top. The rarest score still shows.
    pub fn level(&self, chance: f64) -> f64 {
        (100.0 - 100.0 * chance / self.scale).min(99.4)
    }

    /// Whether every bar has its own label.
    pub fn is_roomy(&self) -> bool {
        self.columns() <= MOST_LABELS
    }

    /// Whether it has too many columns for each to be labelled, however wide it is.
    pub fn is_dense(&self) -> bool {
        self.columns() >= DENSE_COLUMNS
    }

    /// Whether real throws stand beside the exact chances.
    pub fn is_compared(&self) -> bool {
        self.turns > 0 && self.bars.iter().any(|bar| bar.chance.is_some())
    }

    pub fn labelled_scores(&self) -> impl Iterator<Item = Score> {
        let columns = self.columns();
        let sparse = [2, 5, 10].into_iter().find(|every| columns / every <= MOST_LABELS / 2 + 2);
        let every = if self.is_roomy() { 1 } else { sparse.unwrap_or(20) };
        (self.lowest()..).take(columns).filter(move |&score| usize::from(score) % every == 0)
    }

    /// Levels at round chances, with their labels.
    pub fn grid(&self) -> Vec<(f64, String)> {
        let steps = [0.01, 0.02, 0.05, 0.1, 0.2];
        let step = steps.into_iter().find(|step| self.scale / step < MOST_GRID_LINES + 1.0);
        let chances = (1..).map(|line| f64::from(line) * step.unwrap_or(0.25));
        let lines = chances.take_while(|&chance| chance <= self.scale);
        lines.map(|chance| (self.level(chance), whole_percent(chance))).collect()
    }

    /// The left edge and the width of the marked bars.
    pub fn marked_span(&self) -> Option<(f64, f64)> {
        let mut marked =
            self.bars.iter().filter(|bar| bar.is_marked).map(|bar| self.middle(bar.score));
        let first = marked.next()?;
        let column = 100.0 / self.columns() as f64;
        Some((first - column / 2.0, marked.next_back().unwrap_or(first) - first + column))
    }

    /// Every bar's value, for somebody who cannot see them.
    pub fn in_words(&self) -> String {
        let told = self.bars.iter().filter(|bar| bar.chance.is_some() || bar.times > 0);
        told.map(|bar| self.bar_in_words(bar)).collect::<Vec<_>>().join(", ")
    }

    /// "13: 15.6% and thrown 4 times".
    pub fn bar_in_words(&self, bar: &Bar) -> String {
        let Bar { score, times, .. } = *bar;
        match (bar.chance.map(|chance| percent(chance, 1)), self.turns) {
            (None, 0) => score.to_string(),
            (None, _) => say!(bar_thrown, score, times),
            (Some(chance), 0) => say!(bar_chance, score, chance),
            (Some(chance), _) => say!(bar_chance_and_thrown, score, chance, times),
        }
    }
}
