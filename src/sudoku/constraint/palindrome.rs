//! Palindromes: lines that read the same from both ends.

use serde::{Deserialize, Serialize};

use super::RuleKind;
use super::demand::{Demand, Demands, LONGEST_LINE, Meaning, Relation, counted};
use crate::sudoku::{Cell, Fault, Shape};

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Palindrome {
    pub cells: Vec<Cell>,
}

impl Meaning for Palindrome {
    fn kind(&self) -> RuleKind {
        RuleKind::Palindrome
    }

    fn cells(&self, _shape: &Shape) -> Vec<Cell> {
        self.cells.clone()
    }

    fn validate(&self, _shape: &Shape) -> Result<(), Fault> {
        counted(&self.cells, LONGEST_LINE)
    }

    fn demand(&self, demands: &mut Demands) {
        let mirrored = self.cells.iter().zip(self.cells.iter().rev());
        for (&one, &other) in mirrored.filter(|(one, other)| one < other) {
            demands.add(Demand::Pair([one, other], Relation::Gap(0)));
        }
    }
}
