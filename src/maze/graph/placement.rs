//! Where a lattice lies in its picture.
//!
//! In the lattice's own space a cell is one unit across, and the first one's top left corner is at
//! zero. In the picture's, a pixel's middle is at its whole coordinates.

use crate::maze::pixel::Point;

#[derive(Clone, Debug, PartialEq)]
pub struct Placement {
    origin: Point,
    pitch: f32,
}

impl Placement {
    /// Square to the picture's edges, with `pitch` pixels to a cell.
    pub fn square(origin: Point, pitch: f32) -> Self {
        Self { origin, pitch }
    }

    /// The usual side of a cell, in pixels.
    pub fn pitch(&self) -> f32 {
        self.pitch
    }

    pub fn picture_from_lattice(&self, point: Point) -> Point {
        [0, 1].map(|axis| self.origin[axis] + point[axis] * self.pitch)
    }

    #[inline]
    pub fn lattice_from_picture(&self, point: Point) -> Point {
        [0, 1].map(|axis| (point[axis] - self.origin[axis]) / self.pitch)
    }
}
