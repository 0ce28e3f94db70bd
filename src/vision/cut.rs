//! Cutting cells out of a picture along a lattice, as the network wants to see them.

use std::ops::Range;

use super::cv;
use super::lattice::Lattice;
use super::network::{self, Error, Output, SIDE};
use super::pyramid::Pyramid;
use super::quantile::median;
use crate::sudoku::CellSet;

/// The network sees this many cells across, so that the lines are in view.
const VIEW: f32 = 1.125;
/// The fewest pixels to a cell in the plane that is cut: about as many as the network sees.
const CELL_PIXELS: f32 = 26.0;
/// Every so many rows and columns are enough to find the paper's shade.
const PAPER_STEP: usize = 3;
/// The rows and columns of a cut that are well clear of the lines.
const MIDDLE: Range<usize> = 9..23;

/// A flattened cell less its paper, which is its median.
pub struct Cut {
    values: Vec<f32>,
    /// The most by which any pixel differs from the paper.
    pub contrast: f32,
}

impl Cut {
    fn new(pixels: &[u8]) -> Self {
        let rows = pixels.chunks(SIDE).skip(1).step_by(PAPER_STEP);
        let sparse = rows.flat_map(|row| row.iter().skip(1).step_by(PAPER_STEP));
        let paper = median(sparse.map(|&value| value.into()));
        let contrast = pixels.iter().map(|&value| value.abs_diff(paper as u8)).max().unwrap_or(0);
        Self {
            values: pixels.iter().map(|&value| f32::from(value) - paper).collect(),
            contrast: contrast.into(),
        }
    }

    /// How much ink is in the cell's middle.
    pub fn ink(&self) -> u32 {
        let rows = self.values.chunks(SIDE).skip(MIDDLE.start).take(MIDDLE.len());
        rows.flat_map(|row| &row[MIDDLE]).map(|value| value.abs() as u32).sum()
    }
}

/// Where a row or column of a cut lies, as a share of its cell's side.
fn cell_from_cut(index: usize) -> f32 {
    ((index as f32 + 0.5) / SIDE as f32 - 0.5) * VIEW + 0.5
}

/// Flattens the cells, all in one tall strip so that OpenCV is called only once.
pub fn cut(pyramid: &Pyramid, lattice: &Lattice, cells: CellSet) -> Vec<Cut> {
    let plane = pyramid.plane(lattice.cell_size(), CELL_PIXELS);
    let mut places = Vec::with_capacity(cells.len() * SIDE * SIDE);
    for cell in cells.iter() {
        for y in (0..SIDE).map(cell_from_cut) {
            let left = plane.plane_from_image(lattice.in_cell(cell, 0.0, y));
            let right = plane.plane_from_image(lattice.in_cell(cell, 1.0, y));
            places.extend((0..SIDE).map(|x| left.towards(right, cell_from_cut(x))));
        }
    }
    let strip = cv::flatten(&plane.pixels, &places, SIDE as u32).unwrap_or_default();
    strip.chunks(SIDE * SIDE).map(Cut::new).collect()
}

/// Asks the network about each cut. It is scaled by its own contrast or, if that is fainter, by the
/// page's, so that the noise in a blank cell is not blown up into a digit.
pub fn classify<'a>(
    cuts: impl IntoIterator<Item = &'a Cut>,
    page_contrast: f32,
) -> Result<Vec<Output>, Error> {
    let mut batch = Vec::new();
    for cut in cuts {
        let scale = cut.contrast.max(page_contrast).max(1.0).recip();
        batch.extend(cut.values.iter().map(|value| value * scale));
    }
    network::classify(&batch)
}
