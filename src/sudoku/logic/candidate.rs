//! What deductions are made of: a digit in a cell, a claim about one, and a link between two.

use crate::sudoku::{Cell, Digit};

/// A digit in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Candidate {
    pub cell: Cell,
    pub digit: Digit,
}

/// That a candidate is true, or that it is false.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Claim {
    pub candidate: Candidate,
    pub holds: bool,
}

impl Claim {
    pub fn is(candidate: Candidate) -> Self {
        Self { candidate, holds: true }
    }

    pub fn opposite(self) -> Self {
        Self { holds: !self.holds, ..self }
    }
}

/// A strong link says that one of its ends is true; a weak link, that at most one is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Link {
    pub ends: [Candidate; 2],
    pub strong: bool,
}

impl Link {
    /// The weak link between one digit's candidates in two cells.
    pub fn weak(digit: Digit, cells: [Cell; 2]) -> Self {
        Self { ends: cells.map(|cell| Candidate { cell, digit }), strong: false }
    }
}
