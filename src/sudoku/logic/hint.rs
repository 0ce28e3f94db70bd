//! What to tell a player who asks for help.

use super::{
    Board, CageName, Candidate, Deduction, Reason, Source, Stride, Total, Uniqueness, path,
};
use crate::sudoku::{CellSet, Notes, Placing, Rules, Unit, Values};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Hint {
    WrongDigits(CellSet),
    /// Cells whose centre notes lack the right digit.
    LostNotes(CellSet),
    /// Corner notes that leave out their digit's right place.
    LostPlace(Placing),
    Step(Box<Lead>),
    Finished,
}

/// The first step on the way to the next digit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lead {
    pub step: Deduction,
    /// The candidates that it was found on.
    pub board: Board,
    /// Its links, if it is a chain.
    pub walk: Vec<Stride>,
    /// How many more steps follow before that digit.
    pub more: usize,
}

impl Lead {
    pub fn new(step: Deduction, board: Board) -> Self {
        Self { walk: step.walk(&board), step, board, more: 0 }
    }
}

impl Hint {
    pub fn new(rules: &Rules, digits: &Values, notes: &Notes, solution: &Values) -> Self {
        if let Some(slip) = Self::slip(rules, digits, notes, solution) {
            return slip;
        }
        let board = noted_board(rules, digits, notes);
        let mut path = path::to_digit(&board).into_iter();
        match path.next().or_else(|| board.long_trial(solution)) {
            Some(first) => Self::Step(Lead { more: path.len(), ..Lead::new(first, board) }.into()),
            None => Self::Finished,
        }
    }

    /// What on the board is at odds with the solution, if anything is.
    pub fn slip(rules: &Rules, digits: &Values, notes: &Notes, solution: &Values) -> Option<Self> {
        let wrong = digits.differing(solution);
        if !wrong.is_empty() {
            return Some(Self::WrongDigits(wrong));
        }
        let lacking = solution.digits().filter(|&(cell, right)| !notes.allow(cell, right));
        let lacking = lacking.map(|(cell, _)| cell).collect::<CellSet>() & digits.open();
        if !lacking.is_empty() {
            return Some(Self::LostNotes(lacking));
        }
        let misses =
            |placing: &Placing| (placing.places & solution.cells_with(placing.digit)).is_empty();
        notes.placings(rules, digits).into_iter().find(misses).map(Self::LostPlace)
    }
}

/// The board less the candidates that the player's notes rule out.
pub fn noted_board(rules: &Rules, digits: &Values, notes: &Notes) -> Board {
    let mut board = Board::of(rules, digits, Uniqueness::Known);
    for cell in board.open().iter() {
        for digit in board.options(cell).iter().filter(|&digit| !notes.allow(cell, digit)) {
            board.eliminate(Candidate { cell, digit });
        }
    }
    for Placing { digit, unit, places } in notes.placings(rules, digits) {
        for cell in (rules.cells_of(unit) - places).iter() {
            board.eliminate(Candidate { cell, digit });
        }
    }
    board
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
