//! Sets of cells or of houses by their numbers, no wider than a size of board needs.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

/// Holds the numbers below `128 * W`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Bits<const W: usize>([u128; W]);

impl<const W: usize> Bits<W> {
    pub const EMPTY: Self = Self([0; W]);
    pub const CAPACITY: usize = 128 * W;

    #[inline]
    pub fn only(number: usize) -> Self {
        let mut bits = Self::EMPTY;
        bits.0[number / 128 % W] = 1 << (number % 128);
        bits
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    #[inline]
    pub fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    #[inline]
    pub fn has_at_most_two(mut self) -> bool {
        self.pop();
        self.pop();
        self.is_empty()
    }

    /// Takes out the lowest number.
    #[inline]
    pub fn pop(&mut self) -> Option<usize> {
        let (index, word) = self.0.iter_mut().enumerate().find(|(_, word)| **word != 0)?;
        let number = index * 128 + word.trailing_zeros() as usize;
        *word &= *word - 1;
        Some(number)
    }

    #[inline]
    pub fn iter(mut self) -> impl Iterator<Item = usize> + Clone {
        std::iter::from_fn(move || self.pop())
    }
}

impl<const W: usize> FromIterator<usize> for Bits<W> {
    fn from_iter<I: IntoIterator<Item = usize>>(numbers: I) -> Self {
        numbers.into_iter().fold(Self::EMPTY, |bits, number| bits | Self::only(number))
    }
}

macro_rules! operator {
    ($op:ident, $apply:ident, $op_assign:ident, $assign:ident, $combine:expr) => {
        impl<const W: usize> $op for Bits<W> {
            type Output = Self;

            #[inline]
            fn $apply(self, other: Self) -> Self {
                let combine: fn(u128, u128) -> u128 = $combine;
                Self(std::array::from_fn(|word| combine(self.0[word], other.0[word])))
            }
        }

        impl<const W: usize> $op_assign for Bits<W> {
            #[inline]
            fn $assign(&mut self, other: Self) {
                *self = self.$apply(other);
            }
        }
    };
}

operator!(BitOr, bitor, BitOrAssign, bitor_assign, |ours, theirs| ours | theirs);
operator!(BitAnd, bitand, BitAndAssign, bitand_assign, |ours, theirs| ours & theirs);
operator!(Sub, sub, SubAssign, sub_assign, |ours, theirs| ours & !theirs);
