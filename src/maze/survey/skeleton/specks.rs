//! Islands of wall that are too small to make a loop: dust, grain and stray letters.

use super::ring;
use crate::maze::pixel::Bounds;
use crate::maze::plan::{FLOODED, Plan, WALL};
use crate::maze::survey::floor::Floor;

/// A speck spans less than this share of a corridor's width.
const SPAN: f32 = 0.75;

/// Its places.
pub type Speck = Vec<u32>;

pub fn find(floor: &Floor) -> Vec<Speck> {
    let mut plan = floor.plan.clone();
    let mut specks = Vec::new();
    for first in plan.stride()..plan.places.len() as u32 {
        // An island's first place has floor above it and to its left.
        let is_first = plan.places[first as usize] == WALL
            && !plan.has(first - 1, WALL)
            && !plan.has(first - plan.stride(), WALL);
        if is_first {
            specks.extend(speck_at(&mut plan, first, floor.corridor * SPAN));
        }
    }
    specks
}

fn speck_at(plan: &mut Plan, first: u32, span: f32) -> Option<Speck> {
    let mut found = vec![first];
    let mut bounds = Bounds::EMPTY;
    let mut visited = 0;
    plan.set(first, FLOODED);
    while let Some(&here) = found.get(visited) {
        let Some(pixel) = plan.pixel_inside(here) else { break };
        bounds = bounds.with(pixel);
        if bounds.span().iter().any(|&side| (side + 1) as f32 >= span) {
            break;
        }
        for near in ring(plan, here) {
            if plan.places[near as usize] == WALL {
                plan.set(near, FLOODED);
                found.push(near);
            }
        }
        visited += 1;
    }
    if visited == found.len() {
        return Some(found);
    }
    for place in found {
        plan.clear(place, FLOODED);
    }
    None
}
