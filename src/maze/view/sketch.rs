//! Lines and marks over a maze. Sizes are in the view's units.

use super::colouring;
use super::lens::Lens;
use crate::maze::graph::{Graph, Lattice, Stroke};
use crate::maze::pixel::{Point, distance};
use crate::maze::plan::{DOWN, LEFT, RIGHT, UP};
use crate::maze::puzzle::End;
use crate::media::canvas::{Area, Dash, Pen, around};
use crate::media::palette::{Colour, DARK, LIGHT, Palette};
use crate::playback::film::Manner;

/// Points of a line that are closer than this look like one.
const TOO_CLOSE: f32 = 1.5;
/// The least width of a line that can still be followed by eye, and the most that one needs.
const LINE_WIDTHS: (f32, f32) = (2.0, 14.0);
/// A line's rim, which sets it off from any tint.
const CASING: f32 = 1.5;
/// A marker's radius: its share of a cell, and its limits.
const MARKER_SHARE: f32 = 0.3;
const MARKER_RADII: (f32, f32) = (6.0, 16.0);
/// The white rim that sets a marker off from any picture, and the share of a square's radius by
/// which its corners are rounded.
const MARKER_RIM: f32 = 2.0;
const SQUARE_ROUNDING: f32 = 0.3;
/// A ring stops this far short of its cell's sides.
const INSET: f32 = 0.12;
/// The share of a corridor's width that a junction's disc has as its radius, and the least.
const JUNCTION_SHARE: f32 = 0.42;
const SMALLEST_JUNCTION: f32 = 2.0;

/// A maze, and how it is being looked at.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub graph: &'a Graph,
    pub lens: Lens,
    /// What can be seen.
    pub area: Area,
    pub manner: Manner<'a>,
}

impl View<'_> {
    /// The side of a cell, or the width of a corridor.
    pub fn pitch(&self) -> f32 {
        self.graph.pitch() * self.lens.zoom
    }

    pub fn centre(&self, place: u32) -> Point {
        self.lens.view_from_maze(self.graph.centre(place))
    }

    pub fn shows(&self, [x, y]: Point) -> bool {
        let [left, top, width, height] = self.area;
        let spare = self.pitch();
        (-spare..width + spare).contains(&(x - left))
            && (-spare..height + spare).contains(&(y - top))
    }

    /// The width of a line that takes this share of a corridor.
    pub fn width(&self, share: f32) -> f32 {
        (self.pitch() * share).clamp(LINE_WIDTHS.0, LINE_WIDTHS.1)
    }

    /// The colour of the bare floor, or of something like it.
    pub fn floor(&self) -> Colour {
        match &self.graph.backdrop {
            Some(backdrop) => backdrop.wall.reversed(),
            None => self.manner.palette.cell,
        }
    }

    /// What stands out on the floor.
    pub fn ink(&self) -> Colour {
        self.graph.backdrop.as_ref().map_or(self.manner.palette.text, |backdrop| backdrop.wall)
    }

    /// The theme that suits the floor.
    fn suited(&self) -> &Palette {
        match &self.graph.backdrop {
            Some(backdrop) if backdrop.wall == Colour::BLACK => &LIGHT,
            Some(_) => &DARK,
            None => self.manner.palette,
        }
    }

    /// The colour of a route.
    pub fn good(&self) -> Colour {
        self.suited().good
    }

    /// The colour of a search's trail, which must not be taken for a picture's wall.
    pub fn trail(&self) -> Colour {
        if self.graph.backdrop.is_some() { self.suited().accent } else { self.ink() }
    }

    /// A line through points of the maze, less those that would make no difference to it.
    pub fn line(&self, pen: &mut impl Pen, points: &[Point], width: f32, colour: Colour) {
        let mut kept: Vec<Point> = Vec::new();
        for next in points.iter().map(|&point| self.lens.view_from_maze(point)) {
            match &mut kept[..] {
                [.., before, last] if is_needless(*before, *last, next) => *last = next,
                _ => kept.push(next),
            }
        }
        pen.line(&kept, width, Dash::Solid, colour);
    }

    /// A line with a rim, which takes this share of a corridor.
    pub fn route(&self, pen: &mut impl Pen, points: &[Point], share: f32, colour: Colour) {
        let width = self.width(share);
        if width > LINE_WIDTHS.0 {
            self.line(pen, points, width + CASING * 2.0, self.floor());
        }
        self.line(pen, points, width, colour);
    }

    /// Colours a cell or a junction.
    pub fn fill(&self, pen: &mut impl Pen, place: u32, colour: Colour) {
        match self.graph.lattice() {
            Some(lattice) => pen.patch(&self.floor_of(lattice, place), colour),
            None => {
                let radius = (self.pitch() * JUNCTION_SHARE).max(SMALLEST_JUNCTION);
                pen.fill(around(self.centre(place), radius), radius, colour);
            }
        }
    }

    /// Rings the place at which a search is.
    pub fn ring(&self, pen: &mut impl Pen, place: u32) {
        let radius = (self.pitch() * (0.5 - INSET)).max(LINE_WIDTHS.0 * 2.0);
        let rounding =
            if self.graph.lattice().is_some() { radius * SQUARE_ROUNDING } else { radius };
        let area = around(self.centre(place), radius);
        pen.outline(area, rounding, self.width(INSET / 2.0), Dash::Solid, self.ink());
    }

    /// A cell's floor, up to its walls.
    fn floor_of(&self, lattice: &Lattice, cell: u32) -> [Point; 4] {
        let wall = colouring::half_wall(self.graph.backdrop.is_some(), self.pitch().recip());
        let [up, right, down, left] =
            [UP, RIGHT, DOWN, LEFT].map(|way| if lattice.is_open(cell, way) { 0.0 } else { wall });
        let corners =
            [[left, up], [1.0 - right, up], [1.0 - right, 1.0 - down], [left, 1.0 - down]];
        corners.map(|corner| self.lens.view_from_maze(lattice.within(cell, corner)))
    }

    pub fn ends(&self, pen: &mut impl Pen) {
        let radius = (self.pitch() * MARKER_SHARE).clamp(MARKER_RADII.0, MARKER_RADII.1);
        for end in End::BOTH {
            marker(pen, self.centre(self.graph.end(end)), radius, end, self.manner.palette);
        }
    }
}

