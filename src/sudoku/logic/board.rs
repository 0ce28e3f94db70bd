//! A grid with its candidates, by cell and by digit.

use super::deduction::{Flow, GO_ON};
use super::{Candidate, Deduction};
use crate::sudoku::{Cell, CellSet, Digit, DigitSet, Grid};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    grid: Grid,
    options: [DigitSet; 81],
    places: [CellSet; 9],
    open: CellSet,
    /// Whether the puzzle is known to have one solution, which uniqueness techniques rely on.
    pub unique: bool,
}

impl Board {
    pub fn new(grid: &Grid, unique: bool) -> Self {
        let (options, places) = ([DigitSet::ALL; 81], [CellSet::ALL; 9]);
        let mut board = Self { grid: Grid::EMPTY, options, places, open: CellSet::ALL, unique };
        grid.digits().for_each(|(cell, digit)| board.place(Candidate { cell, digit }));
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

    /// The candidates that these cells have among these digits.
    pub fn candidates(&self, cells: CellSet, digits: DigitSet) -> Vec<Candidate> {
        let of =
            |cell| (self.options(cell) & digits).iter().map(move |digit| Candidate { cell, digit });
        (cells & self.open).iter().flat_map(of).collect()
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
        self.options(cell).iter().for_each(|digit| self.eliminate(Candidate { cell, digit }));
        self.open.remove(cell);
        self.grid[cell] = Some(digit);
    }

    pub fn apply(&mut self, deduction: &Deduction) {
        deduction.eliminations.iter().for_each(|&lost| self.eliminate(lost));
        deduction.placement.into_iter().for_each(|placed| self.place(placed));
    }

    /// Visits each choice of `size` of the open `cells`, at most nine, that has with `extra` exactly
    /// `digits` candidates between them.
    pub(super) fn cell_groups(
        &self,
        cells: CellSet,
        [size, digits]: [usize; 2],
        extra: DigitSet,
        visit: &mut dyn FnMut(CellSet, DigitSet) -> Flow,
    ) -> Flow {
        let (cells, mut sets) = (cells & self.open, [0; 9]);
        for (set, cell) in sets.iter_mut().zip(cells.iter()) {
            *set = (self.options(cell) | extra).bits().into();
        }
        tight_choices(&sets, size, digits, &mut |chosen, union| {
            let picked = cells.iter().enumerate().filter(|(index, _)| chosen >> index & 1 == 1);
            let union = DigitSet::from_bits(union as u16);
            if union.len() == digits {
                visit(picked.map(|(_, cell)| cell).collect(), union)
            } else {
                GO_ON
            }
        })
    }
}

/// The cells that see every one of `cells`.
pub fn seeing_all(cells: CellSet) -> CellSet {
    cells.iter().fold(CellSet::ALL, |seen, cell| seen & cell.peers())
}

/// Visits each choice of `size` items whose sets together have at most `most` members, with the
/// chosen items as a bit mask and that union.
pub fn tight_choices(
    sets: &[u128],
    size: usize,
    most: usize,
    visit: &mut dyn FnMut(u32, u128) -> Flow,
) -> Flow {
    fn extend(
        sets: &[u128],
        left: usize,
        most: usize,
        so_far: (u32, u128),
        visit: &mut dyn FnMut(u32, u128) -> Flow,
    ) -> Flow {
        if left == 0 {
            return visit(so_far.0, so_far.1);
        }
        for (index, &set) in sets.iter().enumerate() {
            let union = so_far.1 | set;
            if set != 0 && union.count_ones() as usize <= most {
                extend(&sets[..index], left - 1, most, (so_far.0 | 1 << index, union), visit)?;
            }
        }
        GO_ON
    }
    extend(sets, size, most, (0, 0), visit)
}
