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
    /// Changes the view, and remembers the choice.
    View(View),
    /// Changes the view until the window closes.
    ViewForNow(View),
    /// Goes on to the hint's next stage, or to the next hint.
    NextClue,
    /// Starts or ends correcting, for which a live picture is frozen.
    Freeze,
    /// A click at this place in the picture: on a cell, on another puzzle, or on neither.
    Point(Point),
    Select(Cell),
    /// Says what the selected cell holds.
    Correct(Option<Digit>, Hand),
    /// Takes back the last correction.
    Undo,
    Redo,
    /// Takes a page's handwriting as its givens.
    AsGivens,
    /// Puts away the page that was kept when it was lowered.
    Dismiss,
    Play,
    /// Takes the maze in view, or else the whole picture, to Maze.
    AsMaze,
}
