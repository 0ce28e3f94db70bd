//! A setter's own shapes, drawn as they came.
//!
//! Their colours were chosen for white paper. On a dark theme each keeps its hue while light and dark
//! change places. What digits may lie on is then kept dim, and what must itself be read is kept
//! bright. Dots are the exception: their rules call them black and white, so they stay so.

use super::easel::{Easel, Spot, distance};
use super::outline::closed;
use crate::media::canvas::{Dash, Pen, Style, Weight};
use crate::media::palette::{Colour, Palette};
use crate::sudoku::drawing::{self, Drawing, Layer, Outline, Point};

/// A shape that reaches further than this outside the grid would leave the grid no room.
const FURTHEST: f32 = 5.0;
/// A line no wider than this is read, as text is. A wider one is a ground for digits.
const WIDEST_FINE_LINE: f32 = 0.07;
/// A figure no larger than this is a dot.
const LARGEST_DOT: f32 = 0.45;
const BORDER_WIDTH: f32 = 0.03;
const BARB: f32 = 0.22;
const LINE_SPACING: f32 = 1.15;
/// On a dark theme, from 0 to 1.
const BRIGHTEST_GROUND: f32 = 0.4;
const DIMMEST_INK: f32 = 0.5;
/// A colour this near to white, on paper, is there to hide something.
const PAPER_WHITE: f32 = 0.97;

fn spot(point: Point) -> Spot {
    [point.x.get(), point.y.get()]
}

fn colour(drawing::Colour(channels): drawing::Colour) -> Colour {
    Colour(channels)
}

/// Points that between them reach as far as the shape does.
pub fn bounds(drawing: &Drawing) -> Vec<Spot> {
    match drawing {
        Drawing::Line { points, .. } | Drawing::Arrow { points, .. } => {
            points.iter().copied().map(spot).collect()
        }
        Drawing::Figure { fill: None, border: None, .. } | Drawing::Cage { .. } => Vec::new(),
        Drawing::Figure { centre, width, height, degrees, .. } => {
            corners(spot(*centre), [width.get(), height.get()], *degrees)
        }
        Drawing::Text { centre, text, height, .. } => {
            let style = Style::new(height.get(), Weight::SemiBold, Colour::BLACK);
            let width = text.lines().map(|line| style.width(line)).fold(0.0, f32::max);
            corners(spot(*centre), [width, style.size * text.lines().count() as f32], 0)
        }
    }
}

pub fn is_near(drawing: &Drawing, size: usize) -> bool {
    let near = -FURTHEST..=size as f32 + FURTHEST;
    bounds(drawing).iter().flatten().all(|place| near.contains(place))
}

fn corners([x, y]: Spot, [width, height]: [f32; 2], degrees: i16) -> Vec<Spot> {
    let (sin, cos) = f32::from(degrees).to_radians().sin_cos();
    let corner = |[across, down]: [f32; 2]| {
        let [across, down] = [across * width / 2.0, down * height / 2.0];
        [x + across * cos - down * sin, y + across * sin + down * cos]
    };
    [[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0]].map(corner).into()
}

/// For something that digits may lie on.
fn as_ground(colour: Colour, palette: &Palette) -> Colour {
    if !palette.is_dark {
        return colour;
    }
    let reversed = colour.reversed();
    // White becomes the cell's own colour, and not black.
    let lifted = palette.cell.with_alpha_of(colour).screened(reversed);
    let excess = (lifted.brightness() - BRIGHTEST_GROUND).max(0.0);
    lifted.mix(Colour::BLACK.with_alpha_of(colour), excess / lifted.brightness().max(excess))
}

/// For something that must be read.
fn as_ink(colour: Colour, palette: &Palette) -> Colour {
    if !palette.is_dark || colour.brightness() > PAPER_WHITE {
        return as_ground(colour, palette);
    }
    let reversed = colour.reversed();
    let lack = (DIMMEST_INK - reversed.brightness()).max(0.0);
    reversed.mix(Colour::WHITE.with_alpha_of(colour), lack / (1.0 - DIMMEST_INK + lack))
}

pub fn underlays(easel: &mut Easel<impl Pen>, drawings: &[Drawing]) {
    figures(easel, drawings, Layer::Under);
}

pub fn lines(easel: &mut Easel<impl Pen>, drawings: &[Drawing]) {
    for drawing in drawings {
        let (Drawing::Line { points, colour: ink, thickness }
        | Drawing::Arrow { points, colour: ink, thickness }) = drawing
        else {
            continue;
        };
        let spots: Vec<Spot> = points.iter().copied().map(spot).collect();
        let width = thickness.get();
        let suit = if width <= WIDEST_FINE_LINE { as_ink } else { as_ground };
        let ink = suit(colour(*ink), easel.palette);
        match (drawing, &spots[..]) {
            (Drawing::Arrow { .. }, &[.., before, tip]) => {
                easel.arrow(&spots, width, BARB.min(distance(before, tip) / 2.0), ink);
            }
            _ => easel.stroke(&spots, width, ink),
        }
    }
}

