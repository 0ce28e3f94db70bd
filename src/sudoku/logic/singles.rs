//! Singles: a unit with one cell left, a digit with one place, and a cell with one candidate.

use super::deduction::{Flow, GO_ON, Sink};
use super::{Board, Candidate, Deduction, Reason, Technique};
use crate::sudoku::{Cell, CellSet, Digit, Unit, UnitKind};

/// The tenths that a hidden single adds for being in a line, where it is harder to see than in a box.
const IN_A_LINE: usize = 3;

pub fn last_cell(board: &Board, sink: Sink) -> Flow {
    for unit in Unit::boxes_first() {
        if let Some(cell) = (unit.cells() & board.open()).single()
            && let Some(digit) = board.options(cell).single()
        {
            sink(Deduction {
                units: vec![unit],
                placement: Some(Candidate { cell, digit }),
                ..Deduction::new(Technique::LastCell, Reason::LastCell { digit, unit })
            })?;
        }
    }
    GO_ON
}

pub fn hidden_single(board: &Board, sink: Sink) -> Flow {
    for unit in Unit::boxes_first() {
        let cells = unit.cells();
        for digit in Digit::all() {
            let Some(cell) = (board.places(digit) & cells).single() else { continue };
            let extra = if unit.kind() == UnitKind::Box { 0 } else { IN_A_LINE };
            let reason = Reason::OnlyPlace { digit, unit };
            sink(Deduction {
                units: vec![unit],
                pattern: blockers(board, digit, (cells & board.open()) - CellSet::only(cell)),
                placement: Some(Candidate { cell, digit }),
                ..Deduction::new(Technique::HiddenSingle, reason).harder_by(extra)
            })?;
        }
    }
    GO_ON
}

/// The placed copies of a digit that keep it out of some cells, less any that add nothing.
fn blockers(board: &Board, digit: Digit, mut unexplained: CellSet) -> Vec<Candidate> {
    let mut found = Vec::new();
    for cell in board.grid().cells_with(digit).iter() {
        if !(unexplained & cell.peers()).is_empty() {
            unexplained -= cell.peers();
            found.push(Candidate { cell, digit });
        }
    }
    found
}

pub fn naked_single(board: &Board, sink: Sink) -> Flow {
    for cell in board.open().iter() {
        let Some(digit) = board.options(cell).single() else { continue };
        sink(Deduction {
            pattern: Digit::all().filter_map(|other| placed_peer(board, cell, other)).collect(),
            placement: Some(Candidate { cell, digit }),
            ..Deduction::new(Technique::NakedSingle, Reason::OnlyDigit { cell })
        })?;
    }
    GO_ON
}

/// A placed copy of a digit that this cell sees.
fn placed_peer(board: &Board, cell: Cell, digit: Digit) -> Option<Candidate> {
    let peer = cell.peers().iter().find(|&peer| board.grid()[peer] == Some(digit))?;
    Some(Candidate { cell: peer, digit })
}
