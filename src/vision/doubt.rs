//! From probabilities to a puzzle: the likeliest reading that has one solution, if the picture
//! supports one.
//!
//! A misread given nearly always leaves a puzzle with no solution or with many, so the rules can
//! correct the network. Readings a few changes from the likeliest are solved, cheapest first. One is
//! believed only if it is likely enough in itself, and no rival with another solution comes close.

use super::belief::{Belief, Beliefs, Chances, Guess, Hand};
use crate::sudoku::fast::{self, Outcome};
use crate::sudoku::{Cell, CellSet, Clash, Digit, Grid};

/// Costs are natural logarithms of how much less likely a reading is than the likeliest.
/// Readings up to this cost are weighed against each other,
const WEIGHED: f32 = 6.0;
/// but only one up to this cost is believed.
const BELIEVED: f32 = 3.2;
const MOST_READINGS: usize = 120;
/// The share of the likelihood that readings with other solutions may hold.
const RIVALS: f32 = 0.03;
/// A reading that expects more wrong cells than this may lie outside the search altogether.
const EXPECTED_ERRORS: f32 = 3.0;
/// A cell less certain than this is marked as doubtful.
const SURE: f32 = 0.9;
/// How many of the cheapest changes to single cells are combined, and how many in one reading.
const CHANGES_TRIED: usize = 20;
const MOST_CHANGES: usize = 3;
/// A puzzle has at least 17 givens, and a reading may have missed two.
const FEWEST_GIVENS: usize = 15;
/// With this many cells in doubt, a clash is blamed on the picture and not on the digits.
const MANY_DOUBTS: usize = 4;

/// Why no solution is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Problem {
    NoGrid,
    TooDark,
    TooFar,
    /// Part of the grid is beyond the picture's edge, or covered.
    OutOfView,
    TooFewDigits,
    Clash(Clash),
    Doubtful,
    NoSolution,
    MultipleSolutions,
}

#[derive(Clone, Debug)]
pub struct Reading {
    pub givens: Grid,
    /// Handwritten or typed-in digits, as they stand, right or wrong.
    pub entries: Grid,
    pub doubtful: CellSet,
    pub solution: Result<Grid, Problem>,
    pub(super) beliefs: Beliefs,
}

/// Another way to read one cell.
struct Change {
    cost: f32,
    cell: Cell,
    digit: Option<Digit>,
}

/// Another way to read the givens.
#[derive(Clone, Copy)]
struct Variant {
    cost: f32,
    givens: Grid,
    changed: CellSet,
}

/// A variant that has one solution.
struct Proper {
    cost: f32,
    givens: Grid,
    solution: Grid,
}

/// The changes to `likeliest` that are worth weighing, the cheapest first.
fn changes(likeliest: Grid, chances: &[Chances; 81]) -> Vec<Change> {
    let mut changes = Vec::new();
    for (cell, chances) in Cell::all().zip(chances) {
        let best = chances.iter().copied().fold(0.0, f32::max);
        for (value, chance) in (0..).zip(chances) {
            let cost = (best / chance).ln();
            let digit = Digit::new(value);
            if cost < WEIGHED && digit != likeliest[cell] {
                changes.push(Change { cost, cell, digit });
            }
        }
    }
    changes.sort_by(|a, b| a.cost.total_cmp(&b.cost));
    changes.truncate(CHANGES_TRIED);
    changes
}

/// `likeliest` and the readings that differ from it in a few cells, the cheapest first.
fn variants(likeliest: Grid, chances: &[Chances; 81]) -> Vec<Variant> {
    let mut found = vec![Variant { cost: 0.0, givens: likeliest, changed: CellSet::EMPTY }];
    for change in changes(likeliest, chances) {
        for index in 0..found.len() {
            let Variant { cost, mut givens, changed } = found[index];
            let cost = cost + change.cost;
            if cost < WEIGHED && changed.len() < MOST_CHANGES && !changed.contains(change.cell) {
                givens[change.cell] = change.digit;
                found.push(Variant { cost, givens, changed: changed | CellSet::only(change.cell) });
            }
        }
    }
    found.sort_by(|a, b| a.cost.total_cmp(&b.cost));
    found.truncate(MOST_READINGS);
    found
}

fn solved(Variant { cost, givens, .. }: Variant) -> Option<Proper> {
    let solution = fast::solve(&givens).unique()?;
    Some(Proper { cost, givens, solution })
}

fn likelihood(readings: &[Proper]) -> f32 {
    readings.iter().map(|reading| (-reading.cost).exp()).sum()
}

