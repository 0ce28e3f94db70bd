//! Thermometers: digits rise from the bulb.

use serde::{Deserialize, Serialize};

use super::RuleKind;
use super::demand::{Demand, Demands, Meaning, distinct};
use crate::sudoku::{Cell, Fault, Shape};

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Thermometer {
    /// The bulb first. A thermometer that forks is one of these for each tip.
    pub cells: Vec<Cell>,
}

impl Meaning for Thermometer {
    fn kind(&self) -> RuleKind {
        RuleKind::Thermometer
    }

    fn cells(&self, _shape: &Shape) -> Vec<Cell> {
        self.cells.clone()
    }

    fn validate(&self, shape: &Shape) -> Result<(), Fault> {
        distinct(&self.cells, shape.size())
    }

    fn demand(&self, demands: &mut Demands) {
        demands.add(Demand::Differ(self.cells.clone()));
        demands.add(Demand::Rising(self.cells.clone()));
    }
}
