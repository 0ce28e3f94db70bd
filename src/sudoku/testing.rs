//! Seeded puzzles for property tests.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::{CellSet, Digit, Grid, generator};

/// Grids with 26 to 45 givens. A third have one digit changed, so that all of no, one and many
/// solutions are common.
pub fn mixed_puzzles(seed: u64, count: usize) -> Vec<Grid> {
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(seed);
    let puzzle = |index| {
        let full = generator::solved_grid(&mut dice);
        let keep = dice.random_range(26..46);
        let mut grid =
            full.keeping(Grid::cells().filter(|_| dice.random_ratio(keep, 81)).collect());
        if index % 3 == 0 {
            let cell = Grid::cell(dice.random_range(0..81));
            let wrong = grid.candidates(cell).iter().find(|&digit| Some(digit) != full[cell]);
            grid[cell] = wrong.or(Some(Digit::from_index(index % 9)));
        }
        grid
    };
    (0..count).map(puzzle).collect()
}

impl Grid {
    pub(crate) fn cells_with(&self, digit: Digit) -> CellSet {
        Self::cells().filter(|&cell| self[cell] == Some(digit)).collect()
    }

    /// This board, with its blanks filled from `below`.
    pub(crate) fn over(&self, below: &Self) -> Self {
        Self::from_fn(|cell| self[cell].or(below[cell]))
    }

    /// This board with only these cells' digits.
    pub(crate) fn keeping(&self, cells: CellSet) -> Self {
        Self::from_fn(|cell| if cells.contains(cell) { self[cell] } else { None })
    }

    /// Whether the board is full and breaks no rule.
    pub(crate) fn is_solved(&self) -> bool {
        self.open().is_empty() && self.first_clash().is_none()
    }
}
