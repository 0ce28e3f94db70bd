//! The rules that run along a line: diagonals, coloured lines, thermometers and arrows.
//!
//! Each kind has a width of its own as well as a colour, which tells them apart on any paper and
//! keeps both in sight where one runs along another.

use super::easel::{Easel, Spot, between, centre, centres, distance};
use super::outline;
use crate::media::canvas::{Dash, Pen};
use crate::media::palette::Colour;
use crate::sudoku::constraint::{Arrow, Diagonal};
use crate::sudoku::{Cell, Constraint};

const RENBAN_WIDTH: f32 = 0.36;
const THERMOMETER_WIDTH: f32 = 0.27;
const PALINDROME_WIDTH: f32 = 0.22;
const WHISPERS_WIDTH: f32 = 0.14;
const DIAGONAL_WIDTH: f32 = 0.035;
const ARROW_WIDTH: f32 = 0.04;

const BULB_RADIUS: f32 = 0.38;
const CIRCLE_RADIUS: f32 = 0.39;
const BARB: f32 = 0.2;
/// An arrow stops short of its last cell's middle, so that two which end there stay apart.
const TIP_SHORT: f32 = 0.1;
/// The places tried along an arrow's first step, to find where it leaves its circle.
const EXIT_TRIES: usize = 200;

/// How much of its colour a line has over the cell's. A digit on it must stay easy to read.
const LINE_STRENGTH: f32 = 0.45;
const WHISPERS_STRENGTH: f32 = 0.6;
const GREY_STRENGTH: f32 = 0.32;
const ARROW_STRENGTH: f32 = 0.7;
const DIAGONAL_OPACITY: f32 = 0.6;
/// Pure blue would all but vanish on a printer without colour.
const DIAGONAL_BLUE: f32 = 0.35;

/// The widest first, so that it lies lowest.
fn height(constraint: &Constraint) -> u8 {
    match constraint {
        Constraint::Renban(_) => 0,
        Constraint::Thermometer(_) => 1,
        Constraint::Palindrome(_) => 2,
        Constraint::Whispers(_) => 3,
        _ => 4,
    }
}

pub fn paint(easel: &mut Easel<impl Pen>, constraints: &[Constraint]) {
    let palette = easel.palette;
    let toned = |colour: Colour, strength: f32| palette.cell.mix(colour, strength);
    let mut constraints: Vec<&Constraint> = constraints.iter().collect();
    constraints.sort_by_key(|constraint| height(constraint));
    for constraint in constraints {
        match constraint {
            Constraint::Renban(line) => {
                band(easel, &line.cells, RENBAN_WIDTH, toned(palette.purple(), LINE_STRENGTH));
            }
            Constraint::Palindrome(line) => {
                band(easel, &line.cells, PALINDROME_WIDTH, toned(palette.blue(), LINE_STRENGTH));
            }
            Constraint::Whispers(line) => {
                band(easel, &line.cells, WHISPERS_WIDTH, toned(palette.green(), WHISPERS_STRENGTH));
            }
            Constraint::Thermometer(line) => {
                thermometer(easel, &line.cells, toned(palette.muted, GREY_STRENGTH));
            }
            Constraint::Arrow(sum) => arrow(easel, sum, toned(palette.muted, ARROW_STRENGTH)),
            Constraint::Diagonal(way) => diagonal(easel, *way),
            _ => {}
        }
    }
}

fn band(easel: &mut Easel<impl Pen>, cells: &[Cell], width: f32, ink: Colour) {
    easel.stroke(&centres(cells), width, ink);
}

fn thermometer(easel: &mut Easel<impl Pen>, cells: &[Cell], ink: Colour) {
    band(easel, cells, THERMOMETER_WIDTH, ink);
    if let Some(&bulb) = cells.first() {
        easel.disc(centre(bulb), BULB_RADIUS, ink);
    }
}

fn diagonal(easel: &mut Easel<impl Pen>, way: Diagonal) {
    let size = easel.layout.size() as f32;
    let ends = match way {
        Diagonal::Falling => [[0.0, 0.0], [size, size]],
        Diagonal::Rising => [[0.0, size], [size, 0.0]],
    };
    let ink = easel.palette.muted.mix(easel.palette.blue(), DIAGONAL_BLUE).faded(DIAGONAL_OPACITY);
    easel.stroke(&ends, easel.layout.fine(DIAGONAL_WIDTH), ink);
}

/// The box between the middles of a pill's end cells. That of a circle is a point.
struct Spine {
    from: Spot,
    to: Spot,
}

impl Spine {
    fn of(cells: &[Cell]) -> Self {
        let spots = centres(cells);
        let along = |axis: usize| spots.iter().map(move |spot| spot[axis]);
        Self {
            from: [0, 1].map(|axis| along(axis).fold(f32::MAX, f32::min)),
            to: [0, 1].map(|axis| along(axis).fold(0.0, f32::max)),
        }
    }

    fn is_straight(&self) -> bool {
        self.from[0] == self.to[0] || self.from[1] == self.to[1]
    }

    /// Where a step from within crosses the rim.
    fn exit(&self, from: Spot, to: Spot) -> Spot {
        let is_outside = |spot: &Spot| {
            let nearest = [0, 1].map(|axis| spot[axis].max(self.from[axis]).min(self.to[axis]));
            distance(*spot, nearest) >= CIRCLE_RADIUS
        };
        let tries = (0..EXIT_TRIES).map(|step| step as f32 / EXIT_TRIES as f32);
        tries.map(|share| between(from, to, share)).find(is_outside).unwrap_or(from)
    }
}

fn arrow(easel: &mut Easel<impl Pen>, arrow: &Arrow, ink: Colour) {
    let spine = Spine::of(&arrow.circle);
    let width = easel.layout.fine(ARROW_WIDTH);
    if spine.is_straight() {
        let [left, top] = easel.layout.point(spine.from.map(|edge| edge - CIRCLE_RADIUS));
        let [right, bottom] = easel.layout.point(spine.to.map(|edge| edge + CIRCLE_RADIUS));
        let cell = easel.layout.cell;
        easel.pen.outline(
            [left, top, right - left, bottom - top],
            cell,
            width * cell,
            Dash::Solid,
            ink,
        );
    } else {
        for corners in outline::loops(&arrow.circle, 0.5 - CIRCLE_RADIUS) {
            easel.stroke(&outline::closed(corners), width, ink);
        }
    }
    for line in &arrow.lines {
        let mut spots = centres(line);
        let [first, second, ..] = spots[..] else { continue };
        let start = if spine.is_straight() { &spine } else { &Spine::of(&line[..1]) };
        spots[0] = start.exit(first, second);
        if let [.., before, tip] = &mut spots[..] {
            *tip = between(*tip, *before, TIP_SHORT / distance(*tip, *before).max(TIP_SHORT));
        }
        easel.arrow(&spots, width, BARB, ink);
    }
}
