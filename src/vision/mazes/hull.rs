//! Convex outlines.

use image::GrayImage;
use serde::{Deserialize, Serialize};

use super::pieces::MARKED;
use crate::vision::geometry::{Point, point};

/// A convex polygon with some area.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Hull {
    /// Clockwise.
    corners: Vec<Point>,
}

impl Hull {
    /// The smallest round some points, by Andrew's monotone chain. `None` if they are on one line.
    pub fn round(points: impl Iterator<Item = Point>) -> Option<Self> {
        let mut points: Vec<Point> = points.collect();
        points.sort_by(|a, b| a.y.total_cmp(&b.y).then(a.x.total_cmp(&b.x)));
        let mut corners = chain(points.iter().copied());
        corners.extend(chain(points.iter().rev().copied()));
        (corners.len() >= 3).then_some(Self { corners })
    }

    pub fn corners(&self) -> &[Point] {
        &self.corners
    }

    /// `map` must not mirror it.
    pub fn mapped(&self, map: impl Fn(Point) -> Point) -> Self {
        Self { corners: self.corners.iter().copied().map(map).collect() }
    }

    /// With its sides this much further out, and its corners rounded.
    pub fn grown(&self, by: f32) -> Self {
        /// The points on the circle that is drawn round each corner.
        const STEPS: u8 = 24;
        let angles =
            (0..STEPS).map(|step| f32::from(step) * std::f32::consts::TAU / f32::from(STEPS));
        let circle = angles.map(|angle| point(angle.cos(), angle.sin()) * by);
        let points =
            circle.flat_map(|offset| self.corners.iter().map(move |&corner| corner + offset));
        Self::round(points).unwrap_or_else(|| self.clone())
    }

    fn sides(&self) -> impl Iterator<Item = (Point, Point)> {
        self.corners.iter().copied().zip(self.corners.iter().copied().cycle().skip(1))
    }

    pub fn area(&self) -> f32 {
        self.sides().map(|(from, to)| from.cross(to)).sum::<f32>() / 2.0
    }

    /// The top left and bottom right of its box.
    pub fn bounds(&self) -> [Point; 2] {
        self.corners.iter().fold([self.corners[0]; 2], |[low, high], corner| {
            [
                point(low.x.min(corner.x), low.y.min(corner.y)),
                point(high.x.max(corner.x), high.y.max(corner.y)),
            ]
        })
    }

    /// How far inside it a place is, which is negative outside.
    pub fn depth(&self, place: Point) -> f32 {
        let from_side =
            |(from, to): (Point, Point)| (to - from).cross(place - from) / to.distance(from);
        self.sides().map(from_side).fold(f32::MAX, f32::min)
    }

    /// Places all the way round, with every corner, and no more than `spacing` apart.
    pub fn rim(&self, spacing: f32) -> impl Iterator<Item = Point> {
        self.sides().flat_map(move |(from, to)| {
            let steps = (from.distance(to) / spacing).ceil();
            (0..steps as u32).map(move |step| from.towards(to, step as f32 / steps))
        })
    }

    /// Marks the pixels that are at least `depth` inside it.
    pub fn mask(&self, (width, height): (u32, u32), depth: f32) -> GrayImage {
        let mut mask = GrayImage::new(width, height);
        for (y, row) in mask.chunks_mut(width as usize).enumerate() {
            let [left, right] = self.across(y as f32, depth);
            let end = ((right + 1.0) as usize).min(row.len());
            row[(left.ceil() as usize).min(end)..end].fill(MARKED);
        }
        mask
    }

    /// Where a row comes to be `depth` inside it, and where it ceases to.
    fn across(&self, y: f32, depth: f32) -> [f32; 2] {
        self.sides().fold([f32::MIN, f32::MAX], |[left, right], (from, to)| {
            let side = to - from;
            let spare = side.x * (y - from.y) - depth * side.length();
            if side.y > 0.0 {
                [left, right.min(from.x + spare / side.y)]
            } else if side.y < 0.0 {
                [left.max(from.x + spare / side.y), right]
            } else if spare < 0.0 {
                [f32::MAX, right]
            } else {
                [left, right]
            }
        })
    }

    /// A tight quadrilateral round it. Sides are given up one at a time, each time the one whose
    /// neighbours add the least area when they are drawn on to meet. That restores a missing corner.
    pub fn quadrilateral(&self) -> Option<Self> {
        let mut corners = self.corners.clone();
        while corners.len() > 4 {
            let count = corners.len();
            let losses = (0..count).filter_map(|side| {
                let around = [count - 1, 0, 1, 2].map(|on| corners[(side + on) % count]);
                Some((side, meeting(around)?))
            });
            let (side, (corner, _)) = losses.min_by(|(_, a), (_, b)| a.1.total_cmp(&b.1))?;
            corners[side] = corner;
            corners.remove((side + 1) % count);
        }
        (corners.len() == 4).then_some(Self { corners })
    }
}

/// One side of a hull, less its last corner.
fn chain(points: impl Iterator<Item = Point>) -> Vec<Point> {
    let mut chain: Vec<Point> = Vec::new();
    for next in points {
        while let [.., before, last] = chain[..]
            && (last - before).cross(next - last) <= 0.0
        {
            chain.pop();
        }
        chain.push(next);
    }
    chain.pop();
    chain
}

/// Where the first and last of three sides meet beyond the middle one, and the area that this adds.
fn meeting([before, from, to, after]: [Point; 4]) -> Option<(Point, f32)> {
    let entering = from - before;
    let leaving = after - to;
    let turn = entering.cross(leaving);
    if turn <= 0.0 {
        return None;
    }
    let corner = from + entering * ((to - from).cross(leaving) / turn);
    Some((corner, (corner - from).cross(to - from).abs() / 2.0))
}
