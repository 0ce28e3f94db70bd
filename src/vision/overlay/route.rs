//! A maze's outline and route. They are only lines, so any pen draws them afresh for each frame.

use super::flat::{GLOW_OPACITY, colours, dash};
use super::painter::lay_over;
use crate::media::Picture;
use crate::media::canvas::{Canvas, Dash, Pen, around};
use crate::media::palette::{Colour, LIGHT};
use crate::vision::geometry::{Point, point};
use crate::vision::mazes::{MazeSight, MazeVerdict};
use crate::vision::verdict::Tone;

// Lengths are shares of a corridor's pitch.
const ROUTE_WIDTH: f32 = 0.3;
/// A pale rim sets the route off from the walls, and from coloured paper.
const RIM_WIDTH: f32 = 0.46;
const RIM_OPACITY: f32 = 0.75;
const END_RADIUS: f32 = 0.36;
/// The goal is a square, whose corners are rounded by this share of that radius.
const GOAL_ROUNDING: f32 = 0.25;
/// A pitch counts as within these shares of the maze's width, so that a route is neither lost in a
/// fine maze nor clumsy in a coarse one.
const PITCHES: (f32, f32) = (0.022, 0.075);

// The outline's lengths are shares of the maze's width.
const OUTLINE_WIDTH: f32 = 0.006;
const GLOW_LAYERS: u8 = 6;
const GLOW_STEP: f32 = 0.0045;

impl MazeVerdict {
    pub fn tone(self) -> Tone {
        match self {
            Self::Reading => Tone::Neutral,
            Self::Solved => Tone::Good,
            _ => Tone::Doubtful,
        }
    }
}

impl MazeSight {
    /// `pen_from_image` may move, enlarge and mirror.
    pub fn draw(&self, pen: &mut impl Pen, pen_from_image: impl Fn(Point) -> Point) {
        let zoom = pen_from_image(point(1.0, 0.0)).distance(pen_from_image(Point::ZERO));
        let for_pen = |places: Vec<Point>| -> Vec<[f32; 2]> {
            places.into_iter().map(&pen_from_image).map(|at| [at.x, at.y]).collect()
        };
        let width = self.width() * zoom;
        let pitch = (self.pitch() * zoom).clamp(width * PITCHES.0, width * PITCHES.1);
        outline(pen, for_pen(self.outline()), width, self.verdict().tone());
        route(pen, &for_pen(self.route()), pitch, self.verdict().tone());
    }

    /// Draws on the picture that it was seen in.
    pub fn paint(&self, picture: &mut Picture) {
        let mut canvas = Canvas::new(picture.width(), picture.height(), Colour::CLEAR);
        // A pixel's coordinates are those of its middle.
        self.draw(&mut canvas, |at| at + point(0.5, 0.5));
        for (paper, &ink) in picture.pixels_mut().zip(canvas.into_premultiplied().pixels()) {
            lay_over(paper, ink);
        }
    }
}

fn outline(pen: &mut impl Pen, mut path: Vec<[f32; 2]>, width: f32, tone: Tone) {
    let [colour, _] = colours(tone);
    path.extend(path.first().copied());
    for layer in 1..=GLOW_LAYERS {
        let glow = width * GLOW_STEP * f32::from(layer);
        pen.line(&path, glow, Dash::Solid, colour.faded(GLOW_OPACITY));
    }
    pen.line(&path, width * OUTLINE_WIDTH, dash(tone), colour);
}

/// From a disc to a square, as in Maze. A guess is dashed.
fn route(pen: &mut impl Pen, path: &[[f32; 2]], pitch: f32, tone: Tone) {
    let &[start, .., goal] = path else { return };
    pen.line(path, pitch * RIM_WIDTH, Dash::Solid, Colour::WHITE.faded(RIM_OPACITY));
    pen.line(path, pitch * ROUTE_WIDTH, dash(tone), LIGHT.accent);
    let radius = pitch * END_RADIUS;
    let rim = pitch * (RIM_WIDTH - ROUTE_WIDTH) / 2.0;
    for (end, rounding) in [(start, radius), (goal, radius * GOAL_ROUNDING)] {
        pen.fill(around(end, radius + rim), rounding + rim, Colour::WHITE);
        pen.fill(around(end, radius), rounding, LIGHT.accent);
    }
}
