//! The Bivalue Universal Grave: a board with two candidates in every cell and two places for every
//! digit in every unit, which cannot have just one solution.

use super::deduction::{Flow, GO_ON, Sink};
use super::loops::escapes;
use super::{Board, Deduction, Technique};
use crate::sudoku::{Cell, CellSet, Digit, DigitSet, Unit};

pub fn grave(board: &Board, sink: Sink) -> Flow {
    let roomy = board.open() - board.cells_with(2);
    if !board.unique || roomy.len() > 8 {
        return GO_ON;
    }
    let count = |board: &Board, digit, unit: Unit| (board.places(digit) & unit.cells()).len();
    let spare = |cell: Cell| -> DigitSet {
        let odd_one =
            |&digit: &Digit| cell.units().iter().all(|&u| !matches!(count(board, digit, u), 0 | 2));
        board.options(cell).iter().filter(odd_one).collect()
    };
    let mut rest = board.clone();
    let extras: Vec<_> =
        roomy.iter().flat_map(|c| board.candidates(CellSet::only(c), spare(c))).collect();
    extras.iter().for_each(|&extra| rest.eliminate(extra));
    let balanced = |unit| Digit::all().all(|digit| matches!(count(&rest, digit, unit), 0 | 2));
    if rest.cells_with(2) != rest.open() || !Unit::all().all(balanced) {
        return GO_ON;
    }
    for escape in escapes(board, roomy, &spare) {
        let reason = format!(
            "With two candidates left in every cell, the puzzle could not have just one solution. To avoid that, {}",
            escape.reason
        );
        let extra = match escape.kind {
            1 => 0,
            3 => 1 + escape.size.clamp(1, 4),
            _ => 1,
        };
        sink(Deduction {
            pattern: [extras.clone(), escape.helpers].concat(),
            eliminations: escape.eliminations,
            ..Deduction::new(Technique::BivalueUniversalGrave, reason).harder_by(extra)
        })?;
    }
    GO_ON
}
