//! Tiny pictures of cells, which tell whether a cell has changed without asking the network.

use std::ops::{Index, IndexMut};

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

/// A cell's middle.
#[derive(Clone, Copy)]
pub struct Thumb {
    /// Each sample less the mean.
    rows: [[f32; SIDE]; SIDE],
    /// The sum of their squares.
    energy: f32,
    pub mean: f32,
}

/// A thumb for each cell of a lattice.
pub struct Thumbs {
    size: usize,
    thumbs: Vec<Thumb>,
}

impl Thumbs {
    pub fn new(pyramid: &Pyramid, lattice: &Lattice) -> Self {
        let plane = pyramid.plane(lattice.cell_size(), CELL_PIXELS);
        let thumb = |cell: Cell| {
            let axes = lattice.cell_axes(cell);
            Thumb::new(plane.patch(axes.part(FIRST_SAMPLE, FIRST_SAMPLE, SAMPLE_STEP, SAMPLE_STEP)))
        };
        Self { size: lattice.size(), thumbs: lattice.cells().map(thumb).collect() }
    }
}

impl Index<Cell> for Thumbs {
    type Output = Thumb;

    fn index(&self, cell: Cell) -> &Thumb {
        &self.thumbs[cell.row() * self.size + cell.column()]
    }
}

impl IndexMut<Cell> for Thumbs {
    fn index_mut(&mut self, cell: Cell) -> &mut Thumb {
        &mut self.thumbs[cell.row() * self.size + cell.column()]
    }
}

impl Thumb {
    fn new(samples: [[f32; SIDE]; SIDE]) -> Self {
        let mean = samples.as_flattened().iter().sum::<f32>() / SAMPLES as f32;
        let rows = samples.map(|row| row.map(|value| value - mean));
        let unweighed = Self { rows, energy: 0.0, mean };
        Self { energy: unweighed.dot(&unweighed), ..unweighed }
    }

    /// Each column has a sum of its own, so that a whole row is multiplied at once.
    fn dot(&self, other: &Self) -> f32 {
        let mut sums = [0.0; SIDE];
        for (own, other) in self.rows.iter().zip(&other.rows) {
            for column in 0..SIDE {
                sums[column] += own[column] * other[column];
            }
        }
        sums.iter().sum()
    }

    /// The standard deviation, in grey levels.
    pub fn spread(&self) -> f32 {
        (self.energy / SAMPLES as f32).sqrt()
    }

    /// The correlation of two thumbs, where two blanks of a page with this contrast count as alike.
    pub fn likeness(&self, other: &Self, contrast: f32) -> f32 {
        let quiet = (contrast * NOISE).powi(2).max(1.0) * SAMPLES as f32;
        (self.dot(other) + quiet) / ((self.energy + quiet) * (other.energy + quiet)).sqrt()
    }

    /// The likeness to the thumb of a digit, for which blanks need no allowance.
    pub fn likeness_to_digit(&self, digit: &Self) -> f32 {
        self.likeness(digit, 0.0)
    }
}
