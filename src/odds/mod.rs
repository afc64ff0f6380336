//! Exact chances, all counted from the engine's own turns.

mod classic;
pub mod fairness;
mod round;
pub mod summary;
pub mod trial;
mod ways;

pub use classic::ClassicOdds;
pub use round::TableOdds;
pub use ways::Ways;
