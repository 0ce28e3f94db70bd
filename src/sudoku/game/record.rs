//! What is stored of a game.

use serde::{Deserialize, Serialize};

use super::position::{Move, Position};
use crate::sudoku::{Cell, DigitSet, Puzzle, Values};

/// A move, and the milliseconds of play before it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Timed {
    pub ms: u64,
    #[serde(flatten)]
    pub action: Move,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    /// If it is a blank grid, the game starts with the player typing the givens in.
    pub puzzle: Puzzle,
    /// What had been filled in already, in a game that came from a file or from paper.
    pub entries: Values,
    pub notes: Vec<(Cell, DigitSet)>,
    pub moves: Vec<Timed>,
    /// How many of the moves stand. The rest can be redone.
    pub done: usize,
    pub elapsed_ms: u64,
    /// Whether the player has been given or shown any of the answer. No undo takes that back.
    pub helped: bool,
}

/// A blank classic grid.
impl Default for Record {
    fn default() -> Self {
        Puzzle::default().into()
    }
}

impl From<Puzzle> for Record {
    fn from(mut puzzle: Puzzle) -> Self {
        let mut entries = Values::blank(puzzle.shape.size());
        let mut notes = Vec::new();
        if let Some(progress) = puzzle.progress.take() {
            notes.extend(progress.notes.iter().map(|(cell, &digits)| (cell, digits)));
            notes.retain(|(_, digits)| !digits.is_empty());
            entries = progress.entries;
        }
        Self { puzzle, entries, notes, moves: Vec::new(), done: 0, elapsed_ms: 0, helped: false }
    }
}

impl Record {
    /// Whether every cell and digit that it names is on its board. Those of a damaged file may not be.
    pub fn fits(&self) -> bool {
        let shape = &self.puzzle.shape;
        let note_fits = |&(cell, digits): &(Cell, DigitSet)| {
            shape.contains(cell) && digits.is_subset(shape.digits())
        };
        let move_fits = |timed: &Timed| match &timed.action {
            Move::Enter { cells, digit, .. } | Move::Note { cells, digit } => {
                cells.is_subset(shape.all()) && shape.digits().contains(*digit)
            }
            Move::Erase { cells } | Move::Tint { cells, .. } => cells.is_subset(shape.all()),
            Move::Hint { notes, place } => {
                let placed = place.map(|(cell, digit)| (cell, DigitSet::only(digit)));
                notes.iter().chain(&placed).all(note_fits)
            }
            Move::Solve { solution } => solution.size() == shape.size(),
            Move::FillNotes | Move::Clear | Move::Start => true,
        };
        self.entries.size() == shape.size()
            && self.notes.iter().all(note_fits)
            && self.moves.iter().all(move_fits)
    }

    /// The position before any move.
    pub(super) fn start(&self) -> Position {
        let mut position = Position::new(&self.puzzle, &self.entries);
        for &(cell, digits) in &self.notes {
            position.notes[cell] = digits;
        }
        position
    }

    pub(super) fn standing(&self) -> impl Iterator<Item = &Timed> {
        self.moves.iter().take(self.done)
    }
}
