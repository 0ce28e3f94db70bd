//! Play's actions.

use std::sync::Arc;

use bevy::prelude::*;

use super::stage::Heading;
use crate::store::{GameId, Push};
use crate::sudoku::generator::Wish;
use crate::sudoku::{Cell, Digit, Grid, Puzzle};

/// These are outside the undo history.
#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub enum SelectAction {
    Only(Cell),
    Extend(Cell),
    /// Takes a cell in or out of the selection.
    Toggle(Cell),
    /// A press on a cell, which in digit-first input also enters the digit.
    Touch(Cell),
    /// A press on the number pad.
    Pad(Digit),
    /// Turns notes on or off.
    Notes,
}

#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub enum EditAction {
    /// A note if notes are on, or if several cells are selected.
    Digit(Digit),
    Note(Digit),
    Erase,
    Tint(u8),
    FillNotes,
    Clear,
    /// Ends the typing in of givens.
    Start,
    Undo(Push),
    Redo(Push),
}

#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub enum CoachAction {
    Hint,
    /// Undoes to before the slip that a hint has found.
    GoBack,
    Solve,
    Review,
    /// Moves through a review by one remark.
    Turn(Heading),
    /// Moves through a review to a stall.
    Stall(Heading),
    /// Closes the card.
    Dismiss,
}

#[derive(Event, Clone, Debug, PartialEq)]
pub enum GameAction {
    Begin(Puzzle),
    /// A blank board, for typing in a puzzle.
    Reset,
    Generate(Wish),
    Daily,
    /// Lets the player choose among a file's puzzles.
    Offer(Arc<[Puzzle]>),
    Resume(GameId),
    Pause,
    GoOn,
    /// Some of this puzzle's answer has been on show elsewhere.
    Revealed(Grid),
}
