//! JSON: ipuz, GNOME Sudoku's saves, and puzzles in arrays or strings anywhere in a document.

mod cell;
mod gather;
mod grid;
mod object;
mod parse;

pub use gather::read;
