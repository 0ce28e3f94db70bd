//! Many puzzles at once: each vector lane runs its own depth-first search, and all lanes share
//! each round of deduction.
//!
//! After a round, a lane that is broken backtracks, and one that did not change guesses or has a
//! solution. A lane whose puzzle is finished takes the next at once, so none waits for the slowest.

use super::lanes::{self, Job, Lanes, Portable, Row, WIDTH};
use super::outcome::Outcome;
use super::single::solve;
use super::sweep::{self, ALL, CELL_BITS, Cells};
use crate::sudoku::Grid;

/// A puzzle that takes more guesses than this goes to the band solver, which can probe.
const GUESS_BUDGET: u32 = 4000;

/// Choosing cells costs as much as a sweep, so it waits until this many lanes need it.
const QUORUM: u32 = 4;

/// A cell's candidates by its value, 0 being a blank. With 16 entries, a remainder that costs next
/// to nothing takes the place of a bounds check.
const CANDIDATES: [u16; 16] = [ALL, 1, 2, 4, 8, 16, 32, 64, 128, 256, 0, 0, 0, 0, 0, 0];

/// Which instructions to solve with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Path {
    Portable,
    /// AVX2 where the processor has it.
    Vector,
}

impl Path {
    /// The faster path, unless `GRIDLIGHT_PORTABLE` is set.
    pub fn best() -> Self {
        if std::env::var_os("GRIDLIGHT_PORTABLE").is_some() { Self::Portable } else { Self::Vector }
    }
}

/// Solves each puzzle and checks that its solution is the only one.
pub fn solve_all(puzzles: &[Grid], path: Path) -> Vec<Outcome> {
    if puzzles.len() < WIDTH {
        return puzzles.iter().map(solve).collect();
    }
    let mut batch = Batch {
        puzzles,
        outcomes: vec![Outcome::Impossible; puzzles.len()],
        next: 0,
        cells: [Row::default(); 81],
        searches: Default::default(),
        busy: 0,
    };
    if path == Path::Portable || !lanes::try_avx2(&mut batch) {
        batch.run::<Portable>();
    }
    batch.outcomes
}

/// One lane's search.
#[derive(Default)]
struct Search {
    /// The number of its puzzle.
    puzzle: usize,
    guesses: u32,
    /// The candidates to go on from when the guesses made so far fail, the latest last.
    alternatives: Vec<[u16; 81]>,
}

struct Batch<'a> {
    puzzles: &'a [Grid],
    outcomes: Vec<Outcome>,
    /// The number of the first puzzle that no lane has taken.
    next: usize,
    cells: Cells,
    searches: [Search; WIDTH],
    /// One bit for each lane that has a puzzle.
    busy: u32,
}

impl Batch<'_> {
    #[inline(always)]
    fn take_next(&mut self, lane: usize) {
        let Some(puzzle) = self.puzzles.get(self.next) else {
            self.busy &= !(1 << lane);
            return;
        };
        for (cell, value) in self.cells.iter_mut().zip(puzzle.to_values()) {
            cell.0[lane] = CANDIDATES[usize::from(value % 16)];
        }
        let search = &mut self.searches[lane];
        search.alternatives.clear();
        search.puzzle = self.next;
        search.guesses = 0;
        self.next += 1;
        self.busy |= 1 << lane;
    }

    #[inline(always)]
    fn backtrack(&mut self, lane: usize) {
        let alternatives = &mut self.searches[lane].alternatives;
        let Some(alternative) = alternatives.last() else { return self.take_next(lane) };
        for (cell, &candidates) in self.cells.iter_mut().zip(alternative) {
            cell.0[lane] = candidates;
        }
        alternatives.pop();
    }

    #[inline(always)]
    fn guess(&mut self, lane: usize, cell: usize) {
        let search = &mut self.searches[lane];
        search.guesses += 1;
        if search.guesses > GUESS_BUDGET {
            self.outcomes[search.puzzle] = solve(&self.puzzles[search.puzzle]);
            return self.take_next(lane);
        }
        let alternative = search.alternatives.push_mut([0; 81]);
        for (candidates, cell) in alternative.iter_mut().zip(&self.cells) {
            *candidates = cell.0[lane];
        }
        // The lane takes the lowest candidate, and the alternative keeps the rest.
        alternative[cell] &= alternative[cell] - 1;
        self.cells[cell].0[lane] ^= alternative[cell];
    }

    /// After a first solution the search goes on, to see whether there is a second.
    #[inline(always)]
    fn record_solution(&mut self, lane: usize) {
        let mut values = [0; 81];
        for (value, cell) in values.iter_mut().zip(&self.cells) {
            *value = cell.0[lane].trailing_zeros() as u8 + 1;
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

/// One bit for each lane that is zero.
#[inline(always)]
fn zeros(row: Row) -> u32 {
    (0..WIDTH).fold(0, |set, lane| set | u32::from(row.0[lane] == 0) << lane)
}

#[inline(always)]
fn pop_lane(set: &mut u32) -> Option<usize> {
    if *set == 0 {
        return None;
    }
    let lane = set.trailing_zeros() as usize % WIDTH;
    *set &= *set - 1;
    Some(lane)
}

impl Job for Batch<'_> {
    #[inline(always)]
    fn run<L: Lanes>(&mut self) {
        for lane in 0..WIDTH {
            self.take_next(lane);
        }
        while self.busy != 0 {
            let found = sweep::sweep::<L>(&mut self.cells);
            let mut broken = !zeros(found.broken) & self.busy;
            let mut stalled = zeros(found.changed) & self.busy & !broken;
            if stalled.count_ones() >= self.busy.count_ones().min(QUORUM) {
                let keys = sweep::choose::<L>(&self.cells);
                while let Some(lane) = pop_lane(&mut stalled) {
                    match keys.0[lane] {
                        0 => self.record_solution(lane),
                        key => self.guess(lane, usize::from(key & CELL_BITS)),
                    }
                }
            }
            while let Some(lane) = pop_lane(&mut broken) {
                self.backtrack(lane);
            }
        }
    }
}
