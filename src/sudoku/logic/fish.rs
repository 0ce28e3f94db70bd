//! X-Wing, Swordfish and Jellyfish. When a digit's places in some rows all lie in as many columns,
//! those rows supply the digit of each of those columns, so it leaves their other cells. The same
//! holds with rows and columns swapped.

use super::cells::Cells;
use super::choices::{picked, tight_choices};
use super::deduction::{Flow, GO_ON, Sink};
use super::plan::House;
use super::slate::Slate;
use super::{Deduction, Lines, Reason, Technique};
use crate::sudoku::{Cell, Digit, MAX_SIZE, UnitKind};

pub fn fish<const W: usize, const SIZE: usize>(slate: &Slate<W>, sink: Sink) -> Flow {
    for digit in slate.digits().iter() {
        along::<W, SIZE>(slate, digit, UnitKind::Row, UnitKind::Column, sink)?;
        along::<W, SIZE>(slate, digit, UnitKind::Column, UnitKind::Row, sink)?;
    }
    GO_ON
}

fn along<const W: usize, const SIZE: usize>(
    slate: &Slate<W>,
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
    let mut crossings = [0; MAX_SIZE];
    for cell in slate.places(digit).iter() {
        crossings[line_of(cell, base)] |= 1 << line_of(cell, cover);
    }
    tight_choices(&crossings[..slate.size()], SIZE, SIZE, &mut |choice| {
        let bases = Lines { kind: base, members: choice.chosen };
        let covers = Lines { kind: cover, members: choice.union };
        let inside = cells_of(slate, bases);
        let eliminations = slate.candidates_for(digit, cells_of(slate, covers) - inside);
        if eliminations.is_empty() {
            return GO_ON;
        }
        let reason = Reason::Fish { digit, bases, covers };
        sink(Deduction {
            pattern: slate.candidates_for(digit, inside),
            eliminations,
            ..Deduction::new(technique, reason).about(houses(slate, bases))
        })
    })
}

fn line_of(cell: Cell, kind: UnitKind) -> usize {
    if kind == UnitKind::Row { cell.row() } else { cell.column() }
}

fn houses<const W: usize>(slate: &Slate<W>, lines: Lines) -> impl Iterator<Item = &House<W>> {
    picked(slate.plan().of_kind(lines.kind).iter(), lines.members)
}

fn cells_of<const W: usize>(slate: &Slate<W>, lines: Lines) -> Cells<W> {
    houses(slate, lines).fold(Cells::EMPTY, |all, house| all | house.cells)
}
