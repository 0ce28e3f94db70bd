//! The walkers, who keep the left hand on a wall and remember almost nothing.
//!
//! A wall follower walks until it meets a wall, and then never lets go, so it reaches all that touches
//! that wall and nothing else. Pledge's walker also adds up its turns, and lets go when they come to
//! nothing, which frees it from an island. Either may go round for ever, so each keeps one landmark.

use std::collections::{HashMap, VecDeque};
use std::sync::Arc;

use super::path::Path;
use super::state::{DEAD, Event, SEEN, State};
use super::terrain::Terrain;
use crate::maze::plan::{DOWN, GOAL, LEFT, RIGHT, START, UP, WALL, opposite, turned};
use crate::maze::puzzle::End;

/// The turns to try, in quarters to the right. With a wall in hand: left, ahead, right and back.
const FOLLOWING_TURNS: std::ops::Range<i64> = -1..3;
/// Without one: ahead. On meeting a wall, turning right puts it on the left.
const FREE_TURNS: std::ops::Range<i64> = 0..4;

#[derive(Clone, Copy, PartialEq)]
pub enum Rule {
    FollowWall,
    /// The same walk, but its route is what is left when each loop is rubbed out as it closes.
    CutLoops,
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
    pub facing: usize,
    /// Whether a wall is in hand.
    following: bool,
    /// Quarter turns to the right since the wall was met.
    pub turns: i64,
    /// Every move since it left the start, if that is its route.
    pub walk: Option<Path>,
    landmark: Option<Landmark>,
    /// The steps for which a landmark is kept, and how many of them are left. Pledge's circuit may
    /// begin anywhere, and doubling the wait finds one of any length.
    patience: u64,
    steps_left: u64,
    /// The way to the goal from each place near enough to see it.
    approach: Arc<HashMap<u32, usize>>,
}

/// The ways to the goal from all that is in sight of it.
fn approach(state: &State, terrain: &impl Terrain) -> HashMap<u32, usize> {
    let mut ways = HashMap::new();
    let mut due: VecDeque<(u32, u32)> =
        terrain.places_of(End::Goal).iter().map(|&at| (at, 0)).collect();
    while let Some((here, distance)) = due.pop_front()
        && distance < terrain.sight()
    {
        for way in 0..4 {
            if let Some(next) = state.next(terrain, here, way, GOAL)
                && !ways.contains_key(&next)
            {
                ways.insert(next, terrain.way_back(here, way));
                due.push_back((next, distance + 1));
            }
        }
    }
    ways
}

/// The way that leads most nearly from the start to the goal.
fn heading(terrain: &impl Terrain) -> usize {
    let [(_, [x, y]), (_, [to_x, to_y])] = End::BOTH.map(|end| terrain.middle_of(end));
    let across = if to_x > x { RIGHT } else { LEFT };
    let upright = if to_y > y { DOWN } else { UP };
    if (x - to_x).abs() > (y - to_y).abs() { across } else { upright }
}

/// Steps to `next`, and keeps the trail free of loops: what is rubbed out of it is marked as dead.
fn step_to(state: &mut State, terrain: &impl Terrain, next: u32, back: usize) {
    let is_on_trail = state.has(next, SEEN) && !state.has(next, DEAD);
    if !is_on_trail {
        state.visited += u64::from(!state.has(next, SEEN));
        state.clear(next, DEAD);
        state.reach(next, back, SEEN);
        state.here = next;
        state.depth += 1;
        return;
    }
    state.retreats += 1;
    while state.here != next {
        state.set(state.here, DEAD);
        (state.here, _) = state.came_by(terrain, state.here);
        state.depth -= 1;
    }
}

impl Walker {
    pub fn new(state: &mut State, terrain: &impl Terrain, rule: Rule) -> Self {
        state.set(state.here, SEEN);
        state.visit(state.here);
        // Any other wall might be an island. Pledge's rule is there to cope with that.
        let in_hand = terrain.outer_wall().filter(|_| rule != Rule::Pledge);
        Self {
            rule,
            facing: in_hand.map_or_else(|| heading(terrain), |wall| turned(wall, 1)),
            following: in_hand.is_some(),
            turns: 0,
            walk: (rule != Rule::CutLoops).then(|| Path::at(state.here)),
            landmark: None,
            patience: 1,
            steps_left: 0,
            approach: approach(state, terrain).into(),
        }
    }

    pub fn step(&mut self, state: &mut State, terrain: &impl Terrain) -> Event {
        if state.has(state.here, GOAL) {
            return Event::Found;
        }
        if let Some(&way) = self.approach.get(&state.here) {
            self.go(state, terrain, way);
            return Event::Free;
        }
        // A corridor's own bends can take the count past zero.
        if self.rule == Rule::Pledge && self.turns <= 0 {
            self.following = false;
            self.turns = 0;
        }
        let Some(turn) = self.choose_turn(state, terrain) else { return Event::NoRoute };
        let is_free = !self.following && turn == 0;
        let way = self.way_after(turn);
        let bend = terrain.bend(state.here, way);
        self.following = !is_free || bend != 0;
        self.turns += turn + bend;
        self.facing = opposite(terrain.way_back(state.here, way));
        self.go(state, terrain, way);
        if self.following {
            let now = Landmark { place: state.here, facing: self.facing, turns: self.turns };
            if self.has_circled(now) {
                return Event::Circled;
            }
            self.renew_landmark(now);
        }
        if is_free { Event::Free } else { Event::Followed(turn as i8) }
    }

    fn choose_turn(&self, state: &State, terrain: &impl Terrain) -> Option<i64> {
        let mut turns = if self.following { FOLLOWING_TURNS } else { FREE_TURNS };
        turns.find(|&turn| state.next(terrain, state.here, self.way_after(turn), WALL).is_some())
    }

    fn way_after(&self, turn: i64) -> usize {
        (self.facing as i64 + turn).rem_euclid(4) as usize
    }

    fn go(&mut self, state: &mut State, terrain: &impl Terrain, way: usize) {
        let Some(next) = terrain.beyond(state.here, way) else { return };
        match &mut self.walk {
            // The walk counts from where it leaves the start's mark.
            Some(walk) if walk.ways.is_empty() && state.has(next, START) => walk.from = next,
            Some(walk) => walk.ways.push(way as u8),
            None => {}
        }
        step_to(state, terrain, next, terrain.way_back(state.here, way));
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
