//! The Bivalue Universal Grave: a board with two candidates in every cell and two places for every
//! digit in every unit, which cannot have just one solution. When a board would be such a grave
//! but for a few spare candidates, one of those is true.

use super::cells::Cells;
use super::deduction::{Flow, GO_ON, Sink};
use super::escapes::{Escape, escapes};
use super::plan::House;
use super::slate::Slate;
use super::{Deduction, Reason, Sequel, Technique};
use crate::sudoku::{Cell, Digit, DigitSet};

/// With more cells of spare candidates than this, the board is too far from a grave to look for one.
const MOST_ROOMY_CELLS: usize = 8;

pub fn grave<const W: usize>(slate: &Slate<W>, sink: Sink) -> Flow {
    let roomy = slate.open() - slate.cells_with(2);
    if !slate.may_assume_uniqueness() || roomy.len() > MOST_ROOMY_CELLS {
        return GO_ON;
    }
    let mut extras = Vec::new();
    for cell in roomy.iter() {
        extras.extend(slate.candidates(Cells::only(cell), spare(slate, cell)));
    }
    let mut without_extras = slate.clone();
    for &extra in &extras {
        without_extras.eliminate(extra);
    }
    if !is_grave(&without_extras) {
        return GO_ON;
    }
    for escape in escapes(slate, roomy, &|cell| spare(slate, cell)) {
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
fn is_balanced<const W: usize>(slate: &Slate<W>, digit: Digit, house: &House<W>) -> bool {
    matches!((slate.places(digit) & house.cells).len(), 0 | 2)
}

/// A cell's candidates that upset the balance in all three of its units.
fn spare<const W: usize>(slate: &Slate<W>, cell: Cell) -> DigitSet {
    let upsets =
        |&digit: &Digit| slate.houses_of(cell).all(|house| !is_balanced(slate, digit, house));
    slate.options(cell).iter().filter(upsets).collect()
}

fn is_grave<const W: usize>(slate: &Slate<W>) -> bool {
    slate.cells_with(2) == slate.open()
        && slate
            .houses()
            .all(|house| slate.digits().iter().all(|digit| is_balanced(slate, digit, house)))
}

/// The tenths that the scale adds for the way out: none for a lone cell, most for a large subset.
fn escape_rating(escape: &Escape) -> usize {
    match escape.way_out.sequel {
        Some(Sequel::UsesUp { .. }) => 1 + escape.subset_size.clamp(1, 4),
        None if escape.way_out.cells.len() == 1 => 0,
        None | Some(Sequel::OtherHolds { .. }) => 1,
    }
}