/// The believable reading with one solution.
fn believed(likeliest: Grid, chances: &[Chances; 81]) -> Option<Proper> {
    let proper: Vec<Proper> = variants(likeliest, chances).into_iter().filter_map(solved).collect();
    let &Proper { cost, givens, solution } = proper.first()?;
    let (allies, rivals): (Vec<_>, Vec<_>) =
        proper.into_iter().partition(|other| other.solution == solution);
    if cost <= BELIEVED && likelihood(&rivals) <= likelihood(&allies) * RIVALS {
        return Some(Proper { cost, givens, solution });
    }
    tracing::debug!(cost, rivals = rivals.len(), "a reading has a solution, but is not believed");
    None
}

/// Why a reading is not believed. The puzzle is blamed only if its digits were read surely.
fn diagnose(likeliest: &Grid, unsure: CellSet) -> Problem {
    if likeliest.filled().len() < FEWEST_GIVENS {
        return Problem::TooFewDigits;
    }
    match likeliest.first_clash() {
        Some(clash) if unsure.len() < MANY_DOUBTS => Problem::Clash(clash),
        None if unsure.is_empty() => match fast::solve(likeliest) {
            Outcome::Multiple(_) => Problem::MultipleSolutions,
            Outcome::Impossible => Problem::NoSolution,
            Outcome::Unique(_) => Problem::Doubtful,
        },
        _ => Problem::Doubtful,
    }
}

impl Reading {
    pub(super) fn new(beliefs: Beliefs) -> Self {
        let chances = beliefs.each_ref().map(Belief::as_given);
        let guesses = chances.each_ref().map(Guess::likeliest);
        let likeliest = Grid::from_fn(|cell| guesses[cell.index()].digit);
        let errors: f32 = guesses.iter().map(|guess| 1.0 - guess.chance).sum();
        if likeliest.filled().len() >= FEWEST_GIVENS
            && errors <= EXPECTED_ERRORS
            && let Some(Proper { givens, solution, .. }) = believed(likeliest, &chances)
        {
            return Self::with(beliefs, givens, Ok(solution));
        }
        let unsure: CellSet =
            Cell::all().filter(|cell| guesses[cell.index()].chance < SURE).collect();
        let problem = diagnose(&likeliest, unsure);
        tracing::debug!(%likeliest, errors, unsure = unsure.len(), ?problem, "no reading is believed");
        let reading = Self::with(beliefs, likeliest, Err(problem));
        Self { doubtful: reading.doubtful | unsure | likeliest.clashing(), ..reading }
    }

    /// The entries are whatever else the cells seem to hold. The solution has no say in them.
    pub(super) fn with(beliefs: Beliefs, givens: Grid, solution: Result<Grid, Problem>) -> Self {
        let open = !givens.filled();
        let guess = |cell: Cell| beliefs[cell.index()].best();
        let entries = Grid::from_fn(|cell| guess(cell).digit).keeping(open);
        let doubtful = open.iter().filter(|&cell| guess(cell).chance < SURE).collect();
        Self { givens, entries, doubtful, solution, beliefs }
    }

    /// The reading with a cell as the user says it is.
    pub fn with_cell(&self, cell: Cell, digit: Option<Digit>, hand: Hand) -> Self {
        let mut beliefs = self.beliefs;
        beliefs[cell.index()] = Belief::certain(digit, hand);
        Self::new(beliefs)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sudoku::samples;

    fn sure_of(puzzle: &Grid) -> Beliefs {
        std::array::from_fn(|index| Belief::certain(puzzle[Cell::from_index(index)], Hand::Printed))
    }

    fn torn(first: usize, share: f32, second: usize) -> Belief {
        let mut digit = [0.0; 10];
        digit[first] = share;
        digit[second] = 1.0 - share;
        Belief { digit, written: 0.0 }
    }

    #[test]
    fn a_close_second_reading_is_taken_and_a_remote_one_is_not() {
        let mut beliefs = sure_of(&samples::first());
        beliefs[0] = torn(3, 0.7, 5);
        assert_eq!(Reading::new(beliefs).givens, samples::first());
        beliefs[0] = torn(3, 0.99, 5);
        let reading = Reading::new(beliefs);
        assert!(matches!(reading.solution, Err(Problem::Clash(_))));
        assert!(reading.with_cell(Cell::at(0, 0), Digit::new(5), Hand::Printed).solution.is_ok());
    }

    #[test]
    fn no_given_is_invented_to_reach_one_solution() {
        let mut beliefs = sure_of(&samples::named("anti_brute_force").unwrap());
        beliefs[14] = torn(0, 0.99, 3);
        assert_eq!(Reading::new(beliefs).solution, Err(Problem::MultipleSolutions));
    }

    #[test]
    fn a_wrong_entry_stays_wrong() {
        let mut beliefs = sure_of(&samples::first());
        beliefs[2] = Belief { written: 1.0, ..torn(1, 0.6, 4) };
        let reading = Reading::new(beliefs);
        assert!(reading.solution.is_ok() && reading.doubtful.contains(Cell::at(0, 2)));
        assert_eq!(reading.entries[Cell::at(0, 2)], Digit::new(1));
    }
}
