//! Dead-end filling.
//!
//! One scan fills the dead ends that it meets. Filling one may make another of the place beside it,
//! which is filled in its turn. What is left is then walked breadth-first.

use std::collections::VecDeque;

use super::breadth::Breadth;
use super::state::{DEAD, Event, State};
use super::terrain::{Sweep, Terrain};
use crate::maze::plan::{GOAL, START, WALL};
use crate::maze::puzzle::End;

#[derive(Clone, Default, PartialEq)]
pub struct Filling {
    /// How far the scan for dead ends has come.
    scanned: u32,
    /// The places next to filled ones, which may have become dead ends.
    due: VecDeque<u32>,
    /// The walk through what is left.
    pub walk: Option<Breadth>,
}

fn is_dead_end(state: &State, terrain: &impl Terrain, place: u32) -> bool {
    !state.has(place, WALL | DEAD | START | GOAL)
        && terrain.is_dead_end(place, |near| !state.has(near, WALL | DEAD))
}

impl Filling {
    pub fn bytes(&self) -> usize {
        (self.due.len() + self.walk.as_ref().map_or(0, |walk| walk.queue.len())) * size_of::<u32>()
    }

    pub fn step<T: Terrain>(&mut self, state: &mut State, terrain: &T) -> Event {
        if let Some(walk) = &mut self.walk {
            return walk.step(state, terrain);
        }
        let found = match T::SWEEP {
            Sweep::ByRow => self.scan_on(state, terrain).or_else(|| self.next_due(state, terrain)),
            Sweep::ByCorridor => {
                self.next_due(state, terrain).or_else(|| self.scan_on(state, terrain))
            }
        };
        let Some(here) = found else {
            let walk = Breadth::new(state, terrain.places_of(End::Start), 0);
            return self.walk.insert(walk).step(state, terrain);
        };
        state.set(here, DEAD);
        state.visit(here);
        for next in (0..4).filter_map(|way| state.next(terrain, here, way, DEAD)) {
            // By row, the scan will come to the later ones.
            if T::SWEEP == Sweep::ByCorridor || next < self.scanned {
                self.due.push_back(next);
            }
        }
        Event::Filled
    }

    fn scan_on(&mut self, state: &State, terrain: &impl Terrain) -> Option<u32> {
        let end = state.marks.len() as u32;
        let found = (self.scanned..end).find(|&at| is_dead_end(state, terrain, at));
        self.scanned = found.map_or(end, |at| at + 1);
        found
    }

    fn next_due(&mut self, state: &State, terrain: &impl Terrain) -> Option<u32> {
        std::iter::from_fn(|| self.due.pop_front()).find(|&at| is_dead_end(state, terrain, at))
    }
}