/// Whether `here` is too close to the point before it to see, or on a straight run.
fn is_needless(before: Point, here: Point, after: Point) -> bool {
    let goes_on = |along: usize, across: usize| {
        let is_level = before[across] == here[across] && here[across] == after[across];
        is_level && (before[along] < here[along]) == (here[along] < after[along])
    };
    distance(before, here) < TOO_CLOSE || goes_on(0, 1) || goes_on(1, 0)
}

/// The start is a disc and the goal a square, so that they differ by more than colour.
pub fn sign(pen: &mut impl Pen, centre: Point, radius: f32, end: End, palette: &Palette) {
    let colour = if end == End::Start { palette.wrong } else { palette.accent };
    pen.fill(around(centre, radius), rounding(end, radius), colour);
}

/// An end's sign, with a rim.
pub fn marker(pen: &mut impl Pen, centre: Point, radius: f32, end: End, palette: &Palette) {
    let outer = radius + MARKER_RIM;
    pen.fill(around(centre, outer), rounding(end, outer), Colour::WHITE);
    sign(pen, centre, radius, end, palette);
}

fn rounding(end: End, radius: f32) -> f32 {
    if end == End::Start { radius } else { radius * SQUARE_ROUNDING }
}

/// What the user has drawn on a picture.
pub fn strokes(pen: &mut impl Pen, lens: &Lens, strokes: &[Stroke]) {
    for stroke in strokes {
        let ends = stroke.ends.map(|end| lens.view_from_maze(end));
        let radius = stroke.width * lens.zoom / 2.0;
        pen.line(&ends, radius * 2.0, Dash::Solid, stroke.colour);
        for end in ends {
            pen.fill(around(end, radius), radius, stroke.colour);
        }
    }
}

/// A line moved `gap` to its left, so that a walk's way out and its way back can both be seen.
pub fn to_the_left(points: &[Point], gap: f32) -> Vec<Point> {
    /// Two stretches whose headings agree less than this make a hairpin.
    const HAIRPIN: f32 = -0.6;
    let heading = |pair: &[Point]| {
        let length = distance(pair[0], pair[1]).max(f32::EPSILON);
        [0, 1].map(|axis| (pair[1][axis] - pair[0][axis]) / length)
    };
    let headings: Vec<Point> = points.windows(2).map(heading).collect();
    let mut moved = Vec::from_iter(points.first().copied());
    for (&[x, y], turn) in points.iter().skip(1).zip(headings.windows(2)) {
        let [[in_x, in_y], [out_x, out_y]] = [turn[0], turn[1]];
        let agreement = in_x * out_x + in_y * out_y;
        if agreement < HAIRPIN {
            moved.push([x + (in_y + in_x) * gap, y + (in_y - in_x) * gap]);
            moved.push([x + (out_y - out_x) * gap, y - (out_x + out_y) * gap]);
        } else {
            let mitre = gap / (1.0 + agreement);
            moved.push([x + (in_y + out_y) * mitre, y - (in_x + out_x) * mitre]);
        }
    }
    moved.extend(points.last());
    moved
}
