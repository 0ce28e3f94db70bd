//! Where a lattice lies in its picture.
//!
//! In the lattice's own space a cell is one unit across, and the first one's top left corner is at
//! zero. In the picture's, a pixel's middle is at its whole coordinates. A flat page, seen from any
//! side, is a projection between the two. A page that is not flat adds a `Bend`.

use std::array;

use serde::{Deserialize, Serialize};

use crate::maze::pixel::Point;

/// Its rows give a point's two coordinates, and what both are divided by.
pub type Projection = [[f32; 3]; 3];

/// A bend is gentle, so each round of undoing it leaves a small part of the last one's error.
const UNBENDING_ROUNDS: usize = 5;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Placement {
    lattice_from_picture: Projection,
    picture_from_lattice: Projection,
    bend: Option<Bend>,
    pitch: f32,
}

impl Placement {
    /// Square to the picture's edges, with `pitch` pixels to a cell.
    pub fn square([x, y]: Point, pitch: f32) -> Self {
        let lattice_from_picture = [[1.0, 0.0, -x], [0.0, 1.0, -y], [0.0, 0.0, pitch]];
        let picture_from_lattice = inverse(&lattice_from_picture);
        Self { lattice_from_picture, picture_from_lattice, bend: None, pitch }
    }

    /// The pitch is that of the cell at `middle`, a point of the picture.
    pub fn projected(lattice_from_picture: Projection, middle: Point) -> Self {
        let picture_from_lattice = inverse(&lattice_from_picture);
        let [column, row] = project(&lattice_from_picture, middle);
        let side = |[across, down]: Point| {
            let from = project(&picture_from_lattice, [column - across, row - down]);
            let to = project(&picture_from_lattice, [column + across, row + down]);
            [to[0] - from[0], to[1] - from[1]]
        };
        let [top, left] = [[0.5, 0.0], [0.0, 0.5]].map(side);
        let pitch = (top[0] * left[1] - top[1] * left[0]).abs().sqrt();
        Self { lattice_from_picture, picture_from_lattice, bend: None, pitch }
    }

    pub fn with_bend(self, bend: Option<Bend>) -> Self {
        Self { bend, ..self }
    }

    pub fn bend(&self) -> Option<&Bend> {
        self.bend.as_ref()
    }

    /// The same lattice, with its zero moved to a point of its own space.
    pub fn starting_at(mut self, corner: Point) -> Self {
        let divisor = self.lattice_from_picture[2];
        for (row, shift) in self.lattice_from_picture.iter_mut().zip(corner) {
            *row = array::from_fn(|term| row[term] - shift * divisor[term]);
        }
        Self { picture_from_lattice: inverse(&self.lattice_from_picture), ..self }
    }

    /// The usual side of a cell, in pixels.
    pub fn pitch(&self) -> f32 {
        self.pitch
    }

    pub fn picture_from_lattice(&self, point: Point) -> Point {
        let flat = project(&self.picture_from_lattice, point);
        let Some(bend) = &self.bend else { return flat };
        (0..UNBENDING_ROUNDS).fold(flat, |guess, _| {
            let [across, down] = bend.at(guess);
            project(&self.picture_from_lattice, [point[0] - across, point[1] - down])
        })
    }

    #[inline]
    pub fn lattice_from_picture(&self, point: Point) -> Point {
        let flat = project(&self.lattice_from_picture, point);
        let Some(bend) = &self.bend else { return flat };
        let [across, down] = bend.at(point);
        [flat[0] + across, flat[1] + down]
    }
}

#[inline]
fn project(projection: &Projection, [x, y]: Point) -> Point {
    let [across, down, divisor] = projection.map(|row| row[0] * x + row[1] * y + row[2]);
    [across / divisor, down / divisor]
}

/// The adjugate, which serves because a projection's scale does not matter.
fn inverse(projection: &Projection) -> Projection {
    let term = |row: usize, column: usize| f64::from(projection[row % 3][column % 3]);
    let cofactor = |row: usize, column: usize| {
        term(row + 1, column + 1) * term(row + 2, column + 2)
            - term(row + 1, column + 2) * term(row + 2, column + 1)
    };
    array::from_fn(|row| array::from_fn(|column| cofactor(column, row) as f32))
}

/// What to add to a projection's result, in cells: given at a square grid of knots in the picture,
/// blended between them, and held steady beyond them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bend {
    first: Point,
    knots_per_pixel: f32,
    /// At least two each way.
    pub size: [usize; 2],
    /// In reading order.
    pub knots: Vec<Point>,
}

impl Bend {
    /// No bend yet, with knots `spacing` pixels apart that cover the box between two corners.
    pub fn level(first: Point, last: Point, spacing: f32) -> Self {
        let size = [0, 1].map(|axis| ((last[axis] - first[axis]) / spacing) as usize + 2);
        let knots = vec![[0.0; 2]; size[0] * size[1]];
        Self { first, knots_per_pixel: spacing.recip(), size, knots }
    }

    /// The four knots round a point, each with its share.
    #[inline]
    pub fn shares(&self, point: Point) -> [(usize, f32); 4] {
        let [(column, right), (row, down)] = [0, 1].map(|axis| {
            let along = (point[axis] - self.first[axis]) * self.knots_per_pixel;
            let before = (along as usize).min(self.size[axis] - 2);
            (before, (along - before as f32).clamp(0.0, 1.0))
        });
        let above = row * self.size[0] + column;
        let below = above + self.size[0];
        [
            (above, (1.0 - right) * (1.0 - down)),
            (above + 1, right * (1.0 - down)),
            (below, (1.0 - right) * down),
            (below + 1, right * down),
        ]
    }

    #[inline]
    pub fn at(&self, point: Point) -> Point {
        self.shares(point).into_iter().fold([0.0; 2], |[across, down], (knot, share)| {
            [across + self.knots[knot][0] * share, down + self.knots[knot][1] * share]
        })
    }
}
