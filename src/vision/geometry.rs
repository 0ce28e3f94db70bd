//! Points, and the least-squares maps from board coordinates to picture coordinates.

use std::ops::{Add, Mul, Sub};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

pub const fn point(x: f32, y: f32) -> Point {
    Point { x, y }
}

impl Point {
    pub fn length(self) -> f32 {
        (self.x * self.x + self.y * self.y).sqrt()
    }

    pub fn cross(self, other: Self) -> f32 {
        self.x * other.y - self.y * other.x
    }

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

/// A place in the picture, and the steps from it that cross one cell.
#[derive(Clone, Copy, Debug)]
pub struct Axes {
    pub origin: Point,
    pub across: Point,
    pub down: Point,
}

impl Axes {
    pub fn at(&self, x: f32, y: f32) -> Point {
        self.origin + self.across * x + self.down * y
    }

    /// The side of a square with a cell's area.
    pub fn cell_size(&self) -> f32 {
        self.across.cross(self.down).abs().sqrt()
    }

    /// The affine map that best takes weighted offsets in cells to their places in the picture.
    pub fn fit(samples: impl Iterator<Item = (Point, Point, f32)>) -> Option<Self> {
        let (mut xs, mut ys) = (Normal::<3>::new(), Normal::<3>::new());
        for (offset, place, weight) in samples {
            xs.add([1.0, offset.x, offset.y], place.x, weight);
            ys.add([1.0, offset.x, offset.y], place.y, weight);
        }
        let (xs, ys) = (xs.solve()?, ys.solve()?);
        let [origin, across, down] = [0, 1, 2].map(|term| point(xs[term], ys[term]));
        Some(Self { origin, across, down })
    }
}

/// A perspective map.
#[derive(Clone, Copy, Debug, Default)]
pub struct Homography([f32; 8]);

impl Homography {
    /// The best map from the first of each pair to the second.
    pub fn fit(pairs: impl Iterator<Item = (Point, Point)>) -> Option<Self> {
        let mut normal = Normal::<8>::new();
        for (Point { x, y }, to) in pairs {
            normal.add([x, y, 1.0, 0.0, 0.0, 0.0, -x * to.x, -y * to.x], to.x, 1.0);
            normal.add([0.0, 0.0, 0.0, x, y, 1.0, -x * to.y, -y * to.y], to.y, 1.0);
        }
        normal.solve().map(Self)
    }

    pub fn apply(&self, Point { x, y }: Point) -> Point {
        let [a, b, c, d, e, f, g, h] = self.0;
        point(a * x + b * y + c, d * x + e * y + f) * (g * x + h * y + 1.0).recip()
    }
}

/// A perspective map plus a cubic bend: a smooth page, on board coordinates from 0 to 9.
pub struct Surface {
    flat: Homography,
    bend: [[f32; 10]; 2],
}

impl Surface {
    fn terms(board: Point) -> [f32; 10] {
        let (x, y) = (board.x / 4.5 - 1.0, board.y / 4.5 - 1.0);
        [1.0, x, y, x * x, x * y, y * y, x * x * x, x * x * y, x * y * y, y * y * y]
    }

    /// Fits pairs of board and picture places, giving little weight to those far from the rest.
    pub fn fit(pairs: &[(Point, Point)], tolerance: f32) -> Option<Self> {
        let mut surface =
            Self { flat: Homography::fit(pairs.iter().copied())?, bend: [[0.0; 10]; 2] };
        for looseness in [4.0, 2.0, 1.0, 1.0] {
            let mut normals = [Normal::<10>::new(), Normal::<10>::new()];
            // A slight pull towards no bend settles the parts that have no pairs.
            for (normal, term) in
                [0, 1].into_iter().flat_map(|axis| (0..10).map(move |term| (axis, term)))
            {
                normals[normal].add(std::array::from_fn(|at| f32::from(at == term)), 0.0, 0.02);
            }
            for &(board, place) in pairs {
                let miss = (place - surface.apply(board)).length() / (tolerance * looseness);
                let (bend, weight) =
                    (place - surface.flat.apply(board), (1.0 + miss * miss).powi(-2));
                normals[0].add(Self::terms(board), bend.x, weight);
                normals[1].add(Self::terms(board), bend.y, weight);
            }
            let [xs, ys] = normals.map(Normal::solve);
            surface.bend = [xs?, ys?];
        }
        Some(surface)
    }

    pub fn apply(&self, board: Point) -> Point {
        let [x, y] = self
            .bend
            .map(|factors| factors.iter().zip(Self::terms(board)).map(|(a, b)| a * b).sum());
        self.flat.apply(board) + point(x, y)
    }
}

/// The normal equations of a least-squares problem with `N` unknowns.
struct Normal<const N: usize>([[f64; N]; N], [f64; N]);

impl<const N: usize> Normal<N> {
    fn new() -> Self {
        Self([[0.0; N]; N], [0.0; N])
    }

    fn add(&mut self, terms: [f32; N], value: f32, weight: f32) {
        for (row, term) in terms.into_iter().enumerate() {
            let weighted = f64::from(term) * f64::from(weight);
            for (sum, other) in self.0[row].iter_mut().zip(terms) {
                *sum += weighted * f64::from(other);
            }
            self.1[row] += weighted * f64::from(value);
        }
    }

    /// Gauss-Jordan elimination, which needs no pivoting on a positive definite matrix.
    fn solve(self) -> Option<[f32; N]> {
        let Self(mut matrix, mut values) = self;
        let scale: [f64; N] = std::array::from_fn(|row| matrix[row][row]);
        for pivot in 0..N {
            let (lead, value) = (matrix[pivot], values[pivot]);
            if lead[pivot].is_nan() || lead[pivot] <= scale[pivot] * 1e-9 {
                return None;
            }
            for row in (0..N).filter(|&row| row != pivot) {
                let factor = matrix[row][pivot] / lead[pivot];
                matrix[row].iter_mut().zip(lead).for_each(|(term, lead)| *term -= factor * lead);
                values[row] -= factor * value;
            }
        }
        Some(std::array::from_fn(|row| (values[row] / matrix[row][row]) as f32))
    }
}

/// The value that `share` of `values` lie below, or zero if there are none.
pub fn quantile(values: impl IntoIterator<Item = f32>, share: f32) -> f32 {
    let mut values: Vec<f32> = values.into_iter().collect();
    let Some(last) = values.len().checked_sub(1) else { return 0.0 };
    let rank = ((values.len() as f32 * share) as usize).min(last);
    *values.select_nth_unstable_by(rank, f32::total_cmp).1
}
