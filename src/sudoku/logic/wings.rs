//! Wings, and aligned pair exclusion.

use super::board::seeing_all;
use super::deduction::{Flow, GO_ON, Sink};
use super::{Board, Candidate, Deduction, Link, Technique};
use crate::media::words::joined;
use crate::sudoku::{Cell, CellSet, Digit, DigitSet, Unit};

/// XY-Wing for a pivot with two candidates, and XYZ-Wing for one with three.
pub fn small<const PIVOT: usize>(board: &Board, sink: Sink) -> Flow {
    let pairs = board.cells_with(2);
    for pivot in board.cells_with(PIVOT).iter() {
        let pincers = (pairs & pivot.peers()).iter();
        for (a, b) in pincers.clone().flat_map(|a| pincers.clone().map(move |b| (a, b))) {
            let [own, left, right] = [pivot, a, b].map(|cell| board.options(cell));
            let Some(digit) = (left & right).single().filter(|_| a < b) else { continue };
            let shared = DigitSet::only(digit);
            if own != if PIVOT == 2 { (left | right) - shared } else { left | right } {
                continue;
            }
            let cells: CellSet = [pivot, a, b].into_iter().collect();
            let holders = cells & board.places(digit);
            let eliminations = board.candidates(seeing_all(holders), shared);
            if eliminations.is_empty() {
                continue;
            }
            let link = |wing| {
                let digit = (board.options(wing) - shared).first()?;
                Some(Link {
                    ends: [pivot, wing].map(|cell| Candidate { cell, digit }),
                    strong: false,
                })
            };
            let technique = if PIVOT == 2 { Technique::XyWing } else { Technique::XyzWing };
            let reason = format!(
                "Whichever digit {pivot} takes, {} must be {digit}",
                joined(holders.iter(), "or")
            );
            sink(Deduction {
                pattern: board.candidates(cells, DigitSet::ALL),
                links: [a, b].into_iter().filter_map(link).collect(),
                eliminations,
                ..Deduction::new(technique, reason)
            })?;
        }
    }
    GO_ON
}

/// WXYZ- and VWXYZ-Wing: `SIZE` cells of a unit with one candidate to spare, and a two-candidate
/// cell that can take one of those away.
pub fn large<const SIZE: usize>(board: &Board, sink: Sink) -> Flow {
    let pairs = board.cells_with(2);
    for unit in Unit::all() {
        let wings = pairs - unit.cells();
        board.cell_groups(
            unit.cells(),
            [SIZE, SIZE + 1],
            DigitSet::EMPTY,
            &mut |body, digits| {
                let fitting = wings.iter().filter(|&wing| board.options(wing).is_subset(digits));
                fitting
                    .filter_map(|wing| large_wing(board, body, digits, wing))
                    .try_for_each(&mut *sink)
            },
        )?;
    }
    GO_ON
}

/// What follows from a `body` that holds only `digits`, and a `wing` that holds two of them.
fn large_wing(board: &Board, body: CellSet, digits: DigitSet, wing: Cell) -> Option<Deduction> {
    let own = board.options(wing);
    let cuts = |digit: &Digit| (board.places(*digit) & body).is_subset(wing.peers());
    let cut: DigitSet = own.iter().filter(cuts).collect();
    // If the wing can cut either of its digits, every digit is used by the pattern.
    let used = match cut.len() {
        0 => return None,
        1 => own - cut,
        _ => digits,
    };
    let cells = body | CellSet::only(wing);
    let lost = |d| board.candidates(seeing_all(board.places(d) & cells), DigitSet::only(d));
    let eliminations: Vec<_> = used.iter().flat_map(lost).collect();
    if eliminations.is_empty() {
        return None;
    }
    let reason = format!(
        "{} hold only {}. Whichever digit {wing} takes, these {} cells must include {}",
        joined(body.iter(), "and"),
        joined(digits.iter(), "and"),
        cells.len(),
        joined(used.iter(), "and"),
    );
    // The scale rates a wing by the most candidates in one cell of its body.
    let widest = body.iter().map(|cell| board.options(cell).len()).max()?;
    let technique = if body.len() == 3 { Technique::WxyzWing } else { Technique::VwxyzWing };
    let extra = match (body.len(), widest) {
        (4, 3) => 2,
        (3, 3) | (4, 4) => 1,
        _ => 0,
    };
    let link = |from| Link { ends: [from, Candidate { cell: wing, ..from }], strong: false };
    Some(Deduction {
        pattern: board.candidates(cells, digits),
        links: board.candidates(body, cut).into_iter().map(link).collect(),
        eliminations,
        ..Deduction::new(technique, reason).harder_by(extra)
    })
}

/// A candidate goes when pairing it with each digit of a second cell would empty a cell both see.
pub fn aligned_pair(board: &Board, sink: Sink) -> Flow {
    let pairs = board.cells_with(2);
    let open = board.open().iter();
    for (cell, partner) in open.clone().flat_map(|a| open.clone().map(move |b| (a, b))) {
        let watchers = pairs & cell.peers() & partner.peers();
        if cell == partner || watchers.len() < 2 {
            continue;
        }
        for digit in board.options(cell).iter() {
            let mut choices = board.options(partner);
            if cell.peers().contains(partner) {
                choices.remove(digit);
            }
            let emptied = |other: Digit| -> Option<Cell> {
                watchers.iter().find(|&w| board.options(w) == [digit, other].into_iter().collect())
            };
            let Some(victims) = choices.iter().map(emptied).collect::<Option<CellSet>>() else {
                continue;
            };
            let reason = format!(
                "With {digit} in {cell}, any digit in {partner} leaves {} with no candidate",
                joined(victims.iter(), "or")
            );
            sink(Deduction {
                pattern: board.candidates(victims | CellSet::only(partner), DigitSet::ALL),
                eliminations: vec![Candidate { cell, digit }],
                ..Deduction::new(Technique::AlignedPairExclusion, reason)
            })?;
        }
    }
    GO_ON
}
