//! Junctions and the corridors between them, for a maze that has no square cells.

use crate::maze::pixel::Point;

/// One end of a corridor.
#[derive(Clone, Debug, PartialEq)]
pub struct Exit {
    /// The junction at the other end, which is never this one, and the corridor's slot there.
    pub to: u32,
    pub back: usize,
    /// Down the corridor's middle and never on a wall, from this junction to that one.
    pub line: Vec<Point>,
}

/// A fork, a dead end, the start or the goal.
#[derive(Clone, Debug, PartialEq)]
pub struct Junction {
    pub at: Point,
    /// In clockwise order, each as near as that allows to the slot of its heading: up, right, down
    /// or left. Where more than four corridors meet, there are two junctions.
    pub exits: [Option<Exit>; 4],
}

#[derive(Clone, Debug, PartialEq)]
pub struct Corridors {
    /// A junction's place is its number here. They are in reading order.
    pub junctions: Vec<Junction>,
    /// The usual width of a corridor, in pixels.
    pub width: f32,
}
