//! Singles, and digits locked where a box meets a line.

use super::deduction::{Flow, GO_ON, Sink};
use super::{Board, Candidate, Deduction, Technique};
use crate::sudoku::{CellSet, Digit, DigitSet, Unit};

fn boxes_first() -> impl Iterator<Item = Unit> {
    Unit::all().skip(18).chain(Unit::all().take(18))
}

pub fn last_cell(board: &Board, sink: Sink) -> Flow {
    for unit in boxes_first() {
        if let Some(cell) = (unit.cells() & board.open()).single()
            && let Some(digit) = board.options(cell).single()
        {
            let found =
                Deduction::new(Technique::LastCell, format!("Only {digit} is missing from {unit}"));
            sink(Deduction {
                units: vec![unit],
                placement: Some(Candidate { cell, digit }),
                ..found
            })?;
        }
    }
    GO_ON
}

pub fn hidden_single(board: &Board, sink: Sink) -> Flow {
    for unit in boxes_first() {
        let cells = unit.cells();
        for digit in Digit::all() {
            let Some(cell) = (board.places(digit) & cells).single() else { continue };
            let mut unexplained = (cells & board.open()) - CellSet::only(cell);
            let mut pattern = Vec::new();
            for other in board.grid().cells_with(digit).iter() {
                if !(unexplained & other.peers()).is_empty() {
                    unexplained -= other.peers();
                    pattern.push(Candidate { cell: other, digit });
                }
            }
            let reason = format!("There is only one place for {digit} in {unit}");
            let found = Deduction::new(Technique::HiddenSingle, reason)
                .harder_by(if matches!(unit, Unit::Box(_)) { 0 } else { 3 });
            let placement = Some(Candidate { cell, digit });
            sink(Deduction { units: vec![unit], pattern, placement, ..found })?;
        }
    }
    GO_ON
}

pub fn naked_single(board: &Board, sink: Sink) -> Flow {
    for cell in board.open().iter() {
        let Some(digit) = board.options(cell).single() else { continue };
        let witness = |digit| {
            Some(Candidate {
                cell: (board.grid().cells_with(digit) & cell.peers()).first()?,
                digit,
            })
        };
        let found = Deduction::new(
            Technique::NakedSingle,
            format!("Every other digit is ruled out of {cell}"),
        );
        let pattern = Digit::all().filter_map(witness).collect();
        sink(Deduction { pattern, placement: Some(Candidate { cell, digit }), ..found })?;
    }
    GO_ON
}

/// Pointing, then claiming. The `DIRECT` forms count only where they leave a hidden single.
pub fn locked<const DIRECT: bool>(board: &Board, sink: Sink) -> Flow {
    for (base, digit) in boxes_first().flat_map(|unit| Digit::all().map(move |digit| (unit, digit)))
    {
        let inside = board.places(digit) & base.cells();
        let Some(first) = inside.first().filter(|_| (2..=3).contains(&inside.len())) else {
            continue;
        };
        let covers = |unit: &Unit| *unit != base && inside.is_subset(unit.cells());
        let Some(cover) = first.units().into_iter().find(covers) else { continue };
        let lost = (board.places(digit) & cover.cells()) - inside;
        if lost.is_empty() {
            continue;
        }
        let technique = match (DIRECT, base) {
            (true, Unit::Box(_)) => Technique::DirectPointing,
            (true, _) => Technique::DirectClaiming,
            (false, Unit::Box(_)) => Technique::Pointing,
            (false, _) => Technique::Claiming,
        };
        let found = || Deduction {
            units: vec![base, cover],
            pattern: board.candidates(inside, DigitSet::only(digit)),
            eliminations: board.candidates(lost, DigitSet::only(digit)),
            ..Deduction::new(technique, format!("In {base}, the {digit} must lie in {cover}"))
        };
        if !DIRECT {
            sink(found())?;
            continue;
        }
        for unit in Unit::all().filter(|unit| unit.kind() == base.kind()) {
            let places = board.places(digit) & unit.cells();
            if let Some(cell) = (places - lost).single().filter(|_| places.len() > 1) {
                let found = found();
                sink(Deduction {
                    units: vec![base, unit],
                    eliminations: board.candidates(places & lost, DigitSet::only(digit)),
                    placement: Some(Candidate { cell, digit }),
                    reason: format!("{}. That leaves it one place in {unit}", found.reason),
                    ..found
                })?;
            }
        }
    }
    GO_ON
}
