//! From probabilities to a puzzle: the likeliest reading that has one solution, if the picture
//! supports one.

use super::cells::{Belief, Beliefs};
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

/// Why no solution is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Problem {
    #[error("no Sudoku grid is in view")]
    NoGrid,
    #[error("the picture is too dark: add some light")]
    TooDark,
    #[error("the puzzle is too far away to read: bring it closer")]
    TooFar,
    #[error("part of the puzzle is out of view or covered")]
    OutOfView,
    #[error("the grid has too few printed digits to be a puzzle")]
    TooFewDigits,
    #[error("the digits clash: {0}")]
    Clash(Clash),
    #[error("some digits are hard to read")]
    Doubtful,
    #[error("as read, the puzzle has no solution")]
    NoSolution,
    #[error("as read, the puzzle has more than one solution")]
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

/// The probabilities that a cell is no given, and that it is each given digit.
fn as_given(belief: &Belief) -> [f32; 10] {
    let mut chances = belief.digit.map(|chance| chance * (1.0 - belief.written));
    chances[0] += belief.written;
    chances
}

/// Readings that differ from `likeliest` in up to three cells, the cheapest first.
fn readings(likeliest: Grid, chances: &[[f32; 10]; 81]) -> Vec<(f32, Grid)> {
    let mut changes: Vec<(f32, Cell, Option<Digit>)> = Vec::new();
    for (cell, chances) in Cell::all().zip(chances) {
        let best = chances.iter().copied().fold(0.0, f32::max);
        let all = (0..)
            .zip(chances)
            .map(|(value, chance)| ((best / chance).ln(), cell, Digit::new(value)));
        changes.extend(all.filter(|&(cost, _, digit)| cost < WEIGHED && digit != likeliest[cell]));
    }
    changes.sort_by(|a, b| a.0.total_cmp(&b.0));
    let mut found = vec![(0.0, likeliest, CellSet::EMPTY)];
    for &(extra, cell, digit) in changes.iter().take(20) {
        for index in 0..found.len() {
            let (cost, mut grid, changed) = found[index];
            if cost + extra < WEIGHED && changed.len() < 3 && !changed.contains(cell) {
                grid[cell] = digit;
                found.push((cost + extra, grid, changed | CellSet::only(cell)));
            }
        }
    }
    found.sort_by(|a, b| a.0.total_cmp(&b.0));
    found.into_iter().take(MOST_READINGS).map(|(cost, grid, _)| (cost, grid)).collect()
}

/// The believable reading with one solution, and that solution.
fn believed(likeliest: Grid, chances: &[[f32; 10]; 81]) -> Option<(Grid, Grid)> {
    let solved = |(cost, givens): (f32, Grid)| Some((cost, givens, fast::solve(&givens).unique()?));
    let proper: Vec<_> = readings(likeliest, chances).into_iter().filter_map(solved).collect();
    let &(cost, givens, solution) = proper.first()?;
    let weight = |rival: bool| -> f32 {
        proper
            .iter()
            .filter(|other| (other.2 != solution) == rival)
            .map(|other| (-other.0).exp())
            .sum()
    };
    (cost <= BELIEVED && weight(true) <= weight(false) * RIVALS).then_some((givens, solution))
}

impl Reading {
    pub(super) fn new(beliefs: Beliefs) -> Self {
        let chances = beliefs.each_ref().map(as_given);
        let best = chances.map(|digit| Belief { digit, written: 0.0 }.best());
        let likeliest = Grid::from_fn(|cell| best[cell.index()].0);
        let errors: f32 = best.iter().map(|(_, chance)| 1.0 - chance).sum();
        let enough = likeliest.filled().len() >= 15;
        let found =
            (enough && errors <= EXPECTED_ERRORS).then(|| believed(likeliest, &chances)).flatten();
        if let Some((givens, solution)) = found {
            return Self::with(beliefs, givens, Ok(solution));
        }
        let unsure: CellSet = Cell::all().filter(|cell| best[cell.index()].1 < SURE).collect();
        let problem = match (likeliest.first_clash(), fast::solve(&likeliest)) {
            _ if !enough => Problem::TooFewDigits,
            (Some(clash), _) if unsure.len() < 4 => Problem::Clash(clash),
            (None, Outcome::Multiple(_)) if unsure.is_empty() => Problem::MultipleSolutions,
            (None, Outcome::Impossible) if unsure.is_empty() => Problem::NoSolution,
            _ => Problem::Doubtful,
        };
        let reading = Self::with(beliefs, likeliest, Err(problem));
        Self { doubtful: reading.doubtful | unsure | likeliest.clashing(), ..reading }
    }

    /// The entries are whatever else the cells seem to hold. The solution has no say in them.
    pub(super) fn with(beliefs: Beliefs, givens: Grid, solution: Result<Grid, Problem>) -> Self {
        let open = !givens.filled();
        let entries = Grid::from_fn(|cell| beliefs[cell.index()].best().0).keeping(open);
        let doubtful = open.iter().filter(|cell| beliefs[cell.index()].best().1 < SURE).collect();
        Self { givens, entries, doubtful, solution, beliefs }
    }

    /// The reading with a cell as the user says it is.
    pub fn corrected(&self, cell: Cell, digit: Option<Digit>, written: bool) -> Self {
        let mut beliefs = self.beliefs;
        beliefs[cell.index()] = Belief::certain(digit, written);
        Self::new(beliefs)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sudoku::samples;

    fn sure_of(puzzle: &Grid) -> Beliefs {
        std::array::from_fn(|index| Belief::certain(puzzle[Cell::from_index(index)], false))
    }

    fn torn(first: usize, share: f32, second: usize) -> Belief {
        let mut digit = [0.0; 10];
        (digit[first], digit[second]) = (share, 1.0 - share);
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
        assert!(reading.corrected(Cell::at(0, 0), Digit::new(5), false).solution.is_ok());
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
