//! The puzzles that online players pass round: f-puzzles' and SudokuPad's links and documents.

pub mod fields;
pub mod fpuzzles;
pub mod link;
pub mod lz;
pub mod pad;
