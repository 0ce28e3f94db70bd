//! One puzzle in vectors: a lane for each box, and a vector for each place in a box.
//!
//! The rules are those of [`sweep`](super::sweep), applied to all nine boxes at once. The boxes sit
//! in a square of 4×4 lanes whose spare ones stay zero, so that two rotations gather what the rest
//! of a band, or of a stack, holds.
//!
//! Here a digit must be in a triad even if the triad lacks it, so a digit with no place in a unit
//! is a dead end at once. That keeps the search short on a sparse grid with no solution.

use fearless_simd::{Bytes, Simd, SimdBase, SimdMask, i16x16, u64x4};

use super::lanes::Lanes;
use super::triad::{ALL, candidates, narrow_triad, others, take_singles, union, value};
use crate::sudoku::Grid;

/// A value for each box.
pub type PerBox<S> = i16x16<S>;

/// All ones in the lanes that are boxes.
const BOXES: [i16; 16] = [-1, -1, -1, 0, -1, -1, -1, 0, -1, -1, -1, 0, 0, 0, 0, 0];

/// A cell, as its place in its box and the lane of that box.
#[derive(Clone, Copy)]
pub struct Spot {
    pub place: usize,
    pub lane: usize,
}

impl Spot {
    /// From a place in reading order.
    #[inline(always)]
    pub const fn of(index: usize) -> Self {
        let row = index / 9;
        let column = index % 9;
        Self { place: row % 3 * 3 + column % 3, lane: row / 3 * 4 + column / 3 }
    }
}

/// Each cell's candidates, by its place in its box.
#[derive(Clone, Copy)]
pub struct Boxes<S: Simd>(pub [PerBox<S>; 9]);

impl<S: Simd> Boxes<S> {
    #[inline(always)]
    pub fn new(simd: S, puzzle: &Grid) -> Self {
        let mut boxes = Self([PerBox::splat(simd, 0); 9]);
        for (&spot, value) in SPOTS.iter().zip(puzzle.to_values()) {
            *boxes.cell(spot) = candidates(value);
        }
        boxes
    }

    /// The digits, once no cell is open.
    #[inline(always)]
    pub fn grid(mut self) -> Grid {
        let mut values = [0; 81];
        for (&spot, digit) in SPOTS.iter().zip(&mut values) {
            *digit = value(*self.cell(spot));
        }
        Grid::from_values(values)
    }

    #[inline(always)]
    pub fn cell(&mut self, Spot { place, lane }: Spot) -> &mut i16 {
        &mut self.0[place][lane]
    }

    /// All ones in the boxes where this place has no candidate.
    #[inline(always)]
    pub fn empty(&self, place: usize) -> PerBox<S> {
        self.0[place].is_zero() & PerBox::load_array(self.0[place].simd, BOXES)
    }

    /// Sweeps until nothing changes. `false` if a cell is left with no candidate.
    #[inline(always)]
    pub fn settle(&mut self) -> bool {
        let zero = self.0[0].all(0);
        let spare = !PerBox::load_array(zero.simd, BOXES);
        let digits = !spare & ALL;
        loop {
            let before = self.0;
            self.narrow_columns(digits);
            self.narrow_rows(digits);
            let mut least = self.0[0];
            let mut changed = zero;
            for (cells, before) in self.0.into_iter().zip(before) {
                least = least.min(cells);
                changed |= cells ^ before;
            }
            if (least | spare).simd_eq(zero).any_true() {
                return false;
            }
            if changed.simd_eq(zero).all_true() {
                return true;
            }
        }
    }

    #[inline(always)]
    fn narrow_columns(&mut self, digits: PerBox<S>) {
        let cells = &mut self.0;
        let mut room = [cells[0]; 3];
        for column in 0..3 {
            room[column] = cells[column] | cells[column + 3] | cells[column + 6];
        }
        let mut must = [digits; 3];
        for column in 0..3 {
            must[column] &= !(rest_of_stack(room[column]) & rest_of_box(&room, column));
        }
        for column in 0..3 {
            let barred = rest_of_stack(must[column]) | rest_of_box(&must, column);
            for row in 0..3 {
                cells[row * 3 + column] &= !barred;
            }
        }
    }

    #[inline(always)]
    fn narrow_rows(&mut self, digits: PerBox<S>) {
        let triads = self.0.as_chunks_mut::<3>().0;
        let room = [union(&triads[0]), union(&triads[1]), union(&triads[2])];
        let mut must = [digits; 3];
        for row in 0..3 {
            must[row] &= !(rest_of_band(room[row]) & rest_of_box(&room, row));
            must[row] |= take_singles(&mut triads[row]);
        }
        for row in 0..3 {
            let barred = rest_of_band(must[row]) | rest_of_box(&must, row);
            narrow_triad(&mut triads[row], must[row], barred);
        }
    }
}

/// The cells in reading order.
static SPOTS: [Spot; 81] = {
    let mut spots = [Spot::of(0); 81];
    let mut index = 0;
    while index < 81 {
        spots[index] = Spot::of(index);
        index += 1;
    }
    spots
};

#[inline(always)]
fn rest_of_box<S: Simd>(triads: &[PerBox<S>; 3], line: usize) -> PerBox<S> {
    let [a, b] = others(line);
    triads[a] | triads[b]
}

/// Moves each box's value on by `steps` lanes within its band.
#[inline(always)]
fn along_band<S: Simd>(values: PerBox<S>, steps: u32) -> PerBox<S> {
    let bands: u64x4<S> = values.bitcast();
    (bands << (16 * steps) | bands >> (64 - 16 * steps)).bitcast()
}

/// Moves each box's value on by `STEPS` lanes within its stack.
#[inline(always)]
fn along_stack<S: Simd, const STEPS: usize>(values: PerBox<S>) -> PerBox<S> {
    values.bitcast::<u64x4<S>>().rotate_elements_left::<STEPS>().bitcast()
}

/// For each box, the union of the others in its band.
#[inline(always)]
fn rest_of_band<S: Simd>(values: PerBox<S>) -> PerBox<S> {
    let next = along_band(values, 1);
    next | along_band(values | next, 2)
}

/// For each box, the union of the others in its stack.
#[inline(always)]
fn rest_of_stack<S: Simd>(values: PerBox<S>) -> PerBox<S> {
    let next = along_stack::<S, 1>(values);
    next | along_stack::<S, 2>(values | next)
}
