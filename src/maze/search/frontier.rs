//! The searches that find a shortest route: breadth-first and A*.

use std::collections::{BTreeMap, VecDeque};

use super::{DEAD, Event, FRONTIER, SEEN, State};
use crate::maze::plan::{GOAL, Pixel, Plan, WALL};

#[derive(Clone, PartialEq)]
pub struct Breadth {
    queue: VecDeque<u32>,
    /// How many of the queue's places are at the current distance.
    level: usize,
}

impl Breadth {
    pub fn new(state: &mut State, start: &[u32]) -> Self {
        start.iter().for_each(|&at| state.plan.set(at, SEEN | FRONTIER));
        state.depth = 0;
        Self { queue: start.iter().copied().collect(), level: start.len() }
    }

    pub fn waiting(&self) -> usize {
        self.queue.len()
    }

    #[inline]
    pub fn step(&mut self, state: &mut State) -> Event {
        if self.level == 0 {
            (self.level, state.depth) = (self.queue.len(), state.depth + 1);
        }
        let Some(here) = self.queue.pop_front() else { return Event::NoRoute };
        (self.level, state.here, state.visited) = (self.level - 1, here, state.visited + 1);
        state.plan.clear(here, FRONTIER);
        if state.plan.has(here, GOAL) {
            return Event::Found;
        }
        let before = self.queue.len();
        for (way, next) in state.plan.around(here).into_iter().enumerate() {
            if !state.plan.has(next, WALL | SEEN | DEAD) {
                state.reach(next, way, SEEN | FRONTIER);
                self.queue.push_back(next);
            }
        }
        Event::Spread((self.queue.len() - before) as u8)
    }
}

#[derive(Clone, PartialEq)]
pub struct Best {
    /// Places with the way that leads to them, by their steps so far plus their steps to go at best.
    buckets: BTreeMap<u32, Vec<(u32, u8)>>,
    /// The corners of the box round the goal.
    target: [Pixel; 2],
}

impl Best {
    pub fn new(state: &State, [start, goal]: &[Vec<u32>; 2]) -> Self {
        let along = |axis: usize| goal.iter().map(move |&at| state.plan.pixel(at)[axis]);
        let target = [
            [0, 1].map(|axis| along(axis).min().unwrap_or(0)),
            [0, 1].map(|axis| along(axis).max().unwrap_or(0)),
        ];
        let mut search = Self { buckets: BTreeMap::new(), target };
        for &at in start {
            search.buckets.entry(search.to_go(&state.plan, at)).or_default().push((at, 0));
        }
        search
    }

    pub fn waiting(&self) -> usize {
        self.buckets.values().map(Vec::len).sum()
    }

    fn to_go(&self, plan: &Plan, place: u32) -> u32 {
        let (pixel, [low, high]) = (plan.pixel(place), self.target);
        (0..2).map(|axis| pixel[axis].abs_diff(pixel[axis].clamp(low[axis], high[axis]))).sum()
    }

    pub fn step(&mut self, state: &mut State) -> Event {
        let (estimate, here, way) = loop {
            let Some(mut bucket) = self.buckets.first_entry() else { return Event::NoRoute };
            match bucket.get_mut().pop() {
                Some((place, way)) if !state.plan.has(place, SEEN) => {
                    break (*bucket.key(), place, way);
                }
                Some(_) => {}
                None => drop(bucket.remove()),
            }
        };
        state.reach(here, way.into(), SEEN);
        state.plan.clear(here, FRONTIER);
        (state.here, state.visited, state.depth) =
            (here, state.visited + 1, estimate - self.to_go(&state.plan, here));
        if state.plan.has(here, GOAL) {
            return Event::Found;
        }
        let mut added = 0;
        for (way, next) in (0..).zip(state.plan.around(here)) {
            if !state.plan.has(next, WALL | SEEN) {
                state.plan.set(next, FRONTIER);
                self.buckets
                    .entry(state.depth + 1 + self.to_go(&state.plan, next))
                    .or_default()
                    .push((next, way));
                added += 1;
            }
        }
        Event::Spread(added)
    }
}
