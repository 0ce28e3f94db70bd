//! Plain grids of any size, which say nothing of their boxes.

use super::error::Cause;
use super::limits::search_budget;
use crate::sudoku::solver::{self, Solver};
use crate::sudoku::{Puzzle, SIZES, Shape, Values};

/// How many solutions a search of limited length finds, the best first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    OneSolution,
    Undecided,
    Several,
    None,
}

/// The size of a grid whose rows have these lengths.
pub fn of_square(lengths: impl Iterator<Item = usize>) -> Result<usize, Cause> {
    let lengths: Vec<usize> = lengths.collect();
    let first = *lengths.first().ok_or(Cause::NoPuzzle)?;
    if let Some(index) = lengths.iter().position(|&length| length != first) {
        return Err(Cause::UnevenRows { row: index + 1, cells: lengths[index], first });
    }
    if lengths.len() != first || !SIZES.contains(&first) {
        return Err(Cause::Size { columns: first, rows: lengths.len() });
    }
    Ok(first)
}

/// Oblong boxes lie flat, unless the givens suit upright ones better. A size with no boxes is more
/// often a jigsaw without its regions than a Latin square, so it must have one solution as that.
pub fn plain(givens: Values) -> Result<Puzzle, Cause> {
    let size = givens.size();
    let flat = Puzzle::new(Shape::standard(size)?, givens, Vec::new());
    let Some(boxes) = flat.shape.boxes() else {
        return if fit(&flat) == Fit::OneSolution { Ok(flat) } else { Err(Cause::NoBoxes(size)) };
    };
    if boxes.tall == boxes.wide {
        return Ok(flat);
    }
    let upright = Puzzle { shape: Shape::boxed(boxes.wide, boxes.tall)?, ..flat.clone() };
    Ok(match fit(&flat) {
        Fit::OneSolution => flat,
        flat_fit if fit(&upright) < flat_fit => upright,
        _ => flat,
    })
}

/// Whether a puzzle has no rules but those that its size implies.
pub fn is_plain(puzzle: &Puzzle) -> bool {
    puzzle.constraints.is_empty()
        && !puzzle.shape.is_jigsaw()
        && puzzle.about().unknown_rules.is_empty()
}

/// The givens of these numbers, with 0 for a blank, if they fill a grid and none is too high.
pub fn values(numbers: &[u8]) -> Option<Values> {
    let size = numbers.len().isqrt();
    if !SIZES.contains(&size) || numbers.iter().any(|&number| usize::from(number) > size) {
        return None;
    }
    Values::from_numbers(numbers)
}

pub fn fit(puzzle: &Puzzle) -> Fit {
    let Ok(rules) = puzzle.rules() else { return Fit::None };
    if rules.flaw_in(&puzzle.givens).is_some() {
        return Fit::None;
    }
    match Solver::new(&rules).count(&puzzle.givens, 2, solver::within(search_budget(rules.size())))
    {
        Ok(0) => Fit::None,
        Ok(1) => Fit::OneSolution,
        Ok(_) => Fit::Several,
        Err(_) => Fit::Undecided,
    }
}
