//! Bidirectional search: breadth-first from both ends, until the two meet.
//!
//! The sides take turns, and each turn takes all the places at one distance. So when one side first
//! touches the other, no way with fewer moves can be left to find.

use super::breadth::Breadth;
use super::state::{Event, FROM_GOAL, SEEN, State};
use super::terrain::Terrain;
use crate::maze::plan::{GOAL, START};
use crate::maze::puzzle::End;

#[derive(Clone, PartialEq)]
pub struct Meeting {
    /// From the start, and from the goal.
    pub sides: [Breadth; 2],
    /// The side that took the last step, and the one that takes the next.
    pub last: End,
    pub turn: End,
    /// The place that the last step took, and the other side's that it touched.
    pub met: Option<[u32; 2]>,
}

impl Meeting {
    pub fn new(state: &mut State, terrain: &impl Terrain) -> Self {
        let from_start = Breadth::new(state, terrain.places_of(End::Start), 0);
        let from_goal = Breadth::new(state, terrain.places_of(End::Goal), FROM_GOAL);
        Self { sides: [from_start, from_goal], last: End::Start, turn: End::Start, met: None }
    }

    pub fn step(&mut self, state: &mut State, terrain: &impl Terrain) -> Event {
        self.last = self.turn;
        let side = &mut self.sides[self.turn as usize];
        let Some(here) = side.take(state) else { return Event::NoRoute };
        if state.has(here, START) && state.has(here, GOAL) {
            return Event::Found;
        }
        let is_from_goal = self.turn == End::Goal;
        let is_others = |&(_, next): &(usize, u32)| {
            state.has(next, SEEN) && state.has(next, FROM_GOAL) != is_from_goal
        };
        let mut neighbours = (0..4).filter_map(|way| Some((way, terrain.beyond(here, way)?)));
        if let Some((way, next)) = neighbours.find(is_others) {
            self.met = Some([here, next]);
            match self.turn {
                End::Start => join(state, terrain, next, terrain.way_back(here, way)),
                End::Goal => join(state, terrain, here, way),
            }
            return Event::Found;
        }
        if side.is_between_levels() {
            self.turn = if is_from_goal { End::Start } else { End::Goal };
        }
        side.spread(state, terrain)
    }
}

/// Turns round the ways back from a place on the goal's side to the goal, so that they lead to the
/// start. `back` is that place's way to the start's side.
fn join(state: &mut State, terrain: &impl Terrain, mut place: u32, mut back: usize) {
    while !state.has(place, GOAL) {
        let onward = state.came_by(terrain, place);
        state.reach(place, back, SEEN);
        (place, back) = onward;
    }
    state.reach(place, back, SEEN);
    state.here = place;
    state.depth = state.trail(terrain).ways.len() as u32;
}
