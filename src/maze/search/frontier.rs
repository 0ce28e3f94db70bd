//! The searches that find a shortest route: breadth-first and A*.
//!
//! Breadth-first takes places in order of their distance from the start, so it first reaches the goal
//! by a shortest way. A* adds to that the steps that would be left if there were no walls. That is
//! never too many, so its route is as short, but it turns to the places that face the goal first.

use std::collections::{BTreeMap, VecDeque};

use super::state::{DEAD, Event, FRONTIER, SEEN, State};
use crate::maze::pixel::Bounds;
use crate::maze::plan::{GOAL, Plan, WALL};
use crate::maze::puzzle::{End, Maze};

#[derive(Clone, PartialEq)]
pub struct Breadth {
    queue: VecDeque<u32>,
    /// How many of the queue's places are at the current distance.
    level: usize,
}

impl Breadth {
    pub fn new(state: &mut State, start: &[u32]) -> Self {
        for &place in start {
            state.plan.set(place, SEEN | FRONTIER);
        }
        state.depth = 0;
        Self { queue: start.iter().copied().collect(), level: start.len() }
    }

    pub fn waiting(&self) -> usize {
        self.queue.len()
    }

    #[inline]
    pub fn step(&mut self, state: &mut State) -> Event {
        if self.level == 0 {
            self.level = self.queue.len();
            state.depth += 1;
        }
        let Some(here) = self.queue.pop_front() else { return Event::NoRoute };
        self.level -= 1;
        state.visit(here);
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

/// A place, and the way that leads to it. A place may wait more than once, by different ways.
#[derive(Clone, Copy, PartialEq)]
struct Arrival {
    place: u32,
    way: u8,
}

#[derive(Clone, PartialEq)]
pub struct Best {
    /// Arrivals by their estimate: their steps so far plus their steps to go at best. There are few
    /// estimates at any time, and of equal ones the newest, which has come furthest, goes first.
    buckets: BTreeMap<u32, Vec<Arrival>>,
    goal: Bounds,
}

impl Best {
    pub fn new(maze: &Maze) -> Self {
        let goal = Bounds::of(maze.pixels_of(End::Goal));
        let mut search = Self { buckets: BTreeMap::new(), goal };
        for &place in maze.places_of(End::Start) {
            search.queue(&maze.plan, Arrival { place, way: 0 }, 0);
        }
        search
    }

    pub fn waiting(&self) -> usize {
        self.buckets.values().map(Vec::len).sum()
    }

    fn to_go(&self, plan: &Plan, place: u32) -> u32 {
        self.goal.steps_from(plan.pixel(place))
    }

    #[inline]
    fn queue(&mut self, plan: &Plan, arrival: Arrival, steps_so_far: u32) {
        let estimate = steps_so_far + self.to_go(plan, arrival.place);
        self.buckets.entry(estimate).or_default().push(arrival);
    }

    /// The best arrival at a place that is not seen yet, and its estimate.
    fn take_best(&mut self, plan: &Plan) -> Option<(Arrival, u32)> {
        loop {
            let mut bucket = self.buckets.first_entry()?;
            match bucket.get_mut().pop() {
                Some(arrival) if plan.has(arrival.place, SEEN) => {}
                Some(arrival) => return Some((arrival, *bucket.key())),
                None => drop(bucket.remove()),
            }
        }
    }

    pub fn step(&mut self, state: &mut State) -> Event {
        let Some((arrival, estimate)) = self.take_best(&state.plan) else { return Event::NoRoute };
        let here = arrival.place;
        state.reach(here, arrival.way.into(), SEEN);
        state.plan.clear(here, FRONTIER);
        state.visit(here);
        state.depth = estimate - self.to_go(&state.plan, here);
        if state.plan.has(here, GOAL) {
            return Event::Found;
        }
        let mut added = 0;
        for (way, place) in (0..).zip(state.plan.around(here)) {
            if !state.plan.has(place, WALL | SEEN) {
                state.plan.set(place, FRONTIER);
                self.queue(&state.plan, Arrival { place, way }, state.depth + 1);
                added += 1;
            }
        }
        Event::Spread(added)
    }
}
