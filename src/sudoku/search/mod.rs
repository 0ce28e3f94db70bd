//! The stepped solvers that Present shows.

mod backtrack;
mod heap;
mod logical;
mod narrate;

pub use backtrack::{Backtracker, Event, Steer};
pub use logical::Logical;

use super::Grid;
use super::logic::Deduction;
use crate::playback::{Narration, Search};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Algorithm {
    /// Row by row, trying 1 to 9
    #[default]
    BruteForce,
    /// Always the cell with the fewest options
    Mrv,
    /// Cells from a min-heap, keyed by their options
    BestFirst,
    /// Human techniques, the easiest first
    Logic,
}

impl Algorithm {
    pub const ALL: [Self; 4] = [Self::BruteForce, Self::Mrv, Self::BestFirst, Self::Logic];

    pub fn name(self) -> &'static str {
        ["Brute force", "Fewest options", "Best-first", "Logic"][self as usize]
    }
}

#[derive(Clone, PartialEq)]
pub enum Solver {
    Backtracking(Box<Backtracker>),
    Logic(Box<Logical>),
}

impl Solver {
    pub fn new(puzzle: &Grid, algorithm: Algorithm) -> Self {
        match algorithm {
            Algorithm::Logic => Self::Logic(Logical::new(puzzle).into()),
            _ => Self::Backtracking(Backtracker::new(puzzle, algorithm, &[]).into()),
        }
    }

    pub fn puzzle(&self) -> &Grid {
        match self {
            Self::Backtracking(search) => &search.puzzle,
            Self::Logic(logic) => &logic.puzzle,
        }
    }

    /// The board as it stands.
    pub fn grid(&self) -> Grid {
        match self {
            Self::Backtracking(search) => search.grid,
            Self::Logic(logic) => *logic.board.grid(),
        }
    }

    pub fn placements(&self) -> u64 {
        match self {
            Self::Backtracking(search) => search.placements,
            Self::Logic(logic) => logic.placements(),
        }
    }

    pub fn backtracker(&self) -> Option<&Backtracker> {
        match self {
            Self::Backtracking(search) => Some(search),
            Self::Logic(_) => None,
        }
    }

    /// The deduction that the last step made.
    pub fn deduction(&self) -> Option<&Deduction> {
        match self {
            Self::Backtracking(_) => None,
            Self::Logic(logic) => logic.shown().1,
        }
    }
}

impl Search for Solver {
    fn advance(&mut self, steps: u64, watch: &mut impl FnMut(u32)) -> u64 {
        match self {
            Self::Backtracking(search) => search.advance(steps, watch),
            Self::Logic(logic) => {
                (0..steps).map_while(|_| logic.step().map(&mut *watch)).count() as u64
            }
        }
    }

    fn retreats(&self) -> u64 {
        self.backtracker().map_or(0, |search| search.backtracks)
    }

    fn bytes(&self) -> usize {
        let boxed = match self {
            Self::Backtracking(_) => size_of::<Backtracker>(),
            Self::Logic(_) => size_of::<Logical>(),
        };
        size_of::<Self>() + boxed
    }

    fn narrate(&self) -> Narration {
        match self {
            Self::Backtracking(search) => narrate::backtracking(search),
            Self::Logic(logic) => logic.narrate(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::playback::{MOST_HISTORY_BYTES, Timeline, assert_seeks_match_fresh_steps};
    use crate::sudoku::fast::{self, Outcome};
    use crate::sudoku::{Cell, Digit, samples, testing};

    #[test]
    fn brute_force_places_the_published_counts() {
        for (id, placements) in
            [("inkala_2012", 49_558), ("ai_escargot", 8_969), ("platinum_blonde", 1_114_771)]
        {
            let mut solver = Solver::new(&samples::named(id).unwrap(), Algorithm::BruteForce);
            solver.skip(u64::MAX);
            assert_eq!(solver.placements(), placements, "{id}");
        }
    }

    #[test]
    fn every_algorithm_agrees_with_the_quick_solver() {
        for (puzzle, algorithm) in
            testing::mixed_puzzles(2, 90).into_iter().flat_map(|p| Algorithm::ALL.map(|a| (p, a)))
        {
            let mut solver = Solver::new(&puzzle, algorithm);
            solver.skip(u64::MAX);
            let (grid, success) = (solver.grid(), solver.narrate().success);
            match fast::solve(&puzzle) {
                Outcome::Unique(solution) => assert_eq!((grid, success), (solution, Some(true))),
                Outcome::Impossible => assert_eq!(success, Some(false)),
                Outcome::Multiple(_) => assert_eq!(grid.is_solved(), algorithm != Algorithm::Logic),
            }
        }
    }

    #[test]
    fn seeking_equals_fresh_steps() {
        let puzzles = testing::mixed_puzzles(3, 5).into_iter().chain(samples::named("ai_escargot"));
        for (seed, puzzle) in (0..).zip(puzzles) {
            for algorithm in Algorithm::ALL {
                assert_seeks_match_fresh_steps(&Solver::new(&puzzle, algorithm), seed);
            }
        }
    }

    #[test]
    fn a_lane_of_any_race_keeps_to_its_share_of_memory() {
        let start = Solver::new(&samples::named("platinum_blonde").unwrap(), Algorithm::BruteForce);
        for lanes in 1..=4 {
            let timeline = Timeline::new(start.clone(), lanes).indexed();
            assert!(timeline.history_bytes() <= MOST_HISTORY_BYTES / lanes, "{lanes} lanes");
        }
    }

    #[test]
    fn a_wrong_choice_by_the_class_is_found_out_and_undone() {
        for algorithm in [Algorithm::BruteForce, Algorithm::Mrv, Algorithm::BestFirst] {
            let steer = Steer { step: 0, cell: Cell::at(8, 0), digit: Digit::new(1) };
            let mut search = Backtracker::new(&samples::first(), algorithm, &[steer]);
            search.advance(2, &mut |_| {});
            assert_eq!(search.event, Event::Placed(steer.cell, Digit::from_index(0)));
            assert_eq!(search.doomed_at(), Some(2));
            search.advance(u64::MAX, &mut |_| {});
            assert!(search.grid.is_solved() && search.doomed_at().is_none());
        }
    }
}
