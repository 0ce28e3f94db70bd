//! Cells that differ and hold, between them, one of a list of sets of digits: a cage's
//! combinations, or a renban line's runs.

use std::ops::RangeInclusive;
use std::sync::LazyLock;

use super::Needs;
use super::mask::{self, Mask};
use crate::sudoku::{DigitSet, MAX_SIZE};

/// Every set of the first few digits, sorted by its count and then by its sum.
struct Table {
    sets: Vec<Mask>,
    /// Where the sets of each count and sum begin.
    starts: Vec<usize>,
    /// One more than the largest sum.
    sums: usize,
}

impl Table {
    fn new(digits: usize) -> Self {
        let sums = DigitSet::up_to(digits).sum() + 1;
        let mut buckets = vec![Vec::new(); (digits + 1) * sums];
        for set in (0..1 << digits).map(DigitSet::from_bits) {
            buckets[set.len() * sums + set.sum()].push(set.bits());
        }
        let mut starts = vec![0];
        for bucket in &buckets {
            starts.push(starts[starts.len() - 1] + bucket.len());
        }
        Self { sets: buckets.concat(), starts, sums }
    }

    fn get(&self, count: usize, sums: RangeInclusive<i32>) -> &[Mask] {
        let start = |sum: i32| {
            let bucket = count * self.sums + sum.clamp(0, self.sums as i32) as usize;
            self.starts.get(bucket).copied().unwrap_or(self.sets.len())
        };
        self.sets.get(start(*sums.start())..start(*sums.end() + 1)).unwrap_or_default()
    }
}

/// A list that has every set of `count` digits from `among` with one of these sums, and others.
/// With digits above 16 there are too many to list.
#[inline]
pub fn with_sum(count: usize, sums: RangeInclusive<i32>, among: Mask) -> Option<&'static [Mask]> {
    static SMALL: LazyLock<Table> = LazyLock::new(|| Table::new(9));
    static LARGE: LazyLock<Table> = LazyLock::new(|| Table::new(16));
    match mask::most(among) {
        ..=9 => Some(SMALL.get(count, sums)),
        10..=16 => Some(LARGE.get(count, sums)),
        _ => None,
    }
}

/// Keeps the options that some of the `choices` can use, and returns the digits that all of those
/// have. Each choice has as many digits as there are cells.
#[inline]
pub fn keep_fitting(options: &mut [Mask], choices: impl Iterator<Item = Mask>) -> Option<Mask> {
    let union = mask::union(options);
    let mut kept = [0; MAX_SIZE];
    let mut needed = Mask::MAX;
    for choice in choices.filter(|choice| choice & !union == 0) {
        if add_fit(options, choice, &mut kept) {
            needed &= choice;
        }
    }
    for (option, kept) in options.iter_mut().zip(kept) {
        *option = kept;
    }
    if needed == Mask::MAX { None } else { Some(needed) }
}

/// Adds to `kept` what each cell could hold if the cells held this choice, as far as one look for
/// naked and hidden singles tells. False if they could not.
#[inline]
pub fn add_fit(options: &[Mask], choice: Mask, kept: &mut [Mask]) -> bool {
    let mut once = 0;
    let mut twice = 0;
    let mut naked = 0;
    let mut is_broken = false;
    for option in options {
        let option = option & choice;
        let single = mask::if_single(option);
        is_broken |= (option == 0) | (naked & single != 0);
        naked |= single;
        twice |= once & option;
        once |= option;
    }
    if is_broken || once != choice {
        return false;
    }
    for (option, kept) in options.iter().zip(kept) {
        let option = option & choice;
        let hidden = option & !twice;
        let spare = if mask::is_single(option) { option } else { option & !naked };
        *kept |= if hidden != 0 { hidden } else { spare };
    }
    true
}

/// The cells hold consecutive digits.
pub fn run(options: &mut [Mask], needs: &mut Needs) -> Option<()> {
    let count = options.len() as i32;
    let union = mask::union(options);
    let runs =
        (mask::least(union) - 1..=mask::most(union) - count).map(|low| mask::up_to(count) << low);
    let needed = keep_fitting(options, runs)?;
    needs.add((1 << count) - 1, needed & !mask::placed(options));
    Some(())
}
