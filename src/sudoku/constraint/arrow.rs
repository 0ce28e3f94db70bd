//! Arrows: the digits along a line add up to the number in its circle.

use serde::{Deserialize, Serialize};

use super::RuleKind;
use super::demand::{Demand, Demands, LONGEST_LINE, Meaning, Term, counted, distinct};
use crate::sudoku::{Cell, Fault, Shape};

/// No line on the largest board adds up to a longer number.
const LONGEST_PILL: usize = 5;
/// With its pill, that is as many cells as a check can have.
const LONGEST_ARROW: usize = 59;

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Arrow {
    /// One cell, or a pill whose cells are read in this order as one number.
    pub circle: Vec<Cell>,
    /// Each begins on a cell of the circle, which is not added, and makes the total by itself.
    pub lines: Vec<Vec<Cell>>,
}

impl Meaning for Arrow {
    fn kind(&self) -> RuleKind {
        RuleKind::Arrow
    }

    fn cells(&self, _shape: &Shape) -> Vec<Cell> {
        self.circle.iter().chain(self.lines.iter().flatten()).copied().collect()
    }

    fn validate(&self, _shape: &Shape) -> Result<(), Fault> {
        distinct(&self.circle, LONGEST_PILL)?;
        counted(&self.lines.concat(), LONGEST_LINE)?;
        self.lines.iter().try_for_each(|line| match line[..] {
            [] | [_] => Err(Fault::TooFewCells),
            [start, ..] if !self.circle.contains(&start) => Err(Fault::Detached),
            _ => counted(line, LONGEST_ARROW),
        })
    }

    fn demand(&self, demands: &mut Demands) {
        for line in &self.lines {
            let places = self.circle.iter().rev().zip(0..);
            let number = places.map(|(&cell, place)| Term { cell, weight: -10_i32.pow(place) });
            let added = line[1..].iter().map(|&cell| Term { cell, weight: 1 });
            demands.add(Demand::Sum { terms: number.chain(added).collect(), total: 0 });
        }
    }
}
