//! What every search keeps.

use crate::maze::plan::{Plan, START, opposite};

/// The bits of a place that searches use.
pub const SEEN: u8 = 8;
/// Waiting in a queue.
pub const FRONTIER: u8 = 16;
/// Given up on: backed out of, or filled in.
pub const DEAD: u8 = 32;
/// The top two bits give the way back, as an index into `Plan::around`.
const BACK_SHIFT: u8 = 6;

/// What the last step did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Ready,
    /// Took a place from the queue, and added this many.
    Spread(u8),
    Forward,
    /// Met its own trail, and turned round.
    Bounced,
    Back,
    /// Walked with no wall in hand.
    Free,
    /// Followed the wall, after turning this many quarters to the right.
    Followed(i8),
    Filled,
    Found,
    NoRoute,
    /// A walker came back to where it had been, facing the same way.
    Circled,
}

#[derive(Clone, PartialEq)]
pub struct State {
    pub plan: Plan,
    pub here: u32,
    pub event: Event,
    pub visited: u64,
    /// The length of the way back from `here`.
    pub(super) depth: u32,
    pub(super) retreats: u64,
}

impl State {
    pub(super) fn new(plan: Plan, here: u32) -> Self {
        Self { plan, here, event: Event::Ready, visited: 0, depth: 0, retreats: 0 }
    }

    /// Moves to a place, and counts it as visited.
    #[inline]
    pub(super) fn visit(&mut self, place: u32) {
        self.here = place;
        self.visited += 1;
    }

    /// Visits a place of the start, from which there is no way back.
    pub(super) fn begin_at(&mut self, place: u32) {
        self.plan.set(place, SEEN);
        self.visit(place);
    }

    /// Sets `bits` on a place, and remembers that a step `way` led to it.
    #[inline]
    pub(super) fn reach(&mut self, place: u32, way: usize, bits: u8) {
        self.plan.set(place, bits | ((opposite(way) as u8) << BACK_SHIFT));
    }

    /// Takes a step `way`, to a place not seen before.
    #[inline]
    pub(super) fn go_deeper(&mut self, way: usize) {
        let next = self.plan.around(self.here)[way];
        self.reach(next, way, SEEN);
        self.visit(next);
        self.depth += 1;
    }

    pub(super) fn way_back(&self, place: u32) -> usize {
        usize::from(self.plan.places[place as usize] >> BACK_SHIFT)
    }

    /// The places from the start to `here`.
    pub(super) fn trail(&self) -> Vec<u32> {
        let mut place = self.here;
        let mut trail = vec![place];
        while !self.plan.has(place, START) {
            place = self.plan.around(place)[self.way_back(place)];
            trail.push(place);
        }
        trail.reverse();
        trail
    }
}
