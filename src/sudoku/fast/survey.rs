//! Where each puzzle in flight stands after a sweep, and its best cell to guess in.

use super::lanes::Lanes;
use super::rank::{POINT, cold, rank};
use super::sweep::Cells;

/// Each cell's rank from heat alone, by box and then place.
pub struct Heat<L> {
    ranks: [[L; 9]; 9],
    /// One bit for each lane that has any heat.
    heated: u32,
}

pub struct Survey<L> {
    /// One bit for each lane in which some cell has no candidate.
    pub broken: u32,
    /// The sum of all cells, which falls with any candidate that goes. It may wrap, but only once.
    pub sum: L,
    best_box: L,
    best_rank: L,
}

impl<L: Lanes> Survey<L> {
    /// The place in reading order of the cell to guess in. `None` if all are solved.
    #[inline(always)]
    pub fn best_cell(&self, lane: usize) -> Option<usize> {
        if self.best_rank[lane] == 0 {
            return None;
        }
        let square = self.best_box[lane] as usize;
        let place = (self.best_rank[lane] % POINT) as usize;
        Some(square / 3 * 27 + square % 3 * 3 + place / 3 * 9 + place % 3)
    }
}

impl<L: Lanes> Heat<L> {
    #[inline(always)]
    pub fn new(zero: L) -> Self {
        Self { ranks: [[zero; 9]; 9], heated: u32::MAX }
    }

    /// Readies a lane for a new puzzle.
    #[inline(always)]
    pub fn clear(&mut self, lane: usize) {
        if self.heated >> lane & 1 == 0 {
            return;
        }
        self.heated &= !(1 << lane);
        for square in &mut self.ranks {
            for (place, heat) in square.iter_mut().enumerate() {
                heat[lane] = cold(place);
            }
        }
    }

    /// Surveys the cells, and heats those that have no candidate.
    #[inline(always)]
    pub fn survey(&mut self, cells: &Cells<L>) -> Survey<L> {
        let zero = cells[0][0][0].all(0);
        let mut sum = zero;
        let mut broken = zero;
        let mut best_box = zero;
        let mut best_rank = zero;
        for (square, heats) in self.ranks.iter_mut().enumerate() {
            let mut best = zero;
            for (place, heat) in heats.iter_mut().enumerate() {
                let cell = cells[square / 3][place / 3][square % 3 * 3 + place % 3];
                sum += cell;
                broken |= cell.is_zero();
                *heat += cell.is_zero() & zero.all(POINT);
                best = best.greater(rank(cell, *heat));
            }
            best_rank = best_rank.greater(best);
            best_box = best_box.greater(best.equals(best_rank) & zero.all(square as i16));
        }
        let broken = broken.equal_lanes(zero.all(-1));
        self.heated |= broken;
        Survey { broken, sum, best_box, best_rank }
    }
}
