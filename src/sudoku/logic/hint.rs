//! What to tell a player who asks for help.

use std::ops::ControlFlow;

use super::deduction::GO_ON;
use super::ladder::PATTERNS;
use super::{Board, Candidate, Deduction, Steps, Technique};
use crate::media::words::joined;
use crate::sudoku::{Cell, CellSet, DigitSet, Grid};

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
        let mut board = Board::new(digits, true);
        let noted: CellSet =
            board.open().iter().filter(|cell| !notes[cell.index()].is_empty()).collect();
        let lacks =
            |cell: &Cell| solution[*cell].is_some_and(|right| !notes[cell.index()].contains(right));
        let lost: CellSet = noted.iter().filter(lacks).collect();
        if !lost.is_empty() {
            return Self::LostNotes(lost);
        }
        for cell in noted.iter() {
            (!notes[cell.index()])
                .iter()
                .for_each(|digit| board.eliminate(Candidate { cell, digit }));
        }
        let mut path = path_to_digit(&board).into_iter();
        if let Some(first) = path.next() {
            return Self::Step { deduction: first.into(), board: board.into(), more: path.len() };
        }
        let tightest = board.open().iter().min_by_key(|&cell| board.options(cell).len());
        let answer = tightest.and_then(|cell| Some(Candidate { cell, digit: solution[cell]? }));
        answer.map_or(Self::Finished, Self::Beyond)
    }
}

/// The steps up to and including the next placement, less those that it does not need.
pub fn path_to_digit(board: &Board) -> Vec<Deduction> {
    let mut path = Vec::new();
    for step in Steps(board.clone()) {
        path.push(step);
        if path[path.len() - 1].placement.is_some() {
            break;
        }
    }
    for index in (0..path.len().saturating_sub(1)).rev() {
        let mut without = board.clone();
        path[..index].iter().for_each(|step| without.apply(step));
        let stands = |step: &Deduction| {
            let found = holds(&without, step);
            without.apply(step);
            found
        };
        if path[index + 1..].iter().all(stands) {
            path.remove(index);
        }
    }
    path
}

/// Whether a pattern technique finds this step on the board.
fn holds(board: &Board, step: &Deduction) -> bool {
    let mut same = |found: Deduction| {
        let alike = found.technique == step.technique && found.reason == step.reason;
        if alike { ControlFlow::Break(()) } else { GO_ON }
    };
    PATTERNS.iter().any(|(finder, _)| finder(board, &mut same).is_break())
}

/// The hardest technique that it takes to place a true candidate without placing any other, if
/// patterns are enough.
pub fn justify(board: &Board, target: Candidate) -> Option<Technique> {
    let (mut board, mut hardest) = (board.clone(), Technique::LastCell);
    loop {
        let mut useful = None;
        let mut take = |step: Deduction| {
            useful = Some(step).filter(|step| step.placement.is_none_or(|placed| placed == target));
            if useful.is_some() { ControlFlow::Break(()) } else { GO_ON }
        };
        let _ = PATTERNS.iter().try_for_each(|(finder, _)| finder(&board, &mut take));
        let step = useful?;
        hardest = hardest.max(step.technique);
        if step.placement.is_some() {
            return Some(hardest);
        }
        board.apply(&step);
    }
}

/// Where to look for a step, in words that do not give it away.
pub fn nudge(step: &Deduction) -> String {
    match &step.units[..] {
        [] => {
            format!("Look at the lit {}.", if step.region().len() == 1 { "cell" } else { "cells" })
        }
        units => format!("Look at {}.", joined(units, "and")),
    }
}
