//! The puzzle that is being presented, and how.

use bevy::prelude::*;
use clap::ValueEnum;

use crate::app::stage::Stage;
use crate::playback::Speed;
use crate::sudoku::search::{Algorithm, Backtracker, Solver};
use crate::sudoku::{Invalid, Puzzle, Rules, Values, samples};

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
    /// Why Play's puzzle is not the one on show.
    Refused(Invalid),
}

/// The algorithms and speed that the teacher had before a lesson set its own.
pub struct Setup {
    pub lineup: Vec<usize>,
    pub speed: Speed,
}

#[derive(Resource, Default)]
pub struct Subject {
    pub rules: Rules,
    pub givens: Values,
    /// The puzzle before it was turned or relabelled.
    pub original: Option<Puzzle>,
    /// The puzzle last taken from Play. A lesson or a turn stands until Play has another.
    pub from_play: Option<Puzzle>,
    pub note: Option<Note>,
    pub before_lesson: Option<Setup>,
    /// Whether Play has been told that this puzzle's answer has been seen.
    pub is_revealed: bool,
}

impl Subject {
    /// With its title and its setter's words, unless it has been changed.
    pub fn puzzle(&self) -> Puzzle {
        match (&self.original, &self.note) {
            (None, _) | (_, Some(Note::Changed(..))) => {
                Puzzle::under(&self.rules, self.givens.clone())
            }
            (Some(original), _) => original.clone(),
        }
    }

    /// Puts its puzzle on the stage, from the start.
    pub fn present(&mut self, note: Option<Note>, stage: &mut Stage<Solver>) {
        self.note = note;
        self.is_revealed = false;
        let rules = self.rules.clone();
        let givens = self.givens.clone();
        stage.put_on(move |number| {
            Solver::new(&rules, &givens, Algorithm::value_variants()[number])
        });
    }

    /// Presents another puzzle. No search may run under the wrong rules, so one whose rules are not
    /// all known gives way to a sample.
    pub fn begin(&mut self, puzzle: Puzzle, note: Option<Note>, stage: &mut Stage<Solver>) {
        match puzzle.rules() {
            Ok(rules) => {
                self.rules = rules;
                self.givens = puzzle.givens.clone();
                self.original = Some(puzzle);
                self.present(note, stage);
            }
            Err(why) => self.begin(samples::first().into(), Some(Note::Refused(why)), stage),
        }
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
