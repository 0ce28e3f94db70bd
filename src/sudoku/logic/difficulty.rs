//! How hard a puzzle is: the hardest step on the way that always takes the easiest.

use std::fmt;
use std::ops::RangeInclusive;

use super::ladder::Found;
use super::{Board, Deduction, Level, Rating, Technique, Uniqueness};
use crate::sudoku::solver::{self, Solver};
use crate::sudoku::{Grid, Rules, Values};

/// A level is only a label, and is not worth a search of more than about a second.
const MOST_GUESSES: u64 = 200_000;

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

/// Rates a puzzle that has one solution. The hardest classic ones take some tenths of a second.
pub fn rate(rules: &Rules, givens: &Values) -> Difficulty {
    rate_while(rules, givens, &|| true)
}

/// Asks `go_on` before each step. Once that says no, the result means nothing.
pub fn rate_while(rules: &Rules, givens: &Values, go_on: &dyn Fn() -> bool) -> Difficulty {
    let mut board = Board::of(rules, givens, Uniqueness::Known);
    let mut rating = Rating(0);
    let mut hardest = None;
    while go_on()
        && let Some(step) = board.step_within(rating)
    {
        if step.rating > rating {
            rating = step.rating;
            hardest = Some(step.technique);
        }
        board.apply(&step);
    }
    let beyond = !board.is_full();
    Difficulty { rating: if beyond { rating.max(Rating::BEYOND) } else { rating }, hardest, beyond }
}

/// Whether `rate` gives a classic puzzle a rating in the range. It stops as soon as that is plain.
pub fn rates_within(puzzle: &Grid, range: RangeInclusive<Rating>) -> bool {
    let (least, most) = range.into_inner();
    let mut board = Board::classic(puzzle);
    let mut rating = Rating(0);
    while !board.is_full() {
        let pattern = board.easiest_pattern(Level::Expert).map(|found| found.step);
        let Some(step) = pattern.or_else(|| board.supposition(rating, most)) else {
            return (least..=most).contains(&rating.max(Rating::BEYOND));
        };
        rating = rating.max(step.rating);
        if rating > most || (rating >= least && most == Rating::ANY) {
            return rating <= most;
        }
        board.apply(&step);
    }
    rating >= least
}

/// The level of `rate`, found without climbing past Hard: quick enough for any frame.
pub fn level(rules: &Rules, givens: &Values) -> Level {
    let mut board = Board::of(rules, givens, Uniqueness::Known);
    let mut rating = Rating(0);
    while !board.is_full() {
        let Some(Found { step, .. }) = board.easiest_pattern(Level::Hard) else {
            return Level::Expert;
        };
        rating = rating.max(step.rating);
        board.apply(&step);
    }
    rating.level()
}

/// The level of a puzzle that has one solution, unless that takes a long search to show.
pub fn level_if_proper(rules: &Rules, givens: &Values) -> Option<Level> {
    match Solver::new(rules).count(givens, 2, solver::within(MOST_GUESSES)) {
        Ok(1) => Some(level(rules, givens)),
        Ok(_) | Err(_) => None,
    }
}

/// Whether the easiest way through a classic puzzle uses `technique`, and nothing from a higher rung.
pub fn needs(puzzle: &Grid, technique: Technique) -> bool {
    let mut board = Board::classic(puzzle);
    let mut used = false;
    while !board.is_full() {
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
        return board.scale_step();
    }
    let level = technique.rating().level().max(Level::Hard);
    board.easiest_pattern(level).map(|found| found.step)
}
