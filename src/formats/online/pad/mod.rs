//! SudokuPad's JSON. Only givens, regions, cages and the chess rules are data; the rest is a picture.

mod compact;
mod read;
mod shapes;

pub use compact::expand;
pub use read::{CELL_FIELDS, read};
