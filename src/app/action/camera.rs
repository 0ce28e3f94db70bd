//! Camera's actions.

use bevy::prelude::*;

use crate::capture::{Listed, Source};
use crate::sudoku::{Cell, Digit};
use crate::vision::overlay::View;
use crate::vision::{Hand, Point};

#[derive(Event, Clone, Debug, PartialEq)]
pub enum CameraAction {
    Use(Source),
    /// Uses a camera, and remembers the choice.
    Prefer(Listed),
    View(View),
    /// Starts or ends correcting, for which a live picture is frozen.
    Freeze,
    /// A click at this place in the picture: on a cell, on another puzzle, or on neither.
    Point(Point),
    Select(Cell),
    /// Says what the selected cell holds.
    Correct(Option<Digit>, Hand),
    Play,
    /// Takes the picture to Maze.
    AsMaze,
}
