//! A maze and its search as they are shown, at any pan and zoom.

use super::plan::{Maze, Pixel, Plan, WALL};
use super::search::{DEAD, Event, FRONTIER, SEEN, Solver};
use crate::media::Picture;
use crate::media::canvas::{Area, Canvas, Pen, around};
use crate::media::palette::{Colour, Palette};
use crate::playback::film::Scene;

/// Where a maze lies in a view.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lens {
    /// The view's place for the maze's top left corner.
    pub origin: [f32; 2],
    /// The view's units to a maze pixel.
    pub zoom: f32,
}

impl Lens {
    pub fn fitting([width, height]: Pixel, [x, y, room_x, room_y]: Area) -> Self {
        let zoom = (room_x / width as f32).min(room_y / height as f32);
        Self {
            origin: [
                x + (room_x - width as f32 * zoom) / 2.0,
                y + (room_y - height as f32 * zoom) / 2.0,
            ],
            zoom,
        }
    }

    /// Whether the maze's pixels are large enough to need no smoothing.
    pub fn is_blocky(&self) -> bool {
        self.zoom >= 5.0
    }

    /// The middle of a maze pixel.
    pub fn view_from_maze(&self, place: [f32; 2]) -> [f32; 2] {
        [0, 1].map(|axis| self.origin[axis] + (place[axis] + 0.5) * self.zoom)
    }

    /// The maze pixel under a point. One beyond the top or left comes out as too large.
    #[inline]
    pub fn maze_from_view(&self, place: [f32; 2]) -> Pixel {
        [0, 1]
            .map(|axis| ((place[axis] - self.origin[axis]) / self.zoom + 1.0) as u32)
            .map(|at| at.wrapping_sub(1))
    }
}

/// The colours of a maze's pixels.
pub struct Colouring<'a> {
    /// Shown beneath the search, unless the maze is drawn in the theme's colours.
    picture: Option<&'a Picture>,
    plan: Option<&'a Plan>,
    ground: Colour,
    /// For each place's byte, a colour and how much of it shows over the picture.
    tints: [(Colour, u16); 64],
}

impl<'a> Colouring<'a> {
    pub fn new(picture: Option<&'a Picture>, plan: Option<&'a Plan>, palette: &Palette) -> Self {
        let tints = std::array::from_fn(|place| {
            let (colour, share) = match place as u8 {
                place if place & WALL != 0 && picture.is_none() => (palette.muted, 1.0),
                place if place & DEAD != 0 => (palette.tints[0], 0.38),
                place if place & FRONTIER != 0 => (palette.tints[1], 1.0),
                place if place & SEEN != 0 => (palette.accent, 0.42),
                _ => (palette.cell, 0.0),
            };
            if picture.is_some() {
                (colour, (share * 256.0) as u16)
            } else {
                (palette.cell.mix(colour, share), 256)
            }
        });
        Self { picture, plan, ground: palette.panel, tints }
    }

    /// The maze's width and height.
    pub fn size(&self) -> Pixel {
        let of_plan = self.plan.map(|plan| [plan.width, plan.height]);
        of_plan.or(self.picture.map(|picture| picture.dimensions().into())).unwrap_or_default()
    }

    #[inline]
    fn at(&self, pixel @ [x, y]: Pixel) -> [u16; 3] {
        let place = self
            .plan
            .filter(|plan| plan.contains(pixel))
            .map(|plan| plan.places[plan.index(pixel) as usize]);
        let (tint, share) =
            place.map_or((self.ground, 0), |place| self.tints[usize::from(place % 64)]);
        let [red, green, blue, _] = self.ground.0;
        let below = self
            .picture
            .and_then(|picture| picture.get_pixel_checked(x, y))
            .map_or([red, green, blue], |pixel| pixel.0);
        [0, 1, 2].map(|c| (u16::from(tint.0[c]) * share + u16::from(below[c]) * (256 - share)) >> 8)
    }

