//! The Bivalue Universal Grave: a board with two candidates in every cell and two places for every
//! digit in every unit, which cannot have just one solution. When a board would be such a grave
//! but for a few spare candidates, one of those is true.

use super::deduction::{Flow, GO_ON, Sink};
use super::escapes::{Escape, escapes};
use super::{Board, Deduction, Reason, Sequel, Technique, Uniqueness};
use crate::sudoku::{Cell, CellSet, Digit, DigitSet, Unit};

/// With more cells of spare candidates than this, the board is too far from a grave to look for one.
const MOST_ROOMY_CELLS: usize = 8;

pub fn grave(board: &Board, sink: Sink) -> Flow {
    let roomy = board.open() - board.cells_with(2);
    if board.uniqueness == Uniqueness::Unknown || roomy.len() > MOST_ROOMY_CELLS {
        return GO_ON;
    }
    let mut extras = Vec::new();
    for cell in roomy.iter() {
        extras.extend(board.candidates(CellSet::only(cell), spare(board, cell)));
    }
    let mut without_extras = board.clone();
    for &extra in &extras {
        without_extras.eliminate(extra);
    }
    if !is_grave(&without_extras) {
        return GO_ON;
    }
    for escape in escapes(board, roomy, &|cell| spare(board, cell)) {
        let reason = Reason::Grave { way_out: escape.way_out };
        let extra = escape_rating(&escape);
        sink(Deduction {
            pattern: [extras.clone(), escape.helpers].concat(),
            eliminations: escape.eliminations,
            ..Deduction::new(Technique::BivalueUniversalGrave, reason).harder_by(extra)
        })?;
    }
    GO_ON
}

/// Whether a digit is placed in the unit, or has two places there.
fn is_balanced(board: &Board, digit: Digit, unit: Unit) -> bool {
    matches!((board.places(digit) & unit.cells()).len(), 0 | 2)
}

/// A cell's candidates that upset the balance in all three of its units.
fn spare(board: &Board, cell: Cell) -> DigitSet {
    let upsets = |&digit: &Digit| cell.units().iter().all(|&unit| !is_balanced(board, digit, unit));
    board.options(cell).iter().filter(upsets).collect()
}

fn is_grave(board: &Board) -> bool {
    board.cells_with(2) == board.open()
        && Unit::all().all(|unit| Digit::all().all(|digit| is_balanced(board, digit, unit)))
}

/// The tenths that the scale adds for the way out: none for a lone cell, most for a large subset.
fn escape_rating(escape: &Escape) -> usize {
    match escape.way_out.sequel {
        Some(Sequel::UsesUp { .. }) => 1 + escape.subset_size.clamp(1, 4),
        None if escape.way_out.cells.len() == 1 => 0,
        None | Some(Sequel::OtherHolds { .. }) => 1,
    }
}
