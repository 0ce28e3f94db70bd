//! The shape of a rubber band round some points.

use std::cmp::Ordering;
use std::f32::consts::PI;
use std::ops::Range;

use crate::maze::pixel::Point;

/// A convex polygon, clockwise on the screen.
#[derive(Clone)]
pub struct Hull(Vec<Point>);

/// Twice the area of a triangle, which is positive if it is clockwise on the screen.
fn turn(a: Point, b: Point, c: Point) -> f32 {
    (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])
}

fn length([a, b]: [Point; 2]) -> f32 {
    (a[0] - b[0]).hypot(a[1] - b[1])
}

/// One side of the hull of sorted points, without its last corner.
fn chain(points: impl Iterator<Item = Point>) -> Vec<Point> {
    let mut corners: Vec<Point> = Vec::new();
    for point in points {
        while let [.., a, b] = corners[..]
            && turn(a, b, point) <= 0.0
        {
            corners.pop();
        }
        corners.push(point);
    }
    corners.pop();
    corners
}

impl Hull {
    /// Andrew's monotone chain. Each point stands for a square pixel, so no hull is flat.
    pub fn of(pixels: impl Iterator<Item = Point>) -> Self {
        let corners = |[x, y]: Point| {
            [[x - 0.5, y - 0.5], [x + 0.5, y - 0.5], [x - 0.5, y + 0.5], [x + 0.5, y + 0.5]]
        };
        Self::round(pixels.flat_map(corners).collect())
    }

    fn round(mut points: Vec<Point>) -> Self {
        points.sort_unstable_by(|a, b| a[0].total_cmp(&b[0]).then(a[1].total_cmp(&b[1])));
        Self([chain(points.iter().copied()), chain(points.iter().copied().rev())].concat())
    }

    pub fn with(&self, other: &Self) -> Self {
        Self::round([&self.0[..], &other.0[..]].concat())
    }

    pub fn corners(&self) -> impl Iterator<Item = Point> {
        self.0.iter().copied()
    }

    fn sides(&self) -> impl Iterator<Item = [Point; 2]> {
        self.corners().zip(self.0.iter().cycle().skip(1)).map(|(from, &to)| [from, to])
    }

    /// How far a point is outside it, which is negative within.
    pub fn distance(&self, point: Point) -> f32 {
        let beyond = |side: [Point; 2]| -turn(side[0], side[1], point) / length(side);
        self.sides().map(beyond).fold(f32::MIN, f32::max)
    }

    /// The part of a row that is at least `inset` within it.
    pub fn inset_row(&self, y: f32, inset: f32) -> Range<f32> {
        let mut row = f32::MIN..f32::MAX;
        for [from, to] in self.sides() {
            // At `x`, the depth behind this side is `depth - x * slope`.
            let depth = turn(from, to, [0.0, y]) / length([from, to]) - inset;
            let slope = (to[1] - from[1]) / length([from, to]);
            match slope.partial_cmp(&0.0) {
                Some(Ordering::Greater) => row.end = row.end.min(depth / slope),
                Some(Ordering::Less) => row.start = row.start.max(depth / slope),
                _ if depth < 0.0 => return 0.0..0.0,
                _ => {}
            }
        }
        row
    }

    pub fn area(&self) -> f32 {
        self.sides().map(|[from, to]| turn(self.0[0], from, to)).sum::<f32>() / 2.0
    }

    pub fn girth(&self) -> f32 {
        self.sides().map(length).sum()
    }

    /// The narrowest slot that it fits through.
    pub fn width(&self) -> f32 {
        let depth = |side: [Point; 2]| {
            self.corners().map(|corner| turn(side[0], side[1], corner)).fold(0.0, f32::max)
                / length(side)
        };
        self.sides().map(depth).fold(f32::MAX, f32::min)
    }

    /// 1 for a circle, 0.91 for a hexagon and 0.79 for a square, however it is turned.
    pub fn roundness(&self) -> f32 {
        4.0 * PI * self.area() / self.girth().powi(2)
    }

    /// The centre of its area.
    pub fn centre(&self) -> Point {
        let first = self.0[0];
        let moment = |axis: usize| -> f32 {
            let of_triangle =
                |[a, b]: [Point; 2]| turn(first, a, b) * (first[axis] + a[axis] + b[axis]);
            self.sides().map(of_triangle).sum()
        };
        [0, 1].map(|axis| moment(axis) / (6.0 * self.area()))
    }
}
