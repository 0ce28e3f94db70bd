//! What every search keeps.

use super::path::Path;
use super::terrain::Terrain;
use crate::maze::plan::{START, WALL};

/// The bits of a place that searches use.
pub const SEEN: u8 = 8;
/// In the queue, the stack or the heap.
pub const WAITING: u8 = 16;
/// Given up on: backed out of, or filled in.
pub const DEAD: u8 = 32;
/// Reached from the goal's side. The search that has two sides gives up on nothing.
pub const FROM_GOAL: u8 = DEAD;
/// The top two bits give the way back.
const BACK_SHIFT: u8 = 6;
const BACK: u8 = 3 << BACK_SHIFT;

/// What the last step did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Ready,
    /// Took a place from the queue or heap, and added this many.
    Spread(u8),
    Forward,
    /// Met its own trail at this place, and turned round.
    Bounced(u32),
    /// Went back from this place.
    Back(u32),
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
    /// A byte for each place.
    pub marks: Vec<u8>,
    pub here: u32,
    pub event: Event,
    pub visited: u64,
    /// The moves of the way back from `here`.
    pub depth: u32,
    pub(super) retreats: u64,
}

impl State {
    pub(super) fn new(marks: Vec<u8>, here: u32) -> Self {
        Self { marks, here, event: Event::Ready, visited: 0, depth: 0, retreats: 0 }
    }

    pub fn has_ended(&self) -> bool {
        matches!(self.event, Event::Found | Event::NoRoute | Event::Circled)
    }

    #[inline]
    pub fn has(&self, place: u32, bits: u8) -> bool {
        self.marks[place as usize] & bits != 0
    }

    #[inline]
    pub(super) fn set(&mut self, place: u32, bits: u8) {
        self.marks[place as usize] |= bits;
    }

    #[inline]
    pub(super) fn clear(&mut self, place: u32, bits: u8) {
        self.marks[place as usize] &= !bits;
    }

    /// The place that a way leads to, unless it is wall or has any of the `barred` bits.
    #[inline]
    pub(super) fn next(
        &self,
        terrain: &impl Terrain,
        from: u32,
        way: usize,
        barred: u8,
    ) -> Option<u32> {
        terrain.beyond(from, way).filter(|&next| !self.has(next, WALL | barred))
    }

    /// Moves to a place, and counts it as visited.
    #[inline]
    pub(super) fn visit(&mut self, place: u32) {
        self.here = place;
        self.visited += 1;
    }

    /// Sets `bits` on a place, and remembers its way back.
    #[inline]
    pub(super) fn reach(&mut self, place: u32, back: usize, bits: u8) {
        let mark = &mut self.marks[place as usize];
        *mark = (*mark & !BACK) | bits | ((back as u8) << BACK_SHIFT);
    }

    pub(super) fn way_back(&self, place: u32) -> usize {
        usize::from(self.marks[place as usize] >> BACK_SHIFT)
    }

    /// The place from which one was reached, and the way that led from there.
    pub(super) fn came_by(&self, terrain: &impl Terrain, place: u32) -> (u32, usize) {
        let back = self.way_back(place);
        (terrain.beyond(place, back).unwrap_or(place), terrain.way_back(place, back))
    }

    /// The path to a place from the nearest behind it that has a `root` bit.
    pub(super) fn path_from(&self, terrain: &impl Terrain, root: u8, place: u32) -> Path {
        let mut path = Path::at(place);
        while !self.has(path.from, root) {
            let (before, way) = self.came_by(terrain, path.from);
            path.from = before;
            path.ways.push(way as u8);
        }
        path.ways.reverse();
        path
    }

    /// The path from the start to `here`.
    pub(super) fn trail(&self, terrain: &impl Terrain) -> Path {
        self.path_from(terrain, START, self.here)
    }
}
