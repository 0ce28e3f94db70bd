//! XML: OpenSudoku's collections and KSudoku's saves.

mod document;
mod ksudoku;
mod open_sudoku;
mod rules;

pub use document::read;
