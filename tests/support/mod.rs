//! What the unit tests and the fuzzers share.

pub mod hostile;
pub(crate) mod pretend;
#[cfg(test)]
pub(crate) mod tab;
