//! Why some givens are not a proper puzzle.

use serde::{Deserialize, Serialize};

use super::{Cell, CellSet, Digit, RuleKind, Unit};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Flaw {
    Clash(Clash),
    Breach(Breach),
    NoSolution,
    SeveralSolutions,
}

/// Two equal digits in one unit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clash {
    pub digit: Digit,
    pub cells: [Cell; 2],
    pub unit: Unit,
}

/// Digits that break a constraint, however its blank cells are filled.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Breach {
    pub kind: RuleKind,
    /// Its place among the puzzle's constraints.
    pub constraint: usize,
    pub cells: CellSet,
}
