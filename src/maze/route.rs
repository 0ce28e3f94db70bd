//! Drawing a route: down the middle of wide corridors, and never on a wall.

use super::distance::{self, PIXEL};
use super::plan::{Maze, Pixel, WALL};
use crate::media::Picture;

const GREEN: [u8; 3] = [0, 200, 0];
/// Corridors narrower than this have no middle worth finding.
const WIDE: u32 = 4;

type Place = [f32; 2];

/// The pixels along a straight line, each sharing a side with the last.
pub fn line(from: Place, to: Place) -> impl Iterator<Item = Pixel> {
    let ([mut x, mut y], end) = (from.map(|v| v.round() as i64), to.map(|v| v.round() as i64));
    let (across, down, mut error) = ((end[0] - x).abs(), (end[1] - y).abs(), 0);
    (0..=across + down).map(move |_| {
        let here = [x as u32, y as u32];
        if (error + down).abs() < (error - across).abs() {
            (x, error) = (x + (end[0] - x).signum(), error + down);
        } else {
            (y, error) = (y + (end[1] - y).signum(), error - across);
        }
        here
    })
}

/// A route as it is drawn.
pub struct Route {
    pub points: Vec<Place>,
    /// In pixels.
    pub thickness: f32,
}

impl Route {
    /// Treats the route as an elastic band that the walls push away and that can never cross one.
    pub fn new(maze: &Maze, steps: &[u32]) -> Self {
        let plan = &maze.plan;
        let place = |&index: &u32| plan.pixel(index).map(|v| v as f32);
        if maze.corridor < WIDE {
            let turns = (0..steps.len()).filter(|&at| {
                at == 0
                    || at + 1 == steps.len()
                    || steps[at].wrapping_sub(steps[at - 1])
                        != steps[at + 1].wrapping_sub(steps[at])
            });
            return Self { points: turns.map(|at| place(&steps[at])).collect(), thickness: 1.0 };
        }
        let clearance = distance::clearance(plan, false);
        let wanted = maze.corridor as f32 * 0.55;
        let room = |[x, y]: Place| {
            let pixel = [x.round() as u32, y.round() as u32];
            let room = if plan.contains(pixel) { clearance[plan.index(pixel) as usize] } else { 0 };
            (f32::from(room) / f32::from(PIXEL)).min(wanted)
        };
        let clear = |from: Place, to: Place| {
            to[0].min(to[1]) >= 0.0
                && line(from, to)
                    .all(|pixel| plan.contains(pixel) && !plan.has(plan.index(pixel), WALL))
        };
        let mut points: Vec<Place> = steps.iter().map(place).collect();
        for round in 0..(maze.corridor * 2).clamp(20, 120) {
            for at in 1..points.len().saturating_sub(1) {
                let [before, here, after] = [points[at - 1], points[at], points[at + 1]];
                // The band slackens near a wall, or it would hug every corner.
                let (own, tension) = (room(here), 0.25 * (room(here) / wanted).powi(2));
                let probe = (own - 1.0).clamp(1.0, (wanted / 5.0).max(1.0));
                let slope = |dx: f32, dy: f32| {
                    room([here[0] + dx, here[1] + dy]) - room([here[0] - dx, here[1] - dy])
                };
                let push = [slope(probe, 0.0), slope(0.0, probe)];
                let moved = [0, 1].map(|axis| {
                    here[axis]
                        + (before[axis] + after[axis] - here[axis] * 2.0) * tension
                        + push[axis] * 0.3
                });
                if clear(here, moved) && clear(before, moved) && clear(moved, after) {
                    points[at] = moved;
                }
            }
            // Points drift apart round corners and bunch up elsewhere.
            if round % 4 == 3 {
                points = respaced(&points, (wanted / 3.0).max(2.0), &clear);
            }
        }
        Self { points, thickness: (maze.corridor as f32 * 0.34).clamp(2.0, 40.0) }
    }

    pub fn draw(&self, maze: &Maze, picture: &mut Picture) {
        let (plan, radius) = (&maze.plan, self.thickness / 2.0);
        let reach = radius as i32;
        let disc: Vec<[i32; 2]> = (-reach..=reach)
            .flat_map(|y| (-reach..=reach).map(move |x| [x, y]))
            .filter(|[x, y]| ((x * x + y * y) as f32) <= radius * radius)
            .collect();
        let ends = self.points.iter().zip(self.points.iter().skip(1).chain(self.points.last()));
        for centre in ends.flat_map(|(&from, &to)| line(from, to)) {
            let pixels = || {
                disc.iter()
                    .map(|offset| [0, 1].map(|axis| centre[axis].wrapping_add_signed(offset[axis])))
            };
            let floor =
                |pixel: &Pixel| plan.contains(*pixel) && !plan.has(plan.index(*pixel), WALL);
            // Near a wall, the brush must not reach over to its far side.
            let roomy = pixels().all(|pixel| floor(&pixel));
            let in_sight = |pixel: &Pixel| {
                roomy
                    || floor(pixel)
                        && line(centre.map(|v| v as f32), pixel.map(|v| v as f32))
                            .all(|p| floor(&p))
            };
            for [x, y] in pixels().filter(in_sight) {
                if !plan.has(plan.index([x, y]), super::plan::START | super::plan::GOAL)
                    || !is_mark(picture[(x, y)].0)
                    || !maze.dark_walls && picture[(x, y)].0 == [0; 3]
                {
                    picture[(x, y)].0 = GREEN;
                }
            }
        }
    }
}

fn is_mark(colour: [u8; 3]) -> bool {
    colour.iter().all(|&value| value < 100)
        || (0..3).any(|channel| super::marks::excess(colour, channel) > 60)
}

fn respaced(points: &[Place], spacing: f32, clear: &impl Fn(Place, Place) -> bool) -> Vec<Place> {
    let apart = |a: Place, b: Place| (a[0] - b[0]).hypot(a[1] - b[1]);
    let mut kept: Vec<Place> = points.first().copied().into_iter().collect();
    for (at, &here) in points.iter().enumerate().skip(1) {
        let last = kept[kept.len() - 1];
        let half = [0, 1].map(|axis| (last[axis] + here[axis]) / 2.0);
        if points.get(at + 1).is_some_and(|&next| apart(last, next) < spacing && clear(last, next))
        {
            continue;
        }
        if apart(last, here) > spacing * 1.6 && clear(last, half) && clear(half, here) {
            kept.push(half);
        }
        kept.push(here);
    }
    kept
}
