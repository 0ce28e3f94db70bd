//! Many puzzles at once: each vector lane runs its own depth-first search, and all lanes share
//! each round of deduction.
//!
//! After a round, a lane that is broken backtracks, and one that did not change guesses or has a
//! solution. A lane whose puzzle is finished takes the next at once, so none waits for the slowest.

use std::num::NonZeroU32;

use fearless_simd::{Simd, SimdBase, dispatch};

use super::lanes::{Lanes, Path};
use super::outcome::Outcome;
use super::rank::MOST_DEAD_ENDS;
use super::single::{solve, solve_on};
use super::survey::Heat;
use super::sweep::{Cells, sweep};
use super::triad::{candidates, value};
use crate::sudoku::Grid;

/// A sum that no sound lane has, for one whose cells have been set since the last survey.
const UNKNOWN: i16 = 0;

/// A shorter list would leave lanes idle for most of the time, and is solved a puzzle at a time.
const FEWEST: usize = 32;

/// Solves each puzzle and checks that its solution is the only one.
pub fn solve_all(puzzles: &[Grid], path: Path) -> Vec<Outcome> {
    if puzzles.len() < FEWEST {
        return puzzles.iter().map(|puzzle| solve_on(puzzle, path)).collect();
    }
    dispatch!(path.0, simd => solve_in_widest(simd, puzzles))
}

#[inline(always)]
fn solve_in_widest<S: Simd>(simd: S, puzzles: &[Grid]) -> Vec<Outcome> {
    solve_in(S::i16s::splat(simd, 0), puzzles)
}

/// Solves in vectors of the type of `zero`.
#[inline(always)]
pub(super) fn solve_in<L: Lanes>(zero: L, puzzles: &[Grid]) -> Vec<Outcome> {
    let mut batch = Batch {
        puzzles,
        outcomes: vec![Outcome::Impossible; puzzles.len()],
        next: 0,
        cells: [[[zero; 9]; 3]; 3],
        heat: Heat::new(zero),
        sums: zero,
        searches: vec![Search::default(); L::WIDTH],
        busy: 0,
    };
    batch.run();
    batch.outcomes
}

/// One lane's search.
#[derive(Clone, Default)]
struct Search {
    /// The number of its puzzle.
    puzzle: usize,
    guesses: u32,
    /// Where to go on from when the guesses made so far fail, the latest last. Those past
    /// `depth` are spent, and stay so that their room need not be cleared again.
    alternatives: Vec<[i16; 81]>,
    depth: usize,
}

struct Batch<'a, L> {
    puzzles: &'a [Grid],
    outcomes: Vec<Outcome>,
    /// The number of the first puzzle that no lane has taken.
    next: usize,
    cells: Cells<L>,
    heat: Heat<L>,
    /// The sum of each lane's cells before the next sweep.
    sums: L,
    searches: Vec<Search>,
    /// One bit for each lane that has a puzzle.
    busy: u32,
}

impl<L: Lanes> Batch<'_, L> {
    #[inline(always)]
    fn run(&mut self) {
        for lane in 0..L::WIDTH {
            self.take_next(lane);
        }
        while self.busy != 0 {
            sweep(&mut self.cells);
            let survey = self.heat.survey(&self.cells);
            let broken = survey.broken & self.busy;
            let stalled = survey.sum.equal_lanes(self.sums) & self.busy & !broken;
            self.sums = survey.sum;
            for lane in Self::lanes(stalled) {
                match survey.best_cell(lane) {
                    Some(cell) => self.guess(lane, cell),
                    None => self.record_solution(lane),
                }
            }
            for lane in Self::lanes(broken) {
                self.backtrack(lane);
            }
        }
    }

    /// The remainder changes no value, but shows the compiler that a lane is in bounds.
    #[inline(always)]
    fn lanes(mut set: u32) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || {
            let lane = NonZeroU32::new(set)?.trailing_zeros();
            set &= set - 1;
            Some(lane as usize % L::WIDTH)
        })
    }

    #[inline(always)]
    fn cells(&mut self) -> &mut [L] {
        self.cells.as_flattened_mut().as_flattened_mut()
    }

    #[inline(always)]
    fn take_next(&mut self, lane: usize) {
        let Some(puzzle) = self.puzzles.get(self.next) else {
            self.busy &= !(1 << lane);
            return;
        };
        for (cell, value) in self.cells().iter_mut().zip(puzzle.to_values()) {
            cell[lane] = candidates(value);
        }
        self.heat.clear(lane);
        self.sums[lane] = UNKNOWN;
        let search = &mut self.searches[lane];
        search.depth = 0;
        search.puzzle = self.next;
        search.guesses = 0;
        self.next += 1;
        self.busy |= 1 << lane;
    }

    #[inline(always)]
    fn backtrack(&mut self, lane: usize) {
        let search = &mut self.searches[lane];
        let Some(depth) = search.depth.checked_sub(1) else { return self.take_next(lane) };
        search.depth = depth;
        let alternative = &search.alternatives[depth];
        let cells = self.cells.as_flattened_mut().as_flattened_mut();
        for (cell, &candidates) in cells.iter_mut().zip(alternative) {
            cell[lane] = candidates;
        }
        self.sums[lane] = UNKNOWN;
    }

    /// A puzzle that takes too many guesses is solved alone, before its heat can overflow.
    #[inline(always)]
    fn guess(&mut self, lane: usize, cell: usize) {
        let search = &mut self.searches[lane];
        search.guesses += 1;
        if search.guesses >= MOST_DEAD_ENDS {
            self.outcomes[search.puzzle] = solve(&self.puzzles[search.puzzle]);
            return self.take_next(lane);
        }
        if search.depth == search.alternatives.len() {
            search.alternatives.push([0; 81]);
        }
        let alternative = &mut search.alternatives[search.depth];
        search.depth += 1;
        let cells = self.cells.as_flattened_mut().as_flattened_mut();
        for (candidates, cell) in alternative.iter_mut().zip(&*cells) {
            *candidates = cell[lane];
        }
        // The lane takes the lowest candidate, and the alternative keeps the rest.
        alternative[cell] &= alternative[cell] - 1;
        cells[cell][lane] ^= alternative[cell];
    }

    /// After a first solution the search goes on, to see whether there is a second.
    #[inline(always)]
    fn record_solution(&mut self, lane: usize) {
        let mut values = [0; 81];
        for (digit, cell) in values.iter_mut().zip(self.cells()) {
            *digit = value(cell[lane]);
        }
        let outcome = &mut self.outcomes[self.searches[lane].puzzle];
        if let Outcome::Unique(first) = *outcome {
            *outcome = Outcome::Multiple(first);
            self.take_next(lane);
        } else {
            *outcome = Outcome::Unique(Grid::from_values(values));
            self.backtrack(lane);
        }
    }
}
