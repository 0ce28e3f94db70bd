//! What a stepped solver's last step did, with all that it takes to say so.

use super::{Algorithm, Backtracker, Event, Need, Objection};
use crate::playback::{Measure, Tally};
use crate::sudoku::logic::{Candidate, Deduction};
use crate::sudoku::{Cell, Digit, DigitSet, Flaw, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Facts<'a> {
    pub algorithm: Algorithm,
    pub rules: &'a Rules,
    pub caption: Caption<'a>,
    pub tally: Tally,
}

/// What chose the next cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Chooser {
    Tightest,
    Heap,
    Class,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Caption<'a> {
    Ready,

    // Backtracking.
    Chose {
        by: Chooser,
        cell: Cell,
        options: DigitSet,
        /// The empty cells with just as many options, itself included.
        tied: usize,
    },
    Rejected {
        tried: Candidate,
        objection: Option<Objection<'a>>,
    },
    Fits(Candidate),
    Placed(Candidate),
    TookBack {
        undone: Candidate,
        dead_end: Cell,
        /// What the dead end had until the digit was taken back. All of them failed.
        options: DigitSet,
    },
    Solved {
        placements: u64,
    },
    FlawedGivens(Flaw),
    Exhausted,

    // Propagation. `struck` counts the candidates that other cells lose.
    Single {
        need: Need,
        placed: Candidate,
        struck: usize,
    },
    Guessed {
        placed: Candidate,
        options: DigitSet,
        struck: usize,
    },
    DeadEnd(Need),
    /// A guess is taken back, with the singles that followed from it.
    Unguessed {
        undone: Candidate,
        forced: usize,
    },

    // Dancing links.
    Column {
        need: Need,
        rows: usize,
    },
    /// A row is taken. Its columns go, and so do the other rows that have a 1 in any.
    Covered {
        row: Candidate,
        columns: usize,
        rivals: usize,
    },
    /// With the row taken, the dead end had so many rows, all of which failed.
    Uncovered {
        row: Candidate,
        dead_end: Need,
        rows: usize,
    },

    // Logic.
    Deduced(&'a Deduction),
    LookedUp(Candidate),
    ReasonedOut {
        look_ups: u64,
    },
    SeveralSolutions,
    NoSolution,
    /// No technique applies, and the quick solver gave up too.
    Stuck,
}

impl Caption<'_> {
    /// Whether the puzzle is solved, if the search has ended.
    pub fn success(&self) -> Option<bool> {
        match self {
            Self::Solved { .. } | Self::ReasonedOut { .. } => Some(true),
            Self::FlawedGivens(_)
            | Self::Exhausted
            | Self::SeveralSolutions
            | Self::NoSolution
            | Self::Stuck => Some(false),
            _ => None,
        }
    }

    /// The digit that the step put on the board.
    pub fn placed(&self) -> Option<Candidate> {
        match *self {
            Self::Fits(placed)
            | Self::Placed(placed)
            | Self::LookedUp(placed)
            | Self::Single { placed, .. }
            | Self::Guessed { placed, .. }
            | Self::Covered { row: placed, .. } => Some(placed),
            Self::Deduced(step) => step.placement,
            _ => None,
        }
    }

    /// The digit that the step placed, rejected or took back.
    pub fn candidate(&self) -> Option<Candidate> {
        match *self {
            Self::Rejected { tried: it, .. }
            | Self::TookBack { undone: it, .. }
            | Self::Unguessed { undone: it, .. }
            | Self::Uncovered { row: it, .. } => Some(it),
            _ => self.placed(),
        }
    }

    /// The cell that the step is about.
    pub fn cell(&self) -> Option<Cell> {
        match *self {
            Self::Chose { cell, .. }
            | Self::DeadEnd(Need::Cell(cell))
            | Self::Column { need: Need::Cell(cell), .. } => Some(cell),
            _ => self.candidate().map(|candidate| candidate.cell),
        }
    }
}

impl Backtracker {
    pub fn facts(&self) -> Facts<'_> {
        let work = Measure::Placed.at(self.placements);
        let counts = [
            work,
            Measure::Tried.at(self.tries),
            Measure::Backtracks.at(self.backtracks),
            Measure::Depth.at(self.depth as u64),
        ];
        let caption = self.caption();
        let tally = Tally { counts, work, success: caption.success() };
        Facts { algorithm: self.algorithm, rules: self.rules(), caption, tally }
    }

    /// The digits that would break no rule in a cell just now.
    pub fn options(&self, cell: Cell) -> DigitSet {
        self.rules().candidates(&self.values(), cell)
    }

    /// What keeps a digit out of an empty cell just now.
    pub fn objection(&self, cell: Cell, digit: Digit) -> Option<Objection<'_>> {
        Objection::to(digit, cell, self.rules(), &self.values())
    }

    fn caption(&self) -> Caption<'_> {
        let chose = |by, cell| {
            let options = self.options(cell);
            let counts = self.option_counts().map(|(_, count)| usize::from(count));
            Caption::Chose {
                by,
                cell,
                options,
                tied: counts.filter(|&it| it == options.len()).count(),
            }
        };
        match self.event {
            Event::Ready => Caption::Ready,
            Event::Chose(cell) if self.algorithm == Algorithm::Mrv => {
                chose(Chooser::Tightest, cell)
            }
            Event::Chose(cell) => chose(Chooser::Heap, cell),
            Event::Steered(cell) => chose(Chooser::Class, cell),
            Event::Rejected(cell, digit) => Caption::Rejected {
                tried: Candidate { cell, digit },
                objection: self.objection(cell, digit),
            },
            Event::Placed(cell, digit) if self.algorithm == Algorithm::BruteForce => {
                Caption::Fits(Candidate { cell, digit })
            }
            Event::Placed(cell, digit) => Caption::Placed(Candidate { cell, digit }),
            Event::TookBack(cell, digit) => {
                let (dead_end, options) = self.dead_end;
                Caption::TookBack { undone: Candidate { cell, digit }, dead_end, options }
            }
            Event::Solved => Caption::Solved { placements: self.placements },
            Event::Failed => self
                .rules()
                .flaw_in(self.givens())
                .map_or(Caption::Exhausted, Caption::FlawedGivens),
        }
    }
}
