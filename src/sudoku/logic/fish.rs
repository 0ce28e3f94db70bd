//! X-Wing, Swordfish and Jellyfish. When a digit's places in some rows all lie in as many columns,
//! those rows supply the digit of each of those columns, so it leaves their other cells. The same
//! holds with rows and columns swapped.

use super::choices::tight_choices;
use super::deduction::{Flow, GO_ON, Sink};
use super::{Board, Deduction, Lines, Reason, Technique};
use crate::sudoku::{Digit, UnitKind};

pub fn fish<const SIZE: usize>(board: &Board, sink: Sink) -> Flow {
    for digit in Digit::all() {
        along::<SIZE>(board, digit, UnitKind::Row, UnitKind::Column, sink)?;
        along::<SIZE>(board, digit, UnitKind::Column, UnitKind::Row, sink)?;
    }
    GO_ON
}

fn along<const SIZE: usize>(
    board: &Board,
    digit: Digit,
    base: UnitKind,
    cover: UnitKind,
    sink: Sink,
) -> Flow {
    let technique = match SIZE {
        2 => Technique::XWing,
        3 => Technique::Swordfish,
        _ => Technique::Jellyfish,
    };
    // For each base line, the cover lines that its places lie in.
    let mut crossings = [0; 9];
    for cell in board.places(digit).iter() {
        crossings[cell.unit(base).index()] |= 1 << cell.unit(cover).index();
    }
    tight_choices(&crossings, SIZE, SIZE, &mut |choice| {
        let bases = Lines { kind: base, members: choice.chosen };
        let covers = Lines { kind: cover, members: choice.union as u16 };
        let eliminations = board.candidates_for(digit, covers.cells() - bases.cells());
        if eliminations.is_empty() {
            return GO_ON;
        }
        sink(Deduction {
            units: bases.units().collect(),
            pattern: board.candidates_for(digit, bases.cells()),
            eliminations,
            ..Deduction::new(technique, Reason::Fish { digit, bases, covers })
        })
    })
}
