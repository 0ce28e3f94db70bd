//! A route as it is drawn: down the middle of wide corridors, and never on a wall.

use super::pixel::{Point, line, point};
use super::puzzle::Maze;
use super::raster::Raster;
use super::{band, brush};

/// Corridors narrower than this have no middle worth finding.
const WIDE: u32 = 4;
/// A route's share of a wide corridor's width, and its limits in pixels.
const THICKNESS: f32 = 0.34;
const THINNEST: f32 = 2.0;
const THICKEST: f32 = 40.0;

pub struct Route {
    pub points: Vec<Point>,
    /// In pixels.
    pub thickness: f32,
}

impl Route {
    /// `steps` are the places that a search went through.
    pub fn new(maze: &Maze, steps: &[u32]) -> Self {
        let to_point = |place: u32| point(maze.plan.pixel(place));
        if maze.corridor < WIDE {
            return Self { points: corners(steps).map(to_point).collect(), thickness: 1.0 };
        }
        Self {
            points: band::relaxed(maze, steps.iter().copied().map(to_point).collect()),
            thickness: (maze.corridor as f32 * THICKNESS).clamp(THINNEST, THICKEST),
        }
    }

    pub fn draw(&self, maze: &Maze, picture: &mut dyn Raster) {
        let brush = brush::Brush::new(maze, self.thickness / 2.0);
        // The last point leads to itself, so that a route of one point is drawn too.
        let next_points = self.points.iter().skip(1).chain(self.points.last());
        for (&from, &to) in self.points.iter().zip(next_points) {
            for centre in line(from, to) {
                brush.dab(centre, picture);
            }
        }
    }
}

/// The two ends, and the places at which the way changes.
fn corners(steps: &[u32]) -> impl Iterator<Item = u32> {
    let step_into = |at: usize| steps[at].wrapping_sub(steps[at - 1]);
    let is_corner =
        move |&at: &usize| at == 0 || at + 1 == steps.len() || step_into(at) != step_into(at + 1);
    (0..steps.len()).filter(is_corner).map(|at| steps[at])
}
