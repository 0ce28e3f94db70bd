//! From probabilities to a puzzle: the likeliest reading that has one solution, if the picture
//! supports one.
//!
//! A misread given nearly always leaves a puzzle with no solution or with many, so the rules can
//! correct the network. Readings a few changes from the likeliest are solved, cheapest first. One is
//! believed only if it is likely enough in itself, and no rival with another solution comes close.

use serde::{Deserialize, Serialize};

use super::belief::{Beliefs, Chances, Guess};
use super::entries::Entries;
use crate::sudoku::solver::{self, Answer, Solver};
use crate::sudoku::{Cell, CellSet, Clash, Digit, PerCell, Rules, Values};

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
/// A classic puzzle has at least 17 givens, and a reading may have missed two.
const FEWEST_CLASSIC_GIVENS: usize = 15;
/// A cell with less chance than this of any content that the board allows is of a larger board.
const POSSIBLE: f32 = 0.05;
/// No puzzle for pencil and paper takes the solver this many guesses, but a misread jigsaw may.
const MOST_GUESSES: u64 = 5000;
/// With this many cells in doubt, a clash is blamed on the picture and not on the digits.
const MANY_DOUBTS: usize = 4;

/// Why no solution is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
    /// A Sudoku of a kind that cannot be read from a picture.
    Unsupported(Unsupported),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Unsupported {
    Killer,
    /// It has this many cells each way, which is more than 9.
    Size(usize),
    /// A jigsaw whose regions cannot be made out.
    Regions,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Reading {
    pub rules: Rules,
    pub givens: Values,
    /// Handwritten or typed-in digits, right or wrong.
    pub entries: Values,
    pub doubtful: CellSet,
    pub solution: Result<Values, Problem>,
    pub(super) beliefs: Beliefs,
}

/// Another way to read one cell.
struct Change {
    cost: f32,
    cell: Cell,
    digit: Option<Digit>,
}

/// Another way to read the givens.
#[derive(Clone)]
struct Variant {
    cost: f32,
    givens: Values,
    changed: CellSet,
}

/// A variant that has one solution.
struct Proper {
    cost: f32,
    givens: Values,
    solution: Values,
}

/// With two digits missing from the givens, no puzzle could tell them apart.
pub(super) fn fewest_givens(rules: &Rules) -> usize {
    if rules.is_classic() { FEWEST_CLASSIC_GIVENS } else { rules.size() - 1 }
}

/// The changes to `likeliest` that are worth weighing, the cheapest first.
fn changes(likeliest: &Values, chances: &PerCell<Chances>) -> Vec<Change> {
    let mut changes = Vec::new();
    for (cell, chances) in chances.iter() {
        let best = Guess::likeliest(chances).chance;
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
fn variants(likeliest: &Values, chances: &PerCell<Chances>) -> Vec<Variant> {
    let mut found = vec![Variant { cost: 0.0, givens: likeliest.clone(), changed: CellSet::EMPTY }];
    for change in changes(likeliest, chances) {
        for index in 0..found.len() {
            let Variant { cost, changed, .. } = found[index];
            let cost = cost + change.cost;
            if cost < WEIGHED && changed.len() < MOST_CHANGES && !changed.contains(change.cell) {
                let mut givens = found[index].givens.clone();
                givens[change.cell] = change.digit;
                found.push(Variant { cost, givens, changed: changed | CellSet::only(change.cell) });
            }
        }
    }
    found.sort_by(|a, b| a.cost.total_cmp(&b.cost));
    found.truncate(MOST_READINGS);
    found
}

fn answer(solver: &mut Solver, givens: &Values) -> Option<Answer> {
    solver.solve(givens, solver::within(MOST_GUESSES)).ok()
}

fn likelihood(readings: &[Proper]) -> f32 {
    readings.iter().map(|reading| (-reading.cost).exp()).sum()
}

/// The believable reading with one solution.
fn believed(rules: &Rules, likeliest: &Values, chances: &PerCell<Chances>) -> Option<Proper> {
    let mut solver = Solver::new(rules);
    let mut proper = Vec::new();
    for Variant { cost, givens, .. } in variants(likeliest, chances) {
        if proper.is_empty() && cost > BELIEVED {
            break;
        }
        if let Some(solution) = answer(&mut solver, &givens).and_then(Answer::unique) {
            proper.push(Proper { cost, givens, solution });
        }
    }
    let solution = proper.first()?.solution.clone();
    let (allies, rivals): (Vec<_>, Vec<_>) =
        proper.into_iter().partition(|other| other.solution == solution);
    if likelihood(&rivals) <= likelihood(&allies) * RIVALS {
        return allies.into_iter().next();
    }
    tracing::debug!(rivals = rivals.len(), "a reading has a solution, but is not believed");
    None
}

/// Why a reading is not believed. The puzzle is blamed only if its digits were read surely.
fn diagnose(rules: &Rules, likeliest: &Values, unsure: CellSet) -> Problem {
    if likeliest.filled().len() < fewest_givens(rules) {
        return Problem::TooFewDigits;
    }
    match rules.first_clash(likeliest) {
        Some(clash) if unsure.len() < MANY_DOUBTS => Problem::Clash(clash),
        None if unsure.is_empty() => match answer(&mut Solver::new(rules), likeliest) {
            Some(Answer::Multiple(_)) => Problem::MultipleSolutions,
            Some(Answer::Impossible) => Problem::NoSolution,
            Some(Answer::Unique(_)) | None => Problem::Doubtful,
        },
        _ => Problem::Doubtful,
    }
}

impl Reading {
    pub(super) fn new(beliefs: Beliefs, rules: &Rules) -> Self {
        let size = rules.size();
        let chances = PerCell::from_fn(size, |cell| beliefs[cell].up_to(size).as_given());
        let guess = |cell: Cell| Guess::likeliest(&chances[cell]);
        let likeliest = Values::from_fn(size, |cell| guess(cell).digit);
        let errors: f32 = rules.cells().map(|cell| 1.0 - guess(cell).chance).sum();
        if likeliest.filled().len() >= fewest_givens(rules)
            && errors <= EXPECTED_ERRORS
            && rules.cells().all(|cell| guess(cell).chance > POSSIBLE)
            && let Some(Proper { givens, solution, .. }) = believed(rules, &likeliest, &chances)
        {
            return Self::with(beliefs, rules, givens, Ok(solution));
        }
        let unsure: CellSet = rules.cells().filter(|&cell| guess(cell).chance < SURE).collect();
        let problem = diagnose(rules, &likeliest, unsure);
        tracing::debug!(%likeliest, errors, unsure = unsure.len(), ?problem, "no reading is believed");
        let clashing = rules.broken(&likeliest);
        let reading = Self::with(beliefs, rules, likeliest, Err(problem));
        Self { doubtful: reading.doubtful | unsure | clashing, ..reading }
    }

    fn with(
        beliefs: Beliefs,
        rules: &Rules,
        givens: Values,
        solution: Result<Values, Problem>,
    ) -> Self {
        let entries = Values::blank(rules.size());
        let rules = rules.clone();
        Self { rules, givens, entries, doubtful: CellSet::EMPTY, solution, beliefs }.with_entries()
    }

    /// Reads the entries afresh from the beliefs, and leaves the givens as they are.
    pub(super) fn with_entries(self) -> Self {
        let Entries { digits, doubtful } =
            Entries::read(&self.beliefs, self.givens.open(), self.solution.as_ref().ok());
        Self { entries: digits, doubtful, ..self }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sudoku::{Grid, samples};
    use crate::vision::belief::{Belief, Hand};

    impl Reading {
        /// The reading with a cell as the user says it is.
        pub fn with_cell(&self, cell: Cell, digit: Option<Digit>, hand: Hand) -> Self {
            let mut beliefs = self.beliefs.clone();
            beliefs[cell] = Belief::certain(digit, hand);
            Self::new(beliefs, &self.rules)
        }
    }

    fn sure_of(puzzle: &Grid) -> Beliefs {
        Beliefs::from_fn(9, |cell| Belief::certain(puzzle[cell], Hand::Printed))
    }

    fn torn(first: usize, share: f32, second: usize) -> Belief {
        let mut digit = [0.0; 10];
        digit[first] = share;
        digit[second] = 1.0 - share;
        Belief { digit, ..Belief::blank() }
    }

    #[test]
    fn a_close_second_reading_is_taken_and_a_remote_one_is_not() {
        let mut beliefs = sure_of(&samples::first());
        beliefs[Cell::at(0, 0)] = torn(3, 0.7, 5);
        assert_eq!(
            Reading::new(beliefs.clone(), &Rules::classic()).givens,
            samples::first().into()
        );
        beliefs[Cell::at(0, 0)] = torn(3, 0.99, 5);
        let reading = Reading::new(beliefs, &Rules::classic());
        assert!(matches!(reading.solution, Err(Problem::Clash(_))));
        assert!(reading.with_cell(Cell::at(0, 0), Digit::new(5), Hand::Printed).solution.is_ok());
    }

    #[test]
    fn no_given_is_invented_to_reach_one_solution() {
        let mut beliefs = sure_of(&samples::named("anti_brute_force").unwrap());
        beliefs[Cell::at(1, 5)] = torn(0, 0.99, 3);
        assert_eq!(
            Reading::new(beliefs, &Rules::classic()).solution,
            Err(Problem::MultipleSolutions)
        );
    }
}
