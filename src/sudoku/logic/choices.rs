//! The search that subsets, fish and wings share: a few sets with few members between them.
//!
//! It adds one set at a time, and abandons a choice as soon as its union is too large, which on a
//! real board is nearly always at the first or second set.

use super::deduction::{Flow, GO_ON};

/// Some of the sets on offer.
#[derive(Clone, Copy)]
pub struct Choice {
    /// Bit `n` stands for set `n`.
    pub chosen: u16,
    pub union: u128,
}

/// Visits each choice of `size` sets, none empty, that together have at most `most` members.
pub fn tight_choices(
    sets: &[u128; 9],
    size: usize,
    most: usize,
    visit: &mut dyn FnMut(Choice) -> Flow,
) -> Flow {
    extend(Choice { chosen: 0, union: 0 }, sets, size, most, visit)
}

fn extend(
    so_far: Choice,
    sets: &[u128],
    left: usize,
    most: usize,
    visit: &mut dyn FnMut(Choice) -> Flow,
) -> Flow {
    if left == 0 {
        return visit(so_far);
    }
    for (index, &set) in sets.iter().enumerate() {
        let union = so_far.union | set;
        if set != 0 && union.count_ones() as usize <= most {
            let choice = Choice { chosen: so_far.chosen | 1 << index, union };
            extend(choice, &sets[..index], left - 1, most, visit)?;
        }
    }
    GO_ON
}
