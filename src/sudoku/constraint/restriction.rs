//! Marks that limit one cell: even, odd, or a list of digits.

use serde::{Deserialize, Serialize};

use super::RuleKind;
use super::demand::{Demand, Demands, Meaning, within};
use crate::sudoku::{Cell, Digit, DigitSet, Fault, Shape};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Parity {
    pub cell: Cell,
    pub kind: ParityKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ParityKind {
    Even,
    Odd,
}

/// Candidates that the setter gives: the cell holds one of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct PencilMarks {
    pub cell: Cell,
    pub digits: DigitSet,
}

impl Meaning for Parity {
    fn kind(&self) -> RuleKind {
        RuleKind::Parity
    }

    fn cells(&self, _shape: &Shape) -> Vec<Cell> {
        vec![self.cell]
    }

    fn demand(&self, demands: &mut Demands) {
        let remainder = match self.kind {
            ParityKind::Even => 0,
            ParityKind::Odd => 1,
        };
        let digits = demands.shape.digits().iter().filter(|digit| digit.get() % 2 == remainder);
        demands.add(Demand::Among(self.cell, digits.collect()));
    }
}

impl Meaning for PencilMarks {
    fn kind(&self) -> RuleKind {
        RuleKind::PencilMarks
    }

    fn cells(&self, _shape: &Shape) -> Vec<Cell> {
        vec![self.cell]
    }

    fn validate(&self, shape: &Shape) -> Result<(), Fault> {
        within(self.digits.last().map_or(0, Digit::get), 1..=shape.size())
    }

    fn demand(&self, demands: &mut Demands) {
        demands.add(Demand::Among(self.cell, self.digits));
    }
}
