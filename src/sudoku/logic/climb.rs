//! Step after step on one board, without searching again where nothing has changed.
//!
//! Some rungs look at one digit at a time, and some at one house. Once such a rung has found
//! nothing, it can find something only in a digit or a house that has since lost a candidate.

use super::ladder::{EVERY_RUNG, Found};
use super::slate::Slate;
use super::{Board, Deduction, Level, Rating};
use crate::sudoku::{Cell, DigitSet, MAX_SIZE};

/// The digits and houses that have lost candidates.
#[derive(Clone, Copy)]
pub struct Changes {
    pub digits: DigitSet,
    /// By their places in the plan. On a large board several share a bit, which costs only time.
    houses: u64,
}

impl Changes {
    pub const NONE: Self = Self { digits: DigitSet::EMPTY, houses: 0 };
    pub const ALL: Self = Self { digits: DigitSet::up_to(MAX_SIZE), houses: u64::MAX };

    /// What a step is about to change.
    pub fn by<const W: usize>(step: &Deduction, slate: &Slate<W>) -> Self {
        let mut changes = Self::NONE;
        for lost in &step.eliminations {
            changes.digits.insert(lost.digit);
            changes.add_houses(slate, lost.cell);
        }
        if let Some(placed) = step.placement {
            changes.digits |= slate.options(placed.cell);
            changes.digits.insert(placed.digit);
            changes.add_houses(slate, placed.cell);
            for peer in (slate.places(placed.digit) & slate.peers(placed.cell)).iter() {
                changes.add_houses(slate, peer);
            }
        }
        changes
    }

    pub fn has_house(self, place: usize) -> bool {
        self.houses & house_bit(place) != 0
    }

    fn add_houses<const W: usize>(&mut self, slate: &Slate<W>, cell: Cell) {
        for &place in &slate.plan().homes[cell] {
            self.houses |= house_bit(place);
        }
    }
}

fn house_bit(place: usize) -> u64 {
    1 << (place % u64::BITS as usize)
}

/// For each rung, what has changed since it last found nothing.
pub type Unsearched = [Changes; EVERY_RUNG.end];

pub struct Climb {
    board: Board,
    unsearched: Unsearched,
}

impl Climb {
    pub fn new(board: Board) -> Self {
        Self { board, unsearched: [Changes::ALL; _] }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The same as the board's.
    pub fn easiest_pattern(&mut self, level: Level) -> Option<Found> {
        self.board.easiest_pattern_among(level, &mut self.unsearched)
    }

    /// The easiest step on the scale, or a supposition within the bounds of [`Board::supposition`].
    pub fn step(&mut self, enough: Rating, most: Rating) -> Option<Deduction> {
        if self.board.is_full() {
            return None;
        }
        match self.easiest_pattern(Level::Expert) {
            Some(found) => Some(found.step),
            None => self.board.supposition(enough, most),
        }
    }

    pub fn apply(&mut self, step: &Deduction) {
        let changes = self.board.changes_by(step);
        for unsearched in &mut self.unsearched {
            unsearched.digits |= changes.digits;
            unsearched.houses |= changes.houses;
        }
        self.board.apply(step);
    }
}
