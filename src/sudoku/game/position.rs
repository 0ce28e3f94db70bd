//! A board in play, and the one pure function that applies a move to it.

use serde::{Deserialize, Serialize};

use crate::sudoku::{Cell, CellSet, Digit, DigitSet, Grid};

/// Saved games hold these, so a change here needs a new format version.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "move", rename_all = "snake_case")]
pub enum Move {
    /// `tidy` takes the digit out of its peers' notes.
    Enter {
        cells: CellSet,
        digit: Digit,
        tidy: bool,
    },
    /// Adds the note to every cell, or removes it if they all have it.
    Note {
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
    FillNotes,
    /// What a hint does: sets some cells' notes, and may place a digit.
    Hint {
        notes: Vec<(Cell, DigitSet)>,
        place: Option<(Cell, Digit)>,
    },
    Solve {
        solution: Grid,
    },
    /// Removes the solver's digits or, if there are none, the player's.
    Clear,
    /// Ends the typing in of givens.
    Start,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    pub givens: Grid,
    pub entries: Grid,
    /// The solver's digits, which lie over any wrong entries.
    pub solved: Grid,
    pub notes: [DigitSet; 81],
    pub tints: [u8; 81],
    /// Whether the digits typed are givens.
    pub typing: bool,
}

impl Position {
    pub(super) fn new(givens: Grid, entries: Grid) -> Self {
        let (entries, notes) = (entries.keeping(!givens.filled()), [DigitSet::EMPTY; 81]);
        Self {
            givens,
            entries,
            solved: Grid::EMPTY,
            notes,
            tints: [0; 81],
            typing: givens == Grid::EMPTY,
        }
    }

    /// Every digit on show.
    pub fn digits(&self) -> Grid {
        self.givens.over(&self.solved).over(&self.entries)
    }

    /// Whether the player has filled the board rightly, with no digit of the solver's.
    pub fn is_won(&self) -> bool {
        !self.typing
            && self.solved == Grid::EMPTY
            && self.entries != Grid::EMPTY
            && self.digits().is_solved()
    }

    fn write(&mut self, cell: Cell, digit: Option<Digit>) {
        if self.typing {
            // The solution was that of another puzzle.
            (self.givens[cell], self.solved) = (digit, Grid::EMPTY);
        } else if self.givens[cell].is_none() {
            (self.entries[cell], self.solved[cell]) = (digit, None);
        }
    }

    fn enter(&mut self, cell: Cell, digit: Digit, tidy: bool) {
        if tidy && self.givens[cell].is_none() {
            cell.peers().iter().for_each(|peer| self.notes[peer.index()].remove(digit));
        }
        self.write(cell, Some(digit));
    }

    pub fn after(mut self, action: &Move) -> Self {
        let (digits, open) = (self.digits(), !self.digits().filled());
        match *action {
            Move::Enter { cells, digit, tidy } => {
                cells.iter().for_each(|cell| self.enter(cell, digit, tidy))
            }
            Move::Note { cells, digit } => {
                let remove =
                    (cells & open).iter().all(|cell| self.notes[cell.index()].contains(digit));
                for cell in (cells & open).iter() {
                    let notes = &mut self.notes[cell.index()];
                    if remove { notes.remove(digit) } else { notes.insert(digit) }
                }
            }
            Move::Erase { cells } => {
                let written =
                    if self.typing { cells - open } else { cells - open - self.givens.filled() };
                let noted = (cells & open).iter().any(|cell| !self.notes[cell.index()].is_empty());
                match (written.is_empty(), noted) {
                    (false, _) => written.iter().for_each(|cell| self.write(cell, None)),
                    (_, true) => {
                        cells.iter().for_each(|cell| self.notes[cell.index()] = DigitSet::EMPTY)
                    }
                    _ => cells.iter().for_each(|cell| self.tints[cell.index()] = 0),
                }
            }
            Move::Tint { cells, tint } => {
                cells.iter().for_each(|cell| self.tints[cell.index()] = tint)
            }
            Move::FillNotes => {
                open.iter().for_each(|cell| self.notes[cell.index()] = digits.candidates(cell))
            }
            Move::Hint { ref notes, place } => {
                notes.iter().for_each(|&(cell, digits)| self.notes[cell.index()] = digits);
                place.into_iter().for_each(|(cell, digit)| self.enter(cell, digit, true));
            }
            Move::Solve { solution } => {
                self.solved = solution.keeping(
                    Cell::all()
                        .filter(|&c| self.givens[c].or(self.entries[c]) != solution[c])
                        .collect(),
                );
            }
            Move::Clear if self.solved != Grid::EMPTY => self.solved = Grid::EMPTY,
            Move::Clear if self.typing => self = Self::new(Grid::EMPTY, Grid::EMPTY),
            Move::Clear => self = Self::new(self.givens, Grid::EMPTY),
            Move::Start if self.typing => self = Self::new(self.givens, Grid::EMPTY),
            Move::Start => {}
        }
        self
    }
}
