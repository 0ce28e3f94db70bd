//! A random full grid under any houses.
//!
//! The tightest cell takes each of its digits in random order, and singles are followed. A search
//! that goes wrong early can take very long, and some jigsaws have no solution at all, so it is
//! better to give up soon and begin again.

use rand::Rng;

use super::dice::in_any_order;
use crate::sudoku::Values;
use crate::sudoku::logic::{Board, Candidate};

/// A search that goes well needs fewer guesses than there are cells.
const GUESSES_A_CELL: usize = 3;

pub fn solution(blank: &Board, dice: &mut impl Rng) -> Option<Values> {
    let mut guesses = blank.open().len() * GUESSES_A_CELL;
    complete(blank, &mut guesses, dice)
}

fn complete(board: &Board, guesses: &mut usize, dice: &mut impl Rng) -> Option<Values> {
    let Some(cell) = board.tightest_cell() else { return Some(board.values().clone()) };
    for digit in in_any_order(board.options(cell).iter(), dice) {
        *guesses = guesses.checked_sub(1)?;
        let mut guessed = board.clone();
        guessed.place(Candidate { cell, digit });
        if guessed.settle().is_ok()
            && let Some(solution) = complete(&guessed, guesses, dice)
        {
            return Some(solution);
        }
    }
    None
}
