//! A grid with its candidates, by cell and by digit.

use super::candidate::Candidate;
use super::choices::tight_choices;
use super::deduction::{Deduction, Flow, GO_ON};
use crate::sudoku::fast::Outcome;
use crate::sudoku::{Cell, CellSet, Digit, DigitSet, Grid};

/// Whether a puzzle is known to have one solution, which uniqueness techniques rely on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Uniqueness {
    Known,
    Unknown,
}

impl From<Outcome> for Uniqueness {
    fn from(outcome: Outcome) -> Self {
        match outcome {
            Outcome::Unique(_) => Self::Known,
            Outcome::Multiple(_) | Outcome::Impossible => Self::Unknown,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    grid: Grid,
    options: [DigitSet; 81],
    places: [CellSet; 9],
    open: CellSet,
    pub uniqueness: Uniqueness,
}

/// A kind of group: this many cells, with exactly this many digits among `extra` and their
/// candidates.
#[derive(Clone, Copy)]
pub struct GroupShape {
    pub cells: usize,
    pub digits: usize,
    pub extra: DigitSet,
}

impl Board {
    /// A grid with every candidate that its digits allow.
    pub fn of(grid: &Grid, uniqueness: Uniqueness) -> Self {
        let mut board = Self {
            grid: Grid::EMPTY,
            options: [DigitSet::ALL; 81],
            places: [CellSet::ALL; 9],
            open: CellSet::ALL,
            uniqueness,
        };
        for (cell, digit) in grid.digits() {
            board.place(Candidate { cell, digit });
        }
        board
    }

    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    pub fn open(&self) -> CellSet {
        self.open
    }

    /// A cell's candidates: none once it is filled.
    pub fn options(&self, cell: Cell) -> DigitSet {
        self.options[cell.index()]
    }

    /// The open cells where a digit may go.
    pub fn places(&self, digit: Digit) -> CellSet {
        self.places[digit.index()]
    }

    /// The digits that may go in any of these cells.
    pub fn options_in(&self, cells: CellSet) -> DigitSet {
        cells.iter().fold(DigitSet::EMPTY, |all, cell| all | self.options(cell))
    }

    /// The cells with exactly this many candidates.
    pub fn cells_with(&self, count: usize) -> CellSet {
        self.open.iter().filter(|&cell| self.options(cell).len() == count).collect()
    }

    /// The candidates that these cells have among these digits, in order.
    pub fn candidates(&self, cells: CellSet, digits: DigitSet) -> Vec<Candidate> {
        let mut found = Vec::new();
        for cell in (cells & self.open).iter() {
            for digit in (self.options(cell) & digits).iter() {
                found.push(Candidate { cell, digit });
            }
        }
        found
    }

    /// The candidates that these cells have for one digit, in order.
    pub fn candidates_for(&self, digit: Digit, cells: CellSet) -> Vec<Candidate> {
        (cells & self.places(digit)).iter().map(|cell| Candidate { cell, digit }).collect()
    }

    /// The solution's digit for the cell with the fewest candidates: the least to give away when
    /// no technique applies.
    pub fn look_up(&self, solution: &Grid) -> Option<Candidate> {
        let cell = self.open.iter().min_by_key(|&cell| self.options(cell).len())?;
        Some(Candidate { cell, digit: solution[cell]? })
    }

    pub fn eliminate(&mut self, Candidate { cell, digit }: Candidate) {
        self.options[cell.index()].remove(digit);
        self.places[digit.index()].remove(cell);
    }

    pub fn place(&mut self, Candidate { cell, digit }: Candidate) {
        for peer in (self.places(digit) & cell.peers()).iter() {
            self.options[peer.index()].remove(digit);
        }
        self.places[digit.index()] -= cell.peers();
        for digit in self.options(cell).iter() {
            self.eliminate(Candidate { cell, digit });
        }
        self.open.remove(cell);
        self.grid[cell] = Some(digit);
    }

    pub fn apply(&mut self, deduction: &Deduction) {
        for &lost in &deduction.eliminations {
            self.eliminate(lost);
        }
        if let Some(placed) = deduction.placement {
            self.place(placed);
        }
    }

    /// Visits each group of a shape among the open `cells`, at most nine, with its digits.
    pub(super) fn cell_groups(
        &self,
        cells: CellSet,
        shape: GroupShape,
        visit: &mut dyn FnMut(CellSet, DigitSet) -> Flow,
    ) -> Flow {
        let cells = cells & self.open;
        let mut sets = [0; 9];
        for (set, cell) in sets.iter_mut().zip(cells.iter()) {
            *set = (self.options(cell) | shape.extra).bits().into();
        }
        tight_choices(&sets, shape.cells, shape.digits, &mut |choice| {
            let digits = DigitSet::from_bits(choice.union as u32);
            if digits.len() != shape.digits {
                return GO_ON;
            }
            let group = cells.iter().enumerate().filter(|(at, _)| choice.chosen >> at & 1 == 1);
            visit(group.map(|(_, cell)| cell).collect(), digits)
        })
    }
}

/// The cells that see every one of `cells`.
pub fn seeing_all(cells: CellSet) -> CellSet {
    cells.iter().fold(CellSet::ALL, |seen, cell| seen & cell.peers())
}
