//! What a stepped solver's last step did, with all that it takes to say so.

use super::{Algorithm, Backtracker, Event};
use crate::playback::{Measure, Tally};
use crate::sudoku::logic::{Candidate, Deduction};
use crate::sudoku::{Cell, Clash, DigitSet, UnitKind};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Facts<'a> {
    pub algorithm: Algorithm,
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
    Chose { by: Chooser, cell: Cell, options: DigitSet },
    Rejected { tried: Candidate, taken_in: Option<UnitKind> },
    Fits(Candidate),
    Placed(Candidate),
    TookBack { undone: Candidate, dead_end: Cell },
    Solved { placements: u64 },
    GivensClash(Clash),
    Exhausted,

    // Logic.
    Deduced(&'a Deduction),
    LookedUp(Candidate),
    ReasonedOut { look_ups: u64 },
    SeveralSolutions,
    NoSolution,
}

impl Backtracker {
    pub fn facts(&self) -> Facts<'static> {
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
        Facts { algorithm: self.algorithm, caption: self.caption(), tally }
    }

    fn caption(&self) -> Caption<'static> {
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
                taken_in: self.clash(cell, digit).map(|(_, unit)| unit.kind()),
            },
            Event::Placed(cell, digit) if self.algorithm == Algorithm::BruteForce => {
                Caption::Fits(Candidate { cell, digit })
            }
            Event::Placed(cell, digit) => Caption::Placed(Candidate { cell, digit }),
            Event::TookBack(cell, digit) => {
                Caption::TookBack { undone: Candidate { cell, digit }, dead_end: self.dead_end }
            }
            Event::Solved => Caption::Solved { placements: self.placements },
            Event::Failed => {
                self.puzzle.first_clash().map_or(Caption::Exhausted, Caption::GivensClash)
            }
        }
    }
}
