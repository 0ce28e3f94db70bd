//! The long diagonals, each a house.

use serde::{Deserialize, Serialize};

use super::RuleKind;
use super::demand::{Demand, Demands, Meaning};
use crate::sudoku::{Cell, Shape, Unit};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Diagonal {
    /// From the top left.
    Falling,
    /// From the bottom left.
    Rising,
}

impl Meaning for Diagonal {
    fn kind(&self) -> RuleKind {
        RuleKind::Diagonal
    }

    fn cells(&self, shape: &Shape) -> Vec<Cell> {
        let last = shape.size() - 1;
        let cell = |column| match self {
            Self::Falling => Cell::at(column, column),
            Self::Rising => Cell::at(last - column, column),
        };
        (0..=last).map(cell).collect()
    }

    fn demand(&self, demands: &mut Demands) {
        demands.add(Demand::House(Unit::Diagonal(*self as u8), self.cells(demands.shape)));
    }
}
