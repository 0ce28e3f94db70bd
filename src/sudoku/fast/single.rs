//! One puzzle at a time: a depth-first search over band bitboards. A guess is tried on a copy of
//! the state, and then ruled out of the original, so nothing is ever undone.

use super::bands::State;
use super::outcome::Outcome;
use crate::sudoku::{Cell, Digit, Grid};

/// After this many guesses without a solution, the search probes each node that it returns to.
/// Probing is slow, and pays only on the few puzzles where guessing goes astray.
const PATIENCE: u32 = 1500;

/// Solves a puzzle and checks that its solution is the only one.
///
/// ```
/// use gridlight::{Grid, Outcome, solve};
///
/// assert!(matches!(solve(&Grid::EMPTY), Outcome::Multiple(_)));
/// assert_eq!(solve(&format!("{:.<81}", "55").parse()?), Outcome::Impossible);
/// # Ok::<(), gridlight::ParseGridError>(())
/// ```
pub fn solve(puzzle: &Grid) -> Outcome {
    let search = Search::run(State::new(puzzle), 2);
    match &search.first {
        None => Outcome::Impossible,
        Some(solved) if search.count == 1 => Outcome::Unique(solved.grid()),
        Some(solved) => Outcome::Multiple(solved.grid()),
    }
}

/// Counts a puzzle's solutions, stopping at `limit`.
///
/// ```
/// assert_eq!(gridlight::count_solutions(&gridlight::Grid::EMPTY, 1000), 1000);
/// ```
pub fn count_solutions(puzzle: &Grid, limit: u64) -> u64 {
    Search::run(State::new(puzzle), limit).count
}

/// Whether some solution has a digit other than `digit` in the blank `cell`.
pub fn has_other_solution(puzzle: &Grid, cell: Cell, digit: Digit) -> bool {
    let Some(mut state) = State::new(puzzle) else { return false };
    state.rule_out(cell.into(), digit.index());
    Search::run(Some(state), 1).count == 1
}

struct Search {
    /// The solutions found, and how many are wanted.
    count: u64,
    limit: u64,
    /// Since the last solution.
    guesses: u32,
    first: Option<State>,
}

impl Search {
    fn run(state: Option<State>, limit: u64) -> Self {
        let mut search = Self { count: 0, limit, guesses: 0, first: None };
        if let Some(mut state) = state
            && limit > 0
            && state.settle().is_some()
        {
            search.explore(state);
        }
        search
    }

    /// `None` means only that this branch is exhausted.
    fn explore(&mut self, mut state: State) -> Option<()> {
        while let Some(spot) = state.branch() {
            let digit = state.digits_at(spot).next()?;
            self.guesses = self.guesses.saturating_add(1);
            if let Some(guess) = state.with(spot, digit) {
                self.explore(guess);
                if self.count == self.limit {
                    return None;
                }
            }
            state.rule_out(spot, digit);
            state.settle()?;
            if self.guesses > PATIENCE {
                state.probe()?;
            }
        }
        self.count += 1;
        self.guesses = 0;
        self.first.get_or_insert(state);
        Some(())
    }
}
