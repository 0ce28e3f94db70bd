//! What a solution must have exactly one of.

use crate::sudoku::{Cell, Digit, Unit};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Need {
    /// A digit for this cell.
    Cell(Cell),
    /// A place for this digit in this house.
    Digit(Digit, Unit),
}
