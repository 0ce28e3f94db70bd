//! Wearing floor away to lines one pixel wide.
//!
//! Pixels go in order of their distance from a wall, but never one whose loss would part the floor or
//! join two walls. So the lines run down the middle, with a loop for each island. Alone that would
//! eat dead ends too, so pixels along the ridges of the distance are pinned, as the ends are.

use std::collections::VecDeque;

use super::ring;
use super::specks::Speck;
use crate::maze::plan::{Plan, WALL};
use crate::maze::survey::floor::Floor;

/// The bits of a place while it is being worn.
const PINNED: u8 = 2;
const QUEUED: u8 = 4;
/// A speck is worn away like floor, but first, and the floor beside it next. So one side of it has
/// gone before the other is a line.
const SPECK: u8 = 8;
const BY_SPECK: u8 = 16;

/// A plan whose floor is the lines.
pub fn thinned(floor: &Floor, clearance: &[u16], mut specks: Vec<Speck>) -> Plan {
    loop {
        let mut plan = floor.plan.clone();
        for &place in specks.iter().flatten() {
            plan.clear(place, WALL);
            plan.set(place, SPECK);
            for near in ring(&plan, place) {
                plan.set(near, BY_SPECK);
            }
        }
        pin_ridges(&mut plan, clearance);
        for end in floor.ends {
            plan.set(end, PINNED);
        }
        wear(&mut plan, clearance);
        // In a tight spot a line may be left on a speck, which then has to stand as wall.
        let before = specks.len();
        specks.retain(|speck| speck.iter().all(|&place| plan.has(place, WALL)));
        if specks.len() == before {
            return plan;
        }
    }
}

/// Pins floor from which the clearance rises steeply nowhere, but no two pixels that touch.
fn pin_ridges(plan: &mut Plan, clearance: &[u16]) {
    /// The most that it may rise to a side and to a corner. Away from a wall it rises by 3 and 4.
    const GENTLE: [u16; 2] = [1, 2];
    for place in 0..plan.places.len() as u32 {
        if plan.has(place, WALL | BY_SPECK | SPECK) {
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
    let most = usize::from(clearance.iter().copied().max().unwrap_or(0));
    let mut queue = Queue { levels: vec![VecDeque::new(); most + 1], lowest: 0, clearance };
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
            let level = match plan.places[place as usize] & (SPECK | BY_SPECK) {
                0 => usize::from(self.clearance[place as usize]),
                BY_SPECK => 1,
                _ => 0,
            };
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
