//! Breadth-first search.
//!
//! It takes places in order of their moves from where it began, so it first reaches the goal by a way
//! with the fewest moves. What the moves cost, it does not ask.

use std::collections::VecDeque;

use super::state::{DEAD, Event, SEEN, State, WAITING};
use super::terrain::Terrain;
use crate::maze::plan::GOAL;

#[derive(Clone, PartialEq)]
pub struct Breadth {
    pub queue: VecDeque<u32>,
    /// How many of the queue's places are `moves` from the beginning. The rest are one further.
    level: usize,
    moves: u32,
    /// What it sets on each place that it reaches.
    bits: u8,
}

impl Breadth {
    /// `side` marks its places, if another search shares the maze.
    pub fn new(state: &mut State, roots: &[u32], side: u8) -> Self {
        let bits = SEEN | WAITING | side;
        for &place in roots {
            state.set(place, bits);
        }
        Self { queue: roots.iter().copied().collect(), level: roots.len(), moves: 0, bits }
    }

    /// Whether all the places at one distance have been taken.
    pub fn is_between_levels(&self) -> bool {
        self.level == 0
    }

    /// Visits the place that has waited longest.
    #[inline]
    pub fn take(&mut self, state: &mut State) -> Option<u32> {
        let here = self.queue.pop_front()?;
        if self.level == 0 {
            self.level = self.queue.len() + 1;
            self.moves += 1;
        }
        self.level -= 1;
        state.depth = self.moves;
        state.visit(here);
        state.clear(here, WAITING);
        Some(here)
    }

    /// Queues the new neighbours of the place last taken.
    #[inline]
    pub fn spread(&mut self, state: &mut State, terrain: &impl Terrain) -> Event {
        let here = state.here;
        let mut added = 0;
        for way in 0..4 {
            if let Some(next) = state.next(terrain, here, way, SEEN | DEAD) {
                state.reach(next, terrain.way_back(here, way), self.bits);
                self.queue.push_back(next);
                added += 1;
            }
        }
        Event::Spread(added)
    }

    #[inline]
    pub fn step(&mut self, state: &mut State, terrain: &impl Terrain) -> Event {
        match self.take(state) {
            None => Event::NoRoute,
            Some(here) if state.has(here, GOAL) => Event::Found,
            Some(_) => self.spread(state, terrain),
        }
    }
}
