//! Maze's actions.

use std::sync::Arc;

use bevy::prelude::*;

use super::key::Direction;
use crate::maze::generator::Style;
use crate::maze::{End, Pixel};
use crate::media::Picture;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tool {
    #[default]
    Move,
    Trace,
    Wall,
    Erase,
}

#[derive(Event, Clone, Debug, PartialEq)]
pub enum MazeAction {
    Load(Arc<Picture>),
    Generate {
        style: Style,
        side: u32,
        seed: u64,
    },
    Tool(Tool),
    Place(End, Pixel),
    /// Draws or erases along a line, as the tool says.
    Paint {
        from: Pixel,
        to: Pixel,
    },
    /// Ends a stroke of `Paint`.
    Lift,
    Trace(Pixel),
    /// Traces one stretch with an arrow key.
    Walk(Direction),
    Undo,
}

#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub enum LensAction {
    Fit,
    ZoomIn,
    ZoomOut,
    Pan(Direction),
}

/// The webcam, for taking a maze's picture.
#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub enum ViewfinderAction {
    Open,
    Snap,
    Close,
}
