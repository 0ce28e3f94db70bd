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
        Self {
            givens,
            entries: entries.keeping(!givens.filled()),
            solved: Grid::EMPTY,
            notes: [DigitSet::EMPTY; 81],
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

    /// Whether no digit is wrong, and no cell's notes lack the right one.
    pub fn allows(&self, solution: &Grid) -> bool {
        let digits = self.digits();
        let fits = |(cell, right): (Cell, Digit)| {
            let notes = self.notes[cell.index()];
            match digits[cell] {
                Some(digit) => digit == right,
                None => notes.is_empty() || notes.contains(right),
            }
        };
        !self.typing && solution.digits().all(fits)
    }

    pub fn after(mut self, action: &Move) -> Self {
        match *action {
            Move::Enter { cells, digit, tidy } => {
                for cell in cells.iter() {
                    if tidy {
                        self.tidy_round(cell, digit);
                    }
                    self.write(cell, Some(digit));
                }
            }
            Move::Note { cells, digit } => self.toggle_note(cells, digit),
            Move::Erase { cells } => self.erase(cells),
            Move::Tint { cells, tint } => self.tint(cells, tint),
            Move::FillNotes => self.fill_notes(),
            Move::Hint { ref notes, place } => self.take_hint(notes, place),
            Move::Solve { solution } => self.solve(&solution),
            Move::Clear if self.solved != Grid::EMPTY => self.solved = Grid::EMPTY,
            Move::Clear if self.typing => self = Self::new(Grid::EMPTY, Grid::EMPTY),
            Move::Clear => self = Self::new(self.givens, Grid::EMPTY),
            Move::Start if self.typing => self = Self::new(self.givens, Grid::EMPTY),
            Move::Start => {}
        }
        self
    }

    fn open(&self) -> CellSet {
        !self.digits().filled()
    }

    fn write(&mut self, cell: Cell, digit: Option<Digit>) {
        if self.typing {
            self.givens[cell] = digit;
            // The solution was that of another puzzle.
            self.solved = Grid::EMPTY;
        } else if self.givens[cell].is_none() {
            self.entries[cell] = digit;
            self.solved[cell] = None;
        }
    }

    fn tidy_round(&mut self, cell: Cell, digit: Digit) {
        if self.givens[cell].is_none() {
            for peer in cell.peers().iter() {
                self.notes[peer.index()].remove(digit);
            }
        }
    }

    fn toggle_note(&mut self, cells: CellSet, digit: Digit) {
        let cells = cells & self.open();
        let all_have_it = cells.iter().all(|cell| self.notes[cell.index()].contains(digit));
        for cell in cells.iter() {
            let notes = &mut self.notes[cell.index()];
            if all_have_it { notes.remove(digit) } else { notes.insert(digit) }
        }
    }

    fn erase(&mut self, cells: CellSet) {
        let open = self.open();
        let protected = if self.typing { CellSet::EMPTY } else { self.givens.filled() };
        let written = cells - open - protected;
        let has_notes = (cells & open).iter().any(|cell| !self.notes[cell.index()].is_empty());
        if !written.is_empty() {
            for cell in written.iter() {
                self.write(cell, None);
            }
        } else if has_notes {
            for cell in cells.iter() {
                self.notes[cell.index()] = DigitSet::EMPTY;
            }
        } else {
            self.tint(cells, 0);
        }
    }

    fn tint(&mut self, cells: CellSet, tint: u8) {
        for cell in cells.iter() {
            self.tints[cell.index()] = tint;
        }
    }

    fn fill_notes(&mut self) {
        let digits = self.digits();
        for cell in self.open().iter() {
            self.notes[cell.index()] = digits.candidates(cell);
        }
    }

    fn take_hint(&mut self, notes: &[(Cell, DigitSet)], place: Option<(Cell, Digit)>) {
        for &(cell, digits) in notes {
            self.notes[cell.index()] = digits;
        }
        if let Some((cell, digit)) = place {
            self.tidy_round(cell, digit);
            self.write(cell, Some(digit));
        }
    }

    fn solve(&mut self, solution: &Grid) {
        let own = self.givens.over(&self.entries);
        self.solved =
            solution.keeping(Cell::all().filter(|&cell| own[cell] != solution[cell]).collect());
    }
}
