//! What a player can do to a board. Saved games hold these, so a change to one, or to what it does,
//! needs a new format version.

use serde::{Deserialize, Serialize};

use crate::sudoku::{Cell, CellSet, Digit, DigitSet, NoteKind, Shape, Values};

/// Whether entering a digit takes it out of its peers' notes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Tidy {
    No,
    /// As in games saved before version 4.
    ForGood,
    /// The notes come back if the digit goes.
    Reversibly,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "move", rename_all = "snake_case")]
pub enum Move {
    Enter {
        cells: CellSet,
        digit: Digit,
        tidy: Tidy,
    },
    /// Adds the centre note to every cell, or removes it if they all have it.
    Note {
        cells: CellSet,
        digit: Digit,
    },
    /// The same for a corner note.
    Corner {
        cells: CellSet,
        digit: Digit,
    },
    /// Removes digits or, where there are none, notes and then colours.
    Erase {
        cells: CellSet,
    },
    /// 0 is no colour.
    Tint {
        cells: CellSet,
        tint: u8,
    },
    /// Colours one note in each cell that has it, or takes the colour off if they all have that.
    TintNote {
        cells: CellSet,
        digit: Digit,
        tint: u8,
    },
    FillNotes,
    /// What a hint does: sets some cells' notes, and may place a digit.
    Hint {
        notes: Vec<(Cell, DigitSet)>,
        place: Option<(Cell, Digit)>,
    },
    Solve {
        solution: Values,
    },
    /// Removes the solver's digits or, if there are none, the player's.
    Clear,
    /// Leaves only the givens, and counts the time from here.
    Restart {
        at_ms: u64,
    },
    /// Ends the typing in of givens.
    Start,
}

impl Move {
    pub fn note(kind: NoteKind, cells: CellSet, digit: Digit) -> Self {
        match kind {
            NoteKind::Centre => Self::Note { cells, digit },
            NoteKind::Corner => Self::Corner { cells, digit },
        }
    }

    /// Whether every cell and digit that it names is on a board.
    pub(super) fn fits(&self, shape: &Shape) -> bool {
        match self {
            Self::Enter { cells, digit, .. }
            | Self::Note { cells, digit }
            | Self::Corner { cells, digit }
            | Self::TintNote { cells, digit, .. } => {
                cells.is_subset(shape.all()) && shape.digits().contains(*digit)
            }
            Self::Erase { cells } | Self::Tint { cells, .. } => cells.is_subset(shape.all()),
            Self::Hint { notes, place } => {
                let placed = place.map(|(cell, digit)| (cell, DigitSet::only(digit)));
                notes.iter().chain(&placed).all(|&(cell, digits)| note_fits(shape, cell, digits))
            }
            Self::Solve { solution } => solution.size() == shape.size(),
            Self::FillNotes | Self::Clear | Self::Restart { .. } | Self::Start => true,
        }
    }
}

pub(super) fn note_fits(shape: &Shape, cell: Cell, digits: DigitSet) -> bool {
    shape.contains(cell) && digits.is_subset(shape.digits())
}
