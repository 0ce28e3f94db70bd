//! Depth-first search, and Trémaux's way of doing it on foot with chalk.

use super::{DEAD, Event, SEEN, State};
use crate::maze::plan::{GOAL, WALL};

#[derive(Clone, PartialEq)]
pub struct Depth {
    /// Trémaux cannot see that a place is visited until it has walked there.
    on_foot: bool,
    /// Where this walk began.
    root: u32,
    /// How many ways out of this place have been tried, counting clockwise from the way back.
    tried: usize,
}

impl Depth {
    pub fn new(state: &mut State, on_foot: bool) -> Self {
        state.plan.set(state.here, SEEN);
        state.visited = 1;
        Self { on_foot, root: state.here, tried: 0 }
    }

    pub fn step(&mut self, state: &mut State, start: &[u32]) -> Event {
        let (here, back) = (state.here, state.way_back(state.here));
        if state.plan.has(here, GOAL) {
            return Event::Found;
        }
        // Straight on first, or left first, so that the two do not look alike.
        let order = if self.on_foot { [1, 2, 3, 0] } else { [2, 3, 1, 0] };
        while self.tried < 3 + usize::from(here == self.root) {
            let way = (back + order[self.tried]) % 4;
            let next = state.plan.around(here)[way];
            self.tried += 1;
            if !state.plan.has(next, WALL | SEEN) {
                state.reach(next, way, SEEN);
                (state.here, state.visited, state.depth, self.tried) =
                    (next, state.visited + 1, state.depth + 1, 0);
                return Event::Forward;
            }
            if self.on_foot && !state.plan.has(next, WALL | DEAD) {
                state.retreats += 1;
                return Event::Bounced;
            }
        }
        state.plan.set(here, DEAD);
        if here == self.root {
            // A start mark may lie on both sides of a wall.
            let Some(&other) = start.iter().find(|&&at| !state.plan.has(at, SEEN)) else {
                return Event::NoRoute;
            };
            state.plan.set(other, SEEN);
            (state.here, state.visited, self.root, self.tried) =
                (other, state.visited + 1, other, 0);
            return Event::Forward;
        }
        state.here = state.plan.around(here)[back];
        (state.depth, state.retreats) = (state.depth - 1, state.retreats + 1);
        let came_by = (back + 6 - state.way_back(state.here)) % 4;
        self.tried = order.iter().position(|&turn| turn == came_by).map_or(4, |at| at + 1);
        Event::Back
    }
}
