//! JSON: ipuz, GNOME Sudoku's saves, and puzzles in arrays or strings anywhere in a document.

mod cell;
mod gather;
mod grid;
pub mod ipuz;
mod object;
mod parse;
mod setters;

pub use gather::read;
