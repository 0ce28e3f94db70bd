//! The walkers, who keep the left hand on a wall and remember almost nothing.
//!
//! A wall follower walks until it meets a wall, and then never lets go, so it reaches all that touches
//! that wall and nothing else. Pledge's walker also adds up its turns, and lets go when they come to
//! nothing, which frees it from an island. Either may go round for ever, so each keeps one landmark.

use std::collections::{HashMap, VecDeque};
use std::sync::Arc;

use super::state::{Event, SEEN, State};
use crate::maze::plan::{DOWN, GOAL, LEFT, RIGHT, START, UP, WALL, opposite};
use crate::maze::puzzle::{End, Maze};

/// The turns to try, in quarters to the right. With a wall in hand: left, ahead, right and back.
const FOLLOWING_TURNS: std::ops::Range<i64> = -1..3;
/// On meeting a wall, turning right puts it on the left.
const MEETING_TURNS: std::ops::Range<i64> = 1..4;

#[derive(Clone, Copy, PartialEq)]
pub enum Rule {
    FollowWall,
    Pledge,
}

/// A moment of the walk, which would prove a circuit if it came again.
#[derive(Clone, Copy, PartialEq)]
struct Landmark {
    place: u32,
    facing: usize,
    turns: i64,
}

#[derive(Clone, PartialEq)]
pub struct Walker {
    rule: Rule,
    facing: usize,
    /// Whether a wall is in hand.
    following: bool,
    /// Quarter turns to the right since the wall was met.
    turns: i64,
    landmark: Option<Landmark>,
    /// The steps for which a landmark is kept, and how many of them are left. Pledge's circuit may
    /// begin anywhere, and doubling the wait finds one of any length.
    patience: u64,
    steps_left: u64,
    /// The way to the goal from each place near enough to see it.
    approach: Arc<HashMap<u32, usize>>,
}

/// The ways to the goal from within a corridor's width. A goal in the middle of a wide corridor
/// would never be touched by a hand on the wall.
fn approach(maze: &Maze) -> HashMap<u32, usize> {
    let mut ways = HashMap::new();
    let mut due: VecDeque<(u32, u32)> =
        maze.places_of(End::Goal).iter().map(|&at| (at, 0)).collect();
    while let Some((here, distance)) = due.pop_front()
        && distance + 1 < maze.corridor
    {
        for (way, next) in maze.plan.around(here).into_iter().enumerate() {
            if !maze.plan.has(next, WALL | GOAL) && !ways.contains_key(&next) {
                ways.insert(next, opposite(way));
                due.push_back((next, distance + 1));
            }
        }
    }
    ways
}

/// The way that leads most nearly from the start to the goal.
fn heading(maze: &Maze) -> usize {
    let [x, y] = maze.middle_of(End::Start);
    let [to_x, to_y] = maze.middle_of(End::Goal);
    let across = if to_x > x { RIGHT } else { LEFT };
    let upright = if to_y > y { DOWN } else { UP };
    if x.abs_diff(to_x) > y.abs_diff(to_y) { across } else { upright }
}

/// Takes one step. Places keep the way by which they were first reached, which cuts out the loops.
fn walk(state: &mut State, way: usize) {
    let next = state.plan.around(state.here)[way];
    if !state.plan.has(next, SEEN) {
        return state.go_deeper(way);
    }
    if way == state.way_back(state.here) && !state.plan.has(state.here, START) {
        state.retreats += 1;
        state.depth = state.depth.saturating_sub(1);
    }
    state.here = next;
}

impl Walker {
    pub fn new(state: &mut State, maze: &Maze, rule: Rule) -> Self {
        state.begin_at(state.here);
        Self {
            rule,
            facing: heading(maze),
            following: false,
            turns: 0,
            landmark: None,
            patience: 1,
            steps_left: 0,
            approach: approach(maze).into(),
        }
    }

    pub fn turns(&self) -> i64 {
        self.turns
    }

    pub fn step(&mut self, state: &mut State) -> Event {
        if state.plan.has(state.here, GOAL) {
            return Event::Found;
        }
        if self.rule == Rule::Pledge && self.turns == 0 {
            self.following = false;
        }
        if let Some(way) = self.free_way(state) {
            walk(state, way);
            return Event::Free;
        }
        let mut turns = if self.following { FOLLOWING_TURNS } else { MEETING_TURNS };
        let Some(turn) = turns.find(|&turn| self.is_open(state, turn)) else {
            return Event::NoRoute;
        };
        self.facing = self.way_after(turn);
        self.following = true;
        self.turns += turn;
        walk(state, self.facing);

        let now = Landmark { place: state.here, facing: self.facing, turns: self.turns };
        if self.has_circled(now) {
            return Event::Circled;
        }
        self.renew_landmark(now);
        Event::Followed(turn as i8)
    }

    fn way_after(&self, turn: i64) -> usize {
        (self.facing as i64 + turn).rem_euclid(4) as usize
    }

    fn is_open(&self, state: &State, turn: i64) -> bool {
        !state.plan.has(state.plan.around(state.here)[self.way_after(turn)], WALL)
    }

    /// The way to go without a wall: to a goal in sight, or straight on until one is met.
    fn free_way(&self, state: &State) -> Option<usize> {
        if let Some(&way) = self.approach.get(&state.here) {
            return Some(way);
        }
        (!self.following && self.is_open(state, 0)).then_some(self.facing)
    }

    fn has_circled(&self, now: Landmark) -> bool {
        let Some(then) = self.landmark else { return false };
        // Pledge may pass a place again with fewer turns, and so still break free.
        let may_break_free = self.rule == Rule::Pledge && now.turns < then.turns;
        now.place == then.place && now.facing == then.facing && !may_break_free
    }

    /// A wall follower comes back to its very first landmark, and needs no other.
    fn renew_landmark(&mut self, now: Landmark) {
        if self.landmark.is_none() || (self.rule == Rule::Pledge && self.steps_left == 0) {
            self.landmark = Some(now);
            self.patience *= 2;
            self.steps_left = self.patience;
        }
        self.steps_left = self.steps_left.saturating_sub(1);
    }
}
