//! Floods through a plan.
//!
//! They are breadth-first, and mark what they reach in the plan's own bytes, so they need only a queue
//! as long as their front. `patch` alone keeps a set: it stays small, and may run through wall.

use std::collections::{HashSet, VecDeque};
use std::ops::ControlFlow;

use super::plan::{FLOODED, Plan, WALL};

/// A visitor's word on whether a flood goes on.
pub type Flow = ControlFlow<()>;

pub fn stop_if(is_done: bool) -> Flow {
    if is_done { Flow::Break(()) } else { Flow::Continue(()) }
}

/// Some floor that is joined together, and to no other.
pub struct Piece {
    /// Its first place in reading order.
    pub first: u32,
    pub size: usize,
    /// Its places that passed a test.
    pub noted: Vec<u32>,
}

impl Plan {
    /// Sets `bit` on `seeds` and on all that they reach by `open` floor without it, and visits each,
    /// nearest first, until `visit` says to stop.
    fn spread(
        &mut self,
        seeds: impl IntoIterator<Item = u32>,
        bit: u8,
        open: impl Fn(&Self, u32) -> bool,
        mut visit: impl FnMut(&mut Self, u32) -> Flow,
    ) -> Flow {
        let mut queue: VecDeque<u32> = seeds.into_iter().collect();
        for &seed in &queue {
            self.set(seed, bit);
        }
        while let Some(here) = queue.pop_front() {
            visit(self, here)?;
            for next in self.around(here) {
                if !self.has(next, WALL | bit) && open(self, next) {
                    self.set(next, bit);
                    queue.push_back(next);
                }
            }
        }
        Flow::Continue(())
    }

    /// Sets `bit` on `seeds` and on all that they reach by `open` floor, and counts those places.
    pub fn fill(
        &mut self,
        seeds: impl IntoIterator<Item = u32>,
        bit: u8,
        open: impl Fn(u32) -> bool,
    ) -> usize {
        let mut count = 0;
        let visit = |_: &mut Self, _| {
            count += 1;
            Flow::Continue(())
        };
        _ = self.spread(seeds, bit, |_, at| open(at), visit);
        count
    }

    /// Visits what `seeds` reach without crossing `barrier`, nearest first, and leaves no trace.
    /// Says whether `visit` stopped it.
    pub fn flood(
        &mut self,
        seeds: &[u32],
        barrier: u8,
        visit: impl FnMut(&mut Self, u32) -> Flow,
    ) -> bool {
        let open = |plan: &Self, at| !plan.has(at, barrier);
        let flow = self.spread(seeds.iter().copied(), FLOODED, open, visit);
        self.clear_all(FLOODED);
        flow.is_break()
    }

    /// Hands over each piece into which walls and `barrier` cut the floor, in reading order.
    pub fn each_piece(
        &mut self,
        barrier: u8,
        is_noted: impl Fn(&Self, u32) -> bool,
        mut take: impl FnMut(Piece),
    ) {
        for first in 0..self.places.len() as u32 {
            if self.has(first, WALL | barrier | FLOODED) {
                continue;
            }
            let mut piece = Piece { first, size: 0, noted: Vec::new() };
            let visit = |plan: &mut Self, here| {
                piece.size += 1;
                if is_noted(plan, here) {
                    piece.noted.push(here);
                }
                Flow::Continue(())
            };
            _ = self.spread([first], FLOODED, |plan, at| !plan.has(at, barrier), visit);
            take(piece);
        }
        self.clear_all(FLOODED);
    }

    /// The places joined to `seed` that are wall if it is and floor if it is, or `None` if there
    /// are more than `most`. The rim counts as too many.
    pub fn patch(&self, seed: u32, most: usize) -> Option<Vec<u32>> {
        let is_wall = self.has(seed, WALL);
        let mut found = vec![seed];
        let mut known = HashSet::from([seed]);
        let mut visited = 0;
        while let Some(&here) = found.get(visited) {
            if found.len() > most || self.pixel_inside(here).is_none() {
                return None;
            }
            for next in self.around(here) {
                if self.has(next, WALL) == is_wall && known.insert(next) {
                    found.push(next);
                }
            }
            visited += 1;
        }
        Some(found)
    }
}
