//! Exact chances, all counted from the engine's own turns.

mod classic;
pub mod fairness;
pub mod kept;
pub mod length;
pub mod needs;
mod round;
pub mod stakes;
pub mod summary;
#[cfg(test)]
pub(crate) mod tests;
pub mod ties;
pub mod trial;
mod ways;

pub use classic::ClassicOdds;
pub use round::TableOdds;
pub use ways::Ways;
