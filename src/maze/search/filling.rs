//! Dead-end filling. A wide corridor has no one-pixel dead ends, so a place is filled whenever that
//! cuts no way through, which in a narrow corridor is the same rule.

use std::collections::VecDeque;

use super::frontier::Breadth;
use super::{DEAD, Event, State};
use crate::maze::plan::{GOAL, Plan, START, WALL};

#[derive(Clone, Default, PartialEq)]
pub struct Filling {
    /// How far the scan for dead ends has come.
    scanned: u32,
    /// The places next to filled ones, which may have become dead ends.
    due: VecDeque<u32>,
    /// The walk through what is left.
    walk: Option<Breadth>,
}

fn is_dead_end(plan: &Plan, place: u32) -> bool {
    if plan.has(place, WALL | DEAD | START | GOAL) {
        return false;
    }
    let sides = plan.around(place);
    let open = |at: u32| !plan.has(at, WALL | DEAD);
    // Open sides are one way out when the corner between them is open too.
    let joined =
        |way: usize| open(sides[(way + 1) % 4]) && open(plan.around(sides[way])[(way + 1) % 4]);
    let ways_out = (0..4).filter(|&way| open(sides[way]) && !joined(way)).count();
    ways_out <= 1 && !sides.into_iter().all(open)
}

impl Filling {
    pub fn waiting(&self) -> usize {
        self.due.len() + self.walk.as_ref().map_or(0, Breadth::waiting)
    }

    pub fn step(&mut self, state: &mut State, start: &[u32]) -> Event {
        if let Some(walk) = &mut self.walk {
            return walk.step(state);
        }
        let end = state.plan.places.len() as u32;
        let found = (self.scanned..end).find(|&at| is_dead_end(&state.plan, at));
        self.scanned = found.map_or(end, |at| at + 1);
        let next_due =
            || std::iter::from_fn(|| self.due.pop_front()).find(|&at| is_dead_end(&state.plan, at));
        let Some(here) = found.or_else(next_due) else {
            return self.walk.insert(Breadth::new(state, start)).step(state);
        };
        state.plan.set(here, DEAD);
        (state.here, state.visited) = (here, state.visited + 1);
        let behind_the_scan = |&at: &u32| at < self.scanned && !state.plan.has(at, WALL | DEAD);
        self.due.extend(state.plan.around(here).into_iter().filter(behind_the_scan));
        Event::Filled
    }
}
