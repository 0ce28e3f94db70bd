//! Depth-first search, and Trémaux's way of doing it on foot with chalk.
//!
//! Both go on to a new place while they can, and otherwise go back. There is no stack: each place
//! holds its way back, and the ways out of it are tried in a fixed order. So the way by which the
//! search returns to a place also says which ways are left to try.

use super::state::{DEAD, Event, SEEN, State};
use crate::maze::plan::{GOAL, WALL, opposite, turned};

/// The ways out of a place, in quarter turns to the right from its way back.
const BEHIND: usize = 0;
const TO_LEFT: usize = 1;
const AHEAD: usize = 2;
const TO_RIGHT: usize = 3;

#[derive(Clone, Copy, PartialEq)]
pub enum Manner {
    /// Sees which neighbours are visited.
    FromAbove,
    /// Trémaux cannot see that a place is visited until it has walked there.
    OnFoot,
}

impl Manner {
    /// The two differ so that they do not look alike. Only the root has anything new behind it.
    fn order(self) -> [usize; 4] {
        match self {
            Self::FromAbove => [AHEAD, TO_RIGHT, TO_LEFT, BEHIND],
            Self::OnFoot => [TO_LEFT, AHEAD, TO_RIGHT, BEHIND],
        }
    }
}

#[derive(Clone, PartialEq)]
pub struct Depth {
    manner: Manner,
    /// Where this walk began.
    root: u32,
    /// How many ways out of this place have been tried, in the manner's order.
    tried: usize,
}

impl Depth {
    pub fn new(state: &mut State, manner: Manner) -> Self {
        state.begin_at(state.here);
        Self { manner, root: state.here, tried: 0 }
    }

    pub fn step(&mut self, state: &mut State, start: &[u32]) -> Event {
        if state.plan.has(state.here, GOAL) {
            return Event::Found;
        }
        if let Some(event) = self.try_ways_out(state) {
            return event;
        }
        state.plan.set(state.here, DEAD);
        if state.here == self.root { self.begin_again(state, start) } else { self.go_back(state) }
    }

    /// Goes forward or bounces, unless no way out is left.
    fn try_ways_out(&mut self, state: &mut State) -> Option<Event> {
        let back = state.way_back(state.here);
        let ways = if state.here == self.root { 4 } else { 3 };
        while self.tried < ways {
            let way = turned(back, self.manner.order()[self.tried]);
            let next = state.plan.around(state.here)[way];
            self.tried += 1;
            if !state.plan.has(next, WALL | SEEN) {
                state.go_deeper(way);
                self.tried = 0;
                return Some(Event::Forward);
            }
            if self.manner == Manner::OnFoot && !state.plan.has(next, WALL | DEAD) {
                state.retreats += 1;
                return Some(Event::Bounced);
            }
        }
        None
    }

    /// A start mark may lie on both sides of a wall.
    fn begin_again(&mut self, state: &mut State, start: &[u32]) -> Event {
        let Some(&other) = start.iter().find(|&&at| !state.plan.has(at, SEEN)) else {
            return Event::NoRoute;
        };
        state.begin_at(other);
        self.root = other;
        self.tried = 0;
        Event::Forward
    }

    fn go_back(&mut self, state: &mut State) -> Event {
        let back = state.way_back(state.here);
        state.here = state.plan.around(state.here)[back];
        state.depth -= 1;
        state.retreats += 1;
        // Carry on after the turn that led to the place just left.
        let last_turn = (opposite(back) + 4 - state.way_back(state.here)) % 4;
        let earlier = self.manner.order().into_iter().take_while(|&turn| turn != last_turn);
        self.tried = earlier.count() + 1;
        Event::Back
    }
}
