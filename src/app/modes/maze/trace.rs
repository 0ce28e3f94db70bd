//! Tracing a maze by hand.

use std::collections::{HashMap, VecDeque};

use bevy::prelude::Resource;

use crate::app::action::Direction;
use crate::maze::{End, GOAL, Maze, Pixel, Plan, WALL};

/// The most places searched to join the trail to the pointer.
const REACH: usize = 40_000;
/// In corridors' widths: how far round a corner the trail will go to meet the pointer, and the most
/// that it goes at once. Any more would solve the maze for the user.
const DETOUR: u32 = 2;
const LONGEST_LEAP: u32 = 16;

/// The places that the user has traced, from the start.
#[derive(Resource, Default)]
pub struct Trail(pub Vec<u32>);

impl Trail {
    fn tip(&self, maze: &Maze) -> u32 {
        self.0.last().copied().unwrap_or(maze.plan.index(maze.middle_of(End::Start)))
    }

    pub fn is_at_goal(&self, maze: &Maze) -> bool {
        let tip = self.tip(maze);
        maze.plan.has(tip, GOAL)
            || distance(maze.plan.pixel(tip), maze.middle_of(End::Goal)) < maze.corridor / 2
    }

    /// Leads the trail to a pixel, if that is near by way of the floor. Going back rubs it out.
    pub fn lead_to(&mut self, pixel: Pixel, maze: &Maze) {
        let plan = &maze.plan;
        if !plan.contains(pixel) {
            return;
        }
        let tip = self.tip(maze);
        if self.0.is_empty() {
            self.0.push(tip);
        }
        let direct = distance(plan.pixel(tip), pixel);
        let longest = (direct + maze.corridor * DETOUR).min(maze.corridor * LONGEST_LEAP);
        for place in way_between(plan, tip, plan.index(pixel), longest) {
            if let Some(earlier) = self.0.iter().rposition(|&old| old == place) {
                self.0.truncate(earlier);
            }
            self.0.push(place);
        }
    }

    /// Goes half a corridor's width, or up to a wall.
    pub fn walk(&mut self, direction: Direction, maze: &Maze) {
        let mut end = self.tip(maze);
        for _ in 0..maze.corridor.div_ceil(2) {
            let next = maze.plan.around(end)[direction as usize];
            if maze.plan.has(next, WALL) {
                break;
            }
            end = next;
        }
        self.lead_to(maze.plan.pixel(end), maze);
    }
}

fn distance(from: Pixel, to: Pixel) -> u32 {
    from[0].abs_diff(to[0]) + from[1].abs_diff(to[1])
}

/// The places after `from` on a shortest way to `to`. None if that takes more than `longest` steps.
fn way_between(plan: &Plan, from: u32, to: u32, longest: u32) -> Vec<u32> {
    let mut came_from = HashMap::from([(from, from)]);
    let mut due = VecDeque::from([(from, 0)]);
    while let Some((here, steps)) = due.pop_front() {
        if came_from.contains_key(&to) || came_from.len() >= REACH || steps >= longest {
            break;
        }
        for next in plan.around(here) {
            if !plan.has(next, WALL) && !came_from.contains_key(&next) {
                came_from.insert(next, here);
                due.push_back((next, steps + 1));
            }
        }
    }
    let mut way = Vec::new();
    let mut place = to;
    while place != from
        && let Some(&before) = came_from.get(&place)
    {
        way.push(place);
        place = before;
    }
    way.reverse();
    way
}
