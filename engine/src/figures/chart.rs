//! Where a bar chart's parts go, in percent of its plot, for whatever draws it.

use crate::odds::Ways;
use crate::odds::trial::Trial;
use crate::options::Mark;
use crate::rules::Score;

const MOST_LABELS: usize = 17;
const DENSE_COLUMNS: usize = 29;
const BAR_SHARE: f64 = 0.82;

#[derive(Clone, Debug, PartialEq)]
pub struct Chart {
    /// From the lowest score.
    pub bars: Vec<Bar>,
    /// The chance that the full height stands for.
    pub scale: f64,
    /// How many turns were really thrown, to stand beside the chances.
    pub turns: u64,
    /// With plain dice beside the game's turn: their mean, and its.
    pub means: Option<[f64; 2]>,
    /// Whether it keeps room for a class's guesses.
    pub has_guesses: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bar {
    pub score: Score,
    /// None while a class is to predict it.
    pub chance: Option<f64>,
    /// The same for plain dice, if they are shown.
    pub plain: Option<f64>,
    pub times: u64,
    pub guesses: usize,
    pub is_marked: bool,
}

impl Chart {
    pub fn new(chances: impl IntoIterator<Item = (Score, f64)>, mark: Option<Mark>) -> Chart {
        let bar = |(score, chance)| Bar {
            score,
            chance: Some(chance),
            plain: None,
            times: 0,
            guesses: 0,
            is_marked: mark.is_some_and(|mark| mark.contains(score)),
        };
        let bars = chances.into_iter().map(bar).collect();
        Chart { bars, scale: 0.0, turns: 0, means: None, has_guesses: false }.scaled()
    }

    /// With `plain`, it has every score that either can make.
    pub fn of_scores(ways: &Ways, plain: Option<&Ways>, mark: Option<Mark>) -> Chart {
        let can_be_made = |&score: &Score| {
            ways.chance(score) + plain.map_or(0.0, |plain| plain.chance(score)) > 0.0
        };
        let chances = (0..=Score::MAX).filter(can_be_made).map(|score| (score, ways.chance(score)));
        Chart { means: plain.map(|plain| [plain.mean(), ways.mean()]), ..Chart::new(chances, mark) }
            .with_each(&|bar| bar.plain = plain.map(|plain| plain.chance(bar.score)))
    }

    fn scaled(self) -> Chart {
        let heights =
            self.bars.iter().flat_map(|bar| [bar.chance, bar.plain, self.share(bar)]).flatten();
        Chart { scale: heights.fold(0.0, f64::max), ..self }
    }

    fn with_each(mut self, change: &dyn Fn(&mut Bar)) -> Chart {
        self.bars.iter_mut().for_each(change);
        self.scaled()
    }

    pub fn beside(self, trial: &Trial) -> Chart {
        Chart { turns: trial.turns(), ..self }.with_each(&|bar| bar.times = trial.count(bar.score))
    }

    /// Guesses are no data, and so have no part in its scale.
    pub fn with_guesses(self, guesses: &[Score]) -> Chart {
        Chart { has_guesses: self.has_guesses || !guesses.is_empty(), ..self }.with_each(&|bar| {
            bar.guesses = guesses.iter().filter(|&&guess| guess == bar.score).count()
        })
    }

    /// Not even its scale tells of the chances. It is ready for guesses.
    pub fn without_chances(self) -> Chart {
        Chart { means: None, has_guesses: true, ..self }
            .with_each(&|bar| (bar.chance, bar.plain) = (None, None))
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

    /// Of a score's column, or where a mean falls among them.
    pub fn middle(&self, score: impl Into<f64>) -> f64 {
        (score.into() - f64::from(self.lowest()) + 0.5) * 100.0 / self.columns() as f64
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

    /// Whether real throws or plain dice stand beside the exact chances.
    pub fn is_compared(&self) -> bool {
        (self.turns > 0 || self.means.is_some()) && self.bars.iter().any(|bar| bar.chance.is_some())
    }

    pub fn labelled_scores(&self) -> impl Iterator<Item = Score> {
        let columns = self.columns();
        let sparse = [2, 5, 10].into_iter().find(|every| columns / every <= MOST_LABELS / 2 + 2);
        let every = if self.is_roomy() { 1 } else { sparse.unwrap_or(20) };
        (self.lowest()..).take(columns).filter(move |&score| usize::from(score) % every == 0)
    }

    /// The left edge and the width of the marked bars.
    pub fn marked_span(&self) -> Option<(f64, f64)> {
        let mut marked =
            self.bars.iter().filter(|bar| bar.is_marked).map(|bar| self.middle(bar.score));
        let first = marked.next()?;
        let column = 100.0 / self.columns() as f64;
        Some((first - column / 2.0, marked.next_back().unwrap_or(first) - first + column))
    }
}
