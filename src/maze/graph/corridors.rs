//! Junctions and the corridors between them, for a maze that has no square cells.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use serde::{Deserialize, Serialize};

use crate::maze::pixel::{Pixel, Point, between, distance};
use crate::maze::plan::opposite;

/// A point further than this many widths from every corridor's middle belongs to none.
const REACH: f32 = 1.5;

/// One end of a corridor.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Exit {
    /// The junction at the other end, which is never this one, and the corridor's slot there.
    pub to: u32,
    pub back: usize,
    /// Down the corridor's middle and never on a wall, from this junction to that one.
    pub line: Vec<Point>,
}

/// A fork, a dead end, the start or the goal.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Junction {
    pub at: Point,
    /// In clockwise order, each as near as that allows to the slot of its heading: up, right, down
    /// or left. Where more than four corridors meet, there are two junctions.
    pub exits: [Option<Exit>; 4],
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Corridors {
    /// A junction's place is its number here. They are in reading order.
    pub junctions: Vec<Junction>,
    /// The usual width of a corridor, in pixels.
    pub width: f32,
}

impl Exit {
    fn length(&self) -> f32 {
        self.line.windows(2).map(|pair| distance(pair[0], pair[1])).sum()
    }

    /// How far a point is from the corridor, and how far along it the nearest part is.
    fn nearest(&self, point: Point) -> (f32, f32) {
        let mut nearest = (f32::INFINITY, 0.0);
        let mut passed = 0.0;
        for pair in self.line.windows(2) {
            let length = distance(pair[0], pair[1]).max(f32::EPSILON);
            let towards =
                |axis: usize| (point[axis] - pair[0][axis]) * (pair[1][axis] - pair[0][axis]);
            let along = ((towards(0) + towards(1)) / length).clamp(0.0, length);
            let apart = distance(point, between(pair[0], pair[1], along / length));
            if apart < nearest.0 {
                nearest = (apart, passed + along);
            }
            passed += length;
        }
        nearest
    }
}

impl Corridors {
    pub fn exit(&self, junction: u32, way: usize) -> Option<&Exit> {
        self.junctions[junction as usize].exits[way].as_ref()
    }

    /// Every corridor once, with the junction and way by which it leaves.
    pub fn each(&self) -> impl Iterator<Item = (u32, usize, &Exit)> {
        (0..self.junctions.len() as u32).flat_map(move |from| {
            let exits = (0..4).filter_map(move |way| Some((from, way, self.exit(from, way)?)));
            exits.filter(|(from, _, exit)| *from < exit.to)
        })
    }

    /// In widths, rounded up so that no straight line is longer. It is measured from the earlier
    /// junction, so that rounding cannot make it differ by direction.
    pub fn length(&self, junction: u32, way: usize) -> u32 {
        let forwards = match self.exit(junction, way) {
            Some(exit) if exit.to < junction => self.exit(exit.to, exit.back),
            exit => exit,
        };
        forwards.map_or(1.0, |exit| (exit.length() / self.width).ceil().max(1.0)) as u32
    }

    /// The quarter turns to the right between leaving by one slot and arriving by the other.
    pub fn bend(&self, junction: u32, way: usize) -> i64 {
        let Some(exit) = self.exit(junction, way) else { return 0 };
        let of_slot = |way: usize| way as f32 * FRAC_PI_2;
        let of_pair = |pair: &[Point]| (pair[1][0] - pair[0][0]).atan2(pair[0][1] - pair[1][1]);
        let mut heading = of_slot(way);
        let mut turned = 0.0;
        for next in exit.line.windows(2).map(of_pair).chain([of_slot(opposite(exit.back))]) {
            turned += (next - heading + PI).rem_euclid(TAU) - PI;
            heading = next;
        }
        (turned / FRAC_PI_2).round() as i64
    }

    /// The nearer end of the corridor that a point is in.
    pub fn junction_at(&self, point: Point) -> Option<u32> {
        let found = self.each().map(|(from, _, exit)| {
            let (apart, along) = exit.nearest(point);
            (apart, if along * 2.0 < exit.length() { from } else { exit.to })
        });
        let alone = (0..).zip(&self.junctions).map(|(place, at)| (distance(point, at.at), place));
        let (apart, junction) = found.chain(alone).min_by(|a, b| a.0.total_cmp(&b.0))?;
        (apart < self.width * REACH).then_some(junction)
    }

    /// The size of a picture that holds them all.
    pub fn size(&self) -> Pixel {
        let lines = self.each().flat_map(|(.., exit)| &exit.line);
        let points = lines.chain(self.junctions.iter().map(|junction| &junction.at));
        let furthest = points.fold([0.0f32; 2], |[x, y], at| [x.max(at[0]), y.max(at[1])]);
        furthest.map(|at| (at + self.width).ceil() as u32)
    }
}
