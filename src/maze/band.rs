//! Smoothing a route, as an elastic band that the walls push away.
//!
//! A search's route is a staircase that hugs every corner. In each round, every point is pulled
//! towards its neighbours and pushed towards more room. A move is made only if the band still crosses
//! no wall, so what comes out is as true a route as what went in.

use super::distance::{self, PIXEL};
use super::pixel::{Point, line};
use super::plan::Plan;
use super::puzzle::Maze;

/// Walls push until they are this share of a corridor's width away: just past its middle.
const WANTED_ROOM: f32 = 0.55;
/// A point moves by about a pixel a round, so wider corridors get more rounds, within limits.
const ROUNDS_PER_PIXEL: u32 = 2;
const FEWEST_ROUNDS: u32 = 20;
const MOST_ROUNDS: u32 = 120;
/// The strengths of the neighbours' pull and of the walls' push.
const TENSION: f32 = 0.25;
const PUSH: f32 = 0.3;
/// The slope of the room is felt up to one part in this many of the wanted room away.
const PROBE_PARTS: f32 = 5.0;

/// Points drift apart round corners and bunch up elsewhere, so they are spaced anew this often.
const RESPACE_EVERY: u32 = 4;
/// Their spacing is one part in this many of the wanted room, and at least `CLOSEST` pixels.
const SPACING_PARTS: f32 = 3.0;
const CLOSEST: f32 = 2.0;
/// A gap of more than this many spacings gets a point in its middle.
const WIDEST_GAP: f32 = 1.6;

/// The band at rest. Its ends stay where they are.
pub fn relaxed(maze: &Maze, mut points: Vec<Point>) -> Vec<Point> {
    let floor = Floor {
        plan: &maze.plan,
        clearance: distance::clearance(&maze.plan),
        wanted: maze.corridor as f32 * WANTED_ROOM,
    };
    let rounds = (maze.corridor * ROUNDS_PER_PIXEL).clamp(FEWEST_ROUNDS, MOST_ROUNDS);
    for round in 1..=rounds {
        for at in 1..points.len().saturating_sub(1) {
            points[at] = floor.moved(points[at - 1], points[at], points[at + 1]);
        }
        if round % RESPACE_EVERY == 0 {
            points = floor.respaced(&points);
        }
    }
    points
}

fn apart(a: Point, b: Point) -> f32 {
    (a[0] - b[0]).hypot(a[1] - b[1])
}

struct Floor<'a> {
    plan: &'a Plan,
    clearance: Vec<u16>,
    /// In pixels, the room beyond which more is no better.
    wanted: f32,
}

impl Floor<'_> {
    /// How many pixels a point is from the nearest wall, up to what is wanted.
    fn room(&self, [x, y]: Point) -> f32 {
        let pixel = [x.round() as u32, y.round() as u32];
        if !self.plan.contains(pixel) {
            return 0.0;
        }
        let clearance = self.clearance[self.plan.index(pixel) as usize];
        (f32::from(clearance) / f32::from(PIXEL)).min(self.wanted)
    }

    fn is_clear(&self, from: Point, to: Point) -> bool {
        to[0].min(to[1]) >= 0.0 && line(from, to).all(|pixel| self.plan.is_floor(pixel))
    }

    /// Which way there is more room, felt no further off than the nearest wall, which may be thin.
    fn slope(&self, [x, y]: Point, room: f32) -> [f32; 2] {
        let probe = (room - 1.0).clamp(1.0, (self.wanted / PROBE_PARTS).max(1.0));
        [
            self.room([x + probe, y]) - self.room([x - probe, y]),
            self.room([x, y + probe]) - self.room([x, y - probe]),
        ]
    }

    /// Where a point goes in one round.
    fn moved(&self, before: Point, here: Point, after: Point) -> Point {
        let room = self.room(here);
        // The band slackens near a wall, or it would hug every corner.
        let tension = TENSION * (room / self.wanted).powi(2);
        let slope = self.slope(here, room);
        let moved = [0, 1].map(|axis| {
            let pull = before[axis] + after[axis] - here[axis] * 2.0;
            here[axis] + pull * tension + slope[axis] * PUSH
        });
        let crosses_no_wall = self.is_clear(here, moved)
            && self.is_clear(before, moved)
            && self.is_clear(moved, after);
        if crosses_no_wall { moved } else { here }
    }

    fn respaced(&self, points: &[Point]) -> Vec<Point> {
        let spacing = (self.wanted / SPACING_PARTS).max(CLOSEST);
        let Some(&first) = points.first() else { return Vec::new() };
        let mut kept = vec![first];
        for (at, &here) in points.iter().enumerate().skip(1) {
            let last = kept[kept.len() - 1];
            let can_skip_to =
                |&next: &Point| apart(last, next) < spacing && self.is_clear(last, next);
            if points.get(at + 1).is_some_and(can_skip_to) {
                continue;
            }
            let half = [0, 1].map(|axis| (last[axis] + here[axis]) / 2.0);
            let is_gap = apart(last, here) > spacing * WIDEST_GAP;
            if is_gap && self.is_clear(last, half) && self.is_clear(half, here) {
                kept.push(half);
            }
            kept.push(here);
        }
        kept
    }
}
