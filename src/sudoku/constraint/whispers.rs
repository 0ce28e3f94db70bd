//! German whispers: neighbours on a line are far apart in value.

use serde::{Deserialize, Serialize};

use super::RuleKind;
use super::demand::{Demand, Demands, LONGEST_LINE, Meaning, Relation, counted, within};
use crate::sudoku::{Cell, Fault, Shape};

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Whispers {
    pub cells: Vec<Cell>,
    /// The least difference, which is usually 5 on a 9×9 board.
    pub gap: u8,
}

impl Meaning for Whispers {
    fn kind(&self) -> RuleKind {
        RuleKind::Whispers
    }

    fn cells(&self, _shape: &Shape) -> Vec<Cell> {
        self.cells.clone()
    }

    fn validate(&self, shape: &Shape) -> Result<(), Fault> {
        counted(&self.cells, LONGEST_LINE)?;
        within(self.gap, 1..=shape.size() - 1)
    }

    fn demand(&self, demands: &mut Demands) {
        for pair in self.cells.windows(2).filter(|pair| pair[0] != pair[1]) {
            demands.add(Demand::Pair([pair[0], pair[1]], Relation::GapOfAtLeast(self.gap)));
        }
    }
}
