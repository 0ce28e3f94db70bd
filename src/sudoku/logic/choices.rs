//! The search that subsets, fish and wings share: a few sets with few members between them.
//!
//! It adds one set at a time, and abandons a choice as soon as its union is too large, which on a
//! real board is nearly always at the first or second set.

use std::num::NonZeroU32;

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
    let offered = sets.iter().rev().fold(0, |bits, &set| bits << 1 | u32::from(set != 0));
    Search { sets, most, visit }.extend(Choice { chosen: 0, union: 0 }, offered, size)
}

struct Search<'a> {
    sets: &'a [u32],
    most: usize,
    visit: &'a mut dyn FnMut(Choice) -> Flow,
}

impl Search<'_> {
    /// Adds `left` more of the `offered` sets, the last of them first.
    fn extend(&mut self, so_far: Choice, offered: u32, left: usize) -> Flow {
        if left == 0 {
            return (self.visit)(so_far);
        }
        let mut fitting = 0;
        for index in bits(offered) {
            let members = (so_far.union | self.sets[index]).count_ones() as usize;
            fitting |= u32::from(members <= self.most) << index;
        }
        for index in bits(fitting).skip(left - 1) {
            let chosen = so_far.chosen | 1 << index;
            let union = so_far.union | self.sets[index];
            let earlier = fitting & ((1 << index) - 1);
            self.extend(Choice { chosen, union }, earlier, left - 1)?;
        }
        GO_ON
    }
}

/// The numbers of the set bits, lowest first.
fn bits(mut set: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = NonZeroU32::new(set)?.trailing_zeros();
        set &= set - 1;
        Some(lowest as usize)
    })
}

/// The items whose places in their order are the bits of `chosen`.
pub fn picked<T>(items: impl Iterator<Item = T>, chosen: u32) -> impl Iterator<Item = T> {
    items.enumerate().filter(move |(place, _)| chosen >> place & 1 == 1).map(|(_, item)| item)
}
