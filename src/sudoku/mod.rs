//! Sudoku as plain data: the board, its rules, solvers, techniques and the game.

mod bit_set;
mod cell;
mod cell_set;
mod check;
pub mod constraint;
pub mod course;
pub mod diagnosis;
mod digit;
pub mod drawing;
pub mod fast;
mod flaw;
pub mod game;
pub mod generator;
mod grid;
mod invalid;
pub mod logic;
mod notes;
mod per_cell;
mod puzzle;
mod rules;
pub mod samples;
pub mod search;
mod shape;
pub mod solver;
#[cfg(test)]
pub mod specimens;
#[cfg(test)]
pub mod testing;
mod unit;
mod values;

pub use cell::Cell;
pub use cell_set::CellSet;
pub use constraint::{Constraint, RuleKind};
pub use digit::{Digit, DigitSet, MAX_SIZE};
pub use flaw::{Breach, Clash, Flaw};
pub use grid::{Grid, ParseGridError};
pub use invalid::{Fault, Invalid};
pub use notes::{NoteKind, Notes, Placing};
pub use per_cell::PerCell;
pub use puzzle::{About, Progress, Puzzle};
pub use rules::{Pruning, Rules, Sight};
pub use shape::{Boxes, SIZES, Shape};
pub use unit::{House, Unit, UnitKind};
pub use values::Values;
