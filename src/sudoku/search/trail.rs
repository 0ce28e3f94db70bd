//! The way down a search's tree: a level for each call that has not returned.

use super::frame::Fold;
use super::need::Need;
use crate::sudoku::logic::Candidate;
use crate::sudoku::{Digit, Values};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    /// What the call is there to settle.
    pub need: Need,
    pub trying: Option<Candidate>,
    /// The choices that have failed, and how many are still to try.
    pub folds: Vec<(Digit, Fold)>,
    pub waiting: usize,
    /// The step that placed `trying`, and the count of placements until then.
    pub(super) placed_at: u64,
    pub(super) placements_before: u64,
}

/// The board and the counts of a search that keeps its own candidates.
#[derive(Clone, PartialEq)]
pub struct Trail {
    pub values: Values,
    pub levels: Vec<Level>,
    pub steps: u64,
    pub placements: u64,
    pub backtracks: u64,
}

impl Trail {
    pub fn new(givens: &Values) -> Self {
        Self { values: givens.clone(), levels: Vec::new(), steps: 0, placements: 0, backtracks: 0 }
    }

    /// Whether the innermost call has yet to place a digit, or has taken its digit back.
    pub fn is_choosing(&self) -> bool {
        self.levels.last().is_some_and(|level| level.trying.is_none())
    }

    /// The digits placed.
    pub fn depth(&self) -> u32 {
        (self.levels.len() - usize::from(self.is_choosing())) as u32
    }

    /// Begins a call with so many choices.
    pub fn open(&mut self, need: Need, waiting: usize) {
        let folds = Vec::new();
        self.levels.push(Level {
            need,
            trying: None,
            folds,
            waiting,
            placed_at: 0,
            placements_before: 0,
        });
    }

    /// Passes over one of the innermost call's choices.
    pub fn reject(&mut self) {
        if let Some(level) = self.levels.last_mut() {
            level.waiting -= 1;
        }
    }

    /// Takes one of the innermost call's choices.
    pub fn place(&mut self, choice: Candidate) {
        let Some(level) = self.levels.last_mut() else { return };
        level.waiting -= 1;
        level.trying = Some(choice);
        level.placed_at = self.steps;
        level.placements_before = self.placements;
        self.placements += 1;
        self.values[choice.cell] = Some(choice.digit);
    }

    /// Ends the innermost call in failure, and takes back its caller's digit. The outermost has no
    /// caller, and stays.
    pub fn retreat(&mut self) -> Option<Candidate> {
        let [.., caller, spent] = &mut self.levels[..] else { return None };
        let undone = caller.trying.take()?;
        let height = spent.folds.iter().map(|(_, fold)| fold.height).max().unwrap_or(0) + 1;
        let placements =
            u32::try_from(self.placements - caller.placements_before).unwrap_or(u32::MAX);
        caller.folds.push((undone.digit, Fold { placements, height }));
        self.levels.pop();
        self.values[undone.cell] = None;
        Some(undone)
    }

    /// The memory that a clone takes beyond its own size.
    pub fn heap_bytes(&self) -> usize {
        let folds = self.levels.iter().map(|level| size_of_val(&level.folds[..])).sum::<usize>();
        size_of_val(self.values.as_slice()) + size_of_val(&self.levels[..]) + folds
    }
}
