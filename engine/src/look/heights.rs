//! How tall each kind of embed is, in pixels, at any width from 300. A snippet saves this much room,
//! so that its article never moves. The build hands them to the style sheets and the element.

pub const GAME: usize = 560;
/// In a column narrower than [`WIDE_COLUMN`], the Round Table and the log go below the felt.
pub const STACKED_GAME: usize = 940;
pub const WIDE_COLUMN: usize = 640;

pub const TURN: usize = 184;
pub const CHART: usize = 340;

// A table's parts.
pub const CAPTION: usize = 76;
pub const ROW: usize = 26;
pub const TALL_ROW: usize = 42;
pub const NOTE: usize = 44;
