//! Which candidates of some cells can take part in making their total.
//!
//! Cells that must differ hold one of the total's combinations. A combination fits if each cell can
//! be matched with a digit of its own, which augmenting paths decide quickly for any number of
//! cells. Cells that may repeat a digit are few, and every way to fill them is tried.

use std::sync::LazyLock;

use crate::sudoku::constraint::combinations;
use crate::sudoku::logic::Candidate;
use crate::sudoku::logic::cells::Cells;
use crate::sudoku::logic::slate::Slate;
use crate::sudoku::{Cell, Digit, DigitSet, MAX_SIZE};

/// A total with more combinations than this, on a large board, says too little to be worth the time.
const MOST_COMBINATIONS: usize = 150;
/// The combinations of the digits up to this one are asked for so often that they are kept.
const TABLED_DIGITS: usize = 9;

/// The sets of `count` digits from `among` that make `sum`, unless there are too many.
pub fn few_combinations(count: usize, sum: u16, among: DigitSet) -> Option<Vec<DigitSet>> {
    static TABLE: LazyLock<Vec<Vec<Vec<DigitSet>>>> = LazyLock::new(|| {
        let digits = DigitSet::up_to(TABLED_DIGITS);
        let by_sum = |count| {
            (0..=digits.sum()).map(|sum| combinations(count, sum, digits).collect()).collect()
        };
        (0..=TABLED_DIGITS).map(by_sum).collect()
    });
    if among.is_subset(DigitSet::up_to(TABLED_DIGITS)) {
        let tabled = TABLE.get(count)?.get(usize::from(sum))?;
        return Some(tabled.iter().copied().filter(|digits| digits.is_subset(among)).collect());
    }
    let found: Vec<_> =
        combinations(count, sum.into(), among).take(MOST_COMBINATIONS + 1).collect();
    if found.len() > MOST_COMBINATIONS { None } else { Some(found) }
}

/// The combinations that the candidates of these cells, which must all differ, can make.
pub fn fitting<const W: usize>(
    slate: &Slate<W>,
    cells: Cells<W>,
    sum: u16,
) -> Option<Vec<DigitSet>> {
    let options = options_of(slate, cells);
    let mut found = few_combinations(options.len(), sum, slate.options_in(cells))?;
    found.retain(|&digits| can_hold(&options, digits));
    Some(found)
}

/// Whether cells with these options can take these digits, one each.
pub fn can_hold(options: &[DigitSet], digits: DigitSet) -> bool {
    Matching::of(options, digits).is_some()
}

fn options_of<const W: usize>(slate: &Slate<W>, cells: Cells<W>) -> Vec<DigitSet> {
    cells.iter().map(|cell| slate.options(cell)).collect()
}

/// The candidates that have no place in any of these combinations.
pub fn outside<const W: usize>(
    slate: &Slate<W>,
    cells: Cells<W>,
    combinations: &[DigitSet],
) -> Vec<Candidate> {
    let options = options_of(slate, cells);
    let mut unused = options.clone();
    let mut forced = options.clone();
    for &digits in combinations {
        for place in 0..options.len() {
            for digit in (unused[place] & digits).iter() {
                forced[place] = DigitSet::only(digit);
                let Some(matching) = Matching::of(&forced, digits) else { continue };
                for digit in digits.iter() {
                    unused[matching.owner(digit)].remove(digit);
                }
            }
            forced[place] = options[place];
        }
    }
    candidates(cells, &unused)
}

fn candidates<const W: usize>(cells: Cells<W>, digits: &[DigitSet]) -> Vec<Candidate> {
    let each = cells.iter().zip(digits);
    each.flat_map(|(cell, set)| set.iter().map(move |digit| Candidate { cell, digit })).collect()
}

/// A different digit for each of some cells, which are known by their places in `options`.
struct Matching<'a> {
    options: &'a [DigitSet],
    free: DigitSet,
    owners: [u8; MAX_SIZE],
}

impl<'a> Matching<'a> {
    fn of(options: &'a [DigitSet], digits: DigitSet) -> Option<Self> {
        let mut matching = Self { options, free: digits, owners: [0; MAX_SIZE] };
        for place in 0..options.len() {
            if !matching.seat(place, &mut { digits }) {
                return None;
            }
        }
        Some(matching)
    }

    fn owner(&self, digit: Digit) -> usize {
        self.owners[digit.index()].into()
    }

    /// Finds a cell a digit: a free one, or else one whose owner can find another.
    fn seat(&mut self, place: usize, untried: &mut DigitSet) -> bool {
        if let Some(digit) = (self.options[place] & self.free).first() {
            self.free.remove(digit);
            self.owners[digit.index()] = place as u8;
            return true;
        }
        while let Some(digit) = (self.options[place] & *untried).first() {
            untried.remove(digit);
            if self.seat(self.owner(digit), untried) {
                self.owners[digit.index()] = place as u8;
                return true;
            }
        }
        false
    }
}

/// The candidates that are in no way of making `sum`, where only peers must differ.
pub fn unfillable<const W: usize>(slate: &Slate<W>, cells: Cells<W>, sum: u16) -> Vec<Candidate> {
    let mut filling = Filling {
        slate,
        cells: cells.iter().collect(),
        digits: Vec::new(),
        unused: options_of(slate, cells),
    };
    filling.extend(sum);
    candidates(cells, &filling.unused)
}

struct Filling<'a, const W: usize> {
    slate: &'a Slate<W>,
    cells: Vec<Cell>,
    /// The digits of the first cells.
    digits: Vec<Digit>,
    unused: Vec<DigitSet>,
}

impl<const W: usize> Filling<'_, W> {
    fn extend(&mut self, left: u16) {
        let Some(&cell) = self.cells.get(self.digits.len()) else {
            for (unused, &digit) in self.unused.iter_mut().zip(&self.digits) {
                unused.remove(digit);
            }
            return;
        };
        let mut options = self.slate.options(cell);
        if self.digits.len() + 1 == self.cells.len() {
            let last = u8::try_from(left).ok().and_then(Digit::new);
            options &= last.map_or(DigitSet::EMPTY, DigitSet::only);
        }
        for (&earlier, &digit) in self.cells.iter().zip(&self.digits) {
            if self.slate.peers(cell).contains(earlier) {
                options.remove(digit);
            }
        }
        for digit in options.iter() {
            let Some(left) = left.checked_sub(digit.get().into()) else { break };
            self.digits.push(digit);
            self.extend(left);
            self.digits.pop();
        }
    }
}
