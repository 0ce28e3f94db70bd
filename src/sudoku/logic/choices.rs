//! The search that subsets, fish and wings share: a few sets with few members between them.
//!
//! It adds one set at a time, and abandons a choice as soon as its union is too large, which on a
//! real board is nearly always at the first or second set.

use super::deduction::{Flow, GO_ON};

/// Some of the sets on offer.
#[derive(Clone, Copy)]
pub struct Choice {
    /// Bit `n` stands for set `n`.
    pub chosen: u32,
    pub union: u32,
}

/// Visits each choice of `size` sets, none empty, that together have at most `most` members.
pub fn tight_choices(
    sets: &[u32],
    size: usize,
    most: usize,
    visit: &mut dyn FnMut(Choice) -> Flow,
) -> Flow {
    extend(Choice { chosen: 0, union: 0 }, sets, size, most, visit)
}

fn extend(
    so_far: Choice,
    sets: &[u32],
    left: usize,
    most: usize,
    visit: &mut dyn FnMut(Choice) -> Flow,
) -> Flow {
    if left == 0 {
        return visit(so_far);
    }
    // The sets that are still to be chosen must come before this one.
    for (index, &set) in sets.iter().enumerate().skip(left - 1) {
        let union = so_far.union | set;
        if set != 0 && union.count_ones() as usize <= most {
            let choice = Choice { chosen: so_far.chosen | 1 << index, union };
            extend(choice, &sets[..index], left - 1, most, visit)?;
        }
    }
    GO_ON
}

/// The items whose places in their order are the bits of `chosen`.
pub fn picked<T>(items: impl Iterator<Item = T>, chosen: u32) -> impl Iterator<Item = T> {
    items.enumerate().filter(move |(place, _)| chosen >> place & 1 == 1).map(|(_, item)| item)
}
