//! Renban lines: consecutive digits, in any order.

use serde::{Deserialize, Serialize};

use super::RuleKind;
use super::demand::{Demand, Demands, LONGEST_LINE, Meaning, counted};
use crate::sudoku::{Cell, CellSet, Fault, Shape};

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Renban {
    /// As drawn, so a cell comes twice where the line closes or doubles back.
    pub cells: Vec<Cell>,
}

impl Renban {
    fn members(&self) -> Vec<Cell> {
        self.cells.iter().copied().collect::<CellSet>().iter().collect()
    }
}

impl Meaning for Renban {
    fn kind(&self) -> RuleKind {
        RuleKind::Renban
    }

    fn cells(&self, _shape: &Shape) -> Vec<Cell> {
        self.cells.clone()
    }

    fn validate(&self, shape: &Shape) -> Result<(), Fault> {
        counted(&self.cells, LONGEST_LINE)?;
        counted(&self.members(), shape.size())
    }

    fn demand(&self, demands: &mut Demands) {
        demands.add(Demand::Differ(self.members()));
        demands.add(Demand::Run(self.members()));
    }
}
