//! Depth-first search, and Trémaux's way of doing it on foot with chalk.
//!
//! Both go on to a new place while they can, and otherwise go back. The stack is implicit: each place
//! holds its way back, and the ways out of it are tried in a fixed order. So the way by which the
//! search returns to a place also says which ways are left to try.

use super::state::{DEAD, Event, SEEN, State, WAITING};
use super::terrain::Terrain;
use crate::maze::plan::{GOAL, UP, turned};
use crate::maze::puzzle::End;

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

/// Steps onto a new place, which goes on the stack.
fn enter(state: &mut State, place: u32, back: usize) {
    state.reach(place, back, SEEN | WAITING);
    state.visit(place);
}

impl Depth {
    pub fn new(state: &mut State, manner: Manner) -> Self {
        enter(state, state.here, UP);
        Self { manner, root: state.here, tried: 0 }
    }

    pub fn step(&mut self, state: &mut State, terrain: &impl Terrain) -> Event {
        if state.has(state.here, GOAL) {
            return Event::Found;
        }
        if let Some(event) = self.try_ways_out(state, terrain) {
            return event;
        }
        state.clear(state.here, WAITING);
        state.set(state.here, DEAD);
        if state.here == self.root {
            self.begin_again(state, terrain)
        } else {
            self.go_back(state, terrain)
        }
    }

    /// Goes forward or bounces, unless no way out is left.
    fn try_ways_out(&mut self, state: &mut State, terrain: &impl Terrain) -> Option<Event> {
        let here = state.here;
        let ways = if here == self.root { 4 } else { 3 };
        while self.tried < ways {
            let way = turned(state.way_back(here), self.manner.order()[self.tried]);
            self.tried += 1;
            let Some(next) = state.next(terrain, here, way, DEAD) else { continue };
            if !state.has(next, SEEN) {
                enter(state, next, terrain.way_back(here, way));
                state.depth += 1;
                self.tried = 0;
                return Some(Event::Forward);
            }
            if self.manner == Manner::OnFoot {
                state.retreats += 1;
                return Some(Event::Bounced(next));
            }
        }
        None
    }

    /// A start mark may lie on both sides of a wall.
    fn begin_again(&mut self, state: &mut State, terrain: &impl Terrain) -> Event {
        let Some(&other) = terrain.places_of(End::Start).iter().find(|&&at| !state.has(at, SEEN))
        else {
            return Event::NoRoute;
        };
        enter(state, other, UP);
        self.root = other;
        self.tried = 0;
        Event::Forward
    }

    fn go_back(&mut self, state: &mut State, terrain: &impl Terrain) -> Event {
        let left = state.here;
        let (before, way) = state.came_by(terrain, left);
        state.here = before;
        state.depth -= 1;
        state.retreats += 1;
        // Carry on after the turn that led to the place just left.
        let last_turn = (way + 4 - state.way_back(before)) % 4;
        let earlier = self.manner.order().into_iter().take_while(|&turn| turn != last_turn);
        self.tried = earlier.count() + 1;
        Event::Back(left)
    }
}
