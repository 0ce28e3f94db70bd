//! Cutting cells out of a picture along a lattice, as the network wants to see them.

use std::ops::Range;

use super::geometry::{Axes, Point};
use super::lattice::Lattice;
use super::network::{self, Error, Output, SIDE};
use super::pyramid::Pyramid;
use super::quantile::median;
use crate::sudoku::Cell;

/// The network sees this many cells across, so that the lines are in view.
const VIEW: f32 = 1.125;
/// One pixel of a cut, as a share of a cell's side.
pub const PIXEL: f32 = VIEW / SIDE as f32;
/// The fewest pixels to a cell in the plane that is cut: about as many as the network sees.
const CELL_PIXELS: f32 = 26.0;
/// Every so many rows and columns are enough to find the paper's shade.
const PAPER_STEP: usize = 3;
/// The rows and columns of a cut that are well clear of the lines.
const MIDDLE: Range<usize> = 8..24;
/// The faintest pencil varies by more than this share of the page's contrast,
const BARE_SHARE: f32 = 0.09;
/// or, where the lines are black, than this many grey levels.
const BARE_LEVELS: f32 = 14.0;

/// What part of a cell is cut.
#[derive(Clone, Copy)]
pub struct Framing {
    /// From the cell's middle, in cells.
    pub centre: Point,
    pub zoom: f32,
    /// How far an upright stroke is made to lean to the left, for each step up.
    pub slant: f32,
}

impl Framing {
    pub const WHOLE: Self = Self { centre: Point::ZERO, zoom: 1.0, slant: 0.0 };

    /// This part of what an upright `outer` shows.
    pub fn within(self, outer: Self) -> Self {
        let centre = outer.centre + self.centre * outer.zoom.recip();
        Self { centre, zoom: self.zoom * outer.zoom, ..self }
    }
}

/// A flattened cell less its paper, which is its median.
pub struct Cut {
    pub rows: [[f32; SIDE]; SIDE],
    /// The most by which any pixel differs from the paper.
    pub contrast: f32,
}

impl Cut {
    pub fn new(pyramid: &Pyramid, lattice: &Lattice, cell: Cell, framing: Framing) -> Self {
        let axes = lattice.cell_axes(cell);
        let step = PIXEL / framing.zoom;
        let across = axes.across * step;
        let down = axes.down * step - across * framing.slant;
        let centre = axes.at(0.5 + framing.centre.x, 0.5 + framing.centre.y);
        let origin = centre - (across + down) * ((SIDE - 1) as f32 / 2.0);
        let plane = pyramid.plane(lattice.cell_size(), CELL_PIXELS * framing.zoom);
        Self::of(plane.patch(Axes { origin, across, down }))
    }

    pub fn of(mut rows: [[f32; SIDE]; SIDE]) -> Self {
        let sparse_rows = rows.iter().skip(1).step_by(PAPER_STEP);
        let sparse = sparse_rows.flat_map(|row| row.iter().skip(1).step_by(PAPER_STEP));
        let paper = median(sparse.copied());
        let mut contrast = 0;
        for value in rows.as_flattened_mut() {
            *value -= paper;
            contrast = contrast.max(value.abs() as i32);
        }
        Self { rows, contrast: contrast as f32 }
    }

    pub fn middle(&self) -> impl Iterator<Item = f32> + Clone {
        self.rows[MIDDLE].iter().flat_map(|row| &row[MIDDLE]).copied()
    }

    /// How much ink is in the cell's middle.
    pub fn ink(&self) -> u32 {
        self.middle().map(|value| value.abs() as u32).sum()
    }

    /// Whether the middle is so even that the network need not be asked.
    pub fn is_bare(&self, page_contrast: f32) -> bool {
        let lightest = self.middle().fold(f32::MIN, f32::max);
        let darkest = self.middle().fold(f32::MAX, f32::min);
        lightest - darkest < (page_contrast * BARE_SHARE).min(BARE_LEVELS)
    }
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
        batch.extend(cut.rows.as_flattened().iter().map(|value| value * scale));
    }
    network::classify(&batch)
}
