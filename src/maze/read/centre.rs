//! The goal of a maze that has one way in and no mark: the room at its heart.

use super::hull::Hull;
use super::marks::Mark;
use crate::maze::distance::{self, PIXEL};
use crate::maze::pixel::Pixel;
use crate::maze::plan::{OUTSIDE, Plan, WALL};

/// The heart reaches this share of the maze's width from its centre.
const HEART: f32 = 0.1;
/// In corridors, the radius of a room at the heart, which is more than that of a crossroads,
const ROOM: f32 = 0.8;
/// and that of one elsewhere, which is more than a missing post leaves.
const HALL: f32 = 1.4;
/// So far from the walls, a pixel is well within its corridor.
const MIDWAY: f32 = 0.25;
/// A maze that is rounder than a square leads to its centre, with or without a room there.
const ROUND: f32 = 0.86;

/// What it takes to find the centre, which is slow and seldom needed.
pub struct Centre<'a> {
    pub plan: &'a Plan,
    pub hull: &'a Hull,
    pub corridor: u32,
}

impl Centre<'_> {
    /// The middle of the room at the heart, or else of a hall elsewhere.
    pub fn room(&self) -> Option<Mark> {
        self.room_in(&distance::clearance(self.plan)).map(Mark::at)
    }

    /// The same, or in a round maze that has neither, the corridor nearest to the centre.
    pub fn room_or_middle(&self) -> Option<Mark> {
        let clearance = distance::clearance(self.plan);
        let found = match self.room_in(&clearance) {
            None if self.hull.roundness() > ROUND => self.innermost(&clearance),
            room => room,
        };
        found.map(Mark::at)
    }

    fn room_in(&self, clearance: &[u16]) -> Option<Pixel> {
        let heart = self.hull.width() * HEART;
        let roomier = |a: &Stop, b: &Stop| {
            a.radius.total_cmp(&b.radius).then(b.off_centre.total_cmp(&a.off_centre))
        };
        let rooms = self.stops(clearance, ROOM).filter(|stop| stop.off_centre <= heart);
        let room = rooms.max_by(roomier).or_else(|| self.stops(clearance, HALL).max_by(roomier));
        Some(room?.pixel)
    }

    fn innermost(&self, clearance: &[u16]) -> Option<Pixel> {
        let stops = self.stops(clearance, MIDWAY);
        Some(stops.min_by(|a, b| a.off_centre.total_cmp(&b.off_centre))?.pixel)
    }

    /// The floor within the maze that is at least so many corridors from any wall.
    fn stops(&self, clearance: &[u16], least: f32) -> impl Iterator<Item = Stop> {
        let [x, y] = self.hull.centre();
        let least = least * self.corridor as f32;
        (0..).zip(clearance).filter_map(move |(place, &clearance)| {
            let radius = f32::from(clearance) / f32::from(PIXEL);
            if radius < least || self.plan.has(place, WALL | OUTSIDE) {
                return None;
            }
            let pixel = self.plan.pixel(place);
            let off_centre = (pixel[0] as f32 - x).hypot(pixel[1] as f32 - y);
            Some(Stop { pixel, radius, off_centre })
        })
    }
}

/// Somewhere that a route could stop, with its distances from the walls and from the centre.
struct Stop {
    pixel: Pixel,
    radius: f32,
    off_centre: f32,
}
