//! Guesses at where the lines of a square lattice run in a picture.
//!
//! A wall's two faces lie half its thickness to either side of a line. That holds for hairlines, for
//! walls as wide as their corridors, and, with no thickness, for a maze of solid blocks.

mod fit;
mod grow;
mod seed;
mod upright;

pub use grow::grown;
pub use upright::upright;

use super::faces::Face;
use crate::maze::graph::Placement;
use crate::maze::pixel::Point;

/// A face runs along a line if it strays sideways by less than this for each step on.
const SLANT: f32 = 0.6;
/// It is in its place within this share of a cell and this many pixels.
const PLAY: f32 = 0.1;
const PLAY_PIXELS: f32 = 0.6;

#[derive(Clone)]
pub struct Ruling {
    pub placement: Placement,
    /// The share of the pitch that a wall takes up, across and down.
    pub wall: Point,
}

/// A face, as evidence of a line.
struct Sighting {
    /// In the picture.
    at: Point,
    /// The coordinate that is the same all along the line, and its value.
    axis: usize,
    line: f32,
    /// A half if the face is after the line, and less a half if it is before.
    side: f32,
    /// How far the face is from its place, in cells.
    error: f32,
}

impl Ruling {
    fn sight(&self, face: &Face) -> Option<Sighting> {
        let here = self.placement.lattice_from_picture(face.at);
        let on = self.placement.lattice_from_picture([0, 1].map(|i| face.at[i] + face.along[i]));
        let normal = [here[1] - on[1], on[0] - here[0]];
        let axis = (0..2).find(|&axis| normal[1 - axis].abs() < normal[axis].abs() * SLANT)?;
        let side = 0.5_f32.copysign(normal[axis]);
        let middle = here[axis] - side * self.wall[axis];
        let line = middle.round();
        Some(Sighting { at: face.at, axis, line, side, error: middle - line })
    }

    /// The share of some faces that are where this ruling would have them.
    pub fn explained(&self, faces: &[Face]) -> f32 {
        let play = PLAY + PLAY_PIXELS / self.placement.pitch();
        let sightings = faces.iter().filter_map(|face| self.sight(face));
        sightings.filter(|seen| seen.error.abs() < play).count() as f32 / faces.len().max(1) as f32
    }
}
