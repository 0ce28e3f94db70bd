//! A board in play, and the one pure function that applies a move to it.

use super::moves::{Move, Tidy};
use super::pencil::Pencil;
use super::referee::Referee;
use crate::sudoku::logic::hint::Hint;
use crate::sudoku::{Cell, CellSet, Digit, DigitSet, NoteKind, Puzzle, Rules, Values};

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
    pub pencil: Pencil,
    /// The entries that give their peers' notes back when they go.
    reversible: CellSet,
    /// Whether the digits typed are givens.
    pub typing: bool,
    /// Whether the givens came with a flaw. Mending them keeps all else that came with them.
    pub is_draft: bool,
    /// The milliseconds of play before the last restart.
    pub restarted_ms: u64,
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
            pencil: Pencil::blank(size),
            reversible: CellSet::EMPTY,
            typing,
            is_draft: false,
            restarted_ms: 0,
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

    /// Whether the player has put anything on the board but givens.
    pub fn has_work(&self) -> bool {
        let is_bare = self.entries.is_blank() && self.pencil.is_blank();
        !self.typing && !is_bare
    }

    /// Whether no digit is wrong, and no notes rule out a right one.
    pub fn allows(&self, solution: &Values) -> bool {
        !self.typing
            && Hint::slip(&self.rules, &self.digits(), &self.pencil.notes, solution).is_none()
    }

    pub fn after(mut self, action: &Move) -> Self {
        match *action {
            Move::Enter { cells, digit, tidy } => {
                for cell in cells.iter() {
                    self.enter(cell, digit, tidy);
                }
            }
            Move::Note { cells, digit } => self.toggle_note(NoteKind::Centre, cells, digit),
            Move::Corner { cells, digit } => self.toggle_note(NoteKind::Corner, cells, digit),
            Move::Erase { cells } => self.erase(cells),
            Move::Tint { cells, tint } => self.pencil.tint(cells, tint),
            Move::TintNote { cells, digit, tint } => {
                self.pencil.tint_note(cells & self.open(), digit, tint);
            }
            Move::FillNotes => self.fill_notes(),
            Move::Hint { ref notes, place } => self.take_hint(notes, place),
            Move::Solve { ref solution } => self.solve(solution),
            Move::Clear if !self.solved.is_blank() => self.solved = self.blank(),
            Move::Clear if self.typing => self.start_from(self.blank()),
            Move::Clear => self.start_from(self.givens.clone()),
            Move::Restart { at_ms } => {
                self.start_from(self.givens.clone());
                self.restarted_ms = at_ms;
            }
            Move::Start if self.typing => self.start(),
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
        self.pencil = Pencil::blank(self.rules.size());
        self.reversible = CellSet::EMPTY;
    }

    fn start(&mut self) {
        if self.is_draft {
            self.solved = self.blank();
        } else {
            self.start_from(self.givens.clone());
        }
        self.typing = self.givens.is_blank() && self.rules.has_only_houses();
    }

    fn enter(&mut self, cell: Cell, digit: Digit, tidy: Tidy) {
        let was_given = self.givens[cell].is_some();
        self.write(cell, Some(digit));
        if tidy != Tidy::No && !was_given {
            self.pencil.put_away(self.rules.peers(cell), digit);
        }
        if tidy == Tidy::Reversibly && self.entries[cell].is_some() {
            self.reversible.insert(cell);
        }
    }

    fn write(&mut self, cell: Cell, digit: Option<Digit>) {
        if self.typing {
            self.givens[cell] = digit;
            // The solution was that of another puzzle.
            self.solved = self.blank();
            if self.is_draft {
                self.entries[cell] = None;
            }
        } else if self.givens[cell].is_none() {
            let old = std::mem::replace(&mut self.entries[cell], digit);
            self.solved[cell] = None;
            if let Some(old) = old
                && self.reversible.contains(cell)
            {
                self.reversible.remove(cell);
                self.give_notes_back(cell, old);
            }
        }
    }

    /// For a digit that has left a cell, to the peers that see no other of it.
    fn give_notes_back(&mut self, cell: Cell, digit: Digit) {
        let holders = self.digits().cells_with(digit);
        let freed =
            holders.iter().fold(self.rules.peers(cell), |all, at| all - self.rules.peers(at));
        self.pencil.bring_back(freed, digit);
    }

    fn toggle_note(&mut self, kind: NoteKind, cells: CellSet, digit: Digit) {
        self.pencil.toggle(kind, cells & self.open(), digit);
    }

    fn erase(&mut self, cells: CellSet) {
        let open = self.open();
        let protected = if self.typing { CellSet::EMPTY } else { self.givens.filled() };
        let written = cells - open - protected;
        let has_notes = (cells & open).iter().any(|cell| !self.pencil.notes.any(cell).is_empty());
        if !written.is_empty() {
            for cell in written.iter() {
                self.write(cell, None);
            }
        } else if has_notes {
            self.pencil.erase_notes(cells);
        } else {
            self.pencil.tint(cells, 0);
        }
    }

    fn fill_notes(&mut self) {
        let digits = self.digits();
        for cell in self.open().iter() {
            let candidates = self.rules.candidates(&digits, cell);
            let kept_out = self.rules.candidates(&self.givens, cell) - candidates;
            self.pencil.fill(cell, candidates, kept_out);
        }
    }

    fn take_hint(&mut self, notes: &[(Cell, DigitSet)], place: Option<(Cell, Digit)>) {
        for &(cell, digits) in notes {
            self.pencil.limit(cell, digits);
        }
        if let Some((cell, digit)) = place {
            self.enter(cell, digit, Tidy::ForGood);
        }
    }

    fn solve(&mut self, solution: &Values) {
        let own = self.givens.over(&self.entries);
        self.solved = solution.keeping(solution.differing(&own));
    }
}
