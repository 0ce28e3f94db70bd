//! Pointing and claiming. When all of a digit's places in one unit lie where it crosses another,
//! the digit goes in that crossing, and so nowhere else in the second unit. From a box to a line
//! this is pointing, and from a line to a box it is claiming.

use super::deduction::{Flow, GO_ON, Sink};
use super::{Board, Candidate, Deduction, Reason, Technique};
use crate::sudoku::{CellSet, Digit, Unit, UnitKind};

/// A digit that `base` confines to `cover`.
struct Lock {
    digit: Digit,
    base: Unit,
    cover: Unit,
    /// Its places in the crossing, and those in the rest of `cover`.
    inside: CellSet,
    lost: CellSet,
}

impl Lock {
    fn find(board: &Board, base: Unit, digit: Digit) -> Option<Self> {
        let inside = board.places(digit) & base.cells();
        // One place is a single, and more than three cannot lie in a crossing.
        if !(2..=3).contains(&inside.len()) {
            return None;
        }
        let covers = |unit: &Unit| *unit != base && inside.is_subset(unit.cells());
        let cover = inside.first()?.units().into_iter().find(covers)?;
        let lost = (board.places(digit) & cover.cells()) - inside;
        if lost.is_empty() { None } else { Some(Self { digit, base, cover, inside, lost }) }
    }
}

fn each_lock(board: &Board, mut visit: impl FnMut(Lock) -> Flow) -> Flow {
    for base in Unit::boxes_first() {
        for digit in Digit::all() {
            if let Some(lock) = Lock::find(board, base, digit) {
                visit(lock)?;
            }
        }
    }
    GO_ON
}

pub fn locked(board: &Board, sink: Sink) -> Flow {
    each_lock(board, |Lock { digit, base, cover, inside, lost }| {
        let technique = match base.kind() {
            UnitKind::Box => Technique::Pointing,
            _ => Technique::Claiming,
        };
        sink(Deduction {
            units: vec![base, cover],
            pattern: board.candidates_for(digit, inside),
            eliminations: board.candidates_for(digit, lost),
            ..Deduction::new(technique, Reason::Locked { digit, base, cover, single_in: None })
        })
    })
}

/// The forms that need no notes: those that leave a hidden single in a unit of the base's kind.
pub fn direct(board: &Board, sink: Sink) -> Flow {
    each_lock(board, |Lock { digit, base, cover, inside, lost }| {
        let technique = match base.kind() {
            UnitKind::Box => Technique::DirectPointing,
            _ => Technique::DirectClaiming,
        };
        for unit in base.kind().units() {
            let places = board.places(digit) & unit.cells();
            if let Some(cell) = (places - lost).single()
                && places.len() > 1
            {
                let reason = Reason::Locked { digit, base, cover, single_in: Some(unit) };
                sink(Deduction {
                    units: vec![base, unit],
                    pattern: board.candidates_for(digit, inside),
                    eliminations: board.candidates_for(digit, places & lost),
                    placement: Some(Candidate { cell, digit }),
                    ..Deduction::new(technique, reason)
                })?;
            }
        }
        GO_ON
    })
}
