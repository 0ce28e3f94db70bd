//! How hard a puzzle is: the hardest step on the way that always takes the easiest.

use std::fmt;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::climb::Climb;
use super::ladder::Found;
use super::{Board, Deduction, Level, Rating, Technique, Uniqueness};
use crate::sudoku::solver::{self, Solver};
use crate::sudoku::{Grid, Rules, Values};

/// A level is only a label, and is not worth a search of more than about a second.
const MOST_GUESSES: u64 = 200_000;

/// It displays as its rating, with a `+` if that is a lower bound.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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

/// Rates a puzzle that has one solution. The hardest classic ones take some hundredths of a second.
pub fn rate(rules: &Rules, givens: &Values) -> Difficulty {
    rate_while(rules, givens, &|| true)
}

/// Asks `go_on` before each step. Once that says no, the result means nothing.
pub fn rate_while(rules: &Rules, givens: &Values, go_on: &dyn Fn() -> bool) -> Difficulty {
    let mut climb = Climb::new(Board::of(rules, givens, Uniqueness::Known));
    let mut rating = Rating(0);
    let mut hardest = None;
    while go_on()
        && let Some(step) = climb.step(rating, Rating::ANY)
    {
        if step.rating > rating {
            rating = step.rating;
            hardest = Some(step.technique);
        }
        climb.apply(&step);
    }
    let beyond = !climb.board().is_full();
    Difficulty { rating: if beyond { rating.max(Rating::BEYOND) } else { rating }, hardest, beyond }
}

/// Whether `rate` gives a classic puzzle a rating in the range. It stops as soon as that is plain.
pub fn rates_within(puzzle: &Grid, range: RangeInclusive<Rating>) -> bool {
    let (least, most) = range.into_inner();
    let mut climb = Climb::new(Board::classic(puzzle));
    let mut rating = Rating(0);
    while !climb.board().is_full() {
        let Some(step) = climb.step(rating, most) else {
            return (least..=most).contains(&rating.max(Rating::BEYOND));
        };
        rating = rating.max(step.rating);
        if rating > most || (rating >= least && most == Rating::ANY) {
            return rating <= most;
        }
        climb.apply(&step);
    }
    rating >= least
}

/// The level of `rate`, found without climbing past Hard: quick enough for any frame.
pub fn level(rules: &Rules, givens: &Values) -> Level {
    let mut climb = Climb::new(Board::of(rules, givens, Uniqueness::Known));
    let mut rating = Rating(0);
    while !climb.board().is_full() {
        let Some(Found { step, .. }) = climb.easiest_pattern(Level::Hard) else {
            return Level::Expert;
        };
        rating = rating.max(step.rating);
        climb.apply(&step);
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
    let mut climb = Climb::new(Board::classic(puzzle));
    let mut used = false;
    while !climb.board().is_full() {
        match step_near(&mut climb, technique) {
            Some(step) if step.technique == technique || step.rating <= ceiling(technique) => {
                used |= step.technique == technique;
                climb.apply(&step);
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
fn step_near(climb: &mut Climb, technique: Technique) -> Option<Deduction> {
    if technique.is_chain() {
        return climb.step(Rating(0), Rating::ANY);
    }
    let level = technique.rating().level().max(Level::Hard);
    climb.easiest_pattern(level).map(|found| found.step)
}
