//! Shapes that a setter drew, which are shown and mean nothing to the solver.

use serde::{Deserialize, Serialize};

use super::Cell;

/// A length in cells, kept in thousandths so that puzzles can be compared and hashed.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct Span(i16);

impl Span {
    const PER_CELL: f32 = 1000.0;

    /// Lengths beyond 32 cells, which is off any board, are cut to that.
    pub fn new(cells: f32) -> Self {
        Self((cells * Self::PER_CELL).round() as i16)
    }

    pub fn get(self) -> f32 {
        f32::from(self.0) / Self::PER_CELL
    }
}

/// From the grid's top left corner, so that the centre of the first cell is at 0.5, 0.5.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Point {
    pub x: Span,
    pub y: Span,
}

impl Point {
    pub fn new(x: f32, y: f32) -> Self {
        Self { x: Span::new(x), y: Span::new(y) }
    }
}

/// Red, green, blue and opacity, as meant for white paper.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Colour(pub [u8; 4]);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outline {
    /// A circle, or a pill if it is longer one way.
    Rounded,
    Square,
}

/// Whether a figure lies under the grid's lines or over them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Layer {
    Under,
    Over,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(tag = "draw", rename_all = "snake_case")]
pub enum Drawing {
    Line {
        points: Vec<Point>,
        colour: Colour,
        thickness: Span,
    },
    /// A line with a head at its last point.
    Arrow {
        points: Vec<Point>,
        colour: Colour,
        thickness: Span,
    },
    Figure {
        outline: Outline,
        centre: Point,
        width: Span,
        height: Span,
        /// Its turn, clockwise.
        degrees: i16,
        fill: Option<Colour>,
        border: Option<Colour>,
        layer: Layer,
    },
    Text {
        centre: Point,
        text: String,
        height: Span,
        colour: Colour,
    },
    /// A dashed outline, with a label in its corner.
    Cage {
        cells: Vec<Cell>,
        label: String,
    },
}
