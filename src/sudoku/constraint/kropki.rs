//! Kropki dots, and the negative rules for pairs of cells that have none.

use serde::{Deserialize, Serialize};

use super::demand::{Demand, Demands, Meaning, Relation, distinct, within};
use super::{Constraint, RuleKind};
use crate::sudoku::{Cell, Fault, Shape};

/// A white dot: two digits differ by `gap`, which is usually 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Difference {
    pub cells: [Cell; 2],
    pub gap: u8,
}

/// A black dot: one digit is `ratio` times the other, which is usually 2.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Ratio {
    pub cells: [Cell; 2],
    pub ratio: u8,
}

/// Neighbours without a dot of either colour are not in this ratio.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct NegativeRatio {
    pub ratio: u8,
}

pub struct NonConsecutive;

fn dot(constraint: &Constraint) -> Option<[Cell; 2]> {
    match constraint {
        Constraint::Difference(dot) => Some(dot.cells),
        Constraint::Ratio(dot) => Some(dot.cells),
        _ => None,
    }
}

impl Meaning for Difference {
    fn kind(&self) -> RuleKind {
        RuleKind::Kropki
    }

    fn cells(&self, _shape: &Shape) -> Vec<Cell> {
        self.cells.into()
    }

    fn validate(&self, shape: &Shape) -> Result<(), Fault> {
        distinct(&self.cells, 2)?;
        within(self.gap, 0..=shape.size() - 1)
    }

    fn demand(&self, demands: &mut Demands) {
        demands.add(Demand::Pair(self.cells, Relation::Gap(self.gap)));
    }
}

impl Meaning for Ratio {
    fn kind(&self) -> RuleKind {
        RuleKind::Kropki
    }

    fn cells(&self, _shape: &Shape) -> Vec<Cell> {
        self.cells.into()
    }

    fn validate(&self, shape: &Shape) -> Result<(), Fault> {
        distinct(&self.cells, 2)?;
        within(self.ratio, 1..=shape.size())
    }

    fn demand(&self, demands: &mut Demands) {
        demands.add(Demand::Pair(self.cells, Relation::Ratio(self.ratio)));
    }
}

impl Meaning for NegativeRatio {
    fn kind(&self) -> RuleKind {
        RuleKind::NegativeKropki
    }

    fn validate(&self, shape: &Shape) -> Result<(), Fault> {
        within(self.ratio, 1..=shape.size())
    }

    fn demand(&self, demands: &mut Demands) {
        demands.add_unmarked(Relation::NoRatio(self.ratio), dot);
    }
}

impl Meaning for NonConsecutive {
    fn kind(&self) -> RuleKind {
        RuleKind::NonConsecutive
    }

    fn demand(&self, demands: &mut Demands) {
        demands.add_unmarked(Relation::NoGap(1), dot);
    }
}
