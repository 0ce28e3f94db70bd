//! Wearing floor away to lines one pixel wide.
//!
//! Pixels go in order of their distance from a wall, but never one whose loss would part the floor or
//! join two walls. So the lines run down the middle, with a loop for each island. Alone that would
//! eat dead ends too, so pixels along the ridges of the distance are pinned, as the ends are.

use std::collections::VecDeque;

use crate::maze::distance::PIXEL;
use crate::maze::pixel::Bounds;
use crate::maze::plan::{Plan, WALL};
use crate::maze::survey::floor::Floor;

/// The bits of a place while it is being worn.
const PINNED: u8 = 2;
const QUEUED: u8 = 4;
const SPECK: u8 = 8;
const SEEN: u8 = 16;

/// An island that spans less than this share of a corridor is a speck or a letter, and makes no loop.
const SPECK_SPAN: f32 = 0.75;
/// All clearances beyond this are worn in one order. The picture's edge is no wall, so in a picture
/// with few walls they can be anything.
const MOST_CLEARANCE: usize = 2000 * PIXEL as usize;

/// A plan whose floor is the lines.
pub fn thinned(floor: &Floor, clearance: &[u16]) -> Plan {
    let mut pinned = floor.plan.clone();
    pin_ridges(&mut pinned, clearance);
    for end in floor.ends {
        pinned.set(end, PINNED);
    }
    // A speck is worn away like floor, and before any floor. In a tight spot a line may still be
    // left on one, and then it has to stand as wall.
    let mut specks = specks(&mut pinned, floor.corridor * SPECK_SPAN);
    loop {
        let mut plan = pinned.clone();
        for &place in specks.iter().flatten() {
            plan.places[place as usize] = SPECK;
        }
        wear(&mut plan, clearance);
        let before = specks.len();
        specks.retain(|speck| speck.iter().all(|&place| plan.has(place, WALL)));
        if specks.len() == before {
            return plan;
        }
    }
}

/// The eight places round one, clockwise from above.
fn ring(plan: &Plan, place: u32) -> [u32; 8] {
    let [up, right, down, left] = plan.around(place);
    [up, up + 1, right, down + 1, down, down - 1, left, up - 1]
}

/// Pins floor from which the clearance rises steeply nowhere, but no two pixels that touch.
fn pin_ridges(plan: &mut Plan, clearance: &[u16]) {
    /// The most that it may rise to a side and to a corner. Away from a wall it rises by 3 and 4.
    const GENTLE: [u16; 2] = [1, 2];
    for place in 0..plan.places.len() as u32 {
        if plan.has(place, WALL) {
            continue;
        }
        let allows = |(index, &near): (usize, &u32)| {
            let rise = clearance[near as usize].saturating_sub(clearance[place as usize]);
            plan.has(near, WALL) || (rise <= GENTLE[index % 2] && !plan.has(near, PINNED))
        };
        if ring(plan, place).iter().enumerate().all(allows) {
            plan.set(place, PINNED);
        }
    }
}

/// The islands of wall that span less than so many pixels.
fn specks(plan: &mut Plan, span: f32) -> Vec<Vec<u32>> {
    let mut specks = Vec::new();
    for first in plan.stride()..plan.places.len() as u32 {
        // An island's first place has floor above it and to its left.
        let is_first = plan.places[first as usize] == WALL
            && !plan.has(first - 1, WALL)
            && !plan.has(first - plan.stride(), WALL);
        if is_first {
            specks.extend(speck_at(plan, first, span));
        }
    }
    specks
}

fn speck_at(plan: &mut Plan, first: u32, span: f32) -> Option<Vec<u32>> {
    let mut found = vec![first];
    let mut bounds = Bounds::EMPTY;
    let mut visited = 0;
    plan.set(first, SEEN);
    while let Some(&here) = found.get(visited) {
        let Some(pixel) = plan.pixel_inside(here) else { break };
        bounds = bounds.with(pixel);
        if bounds.span().iter().any(|&side| (side + 1) as f32 >= span) {
            break;
        }
        for near in ring(plan, here) {
            if plan.places[near as usize] == WALL {
                plan.set(near, SEEN);
                found.push(near);
            }
        }
        visited += 1;
    }
    if visited == found.len() {
        return Some(found);
    }
    for place in found {
        plan.clear(place, SEEN);
    }
    None
}

/// Whether a pixel of floor can go, given a bit for each place of its ring that is floor. It can if
/// the floor at its sides is one run round the ring, and not the whole of it.
fn is_spare(ring: u8) -> bool {
    const SIDES: u8 = 0b0101_0101;
    let runs_on = ring.rotate_right(1) & ring.rotate_right(2);
    (ring & SIDES & !runs_on).count_ones() == 1
}

fn floor_round(plan: &Plan, place: u32) -> u8 {
    let ring = ring(plan, place);
    (0..8).fold(0, |bits, index| bits | u8::from(!plan.has(ring[index], WALL)) << index)
}

fn wear(plan: &mut Plan, clearance: &[u16]) {
    let mut queue =
        Queue { levels: vec![VecDeque::new(); MOST_CLEARANCE + 1], lowest: 0, clearance };
    for place in 0..plan.places.len() as u32 {
        if !plan.has(place, WALL) && plan.around(place).iter().any(|&near| plan.has(near, WALL)) {
            queue.offer(plan, place);
        }
    }
    while let Some(place) = queue.pop() {
        plan.clear(place, QUEUED);
        if is_spare(floor_round(plan, place)) {
            plan.set(place, WALL);
            for near in ring(plan, place) {
                queue.offer(plan, near);
            }
        }
    }
}

/// Places by their clearance, the least first.
struct Queue<'a> {
    levels: Vec<VecDeque<u32>>,
    /// No level below this has any.
    lowest: usize,
    clearance: &'a [u16],
}

impl Queue<'_> {
    #[inline]
    fn offer(&mut self, plan: &mut Plan, place: u32) {
        if !plan.has(place, WALL | PINNED | QUEUED) {
            plan.set(place, QUEUED);
            let level = usize::from(self.clearance[place as usize]).min(MOST_CLEARANCE);
            self.levels[level].push_back(place);
            self.lowest = self.lowest.min(level);
        }
    }

    fn pop(&mut self) -> Option<u32> {
        loop {
            match self.levels.get_mut(self.lowest)?.pop_front() {
                None => self.lowest += 1,
                found => return found,
            }
        }
    }
}
