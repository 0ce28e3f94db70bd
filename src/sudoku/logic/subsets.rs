//! Naked and hidden pairs, triples and quads.

use super::board::tight_choices;
use super::deduction::{Flow, GO_ON, Sink};
use super::{Board, Candidate, Deduction, Technique};
use crate::media::words::joined;
use crate::sudoku::{CellSet, Digit, DigitSet, Unit};

pub fn naked<const SIZE: usize>(board: &Board, sink: Sink) -> Flow {
    let technique = [Technique::NakedPair, Technique::NakedTriple, Technique::NakedQuad][SIZE - 2];
    for unit in Unit::all() {
        board.cell_groups(unit.cells(), [SIZE; 2], DigitSet::EMPTY, &mut |cells, digits| {
            let eliminations = board.candidates(unit.cells() - cells, digits);
            if eliminations.is_empty() {
                return GO_ON;
            }
            let (who, what) = (joined(cells.iter(), "and"), joined(digits.iter(), "and"));
            let found = Deduction::new(technique, format!("In {unit}, {who} must share {what}"));
            let pattern = board.candidates(cells, digits);
            sink(Deduction { units: vec![unit], pattern, eliminations, ..found })
        })?;
    }
    GO_ON
}

/// The `DIRECT` forms count only where they leave a hidden single in the same unit.
pub fn hidden<const SIZE: usize, const DIRECT: bool>(board: &Board, sink: Sink) -> Flow {
    let technique = match (SIZE, DIRECT) {
        (2, true) => Technique::DirectHiddenPair,
        (_, true) => Technique::DirectHiddenTriple,
        _ => [Technique::HiddenPair, Technique::HiddenTriple, Technique::HiddenQuad][SIZE - 2],
    };
    for unit in Unit::all() {
        let places = |digit| board.places(digit) & unit.cells();
        let sets: [u128; 9] = std::array::from_fn(|index| places(Digit::from_index(index)).bits());
        tight_choices(&sets, SIZE, SIZE, &mut |digits, cells| {
            let (digits, cells) = (DigitSet::from_bits(digits as u16), CellSet::from_bits(cells));
            let others = board.options_in(cells) - digits;
            let single = |digit| Some(Candidate { cell: (places(digit) - cells).single()?, digit });
            let placement = others.iter().find_map(single).filter(|_| DIRECT);
            if others.is_empty() || (DIRECT && placement.is_none()) {
                return GO_ON;
            }
            let (what, who) = (joined(digits.iter(), "and"), joined(cells.iter(), "and"));
            let mut reason = format!("In {unit}, the digits {what} fit only in {who}");
            if let Some(placed) = placement {
                reason += &format!(". That leaves one place for {}", placed.digit);
            }
            let lost = placement.map_or(others, |placed| DigitSet::only(placed.digit));
            sink(Deduction {
                units: vec![unit],
                pattern: board.candidates(cells, digits),
                eliminations: board.candidates(cells, lost),
                placement,
                ..Deduction::new(technique, reason)
            })
        })?;
    }
    GO_ON
}
