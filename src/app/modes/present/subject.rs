//! The puzzle that is being presented, and how.

use bevy::prelude::*;
use clap::ValueEnum;

use crate::app::stage::Stage;
use crate::playback::Speed;
use crate::sudoku::Grid;
use crate::sudoku::search::{Algorithm, Backtracker, Solver};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Change {
    Turned,
    Relabelled,
}

/// What to watch for.
pub enum Note {
    Lesson(&'static str),
    /// With the algorithm and the digits that it placed before, if it had finished.
    Changed(Change, Option<(&'static str, u64)>),
}

/// The algorithms and speed that the teacher had before a lesson set its own.
pub struct Setup {
    pub lineup: Vec<usize>,
    pub speed: Speed,
}

#[derive(Resource, Default)]
pub struct Subject {
    pub puzzle: Grid,
    /// The puzzle before it was turned or relabelled.
    pub original: Grid,
    /// The puzzle last taken from Play. A lesson or a turn stands until Play has another.
    pub from_play: Option<Grid>,
    pub note: Option<Note>,
    pub before_lesson: Option<Setup>,
    /// Whether Play has been told that this puzzle's answer has been seen.
    pub is_revealed: bool,
}

impl Subject {
    /// Puts a puzzle on the stage, from its start.
    pub fn present(&mut self, puzzle: Grid, note: Option<Note>, stage: &mut Stage<Solver>) {
        self.puzzle = puzzle;
        self.note = note;
        self.is_revealed = false;
        stage.put_on(move |number| Solver::new(&puzzle, Algorithm::value_variants()[number]));
    }
}

/// The search on show, if it is one backtracking search.
pub fn backtracker(stage: &Stage<Solver>) -> Option<&Backtracker> {
    stage.alone()?.backtracker()
}

#[derive(Resource)]
pub struct Panels {
    pub tree: bool,
    pub heat: bool,
}
