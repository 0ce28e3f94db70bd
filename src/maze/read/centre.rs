//! The goal of a maze that has one way in and no mark: the room at its heart.

use super::hull::Hull;
use super::marks::Mark;
use crate::maze::distance::{self, PIXEL};
use crate::maze::pixel::{Pixel, point};
use crate::maze::plan::{OUTSIDE, Plan, WALL};

/// The heart reaches this share of the maze's width from its centre.
const HEART: f32 = 0.1;
/// In corridors, the radius of a room at the heart, which is more than that of a crossroads,
const ROOM: f32 = 0.8;
/// and that of one elsewhere, which is more than a missing post leaves.
const HALL: f32 = 1.4;
/// A maze that is rounder than a square leads to its centre, with or without a room there.
const ROUND: f32 = 0.86;

pub fn find(plan: &Plan, hull: &Hull, corridor: u32) -> Option<Mark> {
    let clearance = distance::clearance(plan);
    let radius = |pixel: Pixel| f32::from(clearance[plan.index(pixel) as usize]) / f32::from(PIXEL);
    let centre = hull.centre();
    let off_centre = |pixel: Pixel| {
        let [x, y] = point(pixel);
        (x - centre[0]).hypot(y - centre[1])
    };
    let floor = || {
        let pixels = (0..plan.height).flat_map(|y| (0..plan.width).map(move |x| [x, y]));
        pixels.filter(|&pixel| !plan.has(plan.index(pixel), WALL | OUTSIDE))
    };
    let roomier = |a: &Pixel, b: &Pixel| {
        radius(*a).total_cmp(&radius(*b)).then_with(|| off_centre(*b).total_cmp(&off_centre(*a)))
    };
    let corridor = corridor as f32;
    let heart = hull.width() * HEART;
    let room = floor().filter(|&pixel| off_centre(pixel) <= heart).max_by(roomier);
    let hall = || floor().max_by(roomier).filter(|&pixel| radius(pixel) >= corridor * HALL);
    let innermost = || {
        let is_midway = |&pixel: &Pixel| radius(pixel) >= corridor / 4.0;
        floor().filter(is_midway).min_by(|a, b| off_centre(*a).total_cmp(&off_centre(*b)))
    };
    let goal = match room.filter(|&pixel| radius(pixel) >= corridor * ROOM).or_else(hall) {
        None if hull.roundness() > ROUND => innermost(),
        room => room,
    };
    goal.map(|pixel| Mark { pixels: vec![pixel] })
}
