//! Play's actions.

use std::sync::Arc;

use bevy::prelude::*;

use super::stage::Heading;
use crate::store::{GameId, Push};
use crate::sudoku::generator::Kind;
use crate::sudoku::logic::{Level, Technique};
use crate::sudoku::{Cell, Digit, Puzzle};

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
    /// The next figure is not a part of the number just typed.
    EndNumber,
}

/// How a typed value goes in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Writing {
    /// As a note if notes are on or several cells are selected, and otherwise as a digit.
    AsSet,
    Note,
}

#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub enum EditAction {
    /// A note if notes are on, or if several cells are selected.
    Digit(Digit),
    Note(Digit),
    /// From 0 to 9, on a board whose values may have two figures.
    Figure(u8, Writing),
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
    /// Cancels the making of a puzzle, or the search for its solution or a hint.
    Stop,
    /// Closes the card.
    Dismiss,
}

#[derive(Event, Clone, Debug, PartialEq)]
pub enum GameAction {
    Begin(Puzzle),
    /// A blank board, for typing in a puzzle.
    Reset,
    /// Picks the size and rules in the New dialog.
    Choose(Kind),
    Generate(Kind, Level),
    Practise(Technique),
    Daily,
    /// Lets the player choose among a file's puzzles.
    Offer(Arc<[Puzzle]>),
    Resume(GameId),
    Pause,
    GoOn,
    /// Some of this puzzle's answer has been on show elsewhere.
    Revealed(Puzzle),
}
