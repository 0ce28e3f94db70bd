//! Tiny pictures of cells, which tell whether a cell has changed without asking the network.

use super::lattice::Lattice;
use super::pyramid::Pyramid;
use crate::sudoku::Cell;

/// A thumb has this many samples each way, which begin and are spaced at these shares of a cell's
/// side, clear of the lines.
const SIDE: usize = 8;
const FIRST_SAMPLE: f32 = 0.22;
const SAMPLE_STEP: f32 = 0.08;
const SAMPLES: usize = SIDE * SIDE;
/// The fewest pixels to a cell in the plane that is sampled. It is blurred enough to forgive a
/// lattice that is slightly off.
const CELL_PIXELS: f32 = 9.0;
/// Variation below this share of the page's contrast is noise.
const NOISE: f32 = 0.06;

/// A cell's middle, less its mean.
#[derive(Clone, Copy)]
pub struct Thumb([f32; SAMPLES]);

pub type Thumbs = [Thumb; 81];

pub fn thumbs(pyramid: &Pyramid, lattice: &Lattice) -> Thumbs {
    let plane = pyramid.plane(lattice.cell_size(), CELL_PIXELS);
    let share = |step: usize| FIRST_SAMPLE + step as f32 * SAMPLE_STEP;
    std::array::from_fn(|index| {
        let cell = Cell::from_index(index);
        let values: [f32; SAMPLES] = std::array::from_fn(|at| {
            plane.sample(lattice.in_cell(cell, share(at % SIDE), share(at / SIDE)))
        });
        let mean = values.iter().sum::<f32>() / SAMPLES as f32;
        Thumb(values.map(|value| value - mean))
    })
}

impl Thumb {
    fn dot(&self, other: &Self) -> f32 {
        self.0.iter().zip(other.0).map(|(a, b)| a * b).sum()
    }

    /// The correlation of two thumbs, where two blanks of a page with this contrast count as alike.
    pub fn likeness(&self, other: &Self, contrast: f32) -> f32 {
        let quiet = (contrast * NOISE).powi(2).max(1.0) * SAMPLES as f32;
        (self.dot(other) + quiet) / ((self.dot(self) + quiet) * (other.dot(other) + quiet)).sqrt()
    }

    /// The likeness to the thumb of a digit, for which blanks need no allowance.
    pub fn likeness_to_digit(&self, digit: &Self) -> f32 {
        self.likeness(digit, 0.0)
    }
}
