//! How well a frame shows its page, to choose the best of several.
//!
//! Blur, distance, a hand and the picture's edge all take the contrast out of a grid's lines, so one
//! measure serves for them all. It is the geometric mean over the cells' sides, which a few missing
//! sides lower much more than they would a plain mean.

use super::geometry::{Point, point};
use super::scan::Board;
use crate::media::Picture;
use crate::sudoku::Cell;

/// A side is crossed in this many steps of this share of a cell, since the lattice may be a little off.
const SAMPLES: usize = 9;
const STEP: f32 = 0.04;
/// A line is compared with the paper this many steps to each side of it.
const REACH: usize = 2;
/// The contrast that noise gives even where there is no line.
const NOISE: f32 = 2.0;

impl Board {
    /// Higher is clearer. It compares frames of one page only.
    pub fn clarity(&self, picture: &Picture) -> f32 {
        let sides = |cell: Cell| {
            let top = |across: f32| self.lattice.in_cell(cell, 0.5, across);
            let left = |across: f32| self.lattice.in_cell(cell, across, 0.5);
            [contrast(picture, top), contrast(picture, left)]
        };
        let logarithms: Vec<f32> =
            self.lattice.cells().flat_map(sides).map(|contrast| (contrast + NOISE).ln()).collect();
        (logarithms.iter().sum::<f32>() / logarithms.len() as f32).exp()
    }

    /// Whether the middle of the grid is in the picture. A page is tracked some way beyond that.
    pub fn is_mostly_in(&self, picture: &Picture) -> bool {
        lightness(picture, self.lattice.centre()).is_some()
    }
}

/// How far a line stands out. `place` takes a share of a cell across it.
fn contrast(picture: &Picture, place: impl Fn(f32) -> Point) -> f32 {
    let mut profile = [0.0; SAMPLES];
    for (index, value) in profile.iter_mut().enumerate() {
        let across = (index as f32 - (SAMPLES / 2) as f32) * STEP;
        let Some(found) = lightness(picture, place(across)) else { return 0.0 };
        *value = found;
    }
    let standing_out = |run: &[f32]| (run[REACH] - run[0].midpoint(run[REACH * 2])).abs();
    profile.windows(REACH * 2 + 1).map(standing_out).fold(0.0, f32::max)
}

/// The green of the nearest pixel, which is most of its lightness.
fn lightness(picture: &Picture, place: Point) -> Option<f32> {
    let Point { x, y } = place + point(0.5, 0.5);
    if x < 0.0 || y < 0.0 {
        return None;
    }
    picture.get_pixel_checked(x as u32, y as u32).map(|pixel| pixel[1].into())
}
