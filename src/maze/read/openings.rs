//! The gaps in a maze's outer wall.

use std::collections::HashSet;

use super::body::ROOM_TO_WRITE;
use super::marks::{self, Mark};
use super::writing::grouped;
use crate::maze::plan::{OUTSIDE, Plan, WALL};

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
/// A gap of less than one part in this many of a corridor, beside a wider one, is a crack in the ink.
const CRACK_PARTS: u32 = 3;
/// Gaps that are a walk of at most this many corridors apart are parts of one wide entrance.
const SAME_ENTRANCE: u32 = 3;
/// That walk is at most one part in this many of the picture's longer side.
const ENTRANCE_PARTS: u32 = 4;

/// The gaps in a wall that runs along the picture's edge, in reading order, if there is such a wall.
pub fn on_edge(plan: &Plan) -> Option<Vec<Mark>> {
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
fn only<'a>(mut openings: impl Iterator<Item = &'a Mark>) -> Option<Mark> {
    match (openings.next(), openings.next()) {
        (Some(only), None) => Some(only.clone()),
        _ => None,
    }
}

/// Where the outside meets each piece of floor that is large enough to be maze, in reading order.
pub fn to_outside(plan: &mut Plan, corridor: u32) -> Vec<Mark> {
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
    let mut gaps = marks::clusters(doors.collect(), (corridor / SPECK_PARTS).max(1));
    if corridor < ROOM_TO_WRITE {
        return gaps;
    }
    let is_wide = |gap: &Mark| gap.span() * CRACK_PARTS >= corridor;
    if gaps.iter().filter(|gap| is_wide(gap)).count() >= 2 {
        gaps.retain(is_wide);
    }
    if gaps.len() > MOST_GAPS {
        return gaps;
    }
    // In a maze of a few cells, its two openings are no further apart than that.
    let walk = (corridor * SAME_ENTRANCE).min(plan.width.max(plan.height) / ENTRANCE_PARTS);
    grouped(gaps, |a, b| is_short_walk(plan, a, b, walk)).into_iter().map(Mark::joined).collect()
}

/// Whether so many steps within the maze lead from one gap to the other.
pub fn is_short_walk(plan: &Plan, from: &Mark, to: &Mark, steps: u32) -> bool {
    if from.pixels.iter().all(|&pixel| to.steps_to(pixel) > steps) {
        return false;
    }
    let mut front = from.places(plan);
    let mut reached: HashSet<u32> = front.iter().copied().collect();
    for _ in 0..steps {
        let next = front.iter().flat_map(|&place| plan.around(place));
        front = next.filter(|&at| !plan.has(at, WALL | OUTSIDE) && reached.insert(at)).collect();
    }
    to.places(plan).iter().any(|place| reached.contains(place))
}
