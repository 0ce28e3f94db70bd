//! Play's actions.

use std::sync::Arc;

use bevy::prelude::*;
use jiff::civil::Date;

use super::stage::Heading;
use crate::store::{GameId, Push};
use crate::sudoku::course::Drill;
use crate::sudoku::game::Record;
use crate::sudoku::generator::{Grade, Kind};
use crate::sudoku::logic::Technique;
use crate::sudoku::{Cell, Digit, NoteKind, Puzzle};

/// What a digit's key does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pen {
    #[default]
    Digit,
    Note(NoteKind),
    /// It colours that note.
    Colour,
}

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
    All,
    /// The cells with the same digit as this one, or else with the same notes.
    Matching(Cell),
    /// The next or last cell in reading order, round and round.
    Step(Heading),
    /// Takes a pen up, or goes back to digits if it is in hand.
    Pen(Pen),
    /// Picks the colour for notes, from 1.
    Ink(u8),
    /// Shows or hides the cells with two candidates.
    Pairs,
    /// The next figure is not a part of the number just typed.
    EndNumber,
}

/// How a typed value goes in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Writing {
    /// By the pen in hand. A digit in several cells at once is a corner note.
    AsSet,
    Note(NoteKind),
}

#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub enum EditAction {
    /// As `Writing::AsSet`.
    Digit(Digit),
    Note(NoteKind, Digit),
    /// From 0 to 9, on a board whose values may have two figures.
    Figure(u8, Writing),
    Erase,
    /// Leaves a given blank, and moves on.
    Skip,
    Tint(u8),
    FillNotes,
    Clear,
    Restart,
    SetBookmark,
    ToBookmark,
    /// Ends the typing in of givens.
    Start,
    Undo(Push),
    Redo(Push),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spoiler {
    Solve,
    Watch,
}

#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub enum CoachAction {
    Hint,
    /// Undoes to before the slip that a hint has found.
    GoBack,
    /// Goes past the rest of a chain's links.
    Conclude,
    /// Gives the answer away, after asking if that would spoil the player's work.
    Spoil(Spoiler),
    /// Asks, whatever is on the board.
    Ask(Spoiler),
    /// Puts the solution on the board.
    Solve,
    /// The puzzle in hand has come from paper.
    FromPaper,
    /// Names the hardest technique that the puzzle needs.
    NameHardest,
    Review,
    /// Moves through a review by one remark, or through a hint by one stage.
    Turn(Heading),
    /// Goes to a remark of the review.
    Remark(usize),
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
    /// Takes up a game that has come from elsewhere.
    Continue(Arc<Record>),
    /// A blank board, for typing in a puzzle.
    Reset,
    /// Picks the size and rules in the New dialog.
    Choose(Kind),
    Generate(Kind, Grade),
    Practise(Technique),
    Daily(Date),
    /// Lets the player choose among a file's puzzles.
    Offer(Arc<[Puzzle]>),
    Resume(GameId),
    /// Names the game in hand.
    Rename(String),
    Delete(GameId),
    /// Brings back the game deleted last.
    Undelete,
    Pause,
    GoOn,
    /// Some of this puzzle's answer has been on show elsewhere.
    Revealed(Puzzle),
}

#[derive(Event, Clone, Debug, PartialEq)]
pub enum CourseAction {
    /// Shows a technique's page.
    Read(Technique),
    /// Makes a drill, to begin when it is ready.
    Drill(Technique),
    Begin(Arc<Drill>),
}
