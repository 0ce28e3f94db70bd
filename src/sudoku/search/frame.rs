//! One level of a backtracking search, with what the picture of its tree needs.

use crate::sudoku::{Cell, Digit, DigitSet};

/// A branch that has been searched in vain.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Fold {
    pub placements: u32,
    /// How many levels it went down.
    pub height: u8,
}

/// One level of the search: a cell, and the digits tried in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Frame {
    pub cell: Cell,
    /// The digits that break no rule here.
    pub legal: DigitSet,
    pub untried: DigitSet,
    /// The digits that were placed and taken back. `folds` holds what came of each.
    pub failed: DigitSet,
    pub folds: [Fold; 9],
    /// The digit that the class wants tried before the rest.
    pub(super) first: Option<Digit>,
    /// The step at which the cell's digit was placed, and the count of placements until then.
    pub(super) placed_at: u64,
    pub(super) placements_before: u64,
    /// The height of its highest fold.
    pub(super) height: u8,
}

/// The digit to place next, if any is left, and the illegal ones to be tried before it.
pub struct Turn {
    pub next: Option<Digit>,
    pub rejected: DigitSet,
}

impl Frame {
    pub(super) const UNUSED: Self = Self {
        cell: Cell::at(0, 0),
        legal: DigitSet::EMPTY,
        untried: DigitSet::EMPTY,
        failed: DigitSet::EMPTY,
        folds: [Fold { placements: 0, height: 0 }; 9],
        first: None,
        placed_at: 0,
        placements_before: 0,
        height: 0,
    };

    /// Digits go in rising order, but the class's goes first, with nothing rejected before it.
    #[inline]
    pub(super) fn turn(&mut self) -> Turn {
        if let Some(chosen) = self.first.take() {
            return Turn { next: Some(chosen), rejected: DigitSet::EMPTY };
        }
        let next = (self.untried & self.legal).first();
        let below = match next {
            Some(digit) => DigitSet::from_bits((1 << digit.index()) - 1),
            None => DigitSet::ALL,
        };
        Turn { next, rejected: (self.untried - self.legal) & below }
    }

    /// Records that a digit led nowhere, by the time that the search had made `placements`.
    #[inline]
    pub(super) fn fold(&mut self, digit: Digit, placements: u64, height: u8) {
        let placements = u32::try_from(placements - self.placements_before).unwrap_or(u32::MAX);
        self.folds[digit.index()] = Fold { placements, height };
        self.failed.insert(digit);
        self.height = self.height.max(height);
    }
}
