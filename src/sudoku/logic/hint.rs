//! What to tell a player who asks for help.

use super::ladder::{EVERY_RUNG, Found};
use super::{
    Board, CageName, Candidate, Deduction, Level, Rating, Reason, Source, Technique, Total,
    Uniqueness,
};
use crate::sudoku::{Cell, CellSet, DigitSet, Rules, Unit, Values};

/// Beyond classic rules the next digit can be very far off. It is looked for only this many steps
/// ahead, and not past a chain, so that a hint comes promptly.
const FURTHEST: usize = 120;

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
    pub fn new(
        rules: &Rules,
        digits: &Values,
        notes: impl Fn(Cell) -> DigitSet,
        solution: &Values,
    ) -> Self {
        let wrong = digits.differing(solution);
        if !wrong.is_empty() {
            return Self::WrongDigits(wrong);
        }
        let board = noted_board(rules, digits, notes);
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
fn noted_board(rules: &Rules, digits: &Values, notes: impl Fn(Cell) -> DigitSet) -> Board {
    let mut board = Board::of(rules, digits, Uniqueness::Known);
    for cell in board.open().iter() {
        let noted = notes(cell);
        if !noted.is_empty() {
            for digit in (board.options(cell) - noted).iter() {
                board.eliminate(Candidate { cell, digit });
            }
        }
    }
    board
}

/// The open cells whose right digit is no longer a candidate.
fn lost_cells(board: &Board, solution: &Values) -> CellSet {
    let missing = solution.digits().filter(|&(cell, right)| !board.options(cell).contains(right));
    missing.map(|(cell, _)| cell).collect::<CellSet>() & board.open()
}

/// The steps up to and including the next placement, less those that it does not need.
///
/// The ladder takes the easiest step even when it leads nowhere. So each step is left out in turn,
/// the last first, and stays out if all those after it can still be found.
pub fn path_to_digit(board: &Board) -> Vec<Deduction> {
    let mut path = steps_to_digit(board);
    for index in (0..path.len().saturating_sub(1)).rev() {
        if stands_without(board, &path, index) {
            path.remove(index);
        }
    }
    path.into_iter().map(|taken| taken.step).collect()
}

/// A step, and the rung that found it unless it is a chain.
struct Taken {
    step: Deduction,
    rung: Option<usize>,
}

impl Taken {
    fn next(board: &Board) -> Option<Self> {
        match board.easiest_pattern(Level::Expert) {
            Some(Found { step, rung }) => Some(Self { step, rung: Some(rung) }),
            None => Some(Self { step: board.supposition(Rating(0))?, rung: None }),
        }
    }

    fn is_repeated_by(&self, found: &Deduction) -> bool {
        let step = &self.step;
        // These reasons leave out the candidates that they rest on.
        let is_vague = matches!(step.reason, Reason::Sum { .. } | Reason::Rule { .. });
        found.technique == step.technique
            && found.reason == step.reason
            && (!is_vague || step.eliminations.iter().all(|lost| found.eliminations.contains(lost)))
    }
}

/// The easiest steps as far as a placement, or only the first if that is too far off.
fn steps_to_digit(board: &Board) -> Vec<Taken> {
    let mut board = board.clone();
    let mut path = Vec::new();
    while let Some(taken) = Taken::next(&board) {
        let places = taken.step.placement.is_some();
        let is_far = taken.rung.is_none() || path.len() >= FURTHEST;
        board.apply(&taken.step);
        path.push(taken);
        if places {
            break;
        }
        if is_far && !board.rules().is_classic() {
            path.truncate(1);
            break;
        }
    }
    path
}

/// Whether pattern techniques still find the steps after `skipped` when that one is not taken.
fn stands_without(board: &Board, path: &[Taken], skipped: usize) -> bool {
    let mut board = board.clone();
    for taken in &path[..skipped] {
        board.apply(&taken.step);
    }
    for taken in &path[skipped + 1..] {
        if board.find_pattern(taken.rung, &mut |found| taken.is_repeated_by(found)).is_none() {
            return false;
        }
        board.apply(&taken.step);
    }
    true
}

/// The hardest technique that it takes to place a true candidate without placing any other, if
/// patterns are enough.
pub fn justify(board: &Board, target: Candidate) -> Option<Technique> {
    let mut board = board.clone();
    let mut hardest = Technique::LastCell;
    loop {
        let step = board.find_pattern(EVERY_RUNG, &mut |step| {
            step.placement.is_none_or(|placed| placed == target)
        })?;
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
    Cage(CageName),
    /// The step is about no unit, so these cells are lit.
    Cells(CellSet),
}

impl Deduction {
    pub fn nudge(&self) -> Nudge<'_> {
        match &self.reason {
            Reason::Sum { total: Total { source: Source::Cage(name), .. }, .. } => {
                Nudge::Cage(*name)
            }
            _ if self.units.is_empty() => Nudge::Cells(self.region()),
            _ => Nudge::Units(&self.units),
        }
    }
}
