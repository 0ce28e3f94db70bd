//! X-Wing, Swordfish and Jellyfish. When a digit's places in some rows all lie in as many columns,
//! those rows supply the digit of each of those columns, so it leaves their other cells. The same
//! holds with rows and columns swapped.
//!
//! A finned fish has a few places more, its fins. Either a fin is true or the fish is, so the digit
//! leaves only the cells that also see every fin. It is sashimi if the fins stand in for a corner.

use super::cells::Cells;
use super::choices::{picked, tight_choices};
use super::deduction::{Flow, GO_ON, Sink};
use super::plan::House;
use super::slate::Slate;
use super::{Deduction, Lines, Reason, Technique};
use crate::sudoku::{Cell, Digit, MAX_SIZE, UnitKind};

const WAYS: [(UnitKind, UnitKind); 2] =
    [(UnitKind::Row, UnitKind::Column), (UnitKind::Column, UnitKind::Row)];
/// Fins share a box with a cover line, so they lie in few further lines.
const MOST_FIN_LINES: usize = 2;

/// A digit's places, and which way the base lines run.
struct Shoal {
    base: UnitKind,
    cover: UnitKind,
    /// For each base line, the cover lines that its places lie in.
    crossings: [u32; MAX_SIZE],
}

fn shoals<const W: usize>(slate: &Slate<W>, digit: Digit) -> impl Iterator<Item = Shoal> {
    WAYS.into_iter().map(move |(base, cover)| {
        let mut crossings = [0; MAX_SIZE];
        for cell in slate.places(digit).iter() {
            crossings[line_of(cell, base)] |= 1 << line_of(cell, cover);
        }
        Shoal { base, cover, crossings }
    })
}

pub fn fish<const W: usize, const SIZE: usize>(slate: &Slate<W>, digit: Digit, sink: Sink) -> Flow {
    let technique = match SIZE {
        2 => Technique::XWing,
        3 => Technique::Swordfish,
        _ => Technique::Jellyfish,
    };
    shoals(slate, digit).try_for_each(|Shoal { base, cover, crossings }| {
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
    })
}

pub fn finned<const W: usize, const SIZE: usize>(
    slate: &Slate<W>,
    digit: Digit,
    sink: Sink,
) -> Flow {
    shoals(slate, digit).try_for_each(|Shoal { base, cover, crossings }| {
        tight_choices(&crossings[..slate.size()], SIZE, SIZE + MOST_FIN_LINES, &mut |choice| {
            let bases = Lines { kind: base, members: choice.chosen };
            let crossed: [u32; MAX_SIZE] = std::array::from_fn(|line| choice.union & (1 << line));
            tight_choices(&crossed, SIZE, SIZE, &mut |kept| {
                let covers = Lines { kind: cover, members: kept.union };
                with_fins(slate, digit, bases, covers).map_or(GO_ON, &mut *sink)
            })
        })
    })
}

fn with_fins<const W: usize>(
    slate: &Slate<W>,
    digit: Digit,
    bases: Lines,
    covers: Lines,
) -> Option<Deduction> {
    let inside = cells_of(slate, bases) & slate.places(digit);
    let covered = cells_of(slate, covers);
    let fins = inside - covered;
    let eliminations = slate.candidates_for(digit, (covered - inside) & slate.seeing_all(fins));
    if fins.is_empty() || eliminations.is_empty() {
        return None;
    }
    let body = inside - fins;
    let is_whole = houses(slate, bases).all(|line| (line.cells & body).len() > 1);
    let technique = if is_whole { Technique::FinnedFish } else { Technique::SashimiFish };
    let reason = Reason::FinnedFish { digit, bases, covers, fins: fins.into() };
    Some(Deduction {
        pattern: slate.candidates_for(digit, body),
        counterpart: slate.candidates_for(digit, fins),
        eliminations,
        ..Deduction::new(technique, reason).about(houses(slate, bases))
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
