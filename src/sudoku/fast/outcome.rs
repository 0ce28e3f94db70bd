//! No solution, one, or many.

use crate::sudoku::Grid;

/// What solving a puzzle found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The puzzle has exactly this solution.
    Unique(Grid),
    /// The puzzle has several solutions, and this is one of them.
    Multiple(Grid),
    /// The puzzle has no solution.
    Impossible,
}

impl Outcome {
    /// The solution, if it is the only one.
    pub fn unique(self) -> Option<Grid> {
        match self {
            Self::Unique(solution) => Some(solution),
            _ => None,
        }
    }
}
