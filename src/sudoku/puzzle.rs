//! A puzzle as it comes from a file or from paper, with whatever had been filled in.

use super::{Cell, DigitSet, Grid};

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
    pub fn progress(&mut self) -> &mut Progress {
        self.progress.get_or_insert_with(|| {
            Progress { entries: Grid::EMPTY, notes: [DigitSet::EMPTY; 81] }.into()
        })
    }

    /// Takes as entries the digits of `state` that are not givens.
    pub fn enter(&mut self, state: &Grid) {
        self.progress().entries = state.keeping(!self.givens.filled());
    }

    pub fn note(&mut self, cell: Cell, digits: DigitSet) {
        if !digits.is_empty() {
            self.progress().notes[cell.index()] = digits;
        }
    }
}
