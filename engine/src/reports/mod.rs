//! What is drawn from finished and unfinished matches for the pages: lists, checks and files.

pub mod boast;
pub mod csv;
pub mod dice_check;
pub mod history;
pub mod qr;
pub mod scores;
pub mod sheet;
#[cfg(test)]
mod tests;
pub mod turns;
