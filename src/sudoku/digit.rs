//! The digits 1 to 9, and sets of them.

use std::fmt;
use std::num::NonZeroU8;

use serde::{Deserialize, Serialize};

use super::bit_set::bit_set;

/// A digit from 1 to 9. `Option<Digit>` is one byte.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Digit(NonZeroU8);

impl Digit {
    /// The digit with this value, if it is from 1 to 9.
    pub const fn new(value: u8) -> Option<Self> {
        match NonZeroU8::new(value) {
            Some(digit) if value <= 9 => Some(Self(digit)),
            _ => None,
        }
    }

    /// The digit one above `index`, which must be below 9.
    pub const fn from_index(index: usize) -> Self {
        assert!(index < 9);
        Self(NonZeroU8::MIN.saturating_add(index as u8))
    }

    pub const fn get(self) -> u8 {
        self.0.get()
    }

    /// From 0 to 8.
    pub const fn index(self) -> usize {
        self.0.get() as usize - 1
    }

    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..9).map(Self::from_index)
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
        Self::new(value).ok_or("a digit is from 1 to 9")
    }
}

impl From<Digit> for u8 {
    fn from(digit: Digit) -> Self {
        digit.get()
    }
}

bit_set!(
    /// A set of digits: a cell's candidates or notes.
    DigitSet, Digit, u16, 9
);
