//! What an overlay shows, and what there is to say about it.

use crate::sudoku::logic::hint::Hint;
use crate::sudoku::logic::{Candidate, Deduction};
use crate::sudoku::{CellSet, DigitSet, Grid};
use crate::vision::doubt::Reading;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum View {
    /// The missing digits
    #[default]
    Solution,
    /// Only the next logical step
    Hint,
    /// Only rings round the wrong handwritten digits
    Check,
}

/// The facts that go with an overlay.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Caption {
    /// Beside the solution: how many entries are wrong. There is at least one.
    Slips(usize),
    /// A check found no entries.
    NothingToCheck,
    /// A check's counts of entries.
    Checked {
        wrong: usize,
        hard_to_read: usize,
    },
    /// The hint is this step.
    Step(Box<Deduction>),
    /// There is no hint until these entries are corrected.
    PutRight(CellSet),
    /// No technique makes progress, so the hint gives this away.
    GivenAway(Candidate),
    Finished,
}

/// All that decides what is drawn, so that equal marks need no new drawing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Marks {
    pub(super) view: View,
    pub(super) givens: Grid,
    pub(super) entries: Grid,
    doubtful: CellSet,
    pub(super) solution: Option<Grid>,
}

impl Marks {
    pub fn new(reading: &Reading, view: View) -> Self {
        let givens = reading.givens.to_grid().unwrap_or_default();
        let entries = reading.entries.to_grid().unwrap_or_default();
        let solution = reading.solution.as_ref().ok().and_then(|solution| solution.to_grid());
        Self { view, givens, entries, doubtful: reading.doubtful, solution }
    }

    /// Whether both are of one puzzle, with or without its solution.
    pub fn same_puzzle(&self, other: &Self) -> bool {
        self.solution == other.solution && self.view == other.view
    }

    /// The entries that are surely wrong.
    pub(super) fn wrong(&self) -> CellSet {
        match self.solution {
            Some(solution) => self.entries.differing(&solution) - self.doubtful,
            None => CellSet::EMPTY,
        }
    }

    /// The doubtful cells that matter: any while there is no solution, and entries under check.
    pub(super) fn queried(&self) -> CellSet {
        if self.solution.is_none() {
            return self.doubtful;
        }
        match self.view {
            View::Check => self.doubtful & self.entries.filled(),
            View::Solution | View::Hint => CellSet::EMPTY,
        }
    }

    pub(super) fn caption(&self) -> Option<Caption> {
        let solution = self.solution?;
        let wrong = self.wrong().len();
        match self.view {
            View::Solution if wrong == 0 => None,
            View::Solution => Some(Caption::Slips(wrong)),
            View::Check if self.entries.filled().is_empty() => Some(Caption::NothingToCheck),
            View::Check => Some(Caption::Checked { wrong, hard_to_read: self.queried().len() }),
            View::Hint => Some(self.hint(&solution)),
        }
    }

    /// A doubtful entry counts if it is right, and is otherwise left out.
    fn hint(&self, solution: &Grid) -> Caption {
        let trusted = !self.entries.differing(solution) | self.wrong();
        let digits = self.givens.over(&self.entries.keeping(trusted));
        match Hint::new(&digits, &[DigitSet::EMPTY; 81], solution) {
            Hint::Step { deduction, .. } => Caption::Step(deduction),
            Hint::WrongDigits(cells) => Caption::PutRight(cells),
            Hint::Beyond(answer) => Caption::GivenAway(answer),
            // Notes are not read, so none can be lost.
            Hint::Finished | Hint::LostNotes(_) => Caption::Finished,
        }
    }
}
