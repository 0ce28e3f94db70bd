//! Killer cages: digits that differ, and may have a given sum.

use serde::{Deserialize, Serialize};

use super::RuleKind;
use super::demand::{Demand, Demands, Meaning, distinct, within};
use crate::sudoku::{Cell, DigitSet, Fault, Shape};

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Cage {
    pub cells: Vec<Cell>,
    pub sum: Option<u16>,
}

impl Meaning for Cage {
    fn kind(&self) -> RuleKind {
        RuleKind::Killer
    }

    fn cells(&self, _shape: &Shape) -> Vec<Cell> {
        self.cells.clone()
    }

    fn validate(&self, shape: &Shape) -> Result<(), Fault> {
        distinct(&self.cells, shape.size())?;
        let Some(sum) = self.sum else { return Ok(()) };
        let count = self.cells.len();
        let least = DigitSet::up_to(count).sum();
        within(sum, least..=least + count * (shape.size() - count))
    }

    fn demand(&self, demands: &mut Demands) {
        demands.add(Demand::Differ(self.cells.clone()));
        if let Some(sum) = self.sum {
            demands.add_sum(&self.cells, sum);
        }
    }
}

/// Every set of `count` digits from `among` that adds up to `sum`, in the order in which a player
/// lists them: 189, 279, 369, 378 and so on.
pub fn combinations(count: usize, sum: usize, among: DigitSet) -> impl Iterator<Item = DigitSet> {
    let mut pending = vec![Partial { chosen: DigitSet::EMPTY, among, count, sum }];
    std::iter::from_fn(move || {
        while let Some(partial) = pending.pop() {
            if partial.count == 0 && partial.sum == 0 {
                return Some(partial.chosen);
            }
            pending.extend(partial.split().into_iter().flatten());
        }
        None
    })
}

/// Some digits of a combination, which needs `count` more from `among` that add up to `sum`.
#[derive(Clone, Copy)]
struct Partial {
    chosen: DigitSet,
    among: DigitSet,
    count: usize,
    sum: usize,
}

impl Partial {
    /// The ways on, without the lowest digit on offer and with it, if the sum is still in reach.
    fn split(self) -> Option<[Self; 2]> {
        let spare = self.among.len().checked_sub(self.count)?;
        let least = self.among.iter().take(self.count).collect::<DigitSet>().sum();
        let most = self.among.iter().skip(spare).collect::<DigitSet>().sum();
        if !(least..=most).contains(&self.sum) {
            return None;
        }
        let lowest = DigitSet::only(self.among.first()?);
        let without = Self { among: self.among - lowest, ..self };
        let with = Self {
            chosen: self.chosen | lowest,
            count: self.count - 1,
            sum: self.sum - lowest.sum(),
            ..without
        };
        Some([without, with])
    }
}
