//! X and V: pairs that add up to 10 or 5, and the negative rule for the others.

use serde::{Deserialize, Serialize};

use super::demand::{Demand, Demands, Meaning, Relation, distinct};
use super::{Constraint, RuleKind};
use crate::sudoku::{Cell, Fault, Shape};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Xv {
    pub cells: [Cell; 2],
    /// [`Self::X`] or [`Self::V`].
    pub sum: u8,
}

impl Xv {
    pub const X: u8 = 10;
    pub const V: u8 = 5;
}

pub struct NegativeXv;

fn mark(constraint: &Constraint) -> Option<[Cell; 2]> {
    match constraint {
        Constraint::Xv(mark) => Some(mark.cells),
        _ => None,
    }
}

impl Meaning for Xv {
    fn kind(&self) -> RuleKind {
        RuleKind::Xv
    }

    fn cells(&self, _shape: &Shape) -> Vec<Cell> {
        self.cells.into()
    }

    fn validate(&self, _shape: &Shape) -> Result<(), Fault> {
        distinct(&self.cells, 2)?;
        match self.sum {
            Self::X | Self::V => Ok(()),
            other => Err(Fault::Value(other.into())),
        }
    }

    fn demand(&self, demands: &mut Demands) {
        demands.add(Demand::Pair(self.cells, Relation::Sum(self.sum)));
    }
}

impl Meaning for NegativeXv {
    fn kind(&self) -> RuleKind {
        RuleKind::NegativeXv
    }

    fn demand(&self, demands: &mut Demands) {
        demands.add_unmarked(Relation::NoSum(Xv::X), mark);
        demands.add_unmarked(Relation::NoSum(Xv::V), mark);
    }
}
