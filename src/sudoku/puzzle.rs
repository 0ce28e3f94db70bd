//! A puzzle as it comes from a file or from paper, with whatever had been filled in.

use super::{Cell, Digit, DigitSet, Grid};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub givens: Grid,
    /// What the player had done, in a saved game.
    pub progress: Option<Box<Progress>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Progress {
    pub entries: Grid,
    pub notes: [DigitSet; 81],
}

impl From<Grid> for Puzzle {
    fn from(givens: Grid) -> Self {
        Self { givens, progress: None }
    }
}

impl Puzzle {
    /// The progress, which is begun if there was none.
    pub fn progress(&mut self) -> &mut Progress {
        self.progress.get_or_insert_with(|| {
            Box::new(Progress { entries: Grid::EMPTY, notes: [DigitSet::EMPTY; 81] })
        })
    }

    /// The givens and the entries together.
    pub fn digits(&self) -> Grid {
        match &self.progress {
            Some(progress) => self.givens.over(&progress.entries),
            None => self.givens,
        }
    }

    /// Adds one entry.
    pub fn write(&mut self, cell: Cell, digit: Digit) {
        self.progress().entries[cell] = Some(digit);
    }

    /// Makes an entry of the given in this cell, if it has one.
    pub fn demote(&mut self, cell: Cell) {
        if let Some(digit) = self.givens[cell].take() {
            self.write(cell, digit);
        }
    }

    /// Takes as entries the digits of `state` that are not givens.
    pub fn enter(&mut self, state: &Grid) {
        self.progress().entries = state.keeping(!self.givens.filled());
    }

    /// Sets a cell's notes. An empty set is no progress.
    pub fn note(&mut self, cell: Cell, digits: DigitSet) {
        if !digits.is_empty() {
            self.progress().notes[cell.index()] = digits;
        }
    }
}
