//! Points, and the flat maps from board coordinates to image coordinates.

use std::ops::{Add, Mul, Sub};

use serde::{Deserialize, Serialize};

use super::least_squares::LeastSquares;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

pub const fn point(x: f32, y: f32) -> Point {
    Point { x, y }
}

impl Point {
    pub const ZERO: Self = point(0.0, 0.0);

    pub fn length(self) -> f32 {
        (self.x * self.x + self.y * self.y).sqrt()
    }

    pub fn distance(self, other: Self) -> f32 {
        (self - other).length()
    }

    pub fn dot(self, other: Self) -> f32 {
        self.x * other.x + self.y * other.y
    }

    /// The area of the parallelogram on both, which is positive if `other` is clockwise of this.
    pub fn cross(self, other: Self) -> f32 {
        self.x * other.y - self.y * other.x
    }

    /// Each coordinate times the other's.
    pub fn scaled(self, by: Self) -> Self {
        point(self.x * by.x, self.y * by.y)
    }

    /// The point `share` of the way to `other`.
    pub fn towards(self, other: Self, share: f32) -> Self {
        self + (other - self) * share
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        point(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        point(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        point(self.x * factor, self.y * factor)
    }
}

/// A place on the board, and where it is in the picture.
#[derive(Clone, Copy)]
pub struct Pair {
    pub board: Point,
    pub image: Point,
}

/// A place on the board that is somewhere on a line in the picture.
#[derive(Clone, Copy)]
pub struct OnLine {
    pub board: Point,
    /// A place on the line, and the step of one pixel straight off it.
    pub image: Point,
    pub normal: Point,
}

impl OnLine {
    /// How many pixels to one side of the line a map puts the place.
    pub fn miss(&self, map: &Homography) -> f32 {
        (map.image_from_board(self.board) - self.image).dot(self.normal)
    }
}

/// The way in which a grid's line runs.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Way {
    Across,
    Down,
}

impl Way {
    pub const BOTH: [Self; 2] = [Self::Across, Self::Down];
}

/// A place in the picture, and the steps from it that cross one cell.
#[derive(Clone, Copy, Debug)]
pub struct Axes {
    pub origin: Point,
    pub across: Point,
    pub down: Point,
}

impl Axes {
    /// The affine map that best fits pairs, each with a weight. Its origin is the board's.
    pub fn fit(weighted: impl Iterator<Item = (Pair, f32)>) -> Option<Self> {
        let mut xs = LeastSquares::new();
        let mut ys = LeastSquares::new();
        for (Pair { board, image }, weight) in weighted {
            let terms = [1.0, board.x, board.y];
            xs.observe(terms, image.x, weight);
            ys.observe(terms, image.y, weight);
        }
        let xs = xs.solve()?;
        let ys = ys.solve()?;
        let term = |index: usize| point(xs[index], ys[index]);
        Some(Self { origin: term(0), across: term(1), down: term(2) })
    }

    /// The place that is `x` cells across and `y` cells down from the origin.
    pub fn at(&self, x: f32, y: f32) -> Point {
        self.origin + self.across * x + self.down * y
    }

    /// The axes that start at `x` and `y`, with steps that are these shares of a cell.
    pub fn part(&self, x: f32, y: f32, step_x: f32, step_y: f32) -> Self {
        Self { origin: self.at(x, y), across: self.across * step_x, down: self.down * step_y }
    }

    pub fn transposed(self) -> Self {
        Self { across: self.down, down: self.across, ..self }
    }

    pub fn moved_to(self, origin: Point) -> Self {
        Self { origin, ..self }
    }

    /// The step that crosses a line which runs `way`.
    pub fn sideways(&self, way: Way) -> Point {
        match way {
            Way::Across => self.down,
            Way::Down => self.across,
        }
    }

    /// A cell's area in pixels, which is negative in a mirror.
    pub fn signed_area(&self) -> f32 {
        self.across.cross(self.down)
    }

    /// The side of a square with a cell's area.
    pub fn cell_size(&self) -> f32 {
        self.signed_area().abs().sqrt()
    }

    /// Whether a place is less than this many cells from the origin.
    pub fn is_within(&self, cells: f32, place: Point) -> bool {
        place.distance(self.origin) < self.cell_size() * cells
    }

    /// Whether a place is more than this many cells from the origin.
    pub fn is_beyond(&self, cells: f32, place: Point) -> bool {
        place.distance(self.origin) > self.cell_size() * cells
    }
}

/// A flat page in perspective: the first eight numbers of a 3×3 matrix whose ninth is 1.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Homography([f32; 8]);

impl Homography {
    /// Multiplying out the division in `image_from_board` gives two linear equations a pair.
    pub fn fit(pairs: impl Iterator<Item = Pair>) -> Option<Self> {
        let mut equations = LeastSquares::new();
        for Pair { board: Point { x, y }, image } in pairs {
            equations.observe([x, y, 1.0, 0.0, 0.0, 0.0, -x * image.x, -y * image.x], image.x, 1.0);
            equations.observe([0.0, 0.0, 0.0, x, y, 1.0, -x * image.y, -y * image.y], image.y, 1.0);
        }
        equations.solve().map(Self)
    }

    /// A place that is known only to be on a line gives one equation: those two, along its normal.
    pub fn fit_to_lines(weighted: impl Iterator<Item = (OnLine, f32)>) -> Option<Self> {
        let mut equations = LeastSquares::new();
        for (OnLine { board: Point { x, y }, image, normal }, weight) in weighted {
            let Point { x: a, y: b } = normal;
            let out = image.dot(normal);
            equations.observe([a * x, a * y, a, b * x, b * y, b, -x * out, -y * out], out, weight);
        }
        equations.solve().map(Self)
    }

    pub fn image_from_board(&self, Point { x, y }: Point) -> Point {
        let [a, b, c, d, e, f, g, h] = self.0;
        let depth = g * x + h * y + 1.0;
        point(a * x + b * y + c, d * x + e * y + f) * depth.recip()
    }
}
