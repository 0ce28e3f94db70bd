//! The techniques in order, and the rating that comes from always taking the easiest.

use std::fmt;
use std::ops::ControlFlow;

use super::deduction::{Flow, GO_ON, Sink};
use super::{Board, Deduction, Level, Rating, Technique};
use super::{bug, chains, fish, forcing, loops, singles, strong_links, subsets, wings};
use crate::sudoku::Grid;

type Finder = fn(&Board, Sink) -> Flow;

/// Each finder, and whether its finds differ in rating and come in no order.
pub(super) const PATTERNS: [(Finder, bool); 26] = [
    (singles::last_cell, false),
    (singles::hidden_single, false),
    (singles::locked::<true>, false),
    (subsets::hidden::<2, true>, false),
    (singles::naked_single, false),
    (subsets::hidden::<3, true>, false),
    (singles::locked::<false>, false),
    (subsets::naked::<2>, false),
    (fish::fish::<2>, false),
    (subsets::hidden::<2, false>, false),
    (subsets::naked::<3>, false),
    (fish::fish::<3>, false),
    (subsets::hidden::<3, false>, false),
    (strong_links::chains::<2>, true),
    (wings::small::<2>, false),
    (wings::small::<3>, false),
    (loops::unique_loops, true),
    (subsets::naked::<4>, false),
    (fish::fish::<4>, false),
    (subsets::hidden::<4, false>, false),
    (strong_links::chains::<3>, true),
    (wings::large::<3>, true),
    (bug::grave, true),
    (strong_links::chains::<4>, true),
    (wings::large::<4>, true),
    (wings::aligned_pair, false),
];

/// The patterns from here on are all Expert.
const FIRST_EXPERT: usize = 17;

pub(super) const CHAINS: [fn(&Board, Rating) -> Option<Deduction>; 4] =
    [chains::easiest, forcing::nishio, forcing::multiple, forcing::dynamic];

/// A puzzle that the ladder cannot finish is at least this hard.
const BEYOND: Rating = Rating(90);

fn first_pattern(board: &Board, patterns: &[(Finder, bool)]) -> Option<Deduction> {
    patterns.iter().find_map(|&(finder, mixed)| {
        let mut best: Option<Deduction> = None;
        let _ = finder(board, &mut |found| {
            if best.as_ref().is_none_or(|best| found.rating < best.rating) {
                best = Some(found);
            }
            if mixed { GO_ON } else { ControlFlow::Break(()) }
        });
        best
    })
}

impl Board {
    /// The easiest step from here.
    pub fn next_step(&self) -> Option<Deduction> {
        self.step_within(Rating(0))
    }

    /// Among chains, any that rates no more than `enough` will do, which saves most of the search.
    fn step_within(&self, enough: Rating) -> Option<Deduction> {
        if self.open().is_empty() {
            return None;
        }
        first_pattern(self, &PATTERNS).or_else(|| CHAINS.iter().find_map(|find| find(self, enough)))
    }
}

/// The easiest steps one after another, until the board is full or the ladder runs out.
pub struct Steps(pub Board);

impl Iterator for Steps {
    type Item = Deduction;

    fn next(&mut self) -> Option<Deduction> {
        self.0.next_step().inspect(|step| self.0.apply(step))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Difficulty {
    pub rating: Rating,
    /// `None` for a grid that is full already.
    pub hardest: Option<Technique>,
    /// The ladder ran out, so the rating is a lower bound.
    pub beyond: bool,
}

impl Difficulty {
    pub fn hardest_name(&self) -> &'static str {
        match self.hardest {
            _ if self.beyond => "Beyond forcing chains",
            Some(technique) => technique.name(),
            None => "Nothing left to solve",
        }
    }
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.rating, if self.beyond { "+" } else { "" })
    }
}

/// Rates a puzzle that has one solution. The hardest take some tenths of a second.
pub fn rate(puzzle: &Grid) -> Difficulty {
    let (mut board, mut rating, mut hardest) = (Board::new(puzzle, true), Rating(0), None);
    while let Some(step) = board.step_within(rating) {
        if step.rating > rating {
            (rating, hardest) = (step.rating, Some(step.technique));
        }
        board.apply(&step);
    }
    let beyond = !board.open().is_empty();
    Difficulty { rating: if beyond { rating.max(BEYOND) } else { rating }, hardest, beyond }
}

/// The level of `rate`, found without climbing past Hard: quick enough for any frame.
pub fn level(puzzle: &Grid) -> Level {
    let (mut board, mut rating) = (Board::new(puzzle, true), Rating(0));
    while !board.open().is_empty() {
        let Some(step) = first_pattern(&board, &PATTERNS[..FIRST_EXPERT]) else {
            return Level::Expert;
        };
        rating = rating.max(step.rating);
        board.apply(&step);
    }
    rating.level()
}

/// The level of a puzzle that has one solution.
pub fn level_if_proper(puzzle: &Grid) -> Option<Level> {
    crate::sudoku::fast::solve(puzzle).unique().map(|_| level(puzzle))
}

/// Whether the easiest way through a puzzle uses `technique`, and nothing from a higher rung.
pub(in crate::sudoku) fn needs(puzzle: &Grid, technique: Technique) -> bool {
    let ceiling =
        technique.rating().0 + if technique >= Technique::UniqueRectangle { 6 } else { 3 };
    let (mut board, mut used) = (Board::new(puzzle, true), false);
    while !board.open().is_empty() {
        let rungs = if technique < Technique::NakedQuad { FIRST_EXPERT } else { PATTERNS.len() };

        let step = if technique >= Technique::XCycle {
            board.next_step()
        } else {
            first_pattern(&board, &PATTERNS[..rungs])
        };
        let Some(step) =
            step.filter(|step| step.technique == technique || step.rating.0 <= ceiling)
        else {
            return false;
        };
        used |= step.technique == technique;
        board.apply(&step);
    }
    used
}
