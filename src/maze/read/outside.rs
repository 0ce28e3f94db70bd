//! The floor round the outside of a maze, and the openings between it and the inside.
//!
//! A plain flood from the picture's edge would run in at the openings and fill the maze. So the
//! outside is what a disc sweeps as it rolls in from beyond the picture, where the disc is too wide
//! for any corridor. The openings are where that meets the rest of the floor.

use std::collections::HashSet;

use super::marks::{self, Mark};
use crate::maze::distance::{self, FAR, PIXEL};
use crate::maze::flood::stop_if;
use crate::maze::plan::{OUTSIDE, Plan, WALL};

/// The disc is this many corridors across, so an opening may be wider than the corridors within.
const DISC_CORRIDORS: u32 = 3;
/// A wall runs along the picture's edge if less than one part in this many of that is open.
const OPEN_PARTS: usize = 5;
/// More gaps than this in such a wall are corridors that the picture's edge cuts through.
const MOST_GAPS: usize = 8;
/// A piece of floor is maze if it has one part in this many of the area of the largest open one,
const PIECE_PARTS: usize = 8;
/// and that has one part in this many of the largest of all.
const OPEN_PIECE_PARTS: usize = 2;
/// An opening may be broken by specks of one part in this many of a corridor's width.
const SPECK_PARTS: u32 = 4;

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

/// The gaps in a wall that runs along the picture's edge, in reading order, if there is such a wall.
pub fn edge_openings(plan: &Plan) -> Option<Vec<Mark>> {
    let open = plan.edge_floor();
    if open.len() * OPEN_PARTS >= plan.edge().count() {
        return None;
    }
    let gaps = marks::clusters(open.into_iter().map(|at| plan.pixel(at)).collect(), 1);
    if gaps.len() > MOST_GAPS
        && let Some(pair) = opposite_pair(plan, &gaps)
    {
        return Some(pair);
    }
    Some(gaps)
}

/// A picture that is cropped at a side has many gaps there. Its true two are each alone on their
/// side, and opposite each other: at the top and bottom, or else at the left and right.
fn opposite_pair(plan: &Plan, gaps: &[Mark]) -> Option<Vec<Mark>> {
    let alone_on = |axis: usize, line: u32| {
        only(gaps.iter().filter(|gap| gap.pixels.iter().all(|pixel| pixel[axis] == line)))
    };
    let pair = |axis: usize| Some(vec![alone_on(axis, 0)?, alone_on(axis, plan.size()[axis] - 1)?]);
    pair(1).or_else(|| pair(0))
}

/// The one opening, if there is exactly one.
pub fn only<'a>(mut openings: impl Iterator<Item = &'a Mark>) -> Option<Mark> {
    match (openings.next(), openings.next()) {
        (Some(only), None) => Some(only.clone()),
        _ => None,
    }
}

/// Where the outside meets each piece of floor that is large enough to be maze, in reading order.
pub fn openings(plan: &mut Plan, corridor: u32) -> Vec<Mark> {
    let is_door = |plan: &Plan, at| plan.around(at).iter().any(|&near| plan.has(near, OUTSIDE));
    let mut largest = 0;
    let mut open_pieces = Vec::new();
    plan.each_piece(OUTSIDE, is_door, |piece| {
        largest = largest.max(piece.size);
        if !piece.noted.is_empty() {
            open_pieces.push(piece);
        }
    });
    let largest_open = open_pieces.iter().map(|piece| piece.size).max().unwrap_or(0);
    // Beside a larger maze that is closed, these are only gaps in a caption or a doodle.
    if largest_open * OPEN_PIECE_PARTS < largest {
        return Vec::new();
    }
    open_pieces.retain(|piece| piece.size * PIECE_PARTS >= largest_open);
    let doors = open_pieces.into_iter().flat_map(|piece| piece.noted).map(|at| plan.pixel(at));
    marks::clusters(doors.collect(), (corridor / SPECK_PARTS).max(1))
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
