//! Maze's actions.

use std::sync::Arc;

use bevy::prelude::*;

use super::key::Direction;
use crate::maze::generator::Recipe;
use crate::maze::graph::Graph;
use crate::maze::{End, Pixel, Point};
use crate::media::Picture;
use crate::store::lesson::Lesson;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tool {
    #[default]
    Move,
    Trace,
    Wall,
    Erase,
    Mud,
    /// What `Mud` is for a stroke that begins in mud.
    Dry,
}

#[derive(Event, Clone, Debug, PartialEq)]
pub enum MazeAction {
    Load(Arc<Picture>),
    /// A maze that a file held as more than a picture.
    Take(Arc<Graph>),
    Generate(Recipe),
    Teach(Arc<Lesson>),
    /// Watches a maze being carved.
    Carve(Recipe),
    /// Leaves off watching, and takes the finished maze.
    SearchCarved,
    Tool(Tool),
    /// Says where in the picture an end is, when that is in doubt.
    PointOut(End, Pixel),
    Drag(End, Point),
    Paint(Tool, [Point; 2]),
    /// Ends a run of `Drag` or `Paint`.
    Lift,
    /// Goes on to the next heuristic.
    Estimate,
    Trace(Point),
    /// Sets the traced line beside what the algorithm does.
    Compare,
    /// Traces one move with an arrow key.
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
