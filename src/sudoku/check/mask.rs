//! A set of digits as a bare word, for the arithmetic that pruning does on its bits.

/// Bit `n` stands for the digit `n + 1`, as in a `DigitSet`.
pub type Mask = u32;

/// Whether it has at most one digit.
#[inline]
pub const fn is_single(mask: Mask) -> bool {
    mask & mask.wrapping_sub(1) == 0
}

#[inline]
pub const fn has_at_most_two(mask: Mask) -> bool {
    is_single(mask & mask.wrapping_sub(1))
}

/// The mask itself if it has one digit, and otherwise none.
#[inline]
pub const fn if_single(mask: Mask) -> Mask {
    if is_single(mask) { mask } else { 0 }
}

/// Only the lowest digit.
#[inline]
pub const fn lowest(mask: Mask) -> Mask {
    mask & mask.wrapping_neg()
}

/// The value of the lowest digit.
#[inline]
pub const fn least(mask: Mask) -> i32 {
    mask.trailing_zeros() as i32 + 1
}

/// The value of the highest digit, or 0.
#[inline]
pub const fn most(mask: Mask) -> i32 {
    (Mask::BITS - mask.leading_zeros()) as i32
}

/// The digits from 1 to `value`, which may be any number.
#[inline]
pub fn up_to(value: i32) -> Mask {
    (1 << value.clamp(0, 31)) - 1
}

#[inline]
pub fn union(masks: &[Mask]) -> Mask {
    masks.iter().fold(0, |all, mask| all | mask)
}

/// The digits of those masks that have only one.
#[inline]
pub fn placed(masks: &[Mask]) -> Mask {
    masks.iter().fold(0, |all, &mask| all | if_single(mask))
}

/// The places of a word's set bits, lowest first.
#[inline]
pub fn ones(bits: impl Into<u64>) -> impl Iterator<Item = usize> + Clone {
    let mut bits: u64 = bits.into();
    std::iter::from_fn(move || {
        if bits == 0 {
            return None;
        }
        let place = bits.trailing_zeros() as usize;
        bits &= bits - 1;
        Some(place)
    })
}
