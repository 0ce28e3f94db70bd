//! Sudoku as plain data: the board, its solvers, techniques and the game.

mod bit_set;
mod cell;
mod digit;
pub mod fast;
mod flaw;
pub mod game;
pub mod generator;
mod grid;
pub mod logic;
mod puzzle;
pub mod samples;
pub mod search;
#[cfg(test)]
pub mod testing;

pub use cell::{Cell, CellSet, Unit, UnitKind};
pub use digit::{Digit, DigitSet};
pub use flaw::{Flaw, only_solution};
pub use grid::{Clash, Grid, ParseGridError};
pub use puzzle::Puzzle;
