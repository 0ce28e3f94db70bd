//! A maze and its search as they are shown, at any pan and zoom.

mod colouring;
mod lens;

pub use colouring::Colouring;
pub use lens::Lens;

use super::pixel::{Pixel, Point, point};
use super::puzzle::{End, Maze};
use super::search::{Event, Solver};
use crate::media::canvas::{Area, Dash, Pen, Surface, around};
use crate::media::palette::{Colour, Palette};
use crate::playback::film::{Manner, Scene, Tempo};

// Sizes are in the view's units.

/// Points of a line that are closer than this look like one.
const TOO_CLOSE: f32 = 1.5;
/// A route's share of a corridor's width, and the least that can still be followed by eye.
const ROUTE_SHARE: f32 = 0.4;
const THINNEST_ROUTE: f32 = 2.0;
/// The radius of a marker, and of the white rim that sets it off from any picture.
const MARKER: f32 = 7.5;
const MARKER_RIM: f32 = 10.0;
/// How far the corners of the goal's square are rounded, and of its rim.
const GOAL_ROUNDING: f32 = 2.0;
const GOAL_RIM_ROUNDING: f32 = 4.0;
/// The rounding that makes a disc of any marker or walker.
const ROUND: f32 = 99.0;
const SMALLEST_WALKER: f32 = 4.0;

/// A line through maze places, less the points that would make no difference to it.
pub fn polyline(
    pen: &mut impl Pen,
    lens: &Lens,
    places: impl Iterator<Item = Point>,
    width: f32,
    colour: Colour,
) {
    let mut points: Vec<Point> = Vec::new();
    for next in places.map(|place| lens.view_from_maze(place)) {
        match &mut points[..] {
            [.., before, last] if is_needless(*before, *last, next) => *last = next,
            _ => points.push(next),
        }
    }
    pen.line(&points, width, Dash::Solid, colour);
}

/// Whether `here` is too close to the point before it to see, or on a straight run.
fn is_needless(before: Point, here: Point, after: Point) -> bool {
    let is_straight = |axis: usize| before[axis] == here[axis] && here[axis] == after[axis];
    let apart = (here[0] - before[0]).abs() + (here[1] - before[1]).abs();
    apart < TOO_CLOSE || is_straight(0) || is_straight(1)
}

/// How thick a route is, in the view.
pub fn route_width(maze: &Maze, lens: &Lens) -> f32 {
    (maze.corridor as f32 * lens.zoom * ROUTE_SHARE).max(THINNEST_ROUTE)
}

/// The start is a disc and the goal a square, so that they differ by more than colour.
pub fn marker(pen: &mut impl Pen, lens: &Lens, pixel: Pixel, end: End, palette: &Palette) {
    let centre = lens.view_from_maze(point(pixel));
    let rim = around(centre, MARKER_RIM);
    let inside = around(centre, MARKER);
    match end {
        End::Start => {
            pen.fill(rim, ROUND, Colour::WHITE);
            pen.fill(inside, ROUND, palette.wrong);
        }
        End::Goal => {
            pen.fill(rim, GOAL_RIM_ROUNDING, Colour::WHITE);
            pen.fill(inside, GOAL_ROUNDING, palette.accent);
        }
    }
}

/// The trail to where the search is now, and the walker's place.
pub fn trail(pen: &mut impl Pen, lens: &Lens, solver: &Solver, palette: &Palette) {
    let to_point = |place: u32| point(solver.state.plan.pixel(place));
    let colour = if solver.state.event == Event::Found { palette.good } else { palette.attention };
    let width = route_width(&solver.maze, lens);
    polyline(pen, lens, solver.trail().into_iter().map(to_point), width, colour);
    if !solver.has_ended() {
        let walker = lens.view_from_maze(to_point(solver.state.here));
        pen.fill(around(walker, width.max(SMALLEST_WALKER)), ROUND, palette.text);
    }
}

impl Scene for Solver {
    fn paint(&self, canvas: &mut impl Surface, area: Area, manner: Manner) {
        let Manner { palette, tempo, .. } = manner;
        let plan = &self.state.plan;
        let lens = Lens::fitting(plan.size(), area);
        let colouring = Colouring::new(None, Some(plan), palette);
        canvas.shade(area, |place| colouring.shade(&lens, place));
        if tempo == Tempo::Steps || self.has_ended() {
            trail(canvas, &lens, self, palette);
        }
        for end in End::BOTH {
            marker(canvas, &lens, self.maze.middle_of(end), end, palette);
        }
    }
}
