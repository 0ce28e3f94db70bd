//! Naked and hidden pairs, triples and quads. When some cells of a unit have only as many
//! candidates between them as there are cells, those digits leave the unit's other cells. When some
//! digits have only as many places as there are digits, the other digits leave those places.

use super::board::GroupShape;
use super::choices::tight_choices;
use super::deduction::{Flow, GO_ON, Sink};
use super::{Board, Candidate, Deduction, Reason, Technique};
use crate::sudoku::{CellSet, Digit, DigitSet, Unit};

pub fn naked<const SIZE: usize>(board: &Board, sink: Sink) -> Flow {
    let technique = match SIZE {
        2 => Technique::NakedPair,
        3 => Technique::NakedTriple,
        _ => Technique::NakedQuad,
    };
    let shape = GroupShape { cells: SIZE, digits: SIZE, extra: DigitSet::EMPTY };
    for unit in Unit::all() {
        board.cell_groups(unit.cells(), shape, &mut |cells, digits| {
            let eliminations = board.candidates(unit.cells() - cells, digits);
            if eliminations.is_empty() {
                return GO_ON;
            }
            sink(Deduction {
                units: vec![unit],
                pattern: board.candidates(cells, digits),
                eliminations,
                ..Deduction::new(technique, Reason::NakedSubset { unit, cells, digits })
            })
        })?;
    }
    GO_ON
}

/// Digits that fill their only places in a unit, and the `others` that those places still have.
struct Hidden {
    unit: Unit,
    cells: CellSet,
    digits: DigitSet,
    others: DigitSet,
}

fn each_hidden(board: &Board, size: usize, mut visit: impl FnMut(Hidden) -> Flow) -> Flow {
    for unit in Unit::all() {
        let places = |index| (board.places(Digit::from_index(index)) & unit.cells()).bits();
        tight_choices(&std::array::from_fn(places), size, size, &mut |choice| {
            let digits = DigitSet::from_bits(choice.chosen.into());
            let cells = CellSet::from_bits(choice.union);
            let others = board.options_in(cells) - digits;
            if others.is_empty() { GO_ON } else { visit(Hidden { unit, cells, digits, others }) }
        })?;
    }
    GO_ON
}

pub fn hidden<const SIZE: usize>(board: &Board, sink: Sink) -> Flow {
    let technique = match SIZE {
        2 => Technique::HiddenPair,
        3 => Technique::HiddenTriple,
        _ => Technique::HiddenQuad,
    };
    each_hidden(board, SIZE, |Hidden { unit, cells, digits, others }| {
        sink(Deduction {
            units: vec![unit],
            pattern: board.candidates(cells, digits),
            eliminations: board.candidates(cells, others),
            ..Deduction::new(technique, Reason::HiddenSubset { unit, cells, digits, single: None })
        })
    })
}

/// The forms that need no notes: those that leave a hidden single in the same unit.
pub fn direct_hidden<const SIZE: usize>(board: &Board, sink: Sink) -> Flow {
    let technique = match SIZE {
        2 => Technique::DirectHiddenPair,
        _ => Technique::DirectHiddenTriple,
    };
    each_hidden(board, SIZE, |Hidden { unit, cells, digits, others }| {
        let rest = unit.cells() - cells;
        let single =
            |digit| Some(Candidate { cell: (board.places(digit) & rest).single()?, digit });
        let Some(placed) = others.iter().find_map(single) else { return GO_ON };
        let reason = Reason::HiddenSubset { unit, cells, digits, single: Some(placed.digit) };
        sink(Deduction {
            units: vec![unit],
            pattern: board.candidates(cells, digits),
            eliminations: board.candidates_for(placed.digit, cells),
            placement: Some(placed),
            ..Deduction::new(technique, reason)
        })
    })
}
