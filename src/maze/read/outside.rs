//! The floor round the outside of a maze.
//!
//! A plain flood from the picture's edge would run in at the openings and fill the maze. So the
//! outside is what a disc sweeps as it rolls in from beyond the picture, where the disc is too wide
//! for any corridor.

use std::collections::HashSet;

use super::marks::Mark;
use crate::maze::distance::{self, FAR, PIXEL};
use crate::maze::flood::stop_if;
use crate::maze::plan::{OUTSIDE, Plan, WALL};

/// The disc is this many corridors across, so an opening may be wider than the corridors within.
const DISC_CORRIDORS: u32 = 3;

/// Sets `OUTSIDE` on the floor round the maze, and says whether there is any.
pub fn mark(plan: &mut Plan, corridor: u32) -> bool {
    // However wide the corridors seem, the disc spans no more than half the picture.
    let side = plan.width.max(plan.height);
    let radius = ((corridor * DISC_CORRIDORS / 2).min(side / 4) + 1) as u16 * PIXEL;
    let from_middle = distance_from_discs_middle(plan, radius);
    let edge = plan.edge_floor();
    let is_any = !edge.is_empty();
    // The extra pixel closes the gaps that the chamfer leaves along slanting walls.
    plan.fill(edge, OUTSIDE, |at| from_middle[at as usize] <= radius + PIXEL + 1);
    is_any
}

/// For each place, how near the middle of a disc with this radius can come. One field serves for
/// both the distances that this takes, since a picture may be very large.
fn distance_from_discs_middle(plan: &mut Plan, radius: u16) -> Vec<u16> {
    let mut field = distance::clearance(plan);
    // Where the margin is too narrow for the disc, its middle stays this far beyond the picture.
    let shortfalls: Vec<(u32, u16)> =
        plan.edge().map(|at| (at, radius.saturating_sub(field[at as usize]))).collect();
    let has_room = |at: u32| field[at as usize] > radius;
    let entrances: Vec<u32> = plan.edge().filter(|&at| has_room(at)).collect();
    plan.fill(entrances, OUTSIDE, has_room);

    for (value, place) in field.iter_mut().zip(&plan.places) {
        *value = if place & OUTSIDE == 0 { FAR } else { 0 };
    }
    plan.clear_all(OUTSIDE);
    for (at, shortfall) in shortfalls {
        field[at as usize] = field[at as usize].min(shortfall + PIXEL);
    }
    distance::spread(plan, &mut field);
    field
}

/// Lets an end that lies outside reach its nearest opening, and no further.
pub fn connect(plan: &mut Plan, end: &[u32], openings: &[Mark]) {
    if !end.iter().any(|&at| plan.has(at, OUTSIDE)) {
        return;
    }
    let doors: HashSet<u32> = openings.iter().flat_map(|opening| opening.places(plan)).collect();
    plan.flood(end, WALL, |plan, here| {
        plan.clear(here, OUTSIDE);
        stop_if(doors.contains(&here))
    });
}

/// Turns the outside into wall, so that no route goes round the maze.
pub fn wall_off(plan: &mut Plan) {
    for place in &mut plan.places {
        *place = if *place & OUTSIDE == 0 { *place } else { (*place & !OUTSIDE) | WALL };
    }
}