pub fn overlays(easel: &mut Easel<impl Pen>, drawings: &[Drawing]) {
    figures(easel, drawings, Layer::Over);
    for drawing in drawings {
        let Drawing::Text { centre, text, height, colour: ink } = drawing else { continue };
        let ink = colour(*ink);
        let is_on_dot = drawings.iter().any(|other| is_dot_at(other, *centre));
        // White text lies on something dark, which is dim here too.
        let is_kept = is_on_dot || ink.brightness() > PAPER_WHITE;
        let ink = if is_kept { ink } else { as_ink(ink, easel.palette) };
        let style = Style::new(height.get(), Weight::SemiBold, ink);
        let [x, y] = spot(*centre);
        let middle = (text.lines().count() as f32 - 1.0) / 2.0;
        for (row, line) in text.lines().enumerate() {
            let down = (row as f32 - middle) * style.size * LINE_SPACING;
            easel.write(line, [x, y + down], 0.5, style);
        }
    }
}

/// A small figure that is meant to be seen. A white one with no border only clears the ground.
fn is_dot(drawing: &Drawing) -> bool {
    let Drawing::Figure { width, height, fill: Some(fill), border, .. } = drawing else {
        return false;
    };
    let shows = |ink: drawing::Colour| {
        colour(ink).opacity() > 0.0 && colour(ink).brightness() <= PAPER_WHITE
    };
    let is_filled = colour(*fill).opacity() > 0.0;
    width.get().max(height.get()) <= LARGEST_DOT
        && is_filled
        && (shows(*fill) || border.is_some_and(shows))
}

fn is_dot_at(drawing: &Drawing, place: Point) -> bool {
    matches!(drawing, Drawing::Figure { centre, .. } if *centre == place) && is_dot(drawing)
}

fn figures(easel: &mut Easel<impl Pen>, drawings: &[Drawing], wanted: Layer) {
    let palette = easel.palette;
    for drawing in drawings {
        let &Drawing::Figure { outline, centre, width, height, degrees, fill, border, layer } =
            drawing
        else {
            continue;
        };
        if layer != wanted {
            continue;
        }
        let [fill, border] = [fill, border].map(|ink| ink.map_or(Colour::CLEAR, colour));
        let inks = if palette.is_dark && is_dot(drawing) {
            Inks { fill, border: palette.text }
        } else if border.with_alpha_of(fill) == fill && fill.opacity() > 0.0 {
            Inks { fill: as_ground(fill, palette), border: as_ground(border, palette) }
        } else {
            Inks { fill: as_ground(fill, palette), border: as_ink(border, palette) }
        };
        let size = [width.get(), height.get()];
        match outline {
            Outline::Rounded => pill(easel, spot(centre), size, degrees, inks),
            Outline::Square => polygon(easel, corners(spot(centre), size, degrees), inks),
        }
    }
}

#[derive(Clone, Copy)]
struct Inks {
    fill: Colour,
    border: Colour,
}

fn polygon(easel: &mut Easel<impl Pen>, corners: Vec<Spot>, inks: Inks) {
    easel.pen.patch(&easel.placed(&corners), inks.fill);
    easel.stroke(&closed(corners), BORDER_WIDTH, inks.border);
}

/// A circle, if its sides are equal.
fn pill(easel: &mut Easel<impl Pen>, [x, y]: Spot, size: [f32; 2], degrees: i16, inks: Inks) {
    const ARC_STEPS: i16 = 18;
    let [width, height] = size;
    let cell = easel.layout.cell;
    if width == height || degrees % 180 == 0 {
        let [left, top] = easel.layout.point([x - width / 2.0, y - height / 2.0]);
        let area = [left, top, width * cell, height * cell];
        easel.pen.fill(area, f32::MAX, inks.fill);
        return easel.pen.outline(area, f32::MAX, BORDER_WIDTH * cell, Dash::Solid, inks.border);
    }
    // A tilted one is two half circles, at the ends of its longer axis.
    let radius = width.min(height) / 2.0;
    let reach = width.max(height) / 2.0 - radius;
    let axis = f32::from(degrees) + if height > width { 90.0 } else { 0.0 };
    let mut rim = Vec::new();
    for end in [axis, axis + 180.0] {
        let (end_sin, end_cos) = end.to_radians().sin_cos();
        for step in 0..=ARC_STEPS {
            let turn = 180.0 * f32::from(step) / f32::from(ARC_STEPS) - 90.0;
            let (sin, cos) = (end + turn).to_radians().sin_cos();
            rim.push([x + reach * end_cos + radius * cos, y + reach * end_sin + radius * sin]);
        }
    }
    polygon(easel, rim, inks);
}
