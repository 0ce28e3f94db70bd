//! The least and the greatest sum of cells that must differ.

use std::ops::RangeInclusive;

use super::mask::{self, Mask};

/// What the open cells of a group can add up to.
#[derive(Clone, Copy, Default)]
pub struct Reach {
    pub union: Mask,
    /// The digits that make the least sum, and the greatest, if there are several cells.
    lowest: Mask,
    highest: Mask,
    pub least: i32,
    pub most: i32,
}

/// How far a group's sum may lie above its least, and below its greatest.
#[derive(Clone, Copy)]
pub struct Slack {
    pub up: i32,
    pub down: i32,
}

impl Reach {
    /// Each cell takes the first digit that is still free, from its own lowest up, like cars that
    /// park along a street. The order in which they come makes no difference to the sum.
    #[inline]
    pub fn of(options: &[Mask], parts: u64) -> Option<Self> {
        if parts.is_power_of_two() {
            let union = options[parts.trailing_zeros() as usize];
            return Some(Self {
                union,
                least: mask::least(union),
                most: mask::most(union),
                ..Self::default()
            });
        }
        let union = mask::ones(parts).fold(0, |all, part| all | options[part]);
        let mut reach = Self { union, ..Self::default() };
        for option in mask::ones(parts).map(|part| options[part]) {
            let upward = union & !reach.lowest & (option | option.wrapping_neg());
            let downward = union & !reach.highest & mask::up_to(mask::most(option));
            if upward == 0 || downward == 0 {
                return None;
            }
            reach.lowest |= mask::lowest(upward);
            reach.highest |= 1 << (mask::most(downward) - 1);
            reach.least += mask::least(upward);
            reach.most += mask::most(downward);
        }
        Some(reach)
    }

    /// Whether so little slack can rule out any digit.
    #[inline]
    pub fn is_pinched(&self, slack: Slack) -> bool {
        slack.up.min(slack.down) < mask::most(self.union) - mask::least(self.union)
    }

    /// The sums that the slack allows.
    #[inline]
    pub fn sums(&self, slack: Slack) -> RangeInclusive<i32> {
        self.least.max(self.most - slack.down)..=self.most.min(self.least + slack.up)
    }

    /// A cell that leaves its place frees at best the far end of the unbroken row of taken digits
    /// in which it stood, so it can go only the slack beyond that.
    #[inline]
    pub fn limit(&self, options: &mut [Mask], parts: u64, slack: Slack) -> Option<()> {
        for part in mask::ones(parts) {
            let option = options[part];
            let free_above = self.union & !self.lowest & (option | option.wrapping_neg());
            let top = mask::most(self.lowest & mask::lowest(free_above).wrapping_sub(1));
            let free_below = self.union & !self.highest & mask::up_to(mask::most(option));
            let bottom = mask::least(self.highest & !mask::up_to(mask::most(free_below)));
            options[part] &= mask::up_to(top + slack.up) & !mask::up_to(bottom - slack.down - 1);
            if options[part] == 0 {
                return None;
            }
        }
        Some(())
    }
}
