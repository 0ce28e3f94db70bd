//! Little killer clues: the sum of a diagonal, on which digits may repeat.

use serde::{Deserialize, Serialize};

use super::RuleKind;
use super::demand::{Demands, Meaning, within};
use crate::sudoku::{Cell, Fault, Shape};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct LittleKiller {
    /// The cell that the clue points at.
    pub first: Cell,
    pub direction: Direction,
    pub sum: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Direction {
    UpLeft,
    UpRight,
    DownLeft,
    DownRight,
}

impl Direction {
    /// Down and across.
    pub const fn step(self) -> (isize, isize) {
        match self {
            Self::UpLeft => (-1, -1),
            Self::UpRight => (-1, 1),
            Self::DownLeft => (1, -1),
            Self::DownRight => (1, 1),
        }
    }
}

impl LittleKiller {
    /// From the first to the far edge.
    pub fn cells(&self, shape: &Shape) -> Vec<Cell> {
        let (down, across) = self.direction.step();
        std::iter::successors(Some(self.first), |&cell| shape.step(cell, down, across)).collect()
    }
}

impl Meaning for LittleKiller {
    fn kind(&self) -> RuleKind {
        RuleKind::LittleKiller
    }

    fn cells(&self, shape: &Shape) -> Vec<Cell> {
        Self::cells(self, shape)
    }

    fn validate(&self, shape: &Shape) -> Result<(), Fault> {
        let count = self.cells(shape).len();
        within(self.sum, count..=count * shape.size())
    }

    fn demand(&self, demands: &mut Demands) {
        demands.add_sum(&self.cells(demands.shape), self.sum);
    }
}
