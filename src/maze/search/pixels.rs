//! Searching a picture pixel by pixel, for the route that is drawn on it.

use fixedbitset::FixedBitSet;

use super::algorithm::Algorithm;
use super::state::Event;
use super::terrain::{Sweep, Terrain};
use super::unwatched::{self, Arrival};
use crate::maze::heuristic::Heuristic;
use crate::maze::pixel::{Bounds, point};
use crate::maze::plan::turned;
use crate::maze::puzzle::{End, Maze};

/// What a search of the pixels found.
pub struct Found {
    /// The plan's places, from the start to the goal.
    pub route: Vec<u32>,
    pub visited: u64,
}

/// Searches to the end. Without a route, it gives the event that ended the search.
pub fn through_pixels(
    maze: &Maze,
    algorithm: Algorithm,
    heuristic: Heuristic,
) -> Result<Found, Event> {
    let pixels = Pixels::new(maze, heuristic);
    let Arrival { path, visited } = unwatched::search(&pixels, algorithm)?;
    Ok(Found { route: path.places(&pixels).collect(), visited })
}

pub(super) struct Pixels<'a> {
    maze: &'a Maze,
    goal: Bounds,
    heuristic: Heuristic,
}

impl<'a> Pixels<'a> {
    pub fn new(maze: &'a Maze, heuristic: Heuristic) -> Self {
        Self { maze, goal: Bounds::of(maze.pixels_of(End::Goal)), heuristic }
    }
}

impl Terrain for Pixels<'_> {
    const SWEEP: Sweep = Sweep::ByRow;

    fn marks(&self) -> Vec<u8> {
        self.maze.plan.places.clone()
    }

    fn walls(&self) -> FixedBitSet {
        self.maze.plan.walls()
    }

    fn places_of(&self, end: End) -> &[u32] {
        self.maze.places_of(end)
    }

    fn middle_of(&self, end: End) -> (u32, [f32; 2]) {
        let pixel = self.maze.middle_of(end);
        (self.maze.plan.index(pixel), point(pixel))
    }

    #[inline]
    fn beyond(&self, place: u32, way: usize) -> Option<u32> {
        Some(self.around(place)[way])
    }

    #[inline]
    fn around(&self, place: u32) -> [u32; 4] {
        self.maze.plan.around(place)
    }

    #[inline]
    fn estimate(&self, place: u32) -> u32 {
        self.heuristic.estimate(point(self.goal.gaps_from(self.maze.plan.pixel(place))))
    }

    /// A goal in the middle of a wide corridor would never be touched by a hand on the wall.
    fn sight(&self) -> u32 {
        self.maze.corridor.saturating_sub(1)
    }

    /// A wide corridor has no one-pixel dead ends, so this asks whether a pixel's open sides are all
    /// joined round it. One that is open all round is left until the filling reaches it, or it would
    /// become an island.
    fn is_dead_end(&self, place: u32, is_open: impl Fn(u32) -> bool) -> bool {
        let plan = &self.maze.plan;
        let sides = plan.around(place);
        // Two open sides are one way out when the corner between them is open too.
        let is_joined_to_next = |way: usize| {
            let next = turned(way, 1);
            is_open(sides[next]) && is_open(plan.around(sides[way])[next])
        };
        let ways_out = (0..4).filter(|&way| is_open(sides[way]) && !is_joined_to_next(way));
        ways_out.count() <= 1 && !sides.into_iter().all(&is_open)
    }
}
