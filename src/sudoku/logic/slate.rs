//! What the techniques work on: a board's candidates, by cell and by digit.

use std::sync::Arc;

use super::candidate::Candidate;
use super::cells::{Cells, PerCell};
use super::choices::{picked, tight_choices};
use super::deduction::{Deduction, Flow, GO_ON};
use super::plan::{House, Plan};
use crate::sudoku::{Cell, Digit, DigitSet, MAX_SIZE, Values};

/// Whether a puzzle is known to have one solution, which uniqueness techniques rely on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Uniqueness {
    Known,
    Unknown,
}

#[derive(Clone)]
pub struct Slate<const W: usize> {
    plan: Arc<Plan<W>>,
    values: Values,
    options: PerCell<DigitSet, W>,
    places: [Cells<W>; MAX_SIZE],
    holders: [Cells<W>; MAX_SIZE],
    open: Cells<W>,
    uniqueness: Uniqueness,
}

/// A kind of group: this many cells, with exactly this many digits among `extra` and their
/// candidates.
#[derive(Clone, Copy)]
pub struct GroupShape {
    pub cells: usize,
    pub digits: usize,
    pub extra: DigitSet,
}

/// The digits that have a place left in a house, and those that have more than one.
pub struct Spread {
    pub some: DigitSet,
    pub several: DigitSet,
}

impl Spread {
    pub fn lone(&self) -> DigitSet {
        self.some - self.several
    }
}

impl<const W: usize> Slate<W> {
    pub fn blank(plan: Arc<Plan<W>>, uniqueness: Uniqueness) -> Self {
        let mut places = [Cells::EMPTY; MAX_SIZE];
        places[..plan.size].fill(plan.all);
        Self {
            values: Values::blank(plan.size),
            options: PerCell::all(plan.digits),
            places,
            holders: [Cells::EMPTY; MAX_SIZE],
            open: plan.all,
            uniqueness,
            plan,
        }
    }

    pub fn plan(&self) -> &Plan<W> {
        &self.plan
    }

    pub fn size(&self) -> usize {
        self.plan.size
    }

    pub fn digits(&self) -> DigitSet {
        self.plan.digits
    }

    pub fn houses(&self) -> impl Iterator<Item = &House<W>> {
        self.plan.houses.iter()
    }

    pub fn houses_of(&self, cell: Cell) -> impl Iterator<Item = &House<W>> {
        self.plan.homes[cell].iter().map(|&place| &self.plan.houses[place])
    }

    /// The cells that must differ from this one, under any rule.
    pub fn peers(&self, cell: Cell) -> Cells<W> {
        self.plan.peers[cell]
    }

    /// The cells that see every one of `cells`.
    pub fn seeing_all(&self, cells: Cells<W>) -> Cells<W> {
        cells.iter().fold(self.plan.all, |seen, cell| seen & self.peers(cell))
    }

    /// Any further rule can tell apart the two solutions that a deadly pattern would allow.
    pub fn may_assume_uniqueness(&self) -> bool {
        self.has_one_solution() && self.plan.is_classic
    }

    pub fn has_one_solution(&self) -> bool {
        self.uniqueness == Uniqueness::Known
    }

    /// The open cell with the fewest candidates.
    pub fn tightest_cell(&self) -> Option<Cell> {
        self.open.iter().min_by_key(|&cell| self.options(cell).len())
    }

    pub fn values(&self) -> &Values {
        &self.values
    }

    pub fn open(&self) -> Cells<W> {
        self.open
    }

    /// A cell's candidates: none once it is filled.
    pub fn options(&self, cell: Cell) -> DigitSet {
        self.options[cell]
    }

    /// The open cells where a digit may go.
    pub fn places(&self, digit: Digit) -> Cells<W> {
        self.places[digit.index()]
    }

    /// The cells that a digit has been placed in.
    pub fn holders(&self, digit: Digit) -> Cells<W> {
        self.holders[digit.index()]
    }

    /// The digits that may go in any of these cells.
    pub fn options_in(&self, cells: Cells<W>) -> DigitSet {
        cells.iter().fold(DigitSet::EMPTY, |all, cell| all | self.options(cell))
    }

    pub fn spread(&self, house: &House<W>) -> Spread {
        let mut spread = Spread { some: DigitSet::EMPTY, several: DigitSet::EMPTY };
        for cell in (house.cells & self.open).iter() {
            spread.several |= spread.some & self.options(cell);
            spread.some |= self.options(cell);
        }
        spread
    }

    /// The cells with exactly this many candidates.
    pub fn cells_with(&self, count: usize) -> Cells<W> {
        self.open.iter().filter(|&cell| self.options(cell).len() == count).collect()
    }

    pub fn candidate_count(&self) -> usize {
        self.places.iter().map(|places| places.len()).sum()
    }

    /// The candidates that these cells have among these digits, in order.
    pub fn candidates(&self, cells: Cells<W>, digits: DigitSet) -> Vec<Candidate> {
        let mut found = Vec::new();
        for cell in (cells & self.open).iter() {
            for digit in (self.options(cell) & digits).iter() {
                found.push(Candidate { cell, digit });
            }
        }
        found
    }

    /// The candidates that these cells have for one digit, in order.
    pub fn candidates_for(&self, digit: Digit, cells: Cells<W>) -> Vec<Candidate> {
        (cells & self.places(digit)).iter().map(|cell| Candidate { cell, digit }).collect()
    }

    pub fn eliminate(&mut self, Candidate { cell, digit }: Candidate) {
        self.options[cell].remove(digit);
        self.places[digit.index()].remove(cell);
    }

    pub fn place(&mut self, Candidate { cell, digit }: Candidate) {
        let peers = self.peers(cell);
        for peer in (self.places(digit) & peers).iter() {
            self.options[peer].remove(digit);
        }
        self.places[digit.index()] -= peers;
        for digit in std::mem::take(&mut self.options[cell]).iter() {
            self.places[digit.index()].remove(cell);
        }
        self.holders[digit.index()].insert(cell);
        self.open.remove(cell);
        self.values[cell] = Some(digit);
    }

    pub fn apply(&mut self, deduction: &Deduction) {
        for &lost in &deduction.eliminations {
            self.eliminate(lost);
        }
        if let Some(placed) = deduction.placement {
            self.place(placed);
        }
    }

    /// Visits each group of a shape among the open `cells` of one house, with its digits.
    pub fn cell_groups(
        &self,
        cells: Cells<W>,
        shape: GroupShape,
        visit: &mut dyn FnMut(Cells<W>, DigitSet) -> Flow,
    ) -> Flow {
        let cells = cells & self.open;
        let mut sets = [0; MAX_SIZE];
        let mut count = 0;
        for cell in cells.iter() {
            sets[count] = (self.options(cell) | shape.extra).bits();
            count += 1;
        }
        tight_choices(&sets[..count], shape.cells, shape.digits, &mut |choice| {
            let digits = DigitSet::from_bits(choice.union);
            if digits.len() != shape.digits {
                return GO_ON;
            }
            visit(picked(cells.iter(), choice.chosen).collect(), digits)
        })
    }
}
