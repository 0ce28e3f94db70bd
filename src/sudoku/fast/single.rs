//! One puzzle at a time: a depth-first search. A guess leaves its alternative on a stack, so
//! nothing is ever undone.

use fearless_simd::{Simd, SimdBase, dispatch};

use super::boxes::{Boxes, PerBox, Spot};
use super::lanes::{Lanes, Path};
use super::outcome::Outcome;
use super::rank::{MOST_DEAD_ENDS, POINT, cold, rank};
use super::triad::candidates;
use crate::sudoku::{Cell, Digit, Grid};

/// Room for the alternatives of nearly any search, so that the stack seldom grows.
const USUAL_DEPTH: usize = 24;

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
    solve_on(puzzle, Path::best())
}

pub fn solve_on(puzzle: &Grid, path: Path) -> Outcome {
    let found = search(&Task { puzzle, without: None, limit: 2 }, path);
    match found.first {
        None => Outcome::Impossible,
        Some(solution) if found.count == 1 => Outcome::Unique(solution),
        Some(solution) => Outcome::Multiple(solution),
    }
}

/// Counts a puzzle's solutions, stopping at `limit`.
///
/// ```
/// assert_eq!(gridlight::count_solutions(&gridlight::Grid::EMPTY, 1000), 1000);
/// ```
pub fn count_solutions(puzzle: &Grid, limit: u64) -> u64 {
    search(&Task { puzzle, without: None, limit }, Path::best()).count
}

/// Whether some solution has a digit other than `digit` in the blank `cell`.
pub fn has_other_solution(puzzle: &Grid, cell: Cell, digit: Digit) -> bool {
    search(&Task { puzzle, without: Some((cell, digit)), limit: 1 }, Path::best()).count == 1
}

/// The guesses that `solve` makes.
#[cfg(any(test, feature = "bench"))]
pub fn guesses(puzzle: &Grid) -> u64 {
    search(&Task { puzzle, without: None, limit: 2 }, Path::best()).guesses
}

struct Task<'a> {
    puzzle: &'a Grid,
    /// A candidate that is ruled out from the start.
    without: Option<(Cell, Digit)>,
    /// How many solutions are wanted.
    limit: u64,
}

#[derive(Default)]
struct Found {
    count: u64,
    first: Option<Grid>,
    guesses: u64,
}

fn search(task: &Task, path: Path) -> Found {
    dispatch!(path.0, simd => search_with(simd, task))
}

#[inline(always)]
fn search_with<S: Simd>(simd: S, task: &Task) -> Found {
    let mut boxes = Boxes::new(simd, task.puzzle);
    if let Some((cell, digit)) = task.without {
        *boxes.cell(Spot::of(Grid::index_of(cell))) &= !candidates(digit.get());
    }
    let mut found = Found::default();
    let mut heat = Heat::new(simd);
    let mut alternatives = Vec::new();
    while found.count < task.limit {
        if !boxes.settle() {
            heat.add(&boxes);
        } else if let Some(spot) = heat.best_cell(&boxes) {
            alternatives.reserve(USUAL_DEPTH.saturating_sub(alternatives.len()));
            let alternative = alternatives.push_mut(boxes);
            // The guess is the lowest candidate, and the alternative keeps the rest.
            let rest = alternative.cell(spot);
            *rest &= *rest - 1;
            *boxes.cell(spot) ^= *rest;
            found.guesses += 1;
            continue;
        } else {
            found.count += 1;
            if found.first.is_none() {
                found.first = Some(boxes.grid());
            }
        }
        let Some(alternative) = alternatives.pop() else { break };
        boxes = alternative;
    }
    found
}

/// Each cell's rank from heat alone, by its place in its box.
struct Heat<S: Simd> {
    ranks: [PerBox<S>; 9],
    dead_ends: u32,
}

impl<S: Simd> Heat<S> {
    #[inline(always)]
    fn new(simd: S) -> Self {
        let mut ranks = [PerBox::splat(simd, 0); 9];
        for (place, rank) in ranks.iter_mut().enumerate() {
            *rank += cold(place);
        }
        Self { ranks, dead_ends: 0 }
    }

    /// Heats the cells that a dead end has left with no candidate.
    #[inline(always)]
    fn add(&mut self, boxes: &Boxes<S>) {
        if self.dead_ends == MOST_DEAD_ENDS {
            *self = Self::new(self.ranks[0].simd);
        }
        self.dead_ends += 1;
        for (place, rank) in self.ranks.iter_mut().enumerate() {
            *rank += boxes.empty(place) & POINT;
        }
    }

    /// The cell to guess in. `None` if all are solved.
    #[inline(always)]
    fn best_cell(&self, boxes: &Boxes<S>) -> Option<Spot> {
        let mut ranks = self.ranks[0].all(0);
        for place in 0..9 {
            ranks = ranks.max(rank(boxes.0[place], self.ranks[place]));
        }
        let best = ranks.reduce_max();
        if best == 0 {
            return None;
        }
        let lane = ranks.equal_lanes(ranks.all(best)).trailing_zeros() as usize;
        Some(Spot { place: (best % POINT) as usize, lane })
    }
}
