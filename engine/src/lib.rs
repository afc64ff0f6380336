//! All of Going to Boston that needs no browser. Each module uses only those listed before it.

pub mod rules;

pub mod game;
pub mod look;

pub mod counting;
pub mod odds;
pub mod options;

pub mod paste;

pub mod store;

pub mod words;

pub mod figures;
pub mod forms;
pub mod reports;

pub mod teaching;

pub mod play;
pub mod publish;

#[cfg(any(test, fuzzing))]
pub mod testing;
