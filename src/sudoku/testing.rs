//! Seeded puzzles for property tests.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::{Digit, Grid, generator};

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
