//! The actions of any stepped search, and those of Present alone.

use bevy::prelude::*;

use crate::playback::Speed;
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
    Code,
    Counters,
}

impl StageAction {
    pub const END: Self = Self::GoTo(u64::MAX);
}

#[derive(Event, Clone, Debug, PartialEq, Eq)]
pub enum PresentAction {
    /// Play's puzzle, on coming to Present. A lesson or a turn stands if the puzzle is not new.
    Offer(Puzzle),
    /// Play's puzzle, in the place of any lesson.
    Take(Puzzle),
    Lesson(usize),
    /// Turns the puzzle a quarter.
    Turn,
    /// Renames the puzzle's digits.
    Relabel,
    Tree,
    Heat,
    /// Jumps to the guess that doomed the branch in view.
    WrongGuess,
    /// Starts or gives up letting the class choose.
    TakeOver,
    Point(Cell),
    /// A key from 0 to 9, on a board whose values may have two figures.
    Figure(u8),
    /// Goes on from the cell pointed at, with this digit or the algorithm's own.
    Steer(Option<Digit>),
}
