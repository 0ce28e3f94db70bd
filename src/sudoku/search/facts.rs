//! What a stepped solver's last step did, with all that it takes to say so.

use super::{Algorithm, Backtracker, Event, Objection};
use crate::playback::{Measure, Tally};
use crate::sudoku::logic::{Candidate, Deduction};
use crate::sudoku::{Cell, Digit, DigitSet, Flaw};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Facts<'a> {
    pub algorithm: Algorithm,
    /// The board's.
    pub size: usize,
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
    },
    Solved {
        placements: u64,
    },
    FlawedGivens(Flaw),
    Exhausted,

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

impl Backtracker {
    pub fn facts(&self) -> Facts<'_> {
        let work = Measure::Placed.at(self.placements);
        let counts = [
            work,
            Measure::Tried.at(self.tries),
            Measure::Backtracks.at(self.backtracks),
            Measure::Depth.at(self.depth as u64),
        ];
        let success = match self.event {
            Event::Solved => Some(true),
            Event::Failed => Some(false),
            _ => None,
        };
        let tally = Tally { counts, work, success };
        Facts {
            algorithm: self.algorithm,
            size: self.rules().size(),
            caption: self.caption(),
            tally,
        }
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
        let chose = |by, cell| Caption::Chose { by, cell, options: self.options(cell) };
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
                Caption::TookBack { undone: Candidate { cell, digit }, dead_end: self.dead_end }
            }
            Event::Solved => Caption::Solved { placements: self.placements },
            Event::Failed => self
                .rules()
                .flaw_in(self.givens())
                .map_or(Caption::Exhausted, Caption::FlawedGivens),
        }
    }
}
