//! Sandwich clues: the sum of the digits between the lowest and the highest of a line.

use serde::{Deserialize, Serialize};

use super::RuleKind;
use super::demand::{Demand, Demands, Meaning, within};
use crate::sudoku::{Cell, DigitSet, Fault, Shape};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Sandwich {
    pub line: Line,
    pub sum: u16,
}

/// Numbered from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Line {
    Row(u8),
    Column(u8),
}

impl Meaning for Sandwich {
    fn kind(&self) -> RuleKind {
        RuleKind::Sandwich
    }

    fn cells(&self, shape: &Shape) -> Vec<Cell> {
        let cell = |along| match self.line {
            Line::Row(row) => Cell::new(row.into(), along),
            Line::Column(column) => Cell::new(along, column.into()),
        };
        (0..shape.size()).filter_map(cell).collect()
    }

    fn validate(&self, shape: &Shape) -> Result<(), Fault> {
        let (Line::Row(index) | Line::Column(index)) = self.line;
        if usize::from(index) >= shape.size() {
            return Err(Fault::OffGrid);
        }
        let fillings = DigitSet::up_to(shape.size() - 1) - DigitSet::up_to(1);
        within(self.sum, 0..=fillings.sum())
    }

    fn demand(&self, demands: &mut Demands) {
        demands.add(Demand::Sandwich { cells: self.cells(demands.shape), sum: self.sum.into() });
    }
}
