//! Random choices from a generator's raw output, which no new version of `rand` can change.

use rand::Rng;

/// A number from 0, below `limit`.
pub fn below(limit: usize, dice: &mut impl Rng) -> usize {
    (dice.next_u64() % limit as u64) as usize
}

/// Fisher-Yates.
pub fn shuffle<T>(items: &mut [T], dice: &mut impl Rng) {
    for last in (1..items.len()).rev() {
        items.swap(last, below(last + 1, dice));
    }
}

pub fn in_any_order<T>(items: impl Iterator<Item = T>, dice: &mut impl Rng) -> Vec<T> {
    let mut items: Vec<_> = items.collect();
    shuffle(&mut items, dice);
    items
}

pub fn any_of<T>(items: impl Iterator<Item = T>, dice: &mut impl Rng) -> Option<T> {
    let mut items: Vec<_> = items.collect();
    if items.is_empty() { None } else { Some(items.swap_remove(below(items.len(), dice))) }
}
