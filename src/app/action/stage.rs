//! The actions of any stepped search, and those of Present alone.

use std::sync::Arc;

use bevy::prelude::*;

use crate::playback::Speed;
use crate::playback::film::Panels;
use crate::store::lesson::Lesson;
use crate::sudoku::{Cell, Digit, Puzzle};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Heading {
    Back,
    On,
}

#[derive(Event, Clone, Debug, PartialEq)]
pub enum StageAction {
    Play,
    Pause,
    Replay,
    Step(i64),
    GoTo(u64),
    Faster,
    Slower,
    Speed(Speed),
    Backtrack(Heading),
    Deepest,
    /// Chooses the algorithm of this number or, in a race, adds or removes it.
    Pick(usize),
    Lineup(Vec<usize>),
    Race,
    Panels(Panels),
    /// Starts or stops asking what happens next.
    Predict,
    /// The class's choice, by its place among a question's.
    Answer(usize),
    Script(ScriptAction),
}

/// What a teacher does with a lesson's words and bookmarks. A number is a place among those.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ScriptAction {
    /// Bookmarks the step on show, and asks for its note.
    Mark,
    Unmark(usize),
    Visit(usize),
    /// To the next bookmark, or the one before.
    Turn(Heading),
    Title(String),
    Introduction(String),
    Note(usize, String),
}

impl StageAction {
    pub const END: Self = Self::GoTo(u64::MAX);
}

#[derive(Event, Clone, Debug, PartialEq)]
pub enum PresentAction {
    /// Play's puzzle, on coming to Present. A lesson or a turn stands if the puzzle is not new.
    Offer(Puzzle),
    /// Play's puzzle, in the place of any lesson.
    Take(Puzzle),
    Teach(Arc<Lesson>),
    /// Turns the puzzle a quarter.
    Turn,
    /// Renames the puzzle's digits.
    Relabel,
    /// Jumps to the guess that doomed the branch in view.
    WrongGuess,
    /// Starts or gives up letting the class choose.
    TakeOver,
    /// Takes back the class's last choice.
    Retract,
    /// Shows or hides what the class's choices have cost.
    Compare,
    Point(Cell),
    /// A key from 0 to 9, on a board whose values may have two figures.
    Figure(u8),
    /// Goes on from the cell pointed at, with this digit or the algorithm's own.
    Steer(Option<Digit>),
}
