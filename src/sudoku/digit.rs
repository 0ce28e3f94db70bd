//! The values that a cell can hold, and sets of them.

use std::fmt;
use std::num::NonZeroU8;
use std::ops::{BitAnd, BitOr, Sub};

use serde::{Deserialize, Serialize};

use super::bit_set::set_traits;

/// The largest size of board, and so the largest digit.
pub const MAX_SIZE: usize = 25;

/// A value from 1 to 25. `Option<Digit>` is one byte.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Digit(NonZeroU8);

impl Digit {
    /// The digit with this value, if it is from 1 to 25.
    pub const fn new(value: u8) -> Option<Self> {
        Self::up_to(MAX_SIZE, value)
    }

    /// The digit with this value, if it is from 1 to 9.
    pub const fn classic(value: u8) -> Option<Self> {
        Self::up_to(9, value)
    }

    /// The digit with this value, if a board of this size has it.
    pub const fn up_to(size: usize, value: u8) -> Option<Self> {
        match NonZeroU8::new(value) {
            Some(digit) if value as usize <= size && value as usize <= MAX_SIZE => {
                Some(Self(digit))
            }
            _ => None,
        }
    }

    /// The digit one above `index`, which must be below 25.
    pub const fn from_index(index: usize) -> Self {
        assert!(index < MAX_SIZE);
        Self(NonZeroU8::MIN.saturating_add(index as u8))
    }

    pub const fn get(self) -> u8 {
        self.0.get()
    }

    /// One less than its value.
    pub const fn index(self) -> usize {
        self.0.get() as usize - 1
    }
}

impl fmt::Display for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl TryFrom<u8> for Digit {
    type Error = &'static str;

    fn try_from(value: u8) -> Result<Self, Self::Error> {
        Self::new(value).ok_or("a digit is from 1 to 25")
    }
}

impl From<Digit> for u8 {
    fn from(digit: Digit) -> Self {
        digit.get()
    }
}

/// A set of digits: a cell's candidates or notes.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct DigitSet(u32);

impl DigitSet {
    pub const EMPTY: Self = Self(0);

    /// The digits from 1 to `last`, which must be at most 25.
    pub const fn up_to(last: usize) -> Self {
        Self((1 << last) - 1)
    }

    pub const fn only(digit: Digit) -> Self {
        Self(1 << digit.index())
    }

    /// Bit `n` stands for the digit whose index is `n`. Bits for digits above 25 are dropped.
    pub const fn from_bits(bits: u32) -> Self {
        Self(bits & Self::up_to(MAX_SIZE).0)
    }

    pub const fn bits(self) -> u32 {
        self.0
    }

    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub const fn contains(self, digit: Digit) -> bool {
        self.intersects(Self::only(digit))
    }

    pub const fn intersects(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub const fn is_subset(self, other: Self) -> bool {
        self.0 & !other.0 == 0
    }

    pub const fn insert(&mut self, digit: Digit) {
        self.0 |= Self::only(digit).0;
    }

    pub const fn remove(&mut self, digit: Digit) {
        self.0 &= !Self::only(digit).0;
    }

    /// The lowest member.
    pub const fn first(self) -> Option<Digit> {
        if self.0 == 0 { None } else { Some(Digit::from_index(self.0.trailing_zeros() as usize)) }
    }

    /// The highest member.
    pub const fn last(self) -> Option<Digit> {
        if self.0 == 0 { None } else { Some(Digit::from_index(self.0.ilog2() as usize)) }
    }

    /// The member, if there is exactly one.
    pub const fn single(self) -> Option<Digit> {
        if self.0.is_power_of_two() { self.first() } else { None }
    }

    /// The members' total.
    pub fn sum(self) -> usize {
        self.iter().map(|digit| usize::from(digit.get())).sum()
    }

    /// The members, lowest first.
    pub fn iter(mut self) -> impl Iterator<Item = Digit> + Clone {
        std::iter::from_fn(move || {
            let digit = self.first()?;
            self.0 &= self.0 - 1;
            Some(digit)
        })
    }
}

impl BitOr for DigitSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for DigitSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for DigitSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

set_traits!(DigitSet, Digit);
