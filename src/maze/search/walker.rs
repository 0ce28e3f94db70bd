//! The walkers, who keep the left hand on a wall and remember almost nothing.

use std::collections::{HashMap, VecDeque};
use std::sync::Arc;

use super::{Event, SEEN, State};
use crate::maze::plan::{GOAL, Maze, START, WALL};

#[derive(Clone, PartialEq)]
pub struct Walker {
    pledge: bool,
    facing: usize,
    following: bool,
    /// Quarter turns to the right since the wall was met.
    turns: i64,
    /// A place, facing and count of turns that would prove a circuit if they came again, and the
    /// steps until a new one is taken. Doubling that wait finds a circuit of any length.
    landmark: Option<(u32, usize, i64)>,
    wait: [u64; 2],
    /// The way to the goal from each place near enough to see it. A goal in the middle of a wide
    /// corridor would never be touched by a hand on the wall.
    approach: Arc<HashMap<u32, usize>>,
}

impl Walker {
    pub fn new(state: &mut State, maze: &Maze, pledge: bool) -> Self {
        let mut approach: HashMap<u32, usize> = HashMap::new();
        let mut due: VecDeque<(u32, u32)> = maze.ends[1].iter().map(|&at| (at, 0)).collect();
        while let Some((here, distance)) =
            due.pop_front().filter(|&(_, distance)| distance < maze.corridor - 1)
        {
            for (way, next) in state.plan.around(here).into_iter().enumerate() {
                if !state.plan.has(next, WALL | GOAL) && !approach.contains_key(&next) {
                    approach.insert(next, way ^ 2);
                    due.push_back((next, distance + 1));
                }
            }
        }
        state.plan.set(state.here, SEEN);
        state.visited = 1;
        let ([x, y], [to_x, to_y]) = (maze.middle(0), maze.middle(1));
        let facing = if x.abs_diff(to_x) > y.abs_diff(to_y) {
            if to_x > x { 1 } else { 3 }
        } else if to_y > y {
            2
        } else {
            0
        };
        Self {
            pledge,
            facing,
            following: false,
            turns: 0,
            landmark: None,
            wait: [0, 1],
            approach: approach.into(),
        }
    }

    fn walk(&self, state: &mut State, way: usize) {
        let next = state.plan.around(state.here)[way];
        if !state.plan.has(next, SEEN) {
            state.reach(next, way, SEEN);
            (state.visited, state.depth) = (state.visited + 1, state.depth + 1);
        } else if way == state.way_back(state.here) && !state.plan.has(state.here, START) {
            (state.retreats, state.depth) = (state.retreats + 1, state.depth.saturating_sub(1));
        }
        state.here = next;
    }

    pub fn step(&mut self, state: &mut State) -> Event {
        if state.plan.has(state.here, GOAL) {
            return Event::Found;
        }
        let around = state.plan.around(state.here);
        let open = |turn: i64| {
            !state.plan.has(around[(self.facing as i64 + turn).rem_euclid(4) as usize], WALL)
        };
        if self.pledge && self.turns == 0 {
            self.following = false;
        }
        let free = self
            .approach
            .get(&state.here)
            .copied()
            .or((!self.following && open(0)).then_some(self.facing));
        if let Some(way) = free {
            self.walk(state, way);
            return Event::Free;
        }
        // On meeting a wall, turn right to put it on the left.
        let Some(turn) = if self.following { -1..3 } else { 1..4 }.find(|&turn| open(turn)) else {
            return Event::NoRoute;
        };
        self.facing = (self.facing as i64 + turn).rem_euclid(4) as usize;
        (self.following, self.turns) = (true, self.turns + turn);
        self.walk(state, self.facing);
        // Pledge may pass a place again with fewer turns, and so still break free.
        let circled = |(place, facing, turns)| {
            (place, facing) == (state.here, self.facing) && (!self.pledge || self.turns >= turns)
        };
        if self.landmark.is_some_and(circled) {
            return Event::Circled;
        }
        if self.landmark.is_none() || self.pledge && self.wait[0] == 0 {
            self.landmark = Some((state.here, self.facing, self.turns));
            self.wait = [self.wait[1] * 2; 2];
        }
        self.wait[0] = self.wait[0].saturating_sub(1);
        Event::Followed(turn as i8)
    }

    pub fn turns(&self) -> i64 {
        self.turns
    }
}
