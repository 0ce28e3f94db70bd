//! Pruning: striking out the candidates that one demand rules out.
//!
//! A check sees only its own cells' candidates, in its own order, so the same code serves the
//! solver, the hints and the search for broken rules. It never strikes a digit that some way of
//! meeting the demand uses, and when every cell has one digit it fails unless the demand is met.

mod choices;
mod couple;
pub mod mask;
mod pair;
mod reach;
mod sandwich;
mod sum;

use super::constraint::Demand;
use super::{Cell, CellSet, PerCell};
use mask::Mask;
use pair::Pair;
use sandwich::Sandwich;
use sum::Sum;

/// The cells of a check are told apart by the bits of one word.
pub const MOST_CELLS: usize = 64;

#[derive(Clone)]
pub struct Check {
    pub cells: Vec<Cell>,
    test: Test,
}

#[derive(Clone)]
enum Test {
    Differ,
    Among(Mask),
    Pair(Pair),
    Rising,
    Sum(Sum),
    Run,
    Sandwich(Sandwich),
    /// The first half of the cells holds the same digits as the second.
    Same,
}

/// Digits that some of a check's cells must hold between them.
#[derive(Clone, Copy)]
pub struct Need {
    /// Bit `n` stands for the check's cell `n`.
    pub among: u64,
    pub digits: Mask,
}

/// What a check finds beside the candidates that it strikes.
#[derive(Default)]
pub struct Needs(pub Vec<Need>);

impl Needs {
    #[inline]
    fn add(&mut self, among: u64, digits: Mask) {
        if digits != 0 {
            self.0.push(Need { among, digits });
        }
    }
}

impl Check {
    /// Knowing which cells are `peers` makes for sharper pruning.
    pub fn new(demand: &Demand, peers: &PerCell<CellSet>) -> Self {
        let size = peers.size();
        let (cells, test) = match demand {
            Demand::House(_, cells) | Demand::Differ(cells) => (cells.clone(), Test::Differ),
            Demand::Among(cell, digits) => (vec![*cell], Test::Among(digits.bits())),
            Demand::Pair(cells, relation) => {
                (cells.to_vec(), Test::Pair(Pair::new(*cells, *relation, peers)))
            }
            Demand::Rising(cells) => (cells.clone(), Test::Rising),
            Demand::Sum { terms, total } => {
                let (cells, sum) = Sum::new(terms, *total, peers);
                (cells, Test::Sum(sum))
            }
            Demand::Run(cells) => (cells.clone(), Test::Run),
            Demand::Sandwich { cells, sum } => {
                (cells.clone(), Test::Sandwich(Sandwich::new(size, *sum)))
            }
        };
        Self { cells, test }
    }

    /// That two sets with as many cells hold the same digits.
    pub fn same(one: CellSet, other: CellSet) -> Self {
        Self { cells: one.iter().chain(other.iter()).collect(), test: Test::Same }
    }

    /// Narrows its cells' `options`, none of which is empty. `None` means that the demand cannot
    /// be met, and so does an option that is left empty.
    #[inline]
    pub fn prune(&self, options: &mut [Mask], needs: &mut Needs) -> Option<()> {
        match &self.test {
            Test::Differ => differ(options),
            Test::Among(digits) => options[0] &= digits,
            Test::Pair(pair) => pair.prune(options, needs),
            Test::Rising => rise(options)?,
            Test::Sum(sum) => sum.prune(options, needs)?,
            Test::Run => choices::run(options, needs)?,
            Test::Sandwich(sandwich) => sandwich.prune(options),
            Test::Same => same(options, needs),
        }
        Some(())
    }
}

fn differ(options: &mut [Mask]) {
    let mut placed = 0;
    let mut repeated = 0;
    for &option in options.iter().filter(|&&option| mask::is_single(option)) {
        repeated |= placed & option;
        placed |= option;
    }
    for option in options {
        *option &= if mask::is_single(*option) { !repeated } else { !placed };
    }
}

fn rise(options: &mut [Mask]) -> Option<()> {
    let mut above = Mask::MAX;
    for option in options.iter_mut() {
        *option &= above;
        above = *option ^ option.wrapping_neg();
    }
    let mut below = Mask::MAX;
    for option in options.iter_mut().rev() {
        *option &= below;
        below = (1 << option.checked_ilog2()?) - 1;
    }
    Some(())
}

fn same(options: &mut [Mask], needs: &mut Needs) {
    let half = options.len() / 2;
    let (first, second) = options.split_at(half);
    let shared = mask::union(first) & mask::union(second);
    let first_half = (1 << half) - 1;
    let [in_first, in_second] = [first, second].map(mask::placed);
    needs.add(first_half, in_second & !in_first);
    needs.add(first_half << half, in_first & !in_second);
    options.iter_mut().for_each(|option| *option &= shared);
}
