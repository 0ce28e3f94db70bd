//! What to tell a player who asks for help.

use super::{Board, Candidate, Deduction, Steps, Technique, Uniqueness};
use crate::sudoku::{CellSet, DigitSet, Grid, Unit};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Hint {
    WrongDigits(CellSet),
    /// Cells whose notes lack the right digit.
    LostNotes(CellSet),
    /// The first step on the way to the next digit, the candidates it was found on, and how many
    /// more steps follow before that digit.
    Step {
        deduction: Box<Deduction>,
        board: Box<Board>,
        more: usize,
    },
    /// No technique makes progress, so the hint can only give this away.
    Beyond(Candidate),
    Finished,
}

impl Hint {
    /// A cell with no notes counts as having every candidate.
    pub fn new(digits: &Grid, notes: &[DigitSet; 81], solution: &Grid) -> Self {
        let wrong = digits.differing(solution);
        if !wrong.is_empty() {
            return Self::WrongDigits(wrong);
        }
        let board = noted_board(digits, notes);
        let lost = lost_cells(&board, solution);
        if !lost.is_empty() {
            return Self::LostNotes(lost);
        }
        let mut path = path_to_digit(&board).into_iter();
        if let Some(first) = path.next() {
            return Self::Step { deduction: first.into(), board: board.into(), more: path.len() };
        }
        board.look_up(solution).map_or(Self::Finished, Self::Beyond)
    }
}

/// The board less the candidates that the player has left out of their notes.
fn noted_board(digits: &Grid, notes: &[DigitSet; 81]) -> Board {
    let mut board = Board::of(digits, Uniqueness::Known);
    for cell in board.open().iter() {
        let noted = notes[cell.index()];
        if !noted.is_empty() {
            for digit in (!noted).iter() {
                board.eliminate(Candidate { cell, digit });
            }
        }
    }
    board
}

/// The open cells whose right digit is no longer a candidate.
fn lost_cells(board: &Board, solution: &Grid) -> CellSet {
    let missing = solution.digits().filter(|&(cell, right)| !board.options(cell).contains(right));
    missing.map(|(cell, _)| cell).collect::<CellSet>() & board.open()
}

/// The steps up to and including the next placement, less those that it does not need.
///
/// The ladder takes the easiest step even when it leads nowhere. So each step is left out in turn,
/// the last first, and stays out if all those after it can still be found.
pub fn path_to_digit(board: &Board) -> Vec<Deduction> {
    let mut path = Vec::new();
    for step in Steps(board.clone()) {
        let places = step.placement.is_some();
        path.push(step);
        if places {
            break;
        }
    }
    for index in (0..path.len().saturating_sub(1)).rev() {
        if stands_without(board, &path, index) {
            path.remove(index);
        }
    }
    path
}

/// Whether pattern techniques still find the steps after `skipped` when that one is not taken.
fn stands_without(board: &Board, path: &[Deduction], skipped: usize) -> bool {
    let mut board = board.clone();
    for step in &path[..skipped] {
        board.apply(step);
    }
    for step in &path[skipped + 1..] {
        let same =
            |found: &Deduction| found.technique == step.technique && found.reason == step.reason;
        if board.find_pattern(same).is_none() {
            return false;
        }
        board.apply(step);
    }
    true
}

/// The hardest technique that it takes to place a true candidate without placing any other, if
/// patterns are enough.
pub fn justify(board: &Board, target: Candidate) -> Option<Technique> {
    let mut board = board.clone();
    let mut hardest = Technique::LastCell;
    loop {
        let step =
            board.find_pattern(|step| step.placement.is_none_or(|placed| placed == target))?;
        hardest = hardest.max(step.technique);
        if step.placement.is_some() {
            return Some(hardest);
        }
        board.apply(&step);
    }
}

/// Where to look for a step, without giving it away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Nudge<'a> {
    Units(&'a [Unit]),
    /// The step is about no unit, so these cells are lit.
    Cells(CellSet),
}

impl Deduction {
    pub fn nudge(&self) -> Nudge<'_> {
        if self.units.is_empty() { Nudge::Cells(self.region()) } else { Nudge::Units(&self.units) }
    }
}
