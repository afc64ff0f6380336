//! The play screen. It draws a scene, and nothing else.

mod board;
mod call;
mod centre;
mod controls;
mod ending;
mod felt;
mod log;
mod message_line;
mod pads;
mod question;
mod quiet_line;
mod rail;
mod signpost;
mod standings;
mod status_bar;
mod thrown;

pub use board::Board;
pub use question::Pictures;
