//! One digit tried, in the tree of a whole search.

use crate::sudoku::{Cell, Digit};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Node {
    /// The digit placed before it, by its place among the nodes. The first level has none.
    pub parent: Option<usize>,
    /// The digits placed before it.
    pub depth: usize,
    pub cell: Cell,
    pub digit: Digit,
    /// The step that tried it.
    pub step: u64,
    pub fate: Fate,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    Rejected,
    TakenBack { step: u64 },
    Kept,
}
