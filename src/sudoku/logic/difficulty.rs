//! How hard a puzzle is: the hardest step on the way that always takes the easiest.

use std::fmt;

use super::ladder::{PATTERNS, UP_TO_HARD};
use super::{Board, Deduction, Level, Rating, Technique, Uniqueness};
use crate::sudoku::{Grid, fast};

/// A puzzle that the ladder cannot finish is at least this hard.
const BEYOND: Rating = Rating(90);

/// It displays as its rating, with a `+` if that is a lower bound.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Difficulty {
    pub rating: Rating,
    /// `None` for a grid that is full already.
    pub hardest: Option<Technique>,
    /// The ladder ran out, so the rating is a lower bound.
    pub beyond: bool,
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.rating, if self.beyond { "+" } else { "" })
    }
}

/// Rates a puzzle that has one solution. The hardest take some tenths of a second.
pub fn rate(puzzle: &Grid) -> Difficulty {
    let mut board = Board::of(puzzle, Uniqueness::Known);
    let mut rating = Rating(0);
    let mut hardest = None;
    while let Some(step) = board.step_within(rating) {
        if step.rating > rating {
            rating = step.rating;
            hardest = Some(step.technique);
        }
        board.apply(&step);
    }
    let beyond = !board.open().is_empty();
    Difficulty { rating: if beyond { rating.max(BEYOND) } else { rating }, hardest, beyond }
}

/// The level of `rate`, found without climbing past Hard: quick enough for any frame.
pub fn level(puzzle: &Grid) -> Level {
    let mut board = Board::of(puzzle, Uniqueness::Known);
    let mut rating = Rating(0);
    while !board.open().is_empty() {
        let Some(step) = board.easiest_pattern(UP_TO_HARD) else { return Level::Expert };
        rating = rating.max(step.rating);
        board.apply(&step);
    }
    rating.level()
}

/// The level of a puzzle that has one solution.
pub fn level_if_proper(puzzle: &Grid) -> Option<Level> {
    fast::solve(puzzle).unique()?;
    Some(level(puzzle))
}

/// Whether the easiest way through a puzzle uses `technique`, and nothing from a higher rung.
pub fn needs(puzzle: &Grid, technique: Technique) -> bool {
    let mut board = Board::of(puzzle, Uniqueness::Known);
    let mut used = false;
    while !board.open().is_empty() {
        match step_near(&board, technique) {
            Some(step) if step.technique == technique || step.rating <= ceiling(technique) => {
                used |= step.technique == technique;
                board.apply(&step);
            }
            _ => return false,
        }
    }
    used
}

/// The most that other steps may rate in a puzzle that is about `technique`. From rectangles up,
/// one technique's forms spread over more of the scale.
fn ceiling(technique: Technique) -> Rating {
    technique.rating().plus(if technique >= Technique::UniqueRectangle { 6 } else { 3 })
}

/// The easiest step, without the slow search of the rungs far above `technique`.
fn step_near(board: &Board, technique: Technique) -> Option<Deduction> {
    if technique.is_chain() {
        board.next_step()
    } else if technique.rating().level() == Level::Expert {
        board.easiest_pattern(PATTERNS)
    } else {
        board.easiest_pattern(UP_TO_HARD)
    }
}
