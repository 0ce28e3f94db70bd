//! Why a description is not a puzzle at all.

use super::Cell;
use super::constraint::RuleKind;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Invalid {
    /// Boards run from 4×4 to 25×25.
    Size(usize),
    /// The givens, the solution or the regions are those of a board of another size.
    Mismatch {
        size: usize,
    },
    /// The region that begins at `first` has this many cells, and not `size`.
    Region {
        first: Cell,
        cells: usize,
        size: usize,
    },
    /// This cell holds a digit above the size.
    Digit {
        cell: Cell,
        size: usize,
    },
    /// A rule makes no sense. `at` is its first cell, if it has one.
    Rule {
        kind: RuleKind,
        at: Option<Cell>,
        fault: Fault,
    },
    TooManyRules {
        most: usize,
    },
    /// The puzzle has rules, by these names, that cannot be checked.
    UnknownRules(Vec<String>),
}

/// What is wrong with one rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    OffGrid,
    TooFewCells,
    TooManyCells,
    RepeatedCell(Cell),
    /// No digits can give this sum, difference or ratio.
    Value(usize),
    /// An arrow's line does not begin in its circle.
    Detached,
    /// Disjoint groups are positions in regions, and some cell has none.
    NeedsRegions,
}

impl std::error::Error for Invalid {}
