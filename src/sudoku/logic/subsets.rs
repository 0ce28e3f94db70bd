//! Naked and hidden pairs, triples and quads. When some cells of a unit have only as many
//! candidates between them as there are cells, those digits leave the unit's other cells. When some
//! digits have only as many places as there are digits, the other digits leave those places.

use super::cells::Cells;
use super::choices::{picked, tight_choices};
use super::deduction::{Flow, GO_ON, Sink};
use super::plan::House;
use super::slate::{GroupShape, Slate};
use super::{Candidate, Deduction, Reason, Technique};
use crate::sudoku::{Digit, DigitSet, MAX_SIZE};

pub fn naked<const W: usize, const SIZE: usize>(
    slate: &Slate<W>,
    house: &House<W>,
    sink: Sink,
) -> Flow {
    let technique = match SIZE {
        2 => Technique::NakedPair,
        3 => Technique::NakedTriple,
        _ => Technique::NakedQuad,
    };
    let shape = GroupShape { cells: SIZE, digits: SIZE, extra: DigitSet::EMPTY };
    slate.cell_groups(house.cells, shape, &mut |cells, digits| {
        let eliminations = slate.candidates(house.cells - cells, digits);
        if eliminations.is_empty() {
            return GO_ON;
        }
        let reason = Reason::NakedSubset { unit: house.unit, cells: cells.into(), digits };
        sink(Deduction {
            pattern: slate.candidates(cells, digits),
            eliminations,
            ..Deduction::new(technique, reason).about([house])
        })
    })
}

/// Digits that fill their only places in a house, and the `others` that those places still have.
struct Hidden<'a, const W: usize> {
    house: &'a House<W>,
    cells: Cells<W>,
    digits: DigitSet,
    others: DigitSet,
}

impl<const W: usize> Hidden<'_, W> {
    fn deduction(
        &self,
        slate: &Slate<W>,
        technique: Technique,
        single: Option<Digit>,
    ) -> Deduction {
        let Self { house, cells, digits, .. } = *self;
        let reason = Reason::HiddenSubset { unit: house.unit, cells: cells.into(), digits, single };
        Deduction {
            pattern: slate.candidates(cells, digits),
            ..Deduction::new(technique, reason).about([house])
        }
    }
}

fn each_hidden<const W: usize>(
    slate: &Slate<W>,
    house: &House<W>,
    size: usize,
    mut visit: impl FnMut(Hidden<W>) -> Flow,
) -> Flow {
    let open = house.cells & slate.open();
    // For each digit, which of the open cells it may go in.
    let mut places = [0; MAX_SIZE];
    for (place, cell) in open.iter().enumerate() {
        for digit in slate.options(cell).iter() {
            places[digit.index()] |= 1 << place;
        }
    }
    tight_choices(&places[..slate.size()], size, size, &mut |choice| {
        let digits = DigitSet::from_bits(choice.chosen);
        let cells = picked(open.iter(), choice.union).collect();
        let others = slate.options_in(cells) - digits;
        if others.is_empty() { GO_ON } else { visit(Hidden { house, cells, digits, others }) }
    })
}

pub fn hidden<const W: usize, const SIZE: usize>(
    slate: &Slate<W>,
    house: &House<W>,
    sink: Sink,
) -> Flow {
    let technique = match SIZE {
        2 => Technique::HiddenPair,
        3 => Technique::HiddenTriple,
        _ => Technique::HiddenQuad,
    };
    each_hidden(slate, house, SIZE, |hidden| {
        let eliminations = slate.candidates(hidden.cells, hidden.others);
        sink(Deduction { eliminations, ..hidden.deduction(slate, technique, None) })
    })
}

/// The forms that need no notes: those that leave a hidden single in the same unit.
pub fn direct_hidden<const W: usize, const SIZE: usize>(
    slate: &Slate<W>,
    house: &House<W>,
    sink: Sink,
) -> Flow {
    let technique = match SIZE {
        2 => Technique::DirectHiddenPair,
        _ => Technique::DirectHiddenTriple,
    };
    each_hidden(slate, house, SIZE, |hidden| {
        let rest = hidden.house.cells - hidden.cells;
        let single =
            |digit| Some(Candidate { cell: (slate.places(digit) & rest).single()?, digit });
        let Some(placed) = hidden.others.iter().find_map(single) else { return GO_ON };
        sink(Deduction {
            eliminations: slate.candidates_for(placed.digit, hidden.cells),
            placement: Some(placed),
            ..hidden.deduction(slate, technique, Some(placed.digit))
        })
    })
}
