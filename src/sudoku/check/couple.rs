//! The last two open cells of a sum. A plain sum or difference takes only a shift of their bits.

use super::mask::{self, Mask};
use crate::sudoku::MAX_SIZE;

pub struct Couple {
    pub options: [Mask; 2],
    pub weights: [i32; 2],
    pub must_differ: bool,
}

/// How a couple can make a total.
pub struct Ways {
    /// The digits that each cell has in some way.
    pub kept: [Mask; 2],
    /// Digits that every way uses.
    pub needed: Mask,
}

impl Couple {
    #[inline]
    pub fn ways(&self, total: i32) -> Ways {
        match self.weights {
            [sign @ 1, 1] | [sign @ -1, -1] => self.adding_up_to(total * sign),
            [sign @ 1, -1] | [sign @ -1, 1] if total != 0 => self.differing_by(total * sign),
            _ => self.by_trial(total),
        }
    }

    #[inline]
    fn adding_up_to(&self, sum: i32) -> Ways {
        // Reversed and shifted, a mask has for each digit the sum less that digit.
        let opposite =
            |mask: Mask| (u64::from(mask.reverse_bits()) << 31 >> (64 - sum).clamp(0, 63)) as Mask;
        let half = if self.must_differ { digit_worth(sum, 2) } else { 0 };
        let first = self.options[0] & opposite(self.options[1]) & !half;
        let kept = [first, opposite(first)];
        let used = mask::union(&kept);
        Ways { kept, needed: if mask::has_at_most_two(used) { used } else { 0 } }
    }

    /// The first cell is greater by `gap`, which may be negative.
    #[inline]
    fn differing_by(&self, gap: i32) -> Ways {
        let raised =
            |mask: Mask, by: i32| (u64::from(mask) << 32 >> (32 - by).clamp(0, 63)) as Mask;
        let first = self.options[0] & raised(self.options[1], gap);
        let kept = [first, raised(first, -gap)];
        Ways { kept, needed: if mask::has_at_most_two(first) { kept[0] & kept[1] } else { 0 } }
    }

    fn by_trial(&self, total: i32) -> Ways {
        let mut ways = Ways { kept: [0; 2], needed: Mask::MAX };
        for digit in mask::ones(self.options[0]) {
            let own = 1 << digit;
            let rest = total - self.weights[0] * (digit as i32 + 1);
            let partner = self.options[1] & digit_worth(rest, self.weights[1]);
            if partner != 0 && !(self.must_differ && partner == own) {
                ways.kept[0] |= own;
                ways.kept[1] |= partner;
                ways.needed &= own | partner;
            }
        }
        ways
    }
}

/// The digit that is worth this much at this weight, if there is one.
#[inline]
pub fn digit_worth(worth: i32, weight: i32) -> Mask {
    let value = match weight {
        1 | -1 => worth * weight,
        _ if worth % weight == 0 => worth / weight,
        _ => 0,
    };
    if (1..=MAX_SIZE as i32).contains(&value) { 1 << (value - 1) } else { 0 }
}
