//! What to look at in givens that are not a proper puzzle.

use serde::{Deserialize, Serialize};

use super::logic::{Board, DeadEnd, Uniqueness};
use super::solver::{self, Solver};
use super::{Cell, CellSet, Digit, Flaw, Rules, Values};

/// The flaw is known already, so more about it is not worth a long search.
const MOST_GUESSES: u64 = 5000;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Diagnosis {
    pub cause: Option<Cause>,
    /// Where it shows.
    pub cells: CellSet,
    /// The givens without any one of which there is just one solution.
    pub suspects: CellSet,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Cause {
    /// The givens themselves leave this.
    Plain(DeadEnd),
    /// The singles that follow from them do.
    AfterSingles(DeadEnd),
    /// Two solutions differ here.
    Either(Cell, [Digit; 2]),
}

impl Diagnosis {
    pub fn of(flaw: Flaw, rules: &Rules, givens: &Values, go_on: &dyn Fn() -> bool) -> Self {
        let (cause, cells) = match flaw {
            Flaw::SeveralSolutions => return ambiguity(rules, givens).unwrap_or_default(),
            Flaw::NoSolution => dead_end(rules, givens),
            // The cells that break a rule are named with the flaw, and glow.
            Flaw::Clash(_) | Flaw::Breach(_) => (None, CellSet::EMPTY),
        };
        let mut solver = Solver::new(rules);
        let mends = |&cell: &Cell| {
            let rest = givens.keeping(givens.filled() - CellSet::only(cell));
            go_on() && solver.count(&rest, 2, solver::within(MOST_GUESSES)) == Ok(1)
        };
        Self { cause, cells, suspects: givens.filled().iter().filter(mends).collect() }
    }
}

fn dead_end(rules: &Rules, givens: &Values) -> (Option<Cause>, CellSet) {
    let mut board = Board::of(rules, givens, Uniqueness::Unknown);
    if let Some(end) = plain_dead_end(&board) {
        return (Some(Cause::Plain(end)), end.cells(rules));
    }
    match board.settle() {
        Err(end) => (Some(Cause::AfterSingles(end)), end.cells(rules)),
        Ok(()) => (None, CellSet::EMPTY),
    }
}

fn plain_dead_end(board: &Board) -> Option<DeadEnd> {
    if let Some(cell) = board.open().iter().find(|&cell| board.options(cell).is_empty()) {
        return Some(DeadEnd::NoDigit(cell));
    }
    board.rules().houses().iter().find_map(|house| {
        let takes = |cell, digit| {
            board.values()[cell] == Some(digit) || board.options(cell).contains(digit)
        };
        let has_no_place = |&digit: &Digit| !house.cells.iter().any(|cell| takes(cell, digit));
        let digit = board.rules().digits().iter().find(has_no_place)?;
        Some(DeadEnd::NoPlace { digit, unit: house.unit })
    })
}

fn ambiguity(rules: &Rules, givens: &Values) -> Option<Diagnosis> {
    let found = Solver::new(rules).find(givens, 2, solver::within(MOST_GUESSES)).ok()?;
    let [one, other] = &found[..] else { return None };
    let cells = one.differing(other);
    let cell = cells.first()?;
    let mut digits = [one[cell]?, other[cell]?];
    digits.sort();
    Some(Diagnosis { cause: Some(Cause::Either(cell, digits)), cells, suspects: CellSet::EMPTY })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sudoku::{Grid, samples};

    fn diagnosed(givens: &Values) -> Diagnosis {
        let rules = Rules::classic();
        let flaw = solver::only_solution(&rules, givens, solver::unwatched).unwrap().unwrap_err();
        Diagnosis::of(flaw, &rules, givens, &|| true)
    }

    #[test]
    fn a_cell_with_no_candidate_is_named() {
        let grid: Grid = format!("12345678.{:.<72}", "........9").parse().unwrap();
        let cause = Cause::Plain(DeadEnd::NoDigit(Cell::at(0, 8)));
        assert_eq!(diagnosed(&grid.into()).cause, Some(cause));
    }

    #[test]
    fn a_mistyped_given_is_suspected() {
        let mut givens = Values::from(samples::first());
        givens[Cell::at(0, 2)] = Digit::new(1);
        let diagnosis = diagnosed(&givens);
        assert!(diagnosis.suspects.contains(Cell::at(0, 2)) && diagnosis.cause.is_some());
    }

    #[test]
    fn two_solutions_differ_in_open_cells() {
        let givens = Values::from(samples::first());
        let thin = givens.keeping(givens.filled().iter().skip(8).collect());
        let diagnosis = diagnosed(&thin);
        assert!(diagnosis.cells.len() >= 4 && diagnosis.cells.is_subset(thin.open()));
    }
}
