//! A board in play, and the one pure function that applies a move to it.

use serde::{Deserialize, Serialize};

use super::referee::Referee;
use crate::sudoku::{Cell, CellSet, Digit, DigitSet, PerCell, Puzzle, Rules, Values};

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
        solution: Values,
    },
    /// Removes the solver's digits or, if there are none, the player's.
    Clear,
    /// Ends the typing in of givens.
    Start,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    /// What notes and highlights go by. Where the puzzle's rules are not all known, these are only
    /// its rows, columns and regions.
    pub rules: Rules,
    pub referee: Referee,
    pub givens: Values,
    pub entries: Values,
    /// The solver's digits, which lie over any wrong entries.
    pub solved: Values,
    pub notes: PerCell<DigitSet>,
    pub tints: PerCell<u8>,
    /// Whether the digits typed are givens.
    pub typing: bool,
}

impl Position {
    pub(super) fn new(puzzle: &Puzzle, entries: &Values) -> Self {
        let size = puzzle.shape.size();
        let referee = Referee::of(puzzle);
        let bare = || Rules::new(puzzle.shape.clone(), Vec::new()).unwrap_or_default();
        let rules = referee.rules().cloned().unwrap_or_else(bare);
        // A Killer may well have no givens. Houses alone never make a puzzle of a blank grid.
        let typing =
            puzzle.givens.is_blank() && referee.rules().is_some_and(Rules::has_only_houses);
        Self {
            rules,
            referee,
            givens: puzzle.givens.clone(),
            entries: entries.keeping(puzzle.givens.open()),
            solved: Values::blank(size),
            notes: PerCell::new(size, DigitSet::EMPTY),
            tints: PerCell::new(size, 0),
            typing,
        }
    }

    /// Every digit on show.
    pub fn digits(&self) -> Values {
        self.givens.over(&self.solved).over(&self.entries)
    }

    /// Whether the board is full and right, whoever filled it.
    pub fn is_solved(&self) -> bool {
        self.referee.accepts(&self.digits())
    }

    /// Whether the player has filled the board rightly, with no digit of the solver's.
    pub fn is_won(&self) -> bool {
        !self.typing && self.solved.is_blank() && !self.entries.is_blank() && self.is_solved()
    }

    /// Whether no digit is wrong, and no cell's notes lack the right one.
    pub fn allows(&self, solution: &Values) -> bool {
        let digits = self.digits();
        let fits = |(cell, right): (Cell, Digit)| {
            let notes = self.notes[cell];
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
            Move::Solve { ref solution } => self.solve(solution),
            Move::Clear if !self.solved.is_blank() => self.solved = self.blank(),
            Move::Clear if self.typing => self.start_from(self.blank()),
            Move::Clear => self.start_from(self.givens.clone()),
            Move::Start if self.typing => {
                self.start_from(self.givens.clone());
                self.typing = self.givens.is_blank();
            }
            Move::Start => {}
        }
        self
    }

    fn blank(&self) -> Values {
        Values::blank(self.rules.size())
    }

    fn open(&self) -> CellSet {
        self.digits().open()
    }

    /// Leaves nothing on the board but these.
    fn start_from(&mut self, givens: Values) {
        self.givens = givens;
        self.entries = self.blank();
        self.solved = self.blank();
        self.notes = PerCell::new(self.rules.size(), DigitSet::EMPTY);
        self.tints = PerCell::new(self.rules.size(), 0);
    }

    fn write(&mut self, cell: Cell, digit: Option<Digit>) {
        if self.typing {
            self.givens[cell] = digit;
            // The solution was that of another puzzle.
            self.solved = self.blank();
        } else if self.givens[cell].is_none() {
            self.entries[cell] = digit;
            self.solved[cell] = None;
        }
    }

    fn tidy_round(&mut self, cell: Cell, digit: Digit) {
        if self.givens[cell].is_none() {
            for peer in self.rules.peers(cell).iter() {
                self.notes[peer].remove(digit);
            }
        }
    }

    fn toggle_note(&mut self, cells: CellSet, digit: Digit) {
        let cells = cells & self.open();
        let all_have_it = cells.iter().all(|cell| self.notes[cell].contains(digit));
        for cell in cells.iter() {
            let notes = &mut self.notes[cell];
            if all_have_it { notes.remove(digit) } else { notes.insert(digit) }
        }
    }

    fn erase(&mut self, cells: CellSet) {
        let open = self.open();
        let protected = if self.typing { CellSet::EMPTY } else { self.givens.filled() };
        let written = cells - open - protected;
        let has_notes = (cells & open).iter().any(|cell| !self.notes[cell].is_empty());
        if !written.is_empty() {
            for cell in written.iter() {
                self.write(cell, None);
            }
        } else if has_notes {
            for cell in cells.iter() {
                self.notes[cell] = DigitSet::EMPTY;
            }
        } else {
            self.tint(cells, 0);
        }
    }

    fn tint(&mut self, cells: CellSet, tint: u8) {
        for cell in cells.iter() {
            self.tints[cell] = tint;
        }
    }

    fn fill_notes(&mut self) {
        let digits = self.digits();
        for cell in self.open().iter() {
            self.notes[cell] = self.rules.candidates(&digits, cell);
        }
    }

    fn take_hint(&mut self, notes: &[(Cell, DigitSet)], place: Option<(Cell, Digit)>) {
        for &(cell, digits) in notes {
            self.notes[cell] = digits;
        }
        if let Some((cell, digit)) = place {
            self.tidy_round(cell, digit);
            self.write(cell, Some(digit));
        }
    }

    fn solve(&mut self, solution: &Values) {
        let own = self.givens.over(&self.entries);
        self.solved = solution.keeping(solution.differing(&own));
    }
}
