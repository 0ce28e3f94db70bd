//! One level of a backtracking search, with what the picture of its tree needs.

use super::ledger::Place;
use crate::sudoku::{Cell, Digit, DigitSet};

/// A branch that has been searched in vain.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Fold {
    pub placements: u32,
    /// How many levels it went down.
    pub height: u16,
}

/// A cell that was empty at the start and, once the search reaches it, the digits tried in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Frame {
    pub(super) place: Place,
    pub digit: Option<Digit>,
    /// How many digits have been placed here in all.
    pub heat: u64,
    /// The digits that break no rule here.
    pub legal: DigitSet,
    pub untried: DigitSet,
    /// The digits that were placed and taken back.
    pub failed: DigitSet,
    /// The digit that the class wants tried before the rest.
    pub(super) first: Option<Digit>,
    /// The step at which the cell's digit was placed, and the count of placements until then.
    pub(super) placed_at: u64,
    pub(super) placements_before: u64,
    /// The height of its highest fold.
    pub(super) height: u16,
    /// How many empty cells come before it in reading order.
    pub(super) skipped: u16,
}

/// The digit to place next, if any is left, and the illegal ones to be tried before it.
pub struct Turn {
    pub next: Option<Digit>,
    pub rejected: DigitSet,
}

impl Frame {
    pub(super) fn new(place: Place) -> Self {
        Self {
            place,
            digit: None,
            heat: 0,
            legal: DigitSet::EMPTY,
            untried: DigitSet::EMPTY,
            failed: DigitSet::EMPTY,
            first: None,
            placed_at: 0,
            placements_before: 0,
            height: 0,
            skipped: 0,
        }
    }

    #[inline]
    pub fn cell(&self) -> Cell {
        self.place.cell
    }

    /// Digits go in rising order, but the class's goes first, with nothing rejected before it.
    #[inline]
    pub(super) fn turn(&mut self) -> Turn {
        if let Some(chosen) = self.first.take() {
            return Turn { next: Some(chosen), rejected: DigitSet::EMPTY };
        }
        let next = (self.untried & self.legal).first();
        let illegal = self.untried - self.legal;
        let rejected = match next {
            Some(digit) => illegal & DigitSet::up_to(digit.index()),
            None => illegal,
        };
        Turn { next, rejected }
    }

    /// Records that a digit led nowhere, by the time that the search had made `placements`.
    #[inline]
    pub(super) fn fold(&mut self, digit: Digit, placements: u64, height: u16) -> Fold {
        self.failed.insert(digit);
        self.height = self.height.max(height);
        let placements = u32::try_from(placements - self.placements_before).unwrap_or(u32::MAX);
        Fold { placements, height }
    }
}
