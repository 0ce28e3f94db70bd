//! One logical step, as data that can be applied, drawn and read out.

use std::fmt;
use std::ops::ControlFlow;

use super::{Rating, Technique};
use crate::media::words::joined;
use crate::sudoku::{Cell, CellSet, Digit, DigitSet, Unit};

/// A digit in a cell. It displays as `5 in r4c7`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Candidate {
    pub cell: Cell,
    pub digit: Digit,
}

impl fmt::Display for Candidate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} in {}", self.digit, self.cell)
    }
}

/// A strong link says that one of its ends is true; a weak link, that at most one is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Link {
    pub ends: [Candidate; 2],
    pub strong: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deduction {
    pub technique: Technique,
    pub rating: Rating,
    /// The rows, columns and boxes that the argument is about.
    pub units: Vec<Unit>,
    /// The candidates, or placed digits, that it rests on.
    pub pattern: Vec<Candidate>,
    pub links: Vec<Link>,
    pub eliminations: Vec<Candidate>,
    pub placement: Option<Candidate>,
    /// Why, up to the word "so".
    pub reason: String,
}

/// Takes each deduction that a technique finds, and says whether to look for more.
pub type Sink<'a> = &'a mut dyn FnMut(Deduction) -> Flow;
pub type Flow = ControlFlow<()>;
pub const GO_ON: Flow = ControlFlow::Continue(());

impl Deduction {
    pub(super) fn new(technique: Technique, reason: String) -> Self {
        Self {
            technique,
            rating: technique.rating(),
            units: Vec::new(),
            pattern: Vec::new(),
            links: Vec::new(),
            eliminations: Vec::new(),
            placement: None,
            reason,
        }
    }

    pub(super) fn harder_by(self, tenths: usize) -> Self {
        Self { rating: Rating(self.rating.0 + tenths as u8), ..self }
    }

    /// The cells of the pattern.
    pub fn cells(&self) -> CellSet {
        self.pattern.iter().map(|candidate| candidate.cell).collect()
    }

    /// The cells to look at first, without giving the step away.
    pub fn region(&self) -> CellSet {
        let units = self.units.iter().fold(CellSet::EMPTY, |all, unit| all | unit.cells());
        if units.is_empty() {
            self.cells() | self.placement.iter().map(|c| c.cell).collect()
        } else {
            units
        }
    }

    /// The whole step in plain words.
    pub fn sentence(&self) -> String {
        if let Some(Candidate { cell, digit }) = self.placement {
            return format!("{}, so {cell} is {digit}.", self.reason);
        }
        let mut losses: Vec<(DigitSet, CellSet)> = Vec::new();
        for cell in self.eliminations.iter().map(|lost| lost.cell).collect::<CellSet>().iter() {
            let lost = self.eliminations.iter().filter(|lost| lost.cell == cell);
            let digits: DigitSet = lost.map(|lost| lost.digit).collect();
            match losses.iter_mut().find(|(same, _)| *same == digits) {
                Some((_, cells)) => cells.insert(cell),
                None => losses.push((digits, CellSet::only(cell))),
            }
        }
        let clauses = losses.iter().map(|(digits, cells)| {
            format!("{} cannot be {}", joined(cells.iter(), "and"), joined(digits.iter(), "or"))
        });
        format!("{}, so {}.", self.reason, clauses.collect::<Vec<_>>().join("; "))
    }
}
