//! The figures of a rules article, as plain data: for the screen, a picture file or a pasted table.

mod chart;
mod readings;
mod tables;
#[cfg(test)]
mod tests;
mod turn;

pub use chart::{Bar, Chart};
pub use readings::{Series, ValueRow};
pub use tables::{Cell, Row, Table};
pub use turn::{Kept, Showing, WorkedThrow, WorkedTurn};

use crate::look::heights;
use crate::odds::Ways;
use crate::odds::summary::Summary;
use crate::options::{Compare, Link, Name, OptionError, OptionErrorKind, Options, View};
use crate::rules::Turn;
use crate::say;
use crate::words::figures as words;

#[derive(Debug, PartialEq)]
pub struct Figure {
    pub title: String,
    /// How a turn is played, under the rules given.
    pub rules: String,
    pub drawing: Drawing,
    /// The chance of the marked scores, or what the numbers mean.
    pub note: String,
}

#[derive(Debug, PartialEq)]
pub enum Drawing {
    Turn(WorkedTurn),
    Chart(Chart),
    Table(Table),
}

/// What plain dice score, if the options ask for them beside this turn.
pub fn plain_ways(options: &Options, turn: Turn) -> Option<Ways> {
    (options.choice_or(Name::Compare, Compare::Off) == Compare::Plain)
        .then(|| Ways::of(Turn::plain(turn.rules)))
}

impl Figure {
    /// Figures are of the first seat.
    pub fn read(options: &Options) -> Result<Figure, OptionError> {
        let view: View = options.choice(Name::View)?;
        if !view.is_figure() {
            return Err(OptionError::new(Name::View, OptionErrorKind::NotAFigure, ""));
        }
        let thrower = options.get(Name::Players).filter(|given| given.parse::<usize>().is_err());
        let Link { setup, faces, .. } = Link::read(&options.with_rival())?;
        let turn = setup.new_turn(0);
        let (title, drawing, note) = match view {
            View::Turn => {
                let title = thrower
                    .map_or(say!(figure_turn), |_| say!(figure_whose_turn, who = setup.name(0)));
                (title, Drawing::Turn(WorkedTurn::of(turn, &faces)?), String::new())
            }
            View::KeptDice => {
                let note = words::about_kept_dice(turn.rules);
                (say!(figure_kept_dice), Drawing::Table(Table::of_kept_dice(turn)), note)
            }
            _ => {
                let (ways, mark) = (Ways::of(turn), options.mark()?);
                let plain = plain_ways(options, turn).filter(|_| view.takes_compare());
                let drawing = match view {
                    View::Chart => Drawing::Chart(Chart::of_scores(&ways, plain.as_ref(), mark)),
                    _ => Drawing::Table(Table::of_scores(&Summary::of(&setup, 0), mark)),
                };
                let note = match mark {
                    Some(mark) => words::marked(&ways, plain.as_ref(), mark),
                    None => words::means(&ways, plain.as_ref()),
                };
                (say!(figure_scores), drawing, note)
            }
        };
        Ok(Figure { title, rules: words::rules(turn), drawing, note })
    }

    pub fn height(&self) -> usize {
        match &self.drawing {
            Drawing::Turn(_) => heights::TURN,
            Drawing::Chart(_) => heights::CHART,
            Drawing::Table(table) => heights::CAPTION + table.height() + heights::NOTE,
        }
    }

    /// A line that stands for the figure where it cannot be shown.
    pub fn summary(&self) -> String {
        let title = self.title.as_str();
        match &self.drawing {
            Drawing::Turn(turn) => {
                say!(figure_with_sum, title, sum = turn.arithmetic(turn.throws.len()))
            }
            _ => say!(figure_in_game, title),
        }
    }
}
