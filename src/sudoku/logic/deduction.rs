//! One logical step, as data that can be applied, drawn and read out.

use std::ops::ControlFlow;

use super::candidate::{Candidate, Link};
use super::plan::House;
use super::reason::Reason;
use super::technique::{Rating, Technique};
use crate::sudoku::{CellSet, Unit};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deduction {
    pub technique: Technique,
    pub rating: Rating,
    /// The rows, columns and boxes that the argument is about.
    pub units: Vec<Unit>,
    /// The cells of those units, or of the cage or other rule that it is about.
    pub area: CellSet,
    /// The candidates, or placed digits, that it rests on.
    pub pattern: Vec<Candidate>,
    /// A second part of the pattern, set against the first: fins, a bridge, the other set or colour.
    pub counterpart: Vec<Candidate>,
    /// Those of a chain are in order, and each leads from its first end to its second.
    pub links: Vec<Link>,
    pub eliminations: Vec<Candidate>,
    pub placement: Option<Candidate>,
    pub reason: Reason,
}

/// Takes each deduction that a technique finds, and says whether to look for more.
pub type Sink<'a> = &'a mut dyn FnMut(Deduction) -> Flow;
pub type Flow = ControlFlow<()>;
pub const GO_ON: Flow = ControlFlow::Continue(());
pub const STOP: Flow = ControlFlow::Break(());

impl Deduction {
    pub(super) fn new(technique: Technique, reason: Reason) -> Self {
        Self {
            technique,
            rating: technique.rating(),
            units: Vec::new(),
            area: CellSet::EMPTY,
            pattern: Vec::new(),
            counterpart: Vec::new(),
            links: Vec::new(),
            eliminations: Vec::new(),
            placement: None,
            reason,
        }
    }

    pub(super) fn harder_by(self, tenths: usize) -> Self {
        Self { rating: self.rating.plus(tenths as u8), ..self }
    }

    pub(super) fn about<'a, const W: usize>(
        mut self,
        houses: impl IntoIterator<Item = &'a House<W>>,
    ) -> Self {
        for house in houses {
            self.units.push(house.unit);
            self.area |= house.area;
        }
        self
    }

    /// The cells of the pattern.
    pub fn cells(&self) -> CellSet {
        self.pattern.iter().chain(&self.counterpart).map(|candidate| candidate.cell).collect()
    }

    /// The cells to look at first, without giving the step away.
    pub fn region(&self) -> CellSet {
        if self.area.is_empty() {
            self.cells() | self.placement.iter().map(|placed| placed.cell).collect()
        } else {
            self.area
        }
    }
}
