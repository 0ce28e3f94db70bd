//! Dead-end filling.
//!
//! A wide corridor has no one-pixel dead ends, so a place is filled whenever that cuts no way through,
//! which in a narrow corridor is the same rule. One scan fills those that it meets. The places behind
//! it that have become dead ends since are filled next, and what is left is then walked breadth-first.

use std::collections::VecDeque;

use super::frontier::Breadth;
use super::state::{DEAD, Event, State};
use crate::maze::plan::{GOAL, Plan, START, WALL, turned};

#[derive(Clone, Default, PartialEq)]
pub struct Filling {
    /// How far the scan for dead ends has come.
    scanned: u32,
    /// The places next to filled ones, which may have become dead ends.
    due: VecDeque<u32>,
    /// The walk through what is left.
    walk: Option<Breadth>,
}

fn is_open(plan: &Plan, place: u32) -> bool {
    !plan.has(place, WALL | DEAD)
}

/// Whether a place's open sides are all joined round it. One that is open all round is left until
/// the filling reaches it, or it would become an island.
fn is_dead_end(plan: &Plan, place: u32) -> bool {
    if plan.has(place, WALL | DEAD | START | GOAL) {
        return false;
    }
    let sides = plan.around(place);
    // Two open sides are one way out when the corner between them is open too.
    let is_joined_to_next = |way: usize| {
        let next = turned(way, 1);
        is_open(plan, sides[next]) && is_open(plan, plan.around(sides[way])[next])
    };
    let ways_out = (0..4).filter(|&way| is_open(plan, sides[way]) && !is_joined_to_next(way));
    ways_out.count() <= 1 && !sides.into_iter().all(|side| is_open(plan, side))
}

impl Filling {
    pub fn waiting(&self) -> usize {
        self.due.len() + self.walk.as_ref().map_or(0, Breadth::waiting)
    }

    pub fn step(&mut self, state: &mut State, start: &[u32]) -> Event {
        if let Some(walk) = &mut self.walk {
            return walk.step(state);
        }
        let Some(here) = self.scan_on(&state.plan).or_else(|| self.next_due(&state.plan)) else {
            return self.walk.insert(Breadth::new(state, start)).step(state);
        };
        state.plan.set(here, DEAD);
        state.visit(here);
        for next in state.plan.around(here) {
            if next < self.scanned && is_open(&state.plan, next) {
                self.due.push_back(next);
            }
        }
        Event::Filled
    }

    fn scan_on(&mut self, plan: &Plan) -> Option<u32> {
        let end = plan.places.len() as u32;
        let found = (self.scanned..end).find(|&at| is_dead_end(plan, at));
        self.scanned = found.map_or(end, |at| at + 1);
        found
    }

    fn next_due(&mut self, plan: &Plan) -> Option<u32> {
        std::iter::from_fn(|| self.due.pop_front()).find(|&at| is_dead_end(plan, at))
    }
}