    /// The colour of the view's pixel whose middle is at `place`: the mean of four samples where
    /// the maze's pixels are small.
    #[inline]
    pub fn shade(&self, lens: &Lens, [x, y]: [f32; 2]) -> Colour {
        let sample = |dx: f32, dy: f32| self.at(lens.maze_from_view([x + dx, y + dy]));
        let [red, green, blue] = if lens.is_blocky() {
            sample(0.0, 0.0)
        } else {
            let samples = [
                sample(-0.375, -0.125),
                sample(0.125, -0.375),
                sample(0.375, 0.125),
                sample(-0.125, 0.375),
            ];
            [0, 1, 2].map(|channel| samples.iter().map(|sample| sample[channel]).sum::<u16>() / 4)
        };
        Colour([red as u8, green as u8, blue as u8, 255])
    }

    /// A whole view of this size.
    pub fn picture(&self, lens: &Lens, [width, height]: Pixel) -> Picture {
        let mut pixels: Vec<[u8; 3]> = Vec::with_capacity(width as usize * height as usize);
        let under = |x: u32, y: u32| lens.maze_from_view([x as f32 + 0.5, y as f32 + 0.5]);
        for y in 0..height {
            // Rows of the view repeat when the maze's pixels are large.
            if lens.is_blocky() && y > 0 && under(0, y) == under(0, y - 1) {
                pixels.extend_from_within(pixels.len() - width as usize..);
                continue;
            }
            pixels.extend((0..width).map(|x| {
                let [red, green, blue, _] = self.shade(lens, [x as f32 + 0.5, y as f32 + 0.5]).0;
                [red, green, blue]
            }));
        }
        Picture::from_raw(width, height, pixels.into_flattened()).unwrap_or_default()
    }
}

/// A line through maze places, less the points that are too close together to see.
pub fn polyline(
    pen: &mut impl Pen,
    lens: &Lens,
    places: impl Iterator<Item = [f32; 2]>,
    width: f32,
    colour: Colour,
) {
    let mut points: Vec<[f32; 2]> = Vec::new();
    for point in places.map(|place| lens.view_from_maze(place)) {
        match &mut points[..] {
            [.., before, last]
                if (last[0] - before[0]).abs() + (last[1] - before[1]).abs() < 1.5 =>
            {
                *last = point
            }
            [.., before, last]
                if (0..2).any(|axis| before[axis] == last[axis] && last[axis] == point[axis]) =>
            {
                *last = point
            }
            _ => points.push(point),
        }
    }
    pen.line(&points, width, false, colour);
}

/// How thick a route is, in the view.
pub fn route_width(maze: &Maze, lens: &Lens) -> f32 {
    (maze.corridor as f32 * lens.zoom * 0.4).max(2.0)
}

/// The start is a disc and the goal a square, so that they differ by more than colour.
pub fn marker(pen: &mut impl Pen, lens: &Lens, pixel: Pixel, end: super::End, palette: &Palette) {
    let centre = lens.view_from_maze(pixel.map(|v| v as f32));
    let (rounding, colour) =
        if end == super::End::Start { (12.0, palette.wrong) } else { (2.0, palette.accent) };
    pen.fill(around(centre, 10.0), rounding + 2.0, Colour::WHITE);
    pen.fill(around(centre, 7.5), rounding, colour);
}

/// The trail to where the search is now, and the walker's place.
pub fn trail(pen: &mut impl Pen, lens: &Lens, solver: &Solver, palette: &Palette) {
    let place = |index: u32| solver.state.plan.pixel(index).map(|v| v as f32);
    let colour = if solver.state.event == Event::Found { palette.good } else { palette.attention };
    let width = route_width(&solver.maze, lens);
    polyline(pen, lens, solver.trail().into_iter().map(place), width, colour);
    if !solver.has_ended() {
        pen.fill(
            around(lens.view_from_maze(place(solver.state.here)), width.max(4.0)),
            99.0,
            palette.text,
        );
    }
}

impl Scene for Solver {
    fn paint(&self, canvas: &mut Canvas, area: Area, calm: bool, palette: &Palette) {
        let plan = &self.state.plan;
        let (lens, colouring) = (
            Lens::fitting([plan.width, plan.height], area),
            Colouring::new(None, Some(plan), palette),
        );
        canvas.shade(area, |place| colouring.shade(&lens, place));
        if !calm || self.has_ended() {
            trail(canvas, &lens, self, palette);
        }
        for end in super::End::BOTH {
            marker(canvas, &lens, self.maze.middle(end as usize), end, palette);
        }
    }
}
