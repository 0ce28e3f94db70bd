//! Pruning: striking out the candidates that a demand rules out.

use super::constraint::{Demand, Term, combinations};
use super::{Cell, Digit, DigitSet, PerCell};

pub type Options = PerCell<DigitSet>;

impl Demand {
    pub fn cells(&self) -> Vec<Cell> {
        match self {
            Self::House(_, cells)
            | Self::Differ(cells)
            | Self::Rising(cells)
            | Self::Run(cells)
            | Self::Sandwich { cells, .. } => cells.clone(),
            Self::Among(cell, _) => vec![*cell],
            Self::Pair(cells, _) => cells.to_vec(),
            Self::Sum { terms, .. } => terms.iter().map(|term| term.cell).collect(),
        }
    }

    /// `None` if it cannot be met.
    pub fn prune(&self, options: &mut Options) -> Option<()> {
        let size = options.size();
        match self {
            Self::House(_, cells) | Self::Differ(cells) => {
                for &cell in cells {
                    if let Some(digit) = options[cell].single() {
                        let others = cells.iter().filter(|&&other| other != cell);
                        others.for_each(|&other| options[other].remove(digit));
                    }
                }
            }
            Self::Among(cell, digits) => options[*cell] &= *digits,
            &Self::Pair([a, b], relation) => {
                for [one, other] in [[a, b], [b, a]] {
                    let theirs = options[other];
                    let fits =
                        |ours: &Digit| theirs.iter().any(|it| relation.holds(ours.get(), it.get()));
                    options[one] = options[one].iter().filter(fits).collect();
                }
            }
            Self::Rising(cells) => {
                for pair in cells.windows(2) {
                    let low = options[pair[0]].first()?;
                    options[pair[1]] -= DigitSet::up_to(low.get().into());
                }
                for pair in cells.windows(2).rev() {
                    let high = options[pair[1]].last()?;
                    options[pair[0]] &= DigitSet::up_to(high.index());
                }
            }
            Self::Sum { terms, total } => {
                let worth = |term: &Term, digit: Digit| term.weight * i32::from(digit.get());
                let mut ranges = Vec::new();
                for term in terms {
                    let worths = options[term.cell].iter().map(|digit| worth(term, digit));
                    ranges.push([worths.clone().min()?, worths.max()?]);
                }
                let least: i32 = ranges.iter().map(|range| range[0]).sum();
                let most: i32 = ranges.iter().map(|range| range[1]).sum();
                for (term, [low, high]) in terms.iter().zip(ranges) {
                    let room = total - most + high..=total - least + low;
                    let fitting =
                        options[term.cell].iter().filter(|&it| room.contains(&worth(term, it)));
                    options[term.cell] = fitting.collect();
                }
            }
            Self::Run(cells) => {
                let runs = (0..=size - cells.len())
                    .map(|low| DigitSet::up_to(low + cells.len()) - DigitSet::up_to(low));
                let fitting =
                    runs.filter(|&run| cells.iter().all(|&cell| options[cell].intersects(run)));
                let possible = fitting.fold(DigitSet::EMPTY, |all, run| all | run);
                cells.iter().for_each(|&cell| options[cell] &= possible);
            }
            Self::Sandwich { cells, sum } => {
                let fillings = DigitSet::up_to(size - 1) - DigitSet::up_to(1);
                let is_crust = |&at: &usize| !options[cells[at]].intersects(fillings);
                if let [from, to] = (0..size).filter(is_crust).collect::<Vec<_>>()[..] {
                    let inside = &cells[from + 1..to];
                    combinations(inside.len(), *sum, fillings).find(|&digits| {
                        inside.iter().all(|&cell| options[cell].intersects(digits))
                    })?;
                }
            }
        }
        self.cells().iter().all(|&cell| !options[cell].is_empty()).then_some(())
    }
}
