//! ALS-XZ. An almost locked set is some cells of a unit with one candidate to spare: take any digit
//! from it, and it holds all the rest. When two sets cannot both have a digit X, one of them holds all
//! its other digits, so any further digit Z that they share is in one or the other. With two such Xs,
//! each set goes without one, and both are locked.

use super::cells::Cells;
use super::deduction::{Flow, GO_ON, Sink};
use super::slate::{GroupShape, Slate};
use super::{Candidate, Deduction, Reason, Technique};
use crate::sudoku::{Digit, DigitSet};

/// Sets grow no larger than a 9×9 needs, nor once there are this many, since every two are compared.
const MOST_CELLS: usize = 7;
const ENOUGH_SETS: usize = 1500;

struct Set<const W: usize> {
    cells: Cells<W>,
    digits: DigitSet,
    /// For each digit, the cells that see all its places in the set.
    watchers: Vec<Cells<W>>,
}

/// The smallest pairs of sets come first.
pub fn find<const W: usize>(slate: &Slate<W>, sink: Sink) -> Flow {
    let sets = sets(slate);
    for cells in 2..=MOST_CELLS * 2 {
        for (place, one) in sets.iter().enumerate() {
            let fits = |other: &&Set<W>| one.cells.len() + other.cells.len() == cells;
            for other in sets[..place].iter().filter(fits) {
                if let Some(found) = linked(slate, [one, other]) {
                    sink(found)?;
                }
            }
        }
    }
    GO_ON
}

fn sets<const W: usize>(slate: &Slate<W>) -> Vec<Set<W>> {
    let mut sets: Vec<Set<W>> = Vec::new();
    for cells in 1..=MOST_CELLS {
        let shape = GroupShape { cells, digits: cells + 1, extra: DigitSet::EMPTY };
        for house in slate.houses() {
            let _ = slate.cell_groups(house.cells, shape, &mut |cells, digits| {
                if sets.len() < ENOUGH_SETS && sets.iter().all(|known| known.cells != cells) {
                    let watching = |digit| slate.seeing_all(cells & slate.places(digit));
                    let watchers = slate.digits().iter().map(watching).collect();
                    sets.push(Set { cells, digits, watchers });
                }
                GO_ON
            });
        }
    }
    sets
}

impl<const W: usize> Set<W> {
    fn watching(&self, digit: Digit) -> Cells<W> {
        self.watchers[digit.index()]
    }
}

fn linked<const W: usize>(slate: &Slate<W>, sets: [&Set<W>; 2]) -> Option<Deduction> {
    let [one, other] = sets;
    let shared = one.digits & other.digits;
    if shared.len() < 2 || one.cells.meets(other.cells) {
        return None;
    }
    let is_exclusive = |&x: &Digit| (other.cells & slate.places(x)).is_subset(one.watching(x));
    let exclusive: DigitSet = shared.iter().filter(is_exclusive).collect();
    let eliminations = match exclusive.len() {
        0 => return None,
        1 => seeing_both(slate, sets, shared - exclusive),
        _ => seeing_locked(slate, sets, exclusive),
    };
    if eliminations.is_empty() {
        return None;
    }
    let lost = eliminations.iter().map(|lost| lost.digit).collect();
    let reason = Reason::AlmostLocked {
        sets: sets.map(|set| (set.cells.into(), set.digits)),
        exclusive,
        lost,
    };
    Some(Deduction {
        pattern: slate.candidates(one.cells, one.digits),
        counterpart: slate.candidates(other.cells, other.digits),
        eliminations,
        ..Deduction::new(Technique::AlsXz, reason)
    })
}

/// The candidates for these digits that see all their places in both sets.
fn seeing_both<const W: usize>(
    slate: &Slate<W>,
    [one, other]: [&Set<W>; 2],
    digits: DigitSet,
) -> Vec<Candidate> {
    let losers = |digit| slate.candidates_for(digit, one.watching(digit) & other.watching(digit));
    digits.iter().flat_map(losers).collect()
}

/// What goes when both sets are locked, and have the `exclusive` digits between them.
fn seeing_locked<const W: usize>(
    slate: &Slate<W>,
    sets: [&Set<W>; 2],
    exclusive: DigitSet,
) -> Vec<Candidate> {
    let mut lost = seeing_both(slate, sets, exclusive);
    for set in sets {
        for digit in (set.digits - exclusive).iter() {
            lost.extend(slate.candidates_for(digit, set.watching(digit)));
        }
    }
    lost.sort();
    lost.dedup();
    lost
}
