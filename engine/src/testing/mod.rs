//! What the tests and the fuzzers share.

pub mod hostile;
#[cfg(test)]
pub(crate) mod matches;
pub mod pretend;
#[cfg(test)]
pub(crate) mod properties;
pub mod tab;
