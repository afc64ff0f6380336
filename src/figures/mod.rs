//! The figures of a rules article, as plain data: for the screen, a picture file or a pasted table.

mod chart;
mod tables;
#[cfg(test)]
mod tests;
mod turn;

pub use chart::{Bar, Chart};
pub use tables::{Cell, Row, Table};
pub use turn::{Kept, WorkedThrow, WorkedTurn};

use crate::odds::Ways;
use crate::odds::summary::Summary;
use crate::options::{Link, Name, OptionError, Options, View};
use crate::words::figures as words;

// In pixels, at any width from 300. A snippet saves this much room, so that its article never moves.
// static/embed.js has those of the standard rules, for a tag that was written by hand.
const TURN_HEIGHT: usize = 184;
const CHART_HEIGHT: usize = 340;
const CAPTION_HEIGHT: usize = 76;
const NOTE_HEIGHT: usize = 44;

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

impl Figure {
    /// None if the options ask for some other view. Figures are of the first seat.
    pub fn read(options: &Options) -> Result<Option<Figure>, OptionError> {
        let view: View = options.choice(Name::View)?;
        if !view.is_figure() {
            return Ok(None);
        }
        let thrower = options.get(Name::Players).filter(|given| given.parse::<usize>().is_err());
        let Link { setup, faces, .. } = Link::read(&match thrower {
            // A figure has no need of a rival, so one name is enough.
            Some(name) if !name.contains(',') => options.with(Name::Players, &format!("{name},")),
            _ => options.clone(),
        })?;
        let turn = setup.new_turn(0);
        let (title, drawing, note) = match view {
            View::Turn => {
                let title = thrower.map_or(words::TURN.into(), |_| words::turn_of(&setup, 0));
                (title, Drawing::Turn(WorkedTurn::of(turn, &faces)?), String::new())
            }
            View::KeptDice => {
                let note = words::about_kept_dice(turn.rules).into();
                (words::KEPT_DICE.into(), Drawing::Table(Table::of_kept_dice(turn)), note)
            }
            _ => {
                let (ways, mark) = (Ways::of(turn), options.mark()?);
                let drawing = match view {
                    View::Chart => Drawing::Chart(Chart::of_scores(&ways, mark)),
                    _ => Drawing::Table(Table::of_scores(&Summary::of(&setup, 0), mark)),
                };
                let note =
                    mark.map_or_else(|| words::mean(&ways), |mark| words::marked(&ways, mark));
                (words::SCORES.into(), drawing, note)
            }
        };
        Ok(Some(Figure { title, rules: words::rules(turn), drawing, note }))
    }

    pub fn height(&self) -> usize {
        match &self.drawing {
            Drawing::Turn(_) => TURN_HEIGHT,
            Drawing::Chart(_) => CHART_HEIGHT,
            Drawing::Table(table) => CAPTION_HEIGHT + table.height() + NOTE_HEIGHT,
        }
    }

    /// A line that stands for the figure where it cannot be shown.
    pub fn summary(&self) -> String {
        let name = words::in_the_game(&self.title);
        match &self.drawing {
            Drawing::Turn(turn) => format!("{name}: {}", turn.arithmetic(turn.throws.len())),
            _ => name,
        }
    }
}
