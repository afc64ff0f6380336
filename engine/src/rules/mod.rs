//! What the dice mean: faces, a turn, a rule set, and who sits at the table.

pub mod dice;
mod rule_set;
mod seats;
#[cfg(test)]
mod tests;
mod turn;

pub use dice::{Face, Throw};
pub use rule_set::{Finish, First, Goal, Level, RuleConflict, Rules, Ties};
pub use seats::{MAX_NAME_CHARS, Practice, SEAT_COUNTS, Seat, SeatName, SeatSet, Setup};
pub use turn::{Bonus, Keep, Score, Scoring, Turn, TurnRules};
