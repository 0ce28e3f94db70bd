//! The usual width of a corridor, which is the scale for all that is measured in a maze.
//!
//! At places sampled all over the floor, the width is the shorter of the ways across and down from
//! wall to wall. A place that sees the picture's edge is outside the maze, and has no say.

use crate::maze::pixel::{Bounds, sampling_step};
use crate::maze::plan::{DOWN, LEFT, Plan, RIGHT, UP, WALL};

const SAMPLES: usize = 2000;
/// A place that sees no wall within this many steps is in no corridor.
const FURTHEST: u32 = 400;
/// A piece of floor no larger than this may be a fleck in a wall.
const POCKET: usize = 600;

/// What a plan's walls are like.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Walls {
    Solid,
    /// As in a photo, where small pockets of floor in them are noise.
    Speckled,
}

pub fn usual_width(plan: &Plan, walls: Walls) -> u32 {
    let places = (0..plan.places.len() as u32).step_by(sampling_step(plan.places.len(), SAMPLES));
    usual_at(plan, walls, places)
}

/// The same, in one part of the plan.
pub fn usual_width_in(plan: &Plan, walls: Walls, part: Bounds) -> u32 {
    let [left, top] = part.corners()[0];
    let [across, down] = part.span().map(|span| span + 1);
    let samples = (0..across * down).step_by(sampling_step((across * down) as usize, SAMPLES));
    usual_at(plan, walls, samples.map(|at| plan.index([left + at % across, top + at / across])))
}

fn usual_at(plan: &Plan, walls: Walls, places: impl Iterator<Item = u32>) -> u32 {
    let mut widths: Vec<u32> = places.filter_map(|place| width_at(plan, place, walls)).collect();
    widths.sort_unstable();
    // Each sample stands for less corridor the wider it is, so that one large room cannot win.
    let weight = |width: u32| (width as f32).recip();
    let total: f32 = widths.iter().copied().map(weight).sum();
    let mut passed = 0.0;
    for width in widths {
        passed += weight(width);
        if passed >= total / 2.0 {
            return width;
        }
    }
    1
}

fn width_at(plan: &Plan, place: u32, walls: Walls) -> Option<u32> {
    if plan.has(place, WALL) {
        return None;
    }
    let upright = steps_to_wall(plan, place, UP)? + steps_to_wall(plan, place, DOWN)?;
    let level = steps_to_wall(plan, place, LEFT)? + steps_to_wall(plan, place, RIGHT)?;
    if walls == Walls::Speckled && plan.patch(place, POCKET).is_some() {
        return None;
    }
    Some(upright.min(level) + 1)
}

/// How many steps can be taken one way before a wall, if there is one in the picture.
fn steps_to_wall(plan: &Plan, mut place: u32, way: usize) -> Option<u32> {
    for steps in 0..FURTHEST {
        place = plan.around(place)[way];
        if plan.has(place, WALL) {
            return plan.pixel_inside(place).is_some().then_some(steps);
        }
    }
    None
}
